"""What surrounds every board: its title, the latest steps, what is next, the keys, the log."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.table.seats import ONLOOKER
from rulesets.core.text import clean
from saves.records import Step
from tui.screens.game.keys import hinted_keys
from tui.widgets.canvas import Canvas, wrap
from tui.widgets.keys import draw_keys
from tui.widgets.shapes import box, heading
from tui.widgets.surface import draw_title

if TYPE_CHECKING:
    from tui.screens.game.screen import AnyBoard

_ALWAYS_HINTED = ("u", ":", "?")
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


def draw(board: "AnyBoard", screen: Canvas) -> None:
    width, story = board.main_width(screen), board.session.log
    draw_title(screen, board.game.title, board.session.name, _corner(board))
    board.draw_table(screen.area(0, 1, width, screen.height - 1 - FOOT_ROWS))
    if width < screen.width:
        aside = screen.area(width + 1, 2, screen.width - width - 2, screen.height - 5)
        log = aside.area(0, board.draw_aside(aside))
        if log.height > 1:
            _draw_log(log, story())
            log.on_click(partial(board.press, "l"))
    above = screen.area(0, 1, width, screen.height - 4)
    _draw_messages(above, story(), board.notice, _pinned(board))
    if board.offered:
        above.area(0, above.height - MESSAGE_ROWS).on_click(board.offered)
    _draw_foot(screen.area(1, screen.height - 3, screen.width - 2), board)


def _corner(board: "AnyBoard") -> str:
    game, table = board.game, board.table
    parts = [game.standing(table), "NOT SAVING" if board.fault else "saved"]
    if board.seat is ONLOOKER:
        parts.insert(0, "only watching")
    elif not board.seat.is_shared:
        name = table.name_of(board.seat.id) if board.seat.is_player else board.seat.id
        parts.insert(0, f"as {name}")
    return " · ".join(parts)


def _pinned(board: "AnyBoard") -> list[Notice]:
    pinned = []
    if odd := list(board.game.oddities(board.table)):
        count = f" ({len(odd)}, listed under ?)" if len(odd) > 1 else ""
        pinned.append(Notice(f"Odd{count}: {' '.join(odd)}", "accent"))
    if board.other_copies:
        name = clean(board.other_copies[0].path.name)
        pinned.append(Notice(f"Not in this log: the play in {name}. Ctrl+P imports it.", "accent"))
    if board.recap:
        pinned.append(Notice(f"Last time: {board.recap[-1]}", "violet"))
    return pinned


def _draw_foot(area: Canvas, board: "AnyBoard") -> None:
    actor, waited_for = board.actor, board.game.waiting_for(board.table)
    is_other = actor is not waited_for and not board.keeps_actor
    acting = f"Acting as {actor.name} · " if actor and is_other else ""
    area.line(0, ("▶ ", "accent"), (acting, "bold accent"), (board.next_line(), "bold"))
    keys = {each.key: each for each in reversed(board.live_keys())}
    hinted = board.hinted() or hinted_keys(board)
    shown = [keys[each] for each in hinted if each in keys and each not in _ALWAYS_HINTED]
    draw_keys(area.area(0, 1), shown, [keys[each] for each in _ALWAYS_HINTED if each in keys])


def _draw_messages(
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


def _draw_log(area: Canvas, story: Iterator[Step]) -> None:
    """Newest first, so that the latest step is always in the same place."""
    y = heading(area, 0, "Log")
    for step in story:
        if y >= area.height:
            break
        area.area(0, y, 5, 1).line(0, (f"{step.number} ", "faint"), align="right")
        y = area.area(5).paragraph(y, step.text, "" if step.highlights or y == 1 else "muted")
