"""Overcome Your Weakness: the conditions that hold, and the benefit."""

from rulesets.core.actions.options import as_word
from rulesets.perfect_draw.sheet.baggage import most_benefits
from rulesets.perfect_draw.sheet.content import growth
from rulesets.perfect_draw.state.character import Character
from tui.games.perfect_draw.checklist import Checklist, Tick
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas


class OvercomeDialog(Checklist):
    def __init__(self, board: BaseBoard, character: Character, index: int) -> None:
        self.place, self.baggage = index + 1, character.baggage[index]
        self.conditions = [
            Tick(key, key, text) for key, text in zip("abc", growth().conditions, strict=True)
        ]
        self.benefits = [
            Tick(str(n), str(n), each.serious if self.baggage.serious else each.ordinary)
            for n, each in enumerate(growth().benefit, 1)
        ]
        super().__init__(board, character, self.conditions + self.benefits)

    @property
    def taken(self) -> list[str]:
        return [each for each in self.ticked if each.isdecimal()]

    def toggle(self, tick: Tick) -> None:
        super().toggle(tick)
        if len(self.taken) > most_benefits(self.character):
            self.ticked.remove(self.taken[0])

    def press(self, key: str) -> None:
        if key == "enter" and self.baggage.serious and "1" in self.taken:
            self.close()
            self.board.begin(f"@{self.character.id} {self.line()} threat=").seen = self.seen
        elif key != "enter" or self.taken:
            super().press(key)

    def line(self) -> str:
        met = len(self.ticked) - len(self.taken)
        return f"overcome b{self.place} conditions={met} benefit={','.join(self.taken)}"

    def draw(self, screen: Canvas) -> None:
        area = self.frame(screen, f"Overcome {as_word(self.baggage.text)}", 9, "Overcome")
        wanted = "All three must hold" if self.baggage.serious else "At least one must hold"
        area.line(0, (wanted, "bold"))
        self.draw_ticks(area.area(0, 1, None, 3), self.conditions)
        count = "two benefits" if most_benefits(self.character) > 1 else "one benefit"
        area.line(5, (f"Take {count}", "bold"))
        self.draw_ticks(area.area(0, 6, None, 3), self.benefits)
