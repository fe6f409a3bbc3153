"""What the pages of the board have in common."""

from functools import partial

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.pack import RANKS, SUIT_SIGNS
from rulesets.divergence import status
from rulesets.divergence.state import STAT_SUITS, Character, Stat, Table, thing_id
from tui.screens.game.pages import BoardPage, PagedBoard
from tui.widgets.canvas import Canvas, Handler, Part
from tui.widgets.playing_cards import PACK_WIDTH, suit_ink

TALL = 32
"""With this many rows, a page spreads out."""


class DivergencePage(BoardPage[PagedBoard[Table, "DivergencePage"]]):
    """A page about one character. In an 80 × 24 window it has 78 × 16 to draw in."""

    @property
    def character(self) -> Character:
        character = self.board.actor
        assert isinstance(character, Character)
        return character

    def moves_on(self, *parts: object) -> list[ListedMove]:
        """The moves on one of the character's things, or none if the party is empty."""
        board = self.board
        thing = thing_id(self.character, *parts) if board.actor else ""
        return board.session.moves_on(thing, board.chosen_actor)

    def running(self, move: Move) -> Handler:
        return partial(self.board.run, move)

    def next_line(self) -> str:
        tell = status.of_table if self.board.seat.runs_the_table else status.of_character
        return tell(self.board.table, self.character)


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
