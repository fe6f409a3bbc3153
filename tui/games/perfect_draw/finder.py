"""Dialogs that narrow a long list as you type."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from rulesets.core.text import one_line, unaccented
from tui.dialogs.dialog import Dialog
from tui.dialogs.menu import Item
from tui.widgets.canvas import Handler, Line, width_of
from tui.widgets.entries import LineEntry


class FindLine(Dialog):
    """A search line for a list that is drawn on the board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
    ]

    def __init__(
        self, text: str, narrow: Callable[[str], None], move: Callable[[int], None], take: Handler
    ) -> None:
        super().__init__("Find")
        self._entry, self._narrow, self._move, self._take = LineEntry(text), narrow, move, take

    def contents(self) -> ComposeResult:
        yield self._entry

    def on_input_changed(self) -> None:
        self._narrow(self._entry.value)

    def on_input_submitted(self) -> None:
        self.close(self._take)

    def action_move(self, step: int) -> None:
        self._move(step)

    def action_back(self) -> None:
        self.close(lambda: self._narrow(""))


class Finder(Dialog):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"move('{action}')", show=False)
        for key, action in {
            "down": "cursor_down",
            "up": "cursor_up",
            "pagedown": "page_down",
            "pageup": "page_up",
        }.items()
    ]

    def __init__(self, heading: str, items: Sequence[Item]) -> None:
        super().__init__(heading)
        self._all = self._found = items
        self._entry, self._list = LineEntry(placeholder="Type to search"), OptionList()
        self._list.can_focus = False

    def contents(self) -> ComposeResult:
        yield from (self._entry, self._list)

    def on_mount(self) -> None:
        self.query_one("#box").border_subtitle = "Enter chooses · Esc closes"
        self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = unaccented(self._entry.value)
        places = [
            (f"{unaccented(each.label):40}{unaccented(each.hint)}".find(typed), each)
            for each in self._all
        ]
        self._found = [item for at, item in sorted(places, key=lambda pair: pair[0]) if at >= 0]
        room = min(30, max((width_of(each.label) for each in self._found), default=0))
        lines: list[Line] = [
            [f"{each.label:{room}}  ", (one_line(each.hint), "muted")] for each in self._found
        ]
        self._list.set_options(map(self.inked, lines or [[("Nothing matches.", "muted")]]))
        self._list.highlighted = 0 if self._found else None

    async def action_move(self, action: str) -> None:
        await self._list.run_action(action)

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self._found:
            self.close(self._found[event.option_index].choose)
