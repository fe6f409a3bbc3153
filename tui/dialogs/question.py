"""One line of text."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tui.dialogs.dialog import Dialog
from tui.widgets.entries import LineEntry
from tui.widgets.key_bar import KeyBar


class Question(Dialog):
    """Asks for one line. If `answer` refuses it, the dialog stays open with the text."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", "OK", priority=True)]

    def __init__(self, heading: str, answer: Callable[[str], object], text: str = "") -> None:
        super().__init__(heading)
        self._answer, self._entry = answer, LineEntry(text)
        self._is_answered = False

    def contents(self) -> ComposeResult:
        yield from (self._entry, self.remark, KeyBar())

    def action_accept(self) -> None:
        self.handle(self._accept)

    def _accept(self) -> None:
        self._answer(self._entry.value)
        self._is_answered = True
        self.close()

    def on_screen_resume(self) -> None:
        if self._is_answered:  # the answer opened another screen over this one
            self.close()
