"""Overcome Your Weakness: the conditions that hold and the benefit, as things to tick."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Refusal
from rulesets.perfect_draw.sheet.baggage import most_benefits
from rulesets.perfect_draw.sheet.content import growth
from tui.dialogs.dialog import Dialog
from tui.dialogs.question import Question
from tui.games.perfect_draw.filling import Filling, Tick
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.key_bar import KeyBar


class TickList(OptionList, can_focus=False):
    """A list that never takes the focus, since the dialog moves one cursor through both lists."""

    ticks: list[Tick]


class OvercomeDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Overcome"),
        Binding("space", "tick", "Tick"),
        Binding("down,tab", "step(1)", show=False),
        Binding("up,shift+tab", "step(-1)", show=False),
    ]

    def __init__(self, board: BaseBoard, move: Move) -> None:
        self.board, self.filling = board, Filling(board, move)
        super().__init__(f"Overcome: {self.filling.form.given['baggage'].text}")
        conditions = zip("abc", growth().conditions, strict=True)
        benefits = self.filling.fields["benefit"].choices
        self.ticks = [
            *(Tick("conditions", key, key, text) for key, text in conditions),
            *(Tick("benefit", each.answer, each.key, each.hint) for each in benefits),
        ]
        self.ticked: list[Tick] = []
        self._index = 0

    def contents(self) -> ComposeResult:
        for name in ("conditions", "benefit"):
            yield Static(self.inked([(self.filling.fields[name].label, "bold")]))
            ticks = [each for each in self.ticks if each.field == name]
            listed = TickList(*map(self._prompt, ticks))
            listed.ticks = ticks
            yield listed
        yield KeyBar()

    @property
    def benefits_taken(self) -> list[Tick]:
        return [each for each in self.ticked if each.field == "benefit"]

    def toggle(self, tick: Tick) -> None:
        self._index, taken = self.ticks.index(tick), self.benefits_taken
        if tick in self.ticked:
            self.ticked.remove(tick)
        else:
            if tick.field == "benefit" and len(taken) >= most_benefits(self.filling.character):
                self.ticked.remove(taken[0])
            self.ticked.append(tick)
        for each in self.query(TickList):
            for place, shown in enumerate(each.ticks):
                each.replace_option_prompt_at_index(place, self._prompt(shown))
        self._show_cursor()

    def _prompt(self, tick: Tick) -> Content:
        is_on = tick in self.ticked
        label = f"[{'x' if is_on else ' '}] {tick.label}", "bold" if is_on else ""
        return self.inked([(f"{tick.key} ", "bold accent"), label])

    def _show_cursor(self) -> None:
        for each in self.query(TickList):
            on = self.ticks[self._index]
            each.highlighted = each.ticks.index(on) if on in each.ticks else None

    def refused(self, refusal: Refusal) -> None:
        """Close the dialog, since its baggage has gone from the sheet."""
        self.close(partial(self.board.refused, refusal))

    def on_mount(self) -> None:
        self._show_cursor()

    def on_key(self, event: events.Key) -> None:
        if keyed := [tick for tick in self.ticks if tick.key == event.key]:
            self.toggle(keyed[0])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(event.option_list, TickList):
            self.toggle(event.option_list.ticks[event.option_index])

    def action_tick(self) -> None:
        self.toggle(self.ticks[self._index])

    def action_step(self, step: int) -> None:
        self._index = (self._index + step) % len(self.ticks)
        self._show_cursor()

    def action_accept(self) -> None:
        if not (taken := self.benefits_taken):
            return
        benefit, filling = ",".join(each.answer for each in taken), self.filling
        filling.answer({"conditions": str(len(self.ticked) - len(taken)), "benefit": benefit})
        if threat := filling.fields.get("threat"):
            self.close(lambda: self.board.show(Question(threat.label, self._accept_with)))
        else:
            self.close(partial(self.board.do, filling.form.move, filling.seen))

    def _accept_with(self, threat: str) -> None:
        self.filling.answer({"threat": threat})
        self.board.submit(self.filling.form.move, self.filling.seen)
