"""What surrounds every board: the latest steps, a notice, and the log at the side."""

from collections.abc import Iterator
from typing import NamedTuple

from saves.records import Step
from tui.widgets.canvas import Canvas, wrap
from tui.widgets.shapes import box, heading

MESSAGE_ROWS = 3
FOOT_ROWS = MESSAGE_ROWS + 3
"""Under the board: the messages, what is next, and two rows of keys."""


class Notice(NamedTuple):
    """Shown until the next key. One too long for the message rows opens over the board."""

    text: str
    ink: str = ""
    title: str = ""


def lines_of(notice: Notice, width: int) -> tuple[str, ...]:
    """A sentence a row unless running a few together saves opening a panel."""
    apart = wrap(notice.text, width)
    together = wrap(notice.text.replace("\n", " "), width)
    is_brief = len(together) <= MESSAGE_ROWS < len(apart) <= MESSAGE_ROWS + 2
    return together if is_brief and not notice.title else apart


def draw_messages(
    area: Canvas, story: Iterator[Step], notice: Notice | None, pinned: list[Notice]
) -> None:
    """`area` is the board and the rows under it. Pinned lines stay above the rest."""
    width = area.width - 2
    rows = [(line, notice.ink) for line in lines_of(notice, width - 2)] if notice else []
    if notice and (len(rows) > MESSAGE_ROWS or notice.title):
        height = min(area.height, max(MESSAGE_ROWS, len(rows) + 2))
        panel = area.area(0, area.height - height)
        panel.fill()
        box(panel, "accent", title=notice.title).paragraph(0, notice.text, notice.ink)
        return
    pinned = pinned[: MESSAGE_ROWS - max(1, len(rows))]
    room = MESSAGE_ROWS - len(pinned)
    if not notice:
        for step in story:
            ink = "muted" if rows else ""
            lines = wrap(step.text, width)
            if rows and len(rows) + len(lines) > room:
                break
            rows = [(line, ink) for line in lines] + rows
            if len(rows) >= room:
                break
    messages = area.area(1, area.height - MESSAGE_ROWS, width)
    for y, each in enumerate(pinned):
        messages.line(y, (each.text, each.ink))
    for y, row in enumerate(rows[-room:], MESSAGE_ROWS - min(room, len(rows))):
        messages.line(y, row)


def draw_log(area: Canvas, story: Iterator[Step]) -> None:
    """Newest first, so that the latest step is always in the same place."""
    y = heading(area, 0, "Log")
    for step in story:
        if y >= area.height:
            break
        area.area(0, y, 5, 1).line(0, (f"{step.number} ", "faint"), align="right")
        y = area.area(5).paragraph(y, step.text, "" if step.highlights or y == 1 else "muted")
