"""What the pages of the board have in common."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rulesets.core.cards import RANKS, SUIT_SIGNS
from rulesets.divergence.state import STAT_SUITS, Character, Stat
from tui.widgets.canvas import Canvas, Part
from tui.widgets.keys import Key
from tui.widgets.playing_cards import PACK_WIDTH, suit_ink

if TYPE_CHECKING:
    from tui.boards.divergence.board import DivergenceBoard

TALL = 32
"""With this many rows, a page spreads out."""


class Page:
    name: str

    def __init__(self, board: "DivergenceBoard") -> None:
        self.board = board

    def draw(self, area: Canvas, character: Character) -> None:
        """At 80 × 24 the area is 78 × 16."""
        raise NotImplementedError

    def own_keys(self) -> Sequence[Key]:
        return ()

    def hinted(self, character: Character) -> Sequence[str]:
        raise NotImplementedError

    def next_line(self, character: Character) -> str:
        """In place of the game's status, if not empty."""
        return ""

    def table_changed(self) -> None:
        """Forget a choice that was half made."""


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
