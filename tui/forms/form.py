"""A dialog of fields. It stays open, with what was typed, until it is accepted."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from rulesets.core.errors import Refusal
from tui.forms.fields import Field


class Form(ModalScreen[None]):
    DEFAULT_CSS = """
    Form {
        align: center middle;
        #dialog {
            width: 78; max-width: 100%; height: auto; max-height: 100%;
            padding: 0 1; border: round $accent; background: $background;
        }
        #fields { height: auto; max-height: 14; margin: 1 0; }
        Field { height: 1; }
        Field > Label { width: 20; color: $text-muted; }
        Field:focus-within > Label { color: $text-accent; text-style: bold reverse; }
        Field > Input, Field > Select { width: 1fr; }
        #about { height: 3; color: $text-muted; }
        #about.trouble { color: $text-error; text-style: bold; }
        #buttons { height: 1; align-horizontal: right; }
        Button { margin-left: 2; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]
    AUTO_FOCUS = "Input, Select"

    def __init__(self, heading: str, verb: str) -> None:
        super().__init__()
        self.heading, self.verb = heading, verb

    def fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def accept(self) -> None:
        """Do the form's job and dismiss it, or raise a refusal."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as dialog:
            dialog.border_title = Content(self.heading)
            dialog.border_subtitle = Content("Tab moves · Enter accepts · Esc cancels")
            yield VerticalScroll(*self.fields(), id="fields", can_focus=False)
            yield Static(id="about")
            with Horizontal(id="buttons"):
                yield Button(Content(self.verb), "primary", id="accept", compact=True)
                yield Button("Cancel", compact=True)

    def say(self, text: str, is_trouble: bool = False) -> None:
        about = self.query_one("#about", Static)
        about.set_class(is_trouble, "trouble")
        about.update(Content("✗ " * is_trouble + text))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        field = event.widget.parent
        if isinstance(field, Field) and field.about:
            self.say(field.about)

    def on_input_submitted(self) -> None:
        self._try()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "accept":
            self._try()
        else:
            self.dismiss()

    def _try(self) -> None:
        try:
            self.accept()
        except Refusal as refusal:
            self.say(str(refusal), is_trouble=True)
