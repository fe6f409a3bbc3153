"""What the pages of the board have in common."""

from typing import TYPE_CHECKING

from rulesets.core.cards.pack import RANKS, SUIT_SIGNS
from rulesets.divergence import view
from rulesets.divergence.state import STAT_SUITS, Character, Stat
from tui.screens.game.pages import BoardPage
from tui.widgets.canvas import Canvas, Part
from tui.widgets.playing_cards import PACK_WIDTH, suit_ink

if TYPE_CHECKING:
    from tui.games.divergence.board import DivergenceBoard  # noqa: F401 (named in quotes below)

TALL = 32
"""With this many rows, a page spreads out."""


class DivergencePage(BoardPage["DivergenceBoard"]):
    """At 80 × 24 it has 78 × 16 to draw in. It is shown only once somebody is in the party."""

    @property
    def character(self) -> Character:
        assert self.board.character
        return self.board.character

    def next_line(self) -> str:
        return view.status(self.board.table, self.character)


def pack_size(area: Canvas) -> tuple[int, int]:
    """The width of each card in the grid of the pack, and of the box round it."""
    is_wide = area.width > 100
    return 3 + is_wide, PACK_WIDTH + len(RANKS) * is_wide + 4


def stat_parts(character: Character, stat: Stat) -> list[Part]:
    suit = STAT_SUITS[stat]
    return [
        (SUIT_SIGNS[suit], suit_ink("a" + suit)),
        f" {stat.title():8}",
        (f"{character.score(stat):<2}", "bold"),
    ]
