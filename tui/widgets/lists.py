"""Drawing more things than there may be room for."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.widgets.canvas import Canvas, Handler, Part, width_of


class Word(NamedTuple):
    part: Part
    on_click: Handler | None = None
    room_after: int = 0
    """Columns that must be free after it, to keep it on a row with the next."""


def draw_words(area: Canvas, words: Sequence[Word], x: int = 0, indent: int = 0) -> tuple[int, int]:
    """Draw wrapped words, with an ellipsis if some do not fit. Gives the next column and row."""
    y = 0
    for n, (part, on_click, room_after) in enumerate(words if area.height else (), 1):
        is_last_row = y == area.height - 1
        if x and x + width_of(part) + room_after > area.width - 2 * (
            is_last_row and n < len(words)
        ):
            if is_last_row:
                area.line(y, ("…", "muted"), x=x)
                return area.width, y
            x, y = indent, y + 1
        x = 1 + (area.button(x, y, on_click, part) if on_click else area.line(y, part, x=x))
    return x, y


def first_shown(marked: int, count: int, rows: int) -> int:
    """Where to start a list so that its marked item is in the middle of the rows."""
    return max(0, min(marked - rows // 2, count - rows))
