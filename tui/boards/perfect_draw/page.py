"""What the board asks of each of its pages."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

if TYPE_CHECKING:
    from tui.boards.perfect_draw.board import PerfectDrawBoard


class BoardPage:
    takes_letters = False
    """Whether every letter begins an answer, so that none is a key of the board."""

    def __init__(self, board: "PerfectDrawBoard") -> None:
        self.board = board

    def draw(self, area: Canvas) -> None:
        raise NotImplementedError

    def draw_aside(self, area: Canvas) -> int:
        return 0

    def own_keys(self) -> Sequence[Key]:
        """Each names its page."""
        return ()

    def hinted(self) -> Sequence[str] | None:
        return None

    def next_line(self) -> str:
        return self.board.game.status(self.board.table)

    def begins_typing(self, key: str) -> bool:
        """Take a key as the first letter of an answer, if it is one."""
        return False

    def names_in_play(self) -> list[str]:
        """What might be typed at a prompt where small letters pick cards."""
        return []

    def table_changed(self) -> None:
        """Called only while this page is showing."""

    def follow_up(self, line: str) -> None:
        """A line from this window's prompt has changed the table."""
