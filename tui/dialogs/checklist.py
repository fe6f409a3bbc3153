"""Setting up the real table, a step at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import SelectionList

from rulesets.core.content import Task
from tui.dialogs.dialog import Dialog
from tui.widgets.key_bar import KeyBar
from tui.widgets.screen import AppScreen

_OWN_KEYS = ("up", "down", "space", "enter", "escape")


class Checklist(Dialog):
    """Any key but the list's own skips it, and does what it always does on the board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "tick", "Done, next", priority=True),
        Binding("escape", "back", "Skip"),
    ]

    def __init__(self, tasks: Sequence[Task]) -> None:
        super().__init__("Setting up")
        self._tasks = tasks
        rows = ((Content(task.title), place) for place, task in enumerate(tasks))
        self._list = SelectionList(*rows, compact=True)

    def contents(self) -> ComposeResult:
        yield from (self._list, self.remark, KeyBar())

    def on_mount(self) -> None:
        self.query_one("#box").border_subtitle = "or start playing: ? teaches the game"

    def commands(self) -> Iterator[SystemCommand]:
        board = self.app.screen_stack[self.app.screen_stack.index(self) - 1]
        for command in board.commands() if isinstance(board, AppScreen) else ():
            yield command._replace(callback=partial(self.close, command.callback))

    def on_selection_list_selected_changed(self) -> None:
        if len(self._list.selected) == len(self._tasks):
            self.close()

    def on_selection_list_selection_highlighted(self) -> None:
        self.tell(self._tasks[self._list.highlighted or 0].how, "")

    def action_tick(self) -> None:
        place = self._list.highlighted or 0
        self._list.select(place)
        if place + 1 < len(self._tasks):
            self._list.highlighted = place + 1
        else:
            self.close()

    def on_key(self, event: events.Key) -> None:
        if event.key not in _OWN_KEYS and not event.key.startswith("ctrl+"):
            self._pass_on(event, events.Key(event.key, event.character))

    def on_paste(self, event: events.Paste) -> None:
        self._pass_on(event, events.Paste(event.text))

    def _pass_on(self, event: events.Event, again: events.Event) -> None:
        event.stop()
        event.prevent_default()
        self.close()
        again.stop()
        self.app.screen.post_message(again)
