"""Overcome Your Weakness: the conditions that hold, and the benefit."""

from rulesets.perfect_draw.sheet.baggage import most_benefits
from rulesets.perfect_draw.sheet.content import growth
from tui.games.perfect_draw.checklist import Checklist, Tick
from tui.widgets.canvas import Canvas
from tui.widgets.overlays import Question


class OvercomeDialog(Checklist):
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

    def press(self, key: str) -> None:
        if key != "enter" or self.benefits_taken:
            super().press(key)

    def accept(self) -> None:
        self.filling.answer({"conditions": self.answer_to("conditions")})
        if threat := self.filling.fields.get("threat"):
            self.board.show(Question(threat.label, self._accept_with))
        else:
            super().accept()

    def _accept_with(self, threat: str) -> None:
        self.filling.answer({"threat": threat})
        self.board.submit(self.filling.form.move, self.filling.seen)

    def draw(self, screen: Canvas) -> None:
        title = f"Overcome: {self.filling.form.given['baggage'].text}"
        area = self.frame(screen, title, 9, "Overcome")
        for y, name in ((0, "conditions"), (5, "benefit")):
            area.line(y, (self.filling.fields[name].label, "bold"))
            ticks = [each for each in self.ticks if each.field == name]
            self.draw_ticks(area.area(0, y + 1, None, 3), ticks)
