"""One card as a form, with its name first."""

from collections.abc import Callable

from rulesets.core.actions.moves import Move
from tui.dialogs.action import ActionForm
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Inked


class CardForm(ActionForm):
    def __init__(
        self, board: AnyBoard, move: Move, title: str, save: Callable[[Move, str], object]
    ) -> None:
        """`save` takes the finished move and the card's name."""
        super().__init__(board, move.by(board.scope().actor), title)
        self.verb, self._save = "Save", save

    def changed(self) -> None:
        super().changed()
        self._name = self._drawn["name"][1]
        self.fields.sort(key=lambda field: field is not self._name)

    def remark(self) -> Inked:
        about = self.fields[self.index].about
        return (f"{about}\n→ {self.preview[0]}" if self.preview else about), "muted"

    def accept(self) -> None:
        self._save(self.filled, self._name.word)
