"""Drawings that are made once and then copied, for boards with many that seldom change."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from tui.widgets.canvas import Canvas, Sheet


def stamp(area: Canvas, draw: Callable[..., object], *looks: Hashable) -> None:
    """As `draw(area, *looks)`, which must depend on nothing else and set up no click."""
    drawn = _drawn(area.x, area.width, area.height, draw, looks)
    for y, spans in enumerate(drawn.rows, area.y):
        area.sheet.rows[y] += spans
    area.sheet.cut_off += drawn.cut_off


@lru_cache(maxsize=256)
def _drawn(
    x: int, width: int, height: int, draw: Callable[..., object], looks: tuple[Hashable, ...]
) -> Sheet:
    sheet = Sheet(x + width, height)
    draw(Canvas(sheet, x, 0, width, height), *looks)
    return sheet
