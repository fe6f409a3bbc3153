"""A widget that is drawn on a canvas, and repaints only the rows that change."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import eq

from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.canvas import Canvas, Sheet, Span, fit, runs, width_of
from tui.widgets.inks import Inks, inks_of
from tui.widgets.screen import AppScreen


class Drawing(Widget):
    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[Canvas], None], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self.sheet = Sheet(0, 0)

    def redraw(self, width: int, height: int) -> None:
        self.sheet = Sheet(width, height)
        self._draw(Canvas(self.sheet, 0, 0, width, height))

    def repaint(self) -> None:
        old = self.sheet
        if old.width:
            self.redraw(old.width, len(old.rows))
            changed, y = [], 0
            for is_same, rows in groupby(map(eq, old.rows, self.sheet.rows)):
                height = len([*rows])
                changed += [] if is_same else [Region(0, y, old.width, height)]
                y += height
            if changed:
                self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if (self.sheet.width, len(self.sheet.rows)) != self.size:
            self.redraw(*self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return _strip(tuple(self.sheet.rows[y]), self.sheet.width, inks_of(self.app))

    def on_click(self, event: events.Click) -> None:
        self.click_at(event.offset)

    def click_at(self, place: Offset) -> None:
        if isinstance(self.screen, AppScreen):
            self.screen.handle(self.sheet.target_at(*place) or (lambda: None))


@lru_cache(maxsize=256)
def _strip(row: tuple[Span, ...], width: int, inks: Inks) -> Strip:
    return Strip([Segment(text, inks.style(ink)) for text, ink in runs(row, width)], width)


def draw_title(screen: Canvas, title: str, subtitle: str, corner: str) -> None:
    """The top row of every screen."""
    corner = fit(corner, screen.width // 2)
    left = screen.area(0, 0, screen.width - width_of(corner) - 3, 1)
    x = left.line(
        0, (f" {title}", "bar bold accent"), (f" · {subtitle}" if subtitle else "", "bar")
    )
    screen.put(x, 0, " " * (screen.width - x - width_of(corner) - 1) + f"{corner} ", "bar")
