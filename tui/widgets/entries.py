"""Textual's widgets for entering things, set up as a form here needs them."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Input

from rulesets.core.text import clean


class LineEntry(Input):
    """A one-row input, with the cursor at the end of its text."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("alt+left,alt+b", "cursor_left_word", show=False),  # as macOS terminals send them
        Binding("alt+right,alt+f", "cursor_right_word", show=False),
    ]
    line_break = " "
    """What a line break in pasted text becomes. Input would drop all that follows it."""

    def __init__(self, value: str = "", select_on_focus: bool = False, **options: Any) -> None:
        super().__init__(value, compact=True, select_on_focus=select_on_focus, **options)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.text = clean(self.line_break.join(event.text.strip("\r\n").splitlines()))
