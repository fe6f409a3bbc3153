"""A character's sheet, in two columns that scroll together. A cursor marks one of its entries."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.pack import in_order, shown
from rulesets.core.text import counted
from rulesets.divergence import building, sheet, status, trumps
from rulesets.divergence.state import STAT_SUITS, Character, thing_id
from tui.games.divergence.page import DivergencePage, stat_parts
from tui.widgets.canvas import Canvas, Handler, Line, fit, wrap
from tui.widgets.keys import Key
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import heading

_SCROLLED_ROWS = 3


class Row(NamedTuple):
    line: Line
    click: Handler
    thing: str = ""
    """The entry that it is part of."""


class SheetPage(DivergencePage):
    _top = 0
    _cursor = -1
    """The cursor's place among the entries. An id would change when its entry is edited."""
    _has_moved = False
    _rows_above = _rows_below = 0
    """How many rows of the marked entry are out of sight."""

    def own_keys(self) -> Sequence[Key]:
        about = "Move the marked skill, weapon, Arcanum or note"
        return [
            Key("down", "Mark", partial(self._mark, 1), "Mark the next entry, and scroll to it."),
            Key("up", "Mark", partial(self._mark, -1), "Mark the entry before."),
            Key("E", "Edit", self._edit, "Edit the marked entry as it stands."),
            Key("enter", "Options", self._offer, "List what can be done with the marked entry."),
            Key("<", "Move up", partial(self._reorder, "<", -1), f"{about} up."),
            Key(">", "Move down", partial(self._reorder, ">", 1), f"{about} down."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["down", *(["enter", "E", "<", ">"] if self._marked else []), "escape", "j"]

    def next_line(self) -> str:
        character = self.character
        return ("" if character.away else status.missing(character)) or super().next_line()

    def _entries(self) -> dict[str, str]:
        """The title of each, by its id, in the order of the page."""
        if not self.board.actor:
            return {}
        character = self.character
        thing = partial(thing_id, character)
        return {
            **{thing("skill", each.name): each.name for each in character.skills},
            **{thing("weapon", each.name): each.name for each in character.weapons},
            **{thing("trump", face): shown(face) for face in in_order(character.faces)},
            **{thing("arcanum", n): each.name for n, each in enumerate(character.arcana, 1)},
            **{thing("note", n): f"Note {n}" for n, _ in enumerate(character.notes, 1)},
        }

    @property
    def _marked(self) -> str:
        things = list(self._entries())
        return things[min(self._cursor, len(things) - 1)] if things and self._cursor >= 0 else ""

    def _mark(self, step: int) -> None:
        """An entry that is taller than the page is scrolled through first."""
        if hidden := self._rows_below if step > 0 else self._rows_above:
            self._top += step * min(hidden, _SCROLLED_ROWS)
        else:
            last = len(self._entries()) - 1
            self._cursor = max(-1, min(last, min(last, self._cursor) + step))
            self._has_moved = True

    def _edit(self) -> None:
        if moves := self._moves():
            self.board.open_form(moves[0].move)

    def _offer(self) -> None:
        if thing := self._marked:
            self.board.menu_for(thing, self._entries()[thing])()

    def _click(self, thing: str) -> None:
        self._cursor = list(self._entries()).index(thing)
        self._offer()

    def _moves(self) -> list[ListedMove]:
        board, thing = self.board, self._marked
        return board.session.moves_on(thing, board.chosen_actor) if thing else []

    def _reorder(self, key: str, step: int) -> None:
        for listed in (each for each in self._moves() if each.key == key):
            place, seen = list(self._entries()).index(self._marked), self.board.session.version
            self.board.do(listed.move)
            if self.board.session.version != seen:
                self._cursor, self._has_moved = place + step, True

    def draw(self, area: Canvas) -> None:
        character, marked = self.character, self._marked
        left = area.area(0, 0, area.width // 3)
        right = area.area(left.width + 3)
        columns = [
            (left, list(self._numbers(character, left.width))),
            (right, list(self._words(character, right.width))),
        ]
        hidden = max(len(rows) for _, rows in columns) - area.height
        height = area.height - (hidden > 0)
        hidden += area.height - height
        ys = [
            y
            for _, rows in columns
            for y, row in enumerate(rows)
            if isinstance(row, Row) and marked and row.thing == marked
        ]
        self._scroll_to(ys or [0], height, hidden)
        for column, rows in columns:
            for y, row in enumerate(rows[self._top : self._top + height]):
                if isinstance(row, Row):
                    column.button(0, y, row.click, *row.line)
                    if marked and row.thing == marked:
                        _mark_row(column, y)
                elif row:
                    heading(column, y, row)
        if hidden > 0:
            more = {"↑": self._top, "↓": hidden - self._top}
            words = "  ".join(f"{arrow} {counted(n, 'more row')}" for arrow, n in more.items() if n)
            area.line(height, (words, "accent"), align="right")

    def _scroll_to(self, ys: list[int], height: int, hidden: int) -> None:
        """Scroll to the marked entry's rows, `ys`, and to any heading just above them."""
        if self._has_moved:
            self._top = min(max(self._top, ys[-1] + 1 - height), ys[0] - 1)
        self._top, self._has_moved = max(0, min(self._top, hidden)), False
        self._rows_above = max(0, self._top - ys[0])
        self._rows_below = max(0, ys[-1] + 1 - self._top - height)

    def _entry(self, lines: Iterable[Line], *parts: object) -> Iterator[Row]:
        thing = thing_id(self.character, *parts)
        click = partial(self._click, thing)
        return (Row(line, click, thing) for line in lines)

    def _numbers(self, character: Character, width: int) -> Iterator[Row | str]:
        correct = self.board.correct
        yield "Stats"
        for stat in STAT_SUITS:
            yield Row(stat_parts(character, stat), correct(thing_id(character, stat)))
        points = correct(thing_id(character, "points"))
        yield Row([f"{'● Points':10}", (str(character.points), "bold")], points)
        ready = f"{character.untapped} of {character.protection}"
        yield Row(["▮ Protection ", (ready, "bold")], self.running(Move(sheet.armour)))
        yield from ("", "Skills")
        for skill in character.skills:
            cards = (f"  {counted(skill.cards, 'card')}", "muted")
            yield from self._entry([[fit(skill.name, width - 10), cards]], "skill", skill.name)
        if not character.skills:
            yield Row([("k adds one", "muted")], self.running(Move(sheet.skill)))
        yield from ("", "Weapons")
        for weapon in character.weapons:
            line: Line = [fit(weapon.name, width - 11), (f"  Trauma {weapon.trauma}", "muted")]
            yield from self._entry([line], "weapon", weapon.name)
        if not character.weapons:
            yield Row([("W adds one", "muted")], self.running(Move(sheet.weapon)))

    def _words(self, character: Character, width: int) -> Iterator[Row | str]:
        def hanging(label: str, ink: str, text: str) -> Iterator[Line]:
            for n, words in enumerate(wrap(text, width - len(label) - 1) if text else ()):
                yield [(" " * len(label) if n else label, ink), f" {words}"]

        yield "Trumps"
        for face in in_order(character.faces):
            lines = hanging(shown(face), f"bold {suit_ink(face)}", trumps.text_of(character, face))
            yield from self._entry(lines, "trump", face)
        if not character.swaps:
            advice = [("b builds the deck; t words a Trump", "muted")]
            yield Row(advice, self.running(Move(building.swap)))
        yield from ("", "Arcana")
        for n, each in enumerate(character.arcana, 1):
            kind = f"  the {each.magic.title()}, level {each.level}"
            title = [(fit(each.name, width - len(kind)), "bold"), (kind, "muted")]
            yield from self._entry([title, *hanging(" ", "", each.text)], "arcanum", n)
        if not character.arcana:
            yield Row([("a adds one", "muted")], self.running(Move(sheet.arcanum)))
        yield from ("", "Notes")
        for n, note in enumerate(character.notes, 1):
            yield from self._entry(hanging(str(n), "muted", note or " "), "note", n)
        if not character.notes:
            yield Row([("w writes one", "muted")], self.running(Move(sheet.jot)))


def _mark_row(column: Canvas, y: int) -> None:
    """Draw the cursor in the margin that the board leaves on the left of each column."""
    Canvas(column.sheet, column.x - 1, column.y + y, 1, 1).put(0, 0, "▌", "accent")


PAGE = SheetPage
