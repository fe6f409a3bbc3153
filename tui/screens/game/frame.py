"""What surrounds every board: its title, the latest steps, what is next, the keys, the log."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Protocol

from rulesets.core.table.seats import ONLOOKER
from rulesets.core.text import clean, counted
from saves.records import Step
from saves.session import AnySession
from tui.screens.game.disk import Disk
from tui.screens.game.keys import MakesMoves, hinted
from tui.screens.game.notice import Notice
from tui.widgets.canvas import Canvas, fit, width_of, wrap
from tui.widgets.drawing import draw_title
from tui.widgets.keys import Key, draw_keys
from tui.widgets.shapes import box, heading

_ALWAYS_HINTED = ("u", ":", "?")
WIDE = 124
"""From this many columns there is a side panel."""
MESSAGE_ROWS = 3
FOOT_ROWS = MESSAGE_ROWS + 3
"""Under the board: the messages, what is next, and two rows of keys."""


class Framed(MakesMoves, Protocol):
    """What the frame needs from a board."""

    notice: Notice | None
    phones_notice: str
    keeps_actor: bool

    def draw_table(self, area: Canvas) -> None: ...

    def draw_aside(self, area: Canvas) -> int: ...

    def next_line(self) -> str: ...

    def live_keys(self) -> list[Key]: ...

    def press(self, key: str) -> None: ...


def main_width(screen: Canvas) -> int:
    return screen.width - min(52, screen.width // 3) if screen.width >= WIDE else screen.width


def fits_under_the_board(text: str) -> bool:
    return len(lines_of(Notice(text), 76)) <= MESSAGE_ROWS


def covers_the_board(notice: Notice | None) -> bool:
    return bool(notice and (notice.title or not fits_under_the_board(notice.text)))


def lines_of(notice: Notice, width: int) -> tuple[str, ...]:
    """A notice's rows: one for each sentence, unless joining them avoids opening a panel."""
    apart = wrap(notice.text, width)
    together = wrap(notice.text.replace("\n", " "), width)
    is_brief = len(together) <= MESSAGE_ROWS < len(apart) <= MESSAGE_ROWS + 2
    return together if is_brief and not notice.title else apart


def draw(board: Framed, screen: Canvas, recap: Sequence[str], disk: Disk, progress: str) -> None:
    session = board.session
    width, story = main_width(screen), session.log
    corner = _corner(session, disk, screen.width // 2)
    draw_title(screen, session.game.title, session.name, corner)
    board.draw_table(screen.area(0, 1, width, screen.height - 1 - FOOT_ROWS))
    if width < screen.width:
        aside = screen.area(width + 1, 2, screen.width - width - 2, screen.height - 5)
        log = aside.area(0, board.draw_aside(aside))
        if log.height > 1:
            _draw_log(log, story())
            log.on_click(partial(board.press, "l"))
    above = screen.area(0, 1, width, screen.height - 4)
    pinned = _pinned(session, disk, progress or board.phones_notice)
    _draw_messages(above, story(), board.notice, pinned, recap[-1] if recap else "")
    if board.notice and board.notice.then:
        above.area(0, above.height - MESSAGE_ROWS).on_click(board.notice.then)
    _draw_foot(screen.area(1, screen.height - 3, screen.width - 2), board)


def _corner(session: AnySession, disk: Disk, width: int) -> str:
    """The title bar's right end.

    The number of phones is left out if there is no room.
    """
    game, table, seat = session.game, session.table, session.seat
    parts, end = [game.standing(table)], " · NOT SAVING" if disk.fault else " · saved"
    if seat is ONLOOKER:
        parts.insert(0, "only watching")
    elif not seat.is_shared:
        parts.insert(0, f"as {table.name_of(seat.id) if seat.is_player else seat.id}")
    if phones := len(session.campaign.seats_on_phones):
        with_phones = [*parts, counted(phones, "phone")]
        parts = with_phones if width_of(" · ".join(with_phones), end) <= width else parts
    return fit(" · ".join(parts), width - len(end)) + end


def _pinned(session: AnySession, disk: Disk, progress: str) -> list[Notice]:
    pinned = [Notice(progress, "bold accent")] if progress else []
    if odd := list(session.game.oddities(session.table)):
        count = f" ({len(odd)}, listed under ?)" if len(odd) > 1 else ""
        pinned.append(Notice(f"Odd{count}: {' '.join(odd)}", "accent"))
    if disk.other_copies:
        name = clean(disk.other_copies[0].path.name)
        pinned.append(Notice(f"Not in this log: the play in {name}. Ctrl+P imports it.", "accent"))
    return pinned


def _draw_foot(area: Canvas, board: Framed) -> None:
    actor, waited_for = board.scope().actor, board.session.game.waiting_for(board.session.table)
    is_other = actor is not waited_for and not board.keeps_actor
    is_other = is_other and not board.session.seat.owns(actor.id if actor else "")
    acting = f"Acting as {actor.name} · " if actor and is_other else ""
    area.line(0, ("▶ ", "accent"), (acting, "bold accent"), (board.next_line(), "bold"))
    keys = {each.key: each for each in reversed(board.live_keys())}
    shown = [keys[each] for each in hinted(board) if each in keys and each not in _ALWAYS_HINTED]
    draw_keys(area.area(0, 1), shown, [keys[each] for each in _ALWAYS_HINTED if each in keys])


def _draw_messages(
    area: Canvas, story: Iterator[Step], notice: Notice | None, pinned: list[Notice], recap: str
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
        rows = _latest_rows(story, width, room - bool(recap))
        if recap and len(rows) < room:  # or it would take the place of half the latest step
            pinned.append(Notice(f"Last time: {recap}", "violet"))
            room -= 1
    messages = area.area(1, area.height - MESSAGE_ROWS, width)
    for y, each in enumerate(pinned):
        messages.line(y, (each.text, each.ink))
    for y, row in enumerate(rows[-room:], MESSAGE_ROWS - min(room, len(rows))):
        messages.line(y, row)


def _latest_rows(story: Iterator[Step], width: int, room: int) -> list[tuple[str, str]]:
    """All of the latest step, under as many whole earlier ones as there is room for."""
    rows: list[tuple[str, str]] = []
    for step in story:
        lines = wrap(step.text.replace("\n", " "), width)
        if rows and len(rows) + len(lines) > room:
            break
        rows = [(line, "muted" if rows else "") for line in lines] + rows
        if len(rows) >= room:
            break
    return rows


def _draw_log(area: Canvas, story: Iterator[Step]) -> None:
    """Newest first, so that the latest step is always in the same place."""
    y = heading(area, 0, "Log")
    for step in story:
        if y >= area.height:
            break
        area.area(0, y, 5, 1).line(0, (f"{step.number} ", "faint"), align="right")
        y = area.area(5).paragraph(y, step.text, "" if step.highlights or y == 1 else "muted")
