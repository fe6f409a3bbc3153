"""A form drawn as things to tick, each with a key."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Refusal
from rulesets.core.text import one_line
from tui.dialogs.dialog import Dialog
from tui.games.perfect_draw.filling import Filling
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.drawing import Drawing


class Tick(NamedTuple):
    field: str
    answer: str
    key: str
    label: str
    hint: str = ""


class TickList(OptionList, can_focus=False):
    """Its dialog has the keys, since one cursor runs through all of its lists."""

    ticks: Sequence[Tick] = ()


class TickDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick", "Tick"),
        Binding("down,tab", "step(1)", show=False),
        Binding("up,shift+tab", "step(-1)", show=False),
    ]

    def __init__(self, board: BaseBoard, move: Move) -> None:
        super().__init__("")
        self.board, self.filling = board, Filling(board, move)
        self.ticks = self.make_ticks()
        self.ticked: list[Tick] = []
        self._index = 0

    def make_ticks(self) -> list[Tick]:
        raise NotImplementedError

    def answer_to(self, field: str) -> str:
        return ",".join(each.answer for each in self.ticked if each.field == field)

    def toggle(self, tick: Tick) -> None:
        self._index = self.ticks.index(tick)
        if tick in self.ticked:
            self.ticked.remove(tick)
        else:
            self.ticked.append(tick)
        self.filling.answer({tick.field: self.answer_to(tick.field)})
        for each in self.query(TickList):
            for place, shown in enumerate(each.ticks):
                each.replace_option_prompt_at_index(place, self._prompt(shown))
        self._show_cursor()

    def make_move(self) -> None:
        self.close(partial(self.board.do, self.filling.form.move, self.filling.seen))

    def list_of(self, ticks: Sequence[Tick]) -> TickList:
        made = TickList(*map(self._prompt, ticks))
        made.ticks = ticks
        return made

    def _prompt(self, tick: Tick) -> Content:
        is_on = tick in self.ticked
        label = f"[{'x' if is_on else ' '}] {one_line(tick.label)}", "bold" if is_on else ""
        return self.inked([(f"{tick.key:1} ", "bold accent"), label, (f"  {tick.hint}", "muted")])

    def _show_cursor(self) -> None:
        for each in self.query(TickList):
            on = self.ticks[self._index]
            each.highlighted = each.ticks.index(on) if on in each.ticks else None

    def refused(self, refusal: Refusal) -> None:
        """What it was about has gone from the sheet."""
        self.close(partial(self.board.refused, refusal))

    def repaint(self) -> None:
        for drawing in self.query(Drawing):
            drawing.repaint()

    def on_mount(self) -> None:
        self._show_cursor()

    def on_key(self, event: events.Key) -> None:
        if keyed := [tick for tick in self.ticks if tick.key == event.key]:
            self.handle(partial(self.toggle, keyed[0]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(event.option_list, TickList):
            self.handle(partial(self.toggle, event.option_list.ticks[event.option_index]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.ticks) or action not in ("tick", "step")

    def action_tick(self) -> None:
        self.toggle(self.ticks[self._index])

    def action_step(self, step: int) -> None:
        self._index = (self._index + step) % len(self.ticks)
        self._show_cursor()
