"""A move whose form is being filled in."""

from typing import NamedTuple

from rulesets.core.actions.forms import Field
from rulesets.core.actions.moves import Move
from tui.games.perfect_draw.page import BaseBoard


class Tick(NamedTuple):
    field: str
    answer: str
    key: str
    label: str
    hint: str = ""


class Filling:
    def __init__(self, board: BaseBoard, move: Move) -> None:
        self.session, self.character = board.session, board.character_making(move)
        self._version = board.session.version
        self._move = move.by(self.character)
        self.answer({})

    @property
    def seen(self) -> int:
        """The version to make the move on. Others' moves matter only if they changed this sheet."""
        version = self.session.version
        return version if self.character in self.session.table.players else self._version

    def answer(self, answers: dict[str, str]) -> None:
        move = self._move.answered(answers)
        self.form, self._move = self.session.form(move), move
        self.fields: dict[str, Field] = {each.name: each for each in self.form.fields}
