"""A screenful of text to draw on. Text here is only ever text: there is no markup.

One widget that repaints its changed rows is several times quicker than a widget for each card.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from rich.cells import cell_len, chop_cells, set_cell_size

from rulesets.core.text import clean
from tui.widgets.inks import shows_on_blanks

Span = tuple[int, int, str, str]
"""Where it starts and ends, its text, and its ink."""
Inked = tuple[str, str]
Part = str | Inked
"""Text, alone or with an ink. The inks are listed in `inks.py`."""
Line = Sequence[Part]
Align = Literal["left", "centre", "right"]
Handler = Callable[[], object]


@lru_cache(maxsize=8192)
def _measured(text: str) -> tuple[str, int]:
    text = text if text.isprintable() else clean(text).replace("\n", " ")
    return text, cell_len(text)


def width_of(*parts: Part) -> int:
    width = 0
    for part in parts:  # a plain loop, since every draw comes through here many times
        width += _measured(part if isinstance(part, str) else part[0])[1]
    return width


def fit(text: str, width: int) -> str:
    """The text, shortened with an ellipsis if it is too wide."""
    text, cells = _measured(text)
    return text if cells <= width else set_cell_size(text, width - 1) + "…" if width > 0 else ""


@lru_cache(maxsize=2048)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", -1
        for word in paragraph.split():
            is_long = width_of(word) > width
            for piece in chop_cells(word, max(2, width)) if is_long else [word]:
                cells = width_of(piece)
                if line and used + 1 + cells > width:
                    lines.append(line)
                    line, used = "", -1
                line, used = f"{line} {piece}" if line else piece, used + 1 + cells
        lines.append(line)
    return tuple(lines)


class Sheet:
    """What has been drawn."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.rows: list[list[Span]] = [[] for _ in range(height)]
        self.targets: list[tuple[range, range, Handler]] = []
        self.cut_off: list[str] = []
        """Text that fell outside its area. Tests check that this stays empty."""

    def target_at(self, x: int, y: int) -> Handler | None:
        hits = (act for xs, ys, act in reversed(self.targets) if x in xs and y in ys)
        return next(hits, None)

    @property
    def text(self) -> str:
        rows = ("".join(text for text, _ in runs(row, self.width)) for row in self.rows)
        return "\n".join(row.rstrip() for row in rows)


def runs(row: Sequence[Span], width: int) -> Iterator[Inked]:
    """A row from edge to edge, in as few runs as can be: each costs an escape sequence."""
    x, run, run_ink = 0, "", ""
    for start, end, text, ink in [*_flattened(row), (width, width, "", "")]:
        if start > x and shows_on_blanks(run_ink):
            yield run, run_ink
            run, run_ink = "", ""
        run += " " * (start - x)
        if text and ink != run_ink:
            if run:
                yield run, run_ink
            run, run_ink = "", ink
        run, x = run + text, end
    if run:
        yield run, run_ink


def _flattened(row: Sequence[Span]) -> list[Span]:
    """A row's spans from left to right, with later spans covering earlier ones."""
    spans = sorted(row)
    if all(left[1] <= right[0] for left, right in pairwise(spans)):
        return spans
    spans = []
    for over in row:
        for under in [each for each in spans if each[0] < over[1] and over[0] < each[1]]:
            spans.remove(under)
            spans += _uncovered(under, over)
        spans.append(over)
    return sorted(spans)


def _uncovered(under: Span, over: Span) -> Iterator[Span]:
    start, end, text, ink = under
    if start < over[0]:
        yield start, over[0], set_cell_size(text, over[0] - start), ink
    if over[1] < end:
        yield over[1], end, tail(text, end - over[1]), ink


def tail(text: str, width: int) -> str:
    """The last `width` cells of some text."""
    text = text[-width:] if width > 0 else ""
    while cell_len(text) > width:
        text = text[1:]
    return " " * (width - cell_len(text)) + text


class Canvas:
    """A rectangle of a sheet, with its own origin. Nothing is drawn outside it."""

    def __init__(self, sheet: Sheet, x: int, y: int, width: int, height: int) -> None:
        self.sheet, self.x, self.y = sheet, x, y
        self.width, self.height = max(0, width), max(0, height)

    def area(
        self, x: int = 0, y: int = 0, width: int | None = None, height: int | None = None
    ) -> "Canvas":
        """A rectangle within this one, by default reaching to its right and bottom edges."""
        x, y = max(0, x), max(0, y)
        right = self.width if width is None else min(self.width, x + width)
        bottom = self.height if height is None else min(self.height, y + height)
        return Canvas(self.sheet, self.x + x, self.y + y, right - x, bottom - y)

    def inset(self, across: int = 1, down: int = 1) -> "Canvas":
        return self.area(across, down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, count: int, gap: int = 1) -> list["Canvas"]:
        width = (self.width - gap * (count - 1)) // count
        return [self.area(n * (width + gap), 0, width) for n in range(count)]

    def put(self, x: int, y: int, text: str, ink: str = "") -> int:
        """Draw text that is expected to fit, and give the column after it."""
        text, cells = _measured(text)
        if not cells:
            return x
        if not (0 <= y < self.height and 0 <= x <= self.width - cells):
            self.sheet.cut_off.append(text)
            if not (0 <= y < self.height and 0 <= x < self.width):
                return x + cells
            text, cells = fit(text, self.width - x), self.width - x
        self.sheet.rows[self.y + y].append((self.x + x, self.x + x + cells, text, ink))
        return x + cells

    def line(self, y: int, *parts: Part, x: int = 0, align: Align = "left") -> int:
        """Draw parts side by side, with an ellipsis if they run out of room."""
        if align != "left":
            spare = max(0, self.width - x - width_of(*parts))
            x += spare if align == "right" else spare // 2
        for part in parts:
            text, ink = (part, "") if isinstance(part, str) else part
            if text:
                is_wide = _measured(text)[1] > self.width - x
                x = self.put(x, y, fit(text, self.width - x) if is_wide else text, ink)
        return x

    def paragraph(self, y: int, text: str, ink: str = "", align: Align = "left") -> int:
        """Wrap text from row `y`, ending in an ellipsis at the bottom. Gives the next free row."""
        lines, room = list(wrap(text, self.width)), max(0, self.height - y)
        if len(lines) > room > 0:
            lines[room - 1] = fit(f"{lines[room - 1]} {lines[room]}", self.width)
        for offset, line in enumerate(lines[:room]):
            self.line(y + offset, (line, ink), align=align)
        return y + min(room, len(lines))

    def fill(self, ink: str = "") -> None:
        """Cover whatever is drawn here, clicks included."""
        for y in range(self.height):
            self.put(0, y, " " * self.width, ink)
        self.on_click(lambda: None)

    def on_click(self, handler: Handler) -> None:
        across, down = range(self.x, self.x + self.width), range(self.y, self.y + self.height)
        self.sheet.targets.append((across, down, handler))

    def button(self, x: int, y: int, handler: Handler, *parts: Part) -> int:
        """A line that can be clicked."""
        end = self.line(y, *parts, x=x)
        top = self.y + y
        self.sheet.targets.append((range(self.x + x, self.x + end), range(top, top + 1), handler))
        return end
