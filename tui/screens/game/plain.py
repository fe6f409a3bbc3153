"""The board of a game that has none of its own: its view as text, and its listed moves."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, repeat
from typing import Any

from rulesets.core.actions.moves import ListedMove
from rulesets.core.plain_text import lines_of
from rulesets.core.view import Cards, Facts, Rows, Section, ids_in
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, width_of, wrap
from tui.widgets.keys import Key
from tui.widgets.shapes import heading

_MOVES_WIDTH = 28
_INDENT, _GAP = 2, 3
_DIGITS = "123456789"


class PlainBoard(Board[Any]):
    _top = 0

    def draw_table(self, area: Canvas) -> None:
        self._draw_view(area.area(1, 0, area.width - _MOVES_WIDTH - 3))
        moves = area.area(area.width - _MOVES_WIDTH - 1, 0, _MOVES_WIDTH)
        y = heading(moves, 0, "Moves")
        for row, (digit, listed) in enumerate(self._numbered_moves(), y):
            label = (f"{digit} ", "bold accent"), listed.label, (f" {listed.hint}", "muted")
            moves.button(0, row, partial(self.press, digit), *label)

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("up", "Scroll", partial(self._scroll, -1)),
            Key("down", "Scroll", partial(self._scroll, 1)),
            Key("enter", "All moves", self._offer_all, "Every move that makes sense now."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["enter"]

    def live_keys(self) -> list[Key]:
        numbered = (Key(n, m.label, partial(self.run, m.move)) for n, m in self._numbered_moves())
        return [*super().live_keys(), *numbered]

    def _numbered_moves(self) -> Iterator[tuple[str, ListedMove]]:
        taken = {each.key for each in super().live_keys()}
        usual = (each for each in self.listed_moves() if not each.is_rare)
        return zip((each for each in _DIGITS if each not in taken), usual, strict=False)

    def _offer_all(self) -> None:
        self.offer_moves("Moves", self.session.moves(self.chosen_actor))

    def _scroll(self, by: int) -> None:
        self._top += by

    def _draw_view(self, area: Canvas) -> None:
        rows = [row for each in self.session.view().sections for row in _rows(each, area.width)]
        lit = {each.thing for each in self.listed_moves() if each.thing and not each.is_rare}
        room = area.height - (len(rows) > area.height)
        self._top = max(0, min(self._top, len(rows) - room))
        for y, row in enumerate(rows[self._top : self._top + room]):
            for x, text, thing in row:
                is_title = x < _INDENT
                ink = "bold accent" if is_title else "bold good" if thing in lit else ""
                area.button(x, y, self.menu_for(thing, text), (text, ink))
        if room < area.height:
            shown = f"↑ ↓ rows {self._top + 1} to {self._top + room} of {len(rows)}"
            area.line(room, (shown, "muted"))


def _rows(section: Section, width: int) -> list[list[tuple[int, str, str]]]:
    """A section as rows of (column, text, thing's id). Short facts and cards share a row."""
    lines = list(lines_of(section))
    things = ids_in(section)
    if isinstance(section, Rows):
        things = (next(filter(None, row), "") for row in section.cell_ids)
    rows, x = [[(0, section.title, section.id)]] if lines else [], width
    for line, thing in zip(lines, chain(things, repeat("")), strict=False):
        pieces = wrap(line, width - _INDENT)
        is_short = isinstance(section, Facts | Cards) and len(pieces) == 1
        for piece in pieces:
            if not is_short or x + width_of(piece) > width:
                rows.append([])
                x = _INDENT
            rows[-1].append((x, piece, thing))
            x = x + width_of(piece) + _GAP if is_short else width
    return rows
