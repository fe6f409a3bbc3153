"""A roll: what bears on it, its odds, and the dice."""

from string import ascii_lowercase

from rulesets.core.text import percent, signed
from rulesets.perfect_draw.sheet.content import Move
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, arithmetic, bonus_of
from rulesets.perfect_draw.state.character import Character
from tui.games.perfect_draw.checklist import Checklist, Tick
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.shapes import bar

_TIER_INKS = {"success": "good", "partial": "accent", "miss": "bad"}

_TOTALS = [str(n) for n in range(2, 13)]


class RollDialog(Checklist):
    def __init__(self, board: BaseBoard, character: Character, move: Move) -> None:
        self.move, self.dice, self.bonus = move, "", 0
        self._is_parted = False
        offers = Attempt(character, move, allies=board.table.present).on_offer
        rows = [
            (f"with={o.edge.id}", o.edge.name, "used" if o.is_used else o.condition)
            for o in offers
            if o.edge.when
        ]
        rows += [
            (
                f"baggage=b{n}",
                ("! " if each.serious else "") + each.text,
                "serious" if each.serious else "",
            )
            for n, each in enumerate(character.baggage, 1)
        ]
        letters = iter(ascii_lowercase)
        ticks = [Tick(word, next(letters, ""), label, hint) for word, label, hint in rows]
        super().__init__(board, character, ticks)

    @property
    def attempt(self) -> Attempt:
        baggage = enumerate(self.character.baggage, 1)
        return Attempt(
            self.character,
            self.move,
            [each.removeprefix("with=") for each in self.ticked],
            [each for n, each in baggage if f"baggage=b{n}" in self.ticked],
            bonus=self.bonus,
            allies=self.board.table.present,
        )

    def line(self) -> str:
        bonus = [f"bonus={self.bonus}"] if self.bonus else []
        return " ".join(filter(None, ["roll", self.move.id, self.dice, *self.ticked, *bonus]))

    def press(self, key: str) -> None:
        # Two dice typed one by one, as "1 2" or "1+2", must not pass for a total of 12.
        gap, self._is_parted = (
            " " if self._is_parted else "",
            bool(self.dice) and not key.isdecimal(),
        )
        if key.isdecimal():
            self.dice = (self.dice + gap + key)[:5]
        elif key == "backspace":
            self.dice, self._is_parted = self.dice[:-1].strip(), False
        elif key in ("+", "-"):
            self.bonus = max(-9, min(9, self.bonus + int(f"{key}1")))
        elif key == "space" and self.dice:
            pass  # more likely a stray or a gap between dice than a tick
        elif key != "enter" or self.dice in ("", *_TOTALS):
            super().press(key)

    def draw(self, screen: Canvas) -> None:
        attempt, title = self.attempt, f"{fit(self.character.name, 24)}: {self.move.name}"
        ticks = min(len(self.ticks), 8 if screen.height < 30 else 14)
        area = self.frame(screen, title, 11 + ticks + bool(ticks), "Roll")
        area.area(0, 0, None, 2).paragraph(0, self.move.text, "muted")
        foot = area.area(0, max(2, area.height - 9))
        self.draw_ticks(area.area(0, 2, None, area.height - 12), self.ticks)
        terms = attempt.modifiers
        total = signed(bonus_of(terms))
        sum_shown = str(attempt.fixed_result) if attempt.fixed_result else f"2d6 {total}"
        foot.line(0, (sum_shown, "bold"))
        foot.area(10, 0, None, 2).paragraph(0, arithmetic(terms))
        y = 2
        for tier, chance in attempt.odds.items():
            ink, outcome = _TIER_INKS[tier], self.move.outcome(tier)
            label = (f"{TIERS[tier]:4}{percent(chance):>4} ", f"bold {ink}")
            x = foot.line(y, label, *bar(float(chance), 1, 8, ink)) + 1
            rows = min(len(wrap(outcome, foot.width - x)), 2 if y < 5 else 1)
            foot.area(x, y, None, rows).paragraph(0, outcome)
            y += rows
        hint = ("  type their total, or Enter rolls them · + − adjust", "muted")
        if self.dice in _TOTALS:
            hint = ("  Enter records it · + − adjust", "muted")
        elif self.dice:
            hint = ("  ✗ give the total of both dice, 2 to 12. Backspace rubs out", "bad")
        foot.line(
            foot.height - 1,
            ("Dice › ", "accent"),
            (self.dice, "bold"),
            (" ", "reverse"),
            hint,
        )
