"""What the pages have in common, and the part of the board that they use."""

from collections.abc import Iterable
from functools import cached_property, partial

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table
from tui.dialogs.menu import Item
from tui.games.perfect_draw.answer_list import AnswerList
from tui.screens.game.pages import BoardPage, PagedBoard

TALL = 30
"""With this many rows, a page spreads out."""


class BaseBoard(PagedBoard[Table, "PerfectDrawPage"]):
    @cached_property
    def answer_list(self) -> AnswerList:
        return AnswerList()

    @property
    def character(self) -> Character | None:
        """Whose sheet is open."""
        return self.table.sheet_for(self.actor) if self.table.players else None

    def character_making(self, move: Move) -> Character:
        return self.table.sheet_for(self.scope().actor_with(move.actor) or self.actor)

    def choose_character(self, step: int) -> None:
        """Open the sheet of the next character, or with −1 of the one before."""
        if character := self.character:
            seats = [each.id for each in self.table.players]
            self.act_as(seats[(seats.index(character.id) + step) % len(seats)])

    def items_for(self, moves: Iterable[ListedMove]) -> list[Item]:
        """Menu items for these moves, each with the key that it is listed with."""
        seen = self.session.version
        return [Item(m.label, partial(self.run, m.move, seen), m.hint, m.key) for m in moves]


class PerfectDrawPage(BoardPage[BaseBoard]):
    takes_letters = False
    """Whether every letter begins an answer, so that none is a key of the board."""

    @property
    def character(self) -> Character:
        return self.board.table.sheet_for(self.board.actor)

    def begins_typing(self, key: str) -> bool:
        """Take a key as the first letter of an answer, if it is one."""
        return False

    def answer_clicked(self, index: int, is_chosen: bool) -> None:
        """Called on a click in the board's `answer_list`."""

    def names_in_play(self) -> list[str]:
        """The names that might be typed at a prompt where a letter can also pick a card."""
        return []
