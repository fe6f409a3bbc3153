"""A character's sheet, in two columns that scroll together."""

from collections.abc import Iterator, Sequence
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import in_order, shown
from rulesets.core.text import counted
from rulesets.divergence import building, sheet, trumps, view
from rulesets.divergence.state import STAT_SUITS, Character
from tui.dialogs.menu import Item, Menu
from tui.games.divergence.page import DivergencePage, stat_parts
from tui.widgets.canvas import Canvas, Handler, Line, fit, wrap
from tui.widgets.keys import Key
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import heading

Row = str | tuple[Line, Handler]
"""A heading, or some text and what a click on it does."""


class SheetPage(DivergencePage):
    _top = 0

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("down", "Scroll", partial(self._scroll, 3), "Scroll down a long sheet."),
            Key("up", "Scroll", partial(self._scroll, -3), "Scroll back up."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["escape", "j"]

    def next_line(self) -> str:
        character = self.character
        return ("" if character.away else view.missing(character)) or super().next_line()

    def _scroll(self, rows: int) -> None:
        self._top += rows

    def draw(self, area: Canvas) -> None:
        character = self.character
        left = area.area(0, 0, area.width // 3)
        right = area.area(left.width + 3)
        columns = [
            (left, list(self._numbers(character, left.width))),
            (right, list(self._words(character, right.width))),
        ]
        hidden = max(len(rows) for _, rows in columns) - area.height
        self._top = max(0, min(self._top, hidden))
        for column, rows in columns:
            for y, row in enumerate(rows[self._top : self._top + area.height]):
                if not isinstance(row, str):
                    column.button(0, y, row[1], *row[0])
                elif row:
                    heading(column, y, row)
        if self._top < hidden:
            area.line(area.height - 1, (" ↓ more", "bold accent"), align="right")

    def _menu(self, title: str, *parts: object) -> Handler:
        """Its moves open as forms, so that text can be edited as it stands."""

        def offer() -> None:
            items = [
                Item(each.label, partial(self.board.open_form, each.move))
                for each in self.moves_on(*parts)
                if not each.is_rare
            ]
            if items:
                self.board.show(Menu(title, items))

        return offer

    def _numbers(self, character: Character, width: int) -> Iterator[Row]:
        correct = self.board.correct
        yield "Stats"
        for stat in STAT_SUITS:
            yield stat_parts(character, stat), correct(view.thing_id(character, stat))
        points = correct(view.thing_id(character, "points"))
        yield [f"{'● Points':10}", (str(character.points), "bold")], points
        ready = f"{character.untapped} of {character.protection}"
        yield ["▮ Protection ", (ready, "bold")], self.running(Move(sheet.armour))
        yield from ("", "Skills")
        for skill in character.skills:
            cards = (f"  {counted(skill.cards, 'card')}", "muted")
            yield [fit(skill.name, width - 10), cards], self._menu(skill.name, "skill", skill.name)
        if not character.skills:
            yield [("k adds one", "muted")], self.running(Move(sheet.skill))

    def _words(self, character: Character, width: int) -> Iterator[Row]:
        def entry(label: str, ink: str, text: str, click: Handler) -> Iterator[Row]:
            for n, words in enumerate(wrap(text, width - len(label))):
                yield [(" " * len(label) if n else label, ink), words], click

        yield "Trumps"
        for face in in_order(character.faces):
            text, click = trumps.text_of(character, face), self._menu(shown(face), "trump", face)
            yield from entry(f"{shown(face)} ", f"bold {suit_ink(face)}", text, click)
        if not character.swaps:
            yield (
                [("b builds the deck; t words a Trump", "muted")],
                self.running(Move(building.swap)),
            )
        yield from ("", "Arcana")
        for n, each in enumerate(character.arcana, 1):
            click = self._menu(each.name, "arcanum", n)
            kind = f"  the {each.magic.title()}, level {each.level}"
            yield [(fit(each.name, width - len(kind)), "bold"), (kind, "muted")], click
            yield from entry("  ", "", each.text, click) if each.text else ()
        if not character.arcana:
            yield [("a adds one", "muted")], self.running(Move(sheet.arcanum))
        yield from ("", "Notes")
        for n, note in enumerate(character.notes, 1):
            yield from entry(f"{n} ", "muted", note, self._menu(f"Note {n}", "note", n))
        if not character.notes:
            yield [("w writes one", "muted")], self.running(Move(sheet.jot))


PAGE = SheetPage
