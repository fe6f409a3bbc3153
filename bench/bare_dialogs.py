"""A bare app with the widgets of Tableside's dialogs and lists, one kind on each key."""

from typing import ClassVar

from textual.app import App, ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList, Select, Static, TextArea

_LINE = "Ann strikes lane 1 for 4 with Cinder Lash, and Bo answers with a shield."


class Box(ModalScreen[None]):
    BINDINGS: ClassVar = [("escape", "dismiss")]
    DEFAULT_CSS = """
    Box { align: center middle; background: transparent; }
    Box > Vertical { width: 78; height: auto; border: round $accent; background: $background; }
    Horizontal, OptionList { height: auto; }
    Label { width: 22; }
    TextArea { height: 6; }
    """

    def __init__(self, *widgets: Widget) -> None:
        super().__init__()
        self._widgets = widgets

    def compose(self) -> ComposeResult:
        yield Vertical(*self._widgets)


class Page(Screen[None]):
    BINDINGS: ClassVar = [("escape", "dismiss")]

    def __init__(self, body: Widget) -> None:
        super().__init__()
        self._body = body

    def compose(self) -> ComposeResult:
        yield from (Static("Title"), self._body, Static("Keys"))


def _form() -> Box:
    choices = [("strike", 1), ("shield", 2)]
    entries = [Input(compact=True), Select(choices, compact=True)]
    entries += [*(Input(compact=True) for _ in range(3)), Select(choices, compact=True)]
    return Box(
        *(Horizontal(Label("Field"), each) for each in entries), Static(_LINE), Static("Keys")
    )


_SCREENS = {
    "m": lambda: Box(OptionList(*[_LINE] * 6, compact=True)),
    "n": lambda: Box(TextArea(compact=True), Static(_LINE), Static("Keys")),
    "f": _form,
    "l": lambda: Page(OptionList(*[_LINE] * 24, compact=True)),
    "h": lambda: Page(VerticalScroll(Static("\n".join([_LINE] * 300)))),
}


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        yield Static("ready\n" + "\n".join([_LINE] * 22))

    def on_key(self, event: object) -> None:
        if len(self.screen_stack) == 1 and (key := getattr(event, "key", "")) in _SCREENS:
            self.push_screen(_SCREENS[key]())


if __name__ == "__main__":
    Bare().run()
