"""What the pages have in common, and as much of the board as they use."""

from collections.abc import Iterable
from functools import cached_property, partial

from rulesets.core.actions.moves import ListedMove
from rulesets.perfect_draw.sheet.drafts import new_card
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.table import Table
from tui.dialogs.menu import Item, Menu
from tui.games.perfect_draw.answer_list import AnswerList
from tui.screens.game.pages import BoardPage, PagedBoard


class BaseBoard(PagedBoard[Table, "PerfectDrawPage"]):
    @cached_property
    def answer_list(self) -> AnswerList:
        return AnswerList()

    @property
    def character(self) -> Character | None:
        """Whose sheet is open."""
        return self.table.sheet_for(self.actor) if self.table.players else None

    def turning(self, page: str) -> partial[None]:
        return partial(self.turn_to, page)

    def items_for(self, moves: Iterable[ListedMove]) -> list[Item]:
        """Each with the key that it is listed with, if any."""
        seen = self.session.version
        return [Item(m.label, partial(self.run, m.move, seen), m.hint, m.key) for m in moves]

    def offer_keyed(self, title: str, moves: Iterable[ListedMove]) -> None:
        if items := self.items_for(moves):
            self.show(Menu(title, items))

    def open_forge(self, purpose: str) -> None:
        self.run(new_card(purpose))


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
        """In the board's `answer_list`."""

    def names_in_play(self) -> list[str]:
        """What might be typed at a prompt where small letters pick cards."""
        return []
