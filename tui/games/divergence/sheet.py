"""A character's sheet, in two columns that scroll together."""

from collections.abc import Iterator, Sequence
from functools import partial

from rulesets.core.actions.options import as_word
from rulesets.core.cards.pack import in_order, shown
from rulesets.core.text import counted
from rulesets.divergence import trumps, view
from rulesets.divergence.state import STAT_SUITS, Character
from tui.games.divergence.page import DivergencePage, stat_parts
from tui.widgets.canvas import Canvas, Line, fit, wrap
from tui.widgets.keys import Key
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import heading

Row = str | tuple[Line, str]
"""A heading, or some text and the line that a click on it begins."""


class SheetPage(DivergencePage):
    _top = 0

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("down", "Scroll", partial(self._scroll, 3), "Scroll down a long sheet."),
            Key("up", "Scroll", partial(self._scroll, -3), "Scroll back up."),
        ]

    def hinted(self) -> Sequence[str]:
        back = "B" if any(each.away for each in self.board.table.players) else ""
        return ["escape", *"skatpwxjNA", *back, "X", "b", "tab"]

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
            (left, list(_numbers(character, left.width))),
            (right, list(_words(character, right.width))),
        ]
        hidden = max(len(rows) for _, rows in columns) - area.height
        self._top = max(0, min(self._top, hidden))
        for column, rows in columns:
            for y, row in enumerate(rows[self._top : self._top + area.height]):
                if not isinstance(row, str):
                    column.button(0, y, partial(self.board.run_line, row[1]), *row[0])
                elif row:
                    heading(column, y, row)
        if self._top < hidden:
            area.line(area.height - 1, (" ↓ more", "bold accent"), align="right")


def _numbers(character: Character, width: int) -> Iterator[Row]:
    yield "Stats"
    for stat in STAT_SUITS:
        yield stat_parts(character, stat), f"set {character.id}.{stat} "
    yield [f"{'● Points':10}", (str(character.points), "bold")], f"set {character.id}.points "
    ready = f"{character.untapped} of {character.protection}"
    yield ["▮ Protection ", (ready, "bold")], "armour "
    yield from ("", "Skills")
    for skill in character.skills:
        cards = (f"  {counted(skill.cards, 'card')}", "muted")
        yield [fit(skill.name, width - 10), cards], f"skill {as_word(skill.name)} "
    if not character.skills:
        yield [("k adds one", "muted")], "skill "


def _words(character: Character, width: int) -> Iterator[Row]:
    def entry(label: str, ink: str, text: str, line: str) -> Iterator[Row]:
        for n, words in enumerate(wrap(text, width - len(label))):
            yield [(" " * len(label) if n else label, ink), words], line

    yield "Trumps"
    for face in in_order(character.faces):
        text = trumps.text_of(character, face)
        yield from entry(f"{shown(face)} ", f"bold {suit_ink(face)}", text, f"trump {face} ")
    if not character.swaps:
        yield [("b builds the deck; t words a Trump", "muted")], "swap "
    yield from ("", "Arcana")
    for each in character.arcana:
        line = f"arcanum {each.magic} {as_word(each.name)} "
        kind = f"  the {each.magic.title()}, level {each.level}"
        yield [(fit(each.name, width - len(kind)), "bold"), (kind, "muted")], line
        yield from entry("  ", "", each.text, line) if each.text else ()
    if not character.arcana:
        yield [("a adds one", "muted")], "arcanum "
    yield from ("", "Notes")
    for n, note in enumerate(character.notes, 1):
        yield from entry(f"{n} ", "muted", note, "jot ")
    if not character.notes:
        yield [("w writes one", "muted")], "jot "


PAGE = SheetPage
