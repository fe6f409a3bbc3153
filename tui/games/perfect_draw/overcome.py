"""Overcome Your Weakness: the conditions that hold, and the benefit."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from rulesets.perfect_draw.sheet.baggage import most_benefits
from rulesets.perfect_draw.sheet.content import growth
from tui.dialogs.question import Question
from tui.games.perfect_draw.checklist import Tick, TickDialog
from tui.widgets.key_bar import KeyBar


class OvercomeDialog(TickDialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "accept", "Overcome")]

    def make_ticks(self) -> list[Tick]:
        conditions = zip("abc", growth().conditions, strict=True)
        benefits = self.filling.fields["benefit"].choices
        return [
            *(Tick("conditions", key, key, text) for key, text in conditions),
            *(Tick("benefit", each.answer, each.key, each.hint) for each in benefits),
        ]

    @property
    def benefits_taken(self) -> list[Tick]:
        return [each for each in self.ticked if each.field == "benefit"]

    def answer_to(self, field: str) -> str:
        if field == "conditions":
            return str(len(self.ticked) - len(self.benefits_taken))
        return super().answer_to(field)

    def toggle(self, tick: Tick) -> None:
        taken = self.benefits_taken
        is_new_benefit = tick.field == "benefit" and tick not in taken
        if is_new_benefit and len(taken) >= most_benefits(self.filling.character):
            self.ticked.remove(taken[0])
        super().toggle(tick)

    def compose(self) -> ComposeResult:
        self.heading = f"Overcome: {self.filling.form.given['baggage'].text}"
        return super().compose()

    def contents(self) -> ComposeResult:
        for name in ("conditions", "benefit"):
            yield Static(self.inked([(self.filling.fields[name].label, "bold")]))
            yield self.list_of([each for each in self.ticks if each.field == name])
        yield KeyBar()

    def action_accept(self) -> None:
        if not self.benefits_taken:
            return
        self.filling.answer({"conditions": self.answer_to("conditions")})
        if threat := self.filling.fields.get("threat"):
            self.close(lambda: self.board.show(Question(threat.label, self._accept_with)))
        else:
            self.make_move()

    def _accept_with(self, threat: str) -> None:
        self.filling.answer({"threat": threat})
        self.board.submit(self.filling.form.move, self.filling.seen)
