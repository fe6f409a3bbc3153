"""The party along the top, and under it one of the pages about the chosen character."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import ListedMove
from rulesets.divergence import building, view
from rulesets.divergence.state import Character, Table
from saves.library import Library
from saves.session import AnySession
from tui.games.divergence.page import DivergencePage
from tui.games.divergence.prompt import CardPrompt
from tui.screens.game.keys import join_key
from tui.screens.game.pages import PagedBoard
from tui.screens.game.prompt import Prompt
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import bar, heading


class DivergenceBoard(PagedBoard[Table, DivergencePage]):
    page_names = ("play", "combat", "deck", "builds", "sheet")

    def __init__(self, library: Library, session: AnySession) -> None:
        super().__init__(library, session)
        self._was_in_combat = False
        self._follow_combat()

    @property
    def page(self) -> str:
        """The page whose keys work. The combat page uses the play page's."""
        return "play" if super().page == "combat" else super().page

    def table_changed(self) -> None:
        self._follow_combat()
        super().table_changed()

    def _follow_combat(self) -> None:
        if self.table.combat != self._was_in_combat and self.page == "play":
            self.turn_to("combat" if self.table.combat else "play")
        self._was_in_combat = self.table.combat

    def all_keys(self) -> list[Key]:
        return [key for key in super().all_keys() if key.page != "combat"]

    @property
    def character(self) -> Character | None:
        actor = self.actor
        return actor if isinstance(actor, Character) else None

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("escape", "Table", partial(self.turn_to, "play"), "Back to the table."),
            Key("g", "Foes", partial(self.turn_to, "combat"), "Open the combat page."),
            Key("b", "Build deck", partial(self.turn_to, "deck"), "Open the deck builder."),
            Key("i", "Sheet", partial(self.turn_to, "sheet"), "Open the character's sheet."),
            join_key(self),
        ]

    def act_as(self, seat: str) -> None:
        super().act_as(seat)
        self.showing.table_changed()  # forget a card that the last character had picked for a swap

    def listed_moves(self) -> list[ListedMove]:
        """Moves with keys are listed only on the play page. Elsewhere the keys do other things."""
        is_playing = self.page == "play"
        return [each for each in super().listed_moves() if is_playing or not each.key]

    def live_keys(self) -> list[Key]:
        """Only the page's keys. The play page binds the listed ones itself, to use its cursor."""
        return self.page_keys()

    def extra_hints(self) -> Sequence[str]:
        return super().extra_hints() if self.character else ["j"]

    def follow_up(self, moves: Sequence[ListedMove]) -> None:
        if moves:  # ask at the prompt, since a form would cover the reminder to shuffle
            self.begin(f"{self.session.line_of(moves[0].move, self.chosen_actor)} ", is_quick=False)
        elif isinstance(self.prompt, CardPrompt) and self.prompt.is_for(building.swap):
            # Ask for another swap only if this one was typed. A prompt takes the arrow keys.
            swaps = (it for it in self.listed_moves() if it.move.action.function is building.swap)
            super().follow_up(list(swaps))

    def next_line(self) -> str:
        return super().next_line() if self.character else "Press j to add the first character."

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return (CardPrompt if is_quick else Prompt)(self, text, is_quick)

    def draw_table(self, area: Canvas) -> None:
        area, character = area.area(1, 0, area.width - 2), self.character
        if character is None:
            words = "Nobody is in the party yet. Press j and type a name, or import with Ctrl+P."
            area.paragraph(area.height // 2, words, "muted", "centre")
            return
        gap = int(area.height >= 30)
        self._draw_party(area.area(0, gap, None, 1), character)
        super().draw_table(area.area(0, 1 + 2 * gap))

    def _draw_party(self, row: Canvas, chosen: Character) -> None:
        """A tab for each character, scrolled to keep the chosen one in sight."""
        party = self.table.players
        room = max(6, min(24, row.width // len(party) - 10))
        tabs = [self._tab(each, each is chosen, room + 8 * (each is chosen)) for each in party]
        first, at = 0, [each.id for each in party].index(chosen.id)
        while sum(width_of(*tab) + 1 for tab in tabs[first : at + 1]) > row.width - 4:
            first += 1
        x = row.button(0, 0, partial(self.act_as, party[first - 1].id), "‹ " if first else "")
        for character, tab in zip(party[first:], tabs[first:], strict=True):
            choose = partial(self.act_as, character.id)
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
        owes = character.must_shuffle or character.owes_consequence
        return [
            label,
            ((" " if is_chosen else "") + f"●{character.points} ", "bar accent"),
            (f"✗{len(character.trauma)} " if character.trauma else "", "bar bad"),
            ("… " if character.draw or character.offers or owes else "", "bar"),
        ]

    def draw_aside(self, area: Canvas) -> int:
        party = self.table.players[: max(1, area.height // 6)]
        y = heading(area, 0, "Party")
        for each in party:
            area.area(0, y, None, 2).on_click(partial(self.act_as, each.id))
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
                (f"  ▮{each.untapped}" if each.protection else "", "blue"),
            )
            y += 2
        return y + 1
