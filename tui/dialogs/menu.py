"""A choice by one key, the arrows or the mouse."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.widgets import OptionList

from rulesets.core.text import digit_key, one_line
from tui.dialogs.dialog import Dialog
from tui.widgets.canvas import Handler, Line, fit, width_of


class Item(NamedTuple):
    label: str
    choose: Handler
    hint: str = ""
    key: str = ""
    """The key that picks it. The default is the digit of its place in the menu."""


class Menu(Dialog):
    def __init__(self, heading: str, items: Sequence[Item]) -> None:
        super().__init__(heading)
        self.items = [
            item._replace(key=item.key or digit_key(n)) for n, item in enumerate(items, 1)
        ]

    def contents(self) -> ComposeResult:
        room = self.app.size.width - 5
        labels = min(room - 3, max(width_of(item.label) for item in self.items))
        lines = [self._line(item, labels) for item in self.items]
        options = OptionList(*map(self.inked, lines))
        widest = max(24, width_of(self.heading) + 2, *(width_of(*line) + 1 for line in lines))
        options.styles.width = min(room + 1, widest)
        yield options

    def on_mount(self) -> None:
        self.query_one("#box").border_subtitle = "Esc closes"

    def _line(self, item: Item, room: int) -> Line:
        label = fit(one_line(item.label), room)
        hint = " " * (room + 2 - width_of(label)) + one_line(item.hint) if item.hint else ""
        return [(f"{item.key:1}  ", "bold accent"), label, (hint, "muted")]

    def on_key(self, event: events.Key) -> None:
        if keyed := [item for item in self.items if item.key in (event.character, event.key)]:
            event.stop()
            self.close(keyed[0].choose)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(self.items[event.option_index].choose)
