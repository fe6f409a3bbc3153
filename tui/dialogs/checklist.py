"""Setting up the real table, a step at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from rulesets.core.content import SetupStep
from tui.dialogs.dialog import Dialog
from tui.widgets.key_bar import KeyBar
from tui.widgets.screen import AppScreen

_OWN_KEYS = ("up", "down", "enter", "escape")


class Checklist(Dialog):
    """The setup steps. A key that the list does not use closes it and goes to the board."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "tick", "Done, next", priority=True),
        Binding("escape", "back", "Skip"),
    ]

    def __init__(self, tasks: Sequence[SetupStep]) -> None:
        super().__init__("Setting up")
        self._tasks, self._ticked = tasks, set[int]()
        self._list = OptionList(*(Content(f"· {task.title}") for task in tasks))

    def contents(self) -> ComposeResult:
        yield from (self._list, self.remark, KeyBar())

    def on_mount(self) -> None:
        self.query_one("#box").border_subtitle = "Or just play. ? has the rules and these steps"

    def commands(self) -> Iterator[SystemCommand]:
        board = self.app.screen_stack[self.app.screen_stack.index(self) - 1]
        for command in board.commands() if isinstance(board, AppScreen) else ():
            yield command._replace(callback=partial(self.close, command.callback))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.tell(self._tasks[event.option_index].how, "")

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    def action_tick(self) -> None:
        """Tick this step, and go to the next unticked one or to the board."""
        place = self._list.highlighted or 0
        self._ticked.add(place)
        ticked = self.inked([(f"✓ {self._tasks[place].title}", "good")])
        self._list.replace_option_prompt_at_index(place, ticked)
        left = [each for each in range(len(self._tasks)) if each not in self._ticked]
        if left:
            self._list.highlighted = next((each for each in left if each > place), left[0])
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
