"""The sixteen stacks, with what lies on them and what can be done next."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from rulesets.toss_of_war.state import COLUMNS, OTHER, ROWS, Stack, Table
from tui.games.toss_of_war.looks import BORDERS, FIELD_SIGNS, INKS
from tui.widgets.canvas import Canvas, Part, width_of
from tui.widgets.playing_cards import short_name
from tui.widgets.shapes import box, numerals

_TALL = 7


def places(area: Canvas) -> Iterator[tuple[str, Canvas]]:
    """Each stack's name and its part of the area. Red's home row is the nearest."""
    height = area.height // len(ROWS)
    for down, row in enumerate(reversed(ROWS)):
        cells = area.area(0, down * height, None, height).columns(len(COLUMNS))
        yield from ((column + row, cell) for column, cell in zip(COLUMNS, cells, strict=True))


def draw_grid(
    area: Canvas, table: Table, marks: Mapping[str, Part], on_click: Callable[[str], object]
) -> None:
    lying: dict[str | None, list[Part]] = defaultdict(list)
    for side in table.sides:
        if side.toss and side.toss.card:
            card = f"[{short_name(side.toss.card)}]", f"bold reverse {INKS[side.colour]}"
            lying[side.toss.stack].append(card)
    for name, mark in marks.items():
        lying[name].append(mark)
    for name, cell in places(area):
        cell.on_click(partial(on_click, name))
        _draw_stack(cell, table.stack(name))
        if name in lying:
            _draw_on_top(cell.inset(), lying[name])


def _draw_on_top(face: Canvas, parts: list[Part]) -> None:
    """Draw what lies on a stack, leaving out the earliest if there is no room for all."""
    while len(parts) > 1 and width_of(*parts) > face.width:
        parts = parts[1:]
    if face.height:
        face.line(face.height - 1, *parts, align="centre")


def _draw_stack(cell: Canvas, stack: Stack) -> None:
    face = cell.inset()
    if stack.owner is None:
        box(cell, "faint", "dashed", title=stack.name)
        for y in range(face.height - 1):
            face.line(y, ("░" * (face.width - 2), "faint"), align="centre")
        return
    ink, sign = INKS[stack.owner], FIELD_SIGNS[stack.owner]
    box(cell, ink, BORDERS[stack.owner], title=stack.name)
    top, top_ink = str(stack.face_up or "?"), "bold accent" if stack.is_unread else f"bold {ink}"
    under = f"{FIELD_SIGNS[OTHER[stack.owner]]}{stack.beneath}" if stack.beneath else ""
    if cell.height >= _TALL and face.width >= 12:
        y = (face.height - 4) // 2
        x = face.put((face.width - 2 - 3 * len(top)) // 2, y + 1, f"{sign} ", f"bold {ink}")
        if stack.is_unread:
            face.put(x, y + 1, " ? ", f"reverse {top_ink}")
        else:
            numerals(face, x, y, top, top_ink)
        face.inset(1, 0).line(0, (under, "muted"), align="right")
    elif face.height:
        face.line(0, (f" {sign} ", f"bold {ink}"), (top, top_ink))
        face.area(0, 0, face.width - 1).line(0, (under, "muted"), align="right")
