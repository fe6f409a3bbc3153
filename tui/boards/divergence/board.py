"""The party along the top, and under it one of three pages about the chosen character."""

from collections.abc import Sequence
from functools import cached_property, partial

from rulesets.divergence import view
from rulesets.divergence.state import Character, Table
from tui.board.prompt import Prompt
from tui.board.screen import Board
from tui.boards.divergence.builder import DeckPage
from tui.boards.divergence.pages import Page
from tui.boards.divergence.play import PlayPage
from tui.boards.divergence.prompt import CardPrompt
from tui.boards.divergence.sheet import SheetPage
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import bar, heading

_PAGE_KEYS = (
    ("escape", "Table", "play", "Back to the table."),
    ("b", "Build deck", "deck", "The deck builder."),
    ("i", "Sheet", "sheet", "The character's sheet."),
)


class DivergenceBoard(Board[Table]):
    keeps_actor = True
    _page = "play"
    _selected: str | None = None

    @property
    def page(self) -> str:
        return self._page

    @cached_property
    def _pages(self) -> dict[str, Page]:
        return {page.name: page(self) for page in (PlayPage, DeckPage, SheetPage)}

    @property
    def character(self) -> Character | None:
        seated = (each for each in self.table.players if each.id == self.seat)
        return next(seated, None) or self.table.active

    def turn_to(self, page: str) -> None:
        self._page = page

    @cached_property
    def _own_keys(self) -> list[Key]:
        keys = [
            Key(key, label, partial(self.turn_to, page), about)
            for key, label, page, about in _PAGE_KEYS
        ]
        for name, page in self._pages.items():
            keys += [key._replace(page=name) for key in page.own_keys()]
        return keys

    def own_keys(self) -> Sequence[Key]:
        return self._own_keys

    def hinted(self) -> Sequence[str]:
        character = self.character
        return self._pages[self.page].hinted(character) if character else ["j", "q"]

    def next_line(self) -> str:
        character = self.character
        if character is None:
            return "Press j to add the first character."
        own = self._pages[self.page].next_line(character)
        return own or view.status(self.table, character)

    def table_changed(self) -> None:
        # Joining or selecting someone outranks an earlier Tab.
        if self._selected not in (None, self.table.selected):
            self.chosen_seat = ""
        self._selected = self.table.selected
        self._pages[self.page].table_changed()

    def before_input(self) -> None:
        super().before_input()
        self._selected = self.table.selected

    def begin(self, text: str, is_quick: bool = True) -> Prompt:
        if not is_quick:
            return super().begin(text, is_quick)
        prompt = CardPrompt(self, text, is_quick)
        self.open_overlay(prompt)
        return prompt

    def draw_table(self, area: Canvas) -> None:
        area, character = area.area(1, 0, area.width - 2), self.character
        if character is None:
            words = "Nobody is in the party yet. Press j and type a name, or import with Ctrl+P."
            area.paragraph(area.height // 2, words, "muted", "centre")
            return
        gap = int(area.height >= 30)
        self._draw_party(area.area(0, gap, None, 1), character)
        self._pages[self.page].draw(area.area(0, 1 + 2 * gap), character)

    def _draw_party(self, row: Canvas, chosen: Character) -> None:
        """A tab for each character, scrolled to keep the chosen one in sight."""
        party = self.table.players
        room = max(6, min(24, row.width // len(party) - 10))
        tabs = [self._tab(each, each is chosen, room + 8 * (each is chosen)) for each in party]
        first, at = 0, [each.id for each in party].index(chosen.id)
        while sum(width_of(*tab) + 1 for tab in tabs[first : at + 1]) > row.width - 4:
            first += 1
        x = row.button(0, 0, partial(self.choose, party[first - 1]), "‹ " * bool(first))
        for character, tab in zip(party[first:], tabs[first:], strict=True):
            choose = partial(self.choose, character)
            if x + width_of(*tab) > row.width - 2:
                row.button(x, 0, choose, "›")
                break
            x = row.button(x, 0, choose, *tab) + 1

    def _tab(self, character: Character, is_chosen: bool, room: int) -> list[Part]:
        name = fit(character.name, room)
        ink = "bold reverse" if is_chosen else "bar muted" if character.away else "bar bold"
        label = (f"▶ {name} " if is_chosen else f" {name} ", ink)
        if character.away:
            return [label, ("away ", "bar muted")]
        return [
            label,
            (" " * is_chosen + f"●{character.points} ", "bar accent"),
            (f"✗{len(character.trauma)} " * bool(character.trauma), "bar bad"),
            ("… " * bool(character.draw or character.offers), "bar"),
        ]

    def choose(self, character: Character) -> None:
        self.chosen_seat = character.id

    def draw_aside(self, area: Canvas) -> int:
        party = self.table.players[: max(1, area.height // 6)]
        y = heading(area, 0, "Party")
        for each in party:
            area.area(0, y, None, 2).on_click(partial(self.choose, each))
            scores = "away" if each.away else view.scores(each)
            name = fit(each.name, area.width - len(scores) - 1)
            area.line(y, (name, "muted" if each.away else "bold"))
            area.line(y, (scores, "muted"), align="right")
            whole = len(each.cards)
            area.line(
                y + 1,
                *bar(whole - len(each.trauma), whole, 14, "good"),
                (f" {len(each.trauma)} Trauma", "bad" if each.trauma else "muted"),
                (f"  ●{each.points}", "accent"),
                (f"  ▮{each.untapped}" * bool(each.protection), "blue"),
            )
            y += 2
        return y + 1
