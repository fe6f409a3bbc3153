"""A roll: what bears on it, its odds, and the dice."""

from string import ascii_lowercase

from rulesets.core.text import percent, signed
from rulesets.perfect_draw.sheet.moves import attempt_of
from rulesets.perfect_draw.sheet.rolls import TIERS, arithmetic, bonus_of
from tui.games.perfect_draw.checklist import Checklist, Tick
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.shapes import bar

_MARKS = {"serious": "! "}
_TIER_INKS = {"success": "good", "partial": "accent", "miss": "bad"}


class RollDialog(Checklist):
    dice = ""
    _is_parted = False

    def make_ticks(self) -> list[Tick]:
        fields, letters = self.filling.fields, iter(ascii_lowercase)
        return [
            Tick(
                name,
                each.answer,
                next(letters, ""),
                _MARKS.get(each.hint, "") + each.label,
                each.hint,
            )
            for name in ("with_", "baggage")
            for each in (fields[name].choices if name in fields else ())
        ]

    @property
    def has_total(self) -> bool:
        total = self.filling.fields["total"]
        return self.dice in map(str, range(total.least, total.most + 1))

    def _adjust(self, change: int) -> None:
        field = self.filling.fields["bonus"]
        bonus = max(field.least, min(field.most, int(field.answer or 0) + change))
        self.filling.answer({"bonus": str(bonus or "")})

    def accept(self) -> None:
        self.filling.answer({"total": self.dice})
        super().accept()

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
            self._adjust(int(f"{key}1"))
        elif key == "space" and self.dice:
            pass  # more likely a stray or a gap between dice than a tick
        elif key != "enter" or not self.dice or self.has_total:
            super().press(key)

    def draw(self, screen: Canvas) -> None:
        character = self.filling.character
        attempt = attempt_of(self.board.table, character, self.filling.form.given)
        title = f"{fit(character.name, 24)}: {attempt.move.name}"
        ticks = min(len(self.ticks), 8 if screen.height < 30 else 14)
        area = self.frame(screen, title, 11 + ticks + bool(ticks), "Roll")
        area.area(0, 0, None, 2).paragraph(0, attempt.move.text, "muted")
        foot = area.area(0, max(2, area.height - 9))
        self.draw_ticks(area.area(0, 2, None, area.height - 12), self.ticks)
        terms = attempt.modifiers
        total = signed(bonus_of(terms))
        sum_shown = str(attempt.fixed_result) if attempt.fixed_result else f"2d6 {total}"
        foot.line(0, (sum_shown, "bold"))
        foot.area(10, 0, None, 2).paragraph(0, arithmetic(terms))
        y = 2
        for tier, chance in attempt.odds.items():
            ink, outcome = _TIER_INKS[tier], attempt.move.outcome(tier)
            label = (f"{TIERS[tier]:4}{percent(chance):>4} ", f"bold {ink}")
            x = foot.line(y, label, *bar(float(chance), 1, 8, ink)) + 1
            rows = min(len(wrap(outcome, foot.width - x)), 2 if y < 5 else 1)
            foot.area(x, y, None, rows).paragraph(0, outcome)
            y += rows
        hint = ("  type their total, or Enter rolls them · + − adjust", "muted")
        if self.has_total:
            hint = ("  Enter records it · + − adjust", "muted")
        elif self.dice:
            hint = ("  ✗ give the total of both dice, 2 to 12. Backspace deletes", "bad")
        foot.line(
            foot.height - 1,
            ("Dice › ", "accent"),
            (self.dice, "bold"),
            (" ", "reverse"),
            hint,
        )
