"""What the pages of the board have in common."""

from typing import TYPE_CHECKING

from rulesets.perfect_draw.state.character import Character
from tui.screens.game.pages import BoardPage

if TYPE_CHECKING:
    from tui.games.perfect_draw.board import PerfectDrawBoard  # noqa: F401 (named in quotes below)


class PerfectDrawPage(BoardPage["PerfectDrawBoard"]):
    takes_letters = False
    """Whether every letter begins an answer, so that none is a key of the board."""

    @property
    def character(self) -> Character:
        return self.board.table.sheet_for(self.board.actor)

    def begins_typing(self, key: str) -> bool:
        """Take a key as the first letter of an answer, if it is one."""
        return False

    def names_in_play(self) -> list[str]:
        """What might be typed at a prompt where small letters pick cards."""
        return []

    def follow_up(self, line: str) -> None:
        """A line from this window's prompt has changed the table."""
