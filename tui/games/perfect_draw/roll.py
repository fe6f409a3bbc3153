"""A roll: what bears on it, its odds, and the dice."""

from string import ascii_lowercase
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Label, Static

from rulesets.core.text import percent, signed
from rulesets.perfect_draw.sheet.moves import attempt_of
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, arithmetic, bonus_of
from tui.games.perfect_draw.checklist import Tick, TickDialog
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.drawing import Drawing
from tui.widgets.entries import LineEntry
from tui.widgets.key_bar import KeyBar
from tui.widgets.shapes import bar

_MARKS = {"serious": "! "}
_TIER_INKS = {"success": "good", "partial": "accent", "miss": "bad"}
_IN_ONE_COLUMN = 7


class DiceEntry(LineEntry):
    """It takes digits, and leaves other characters to its dialog."""

    _is_parted = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return key.isdecimal()

    def on_key(self, event: events.Key) -> None:
        # Two dice typed one by one, as "1 2" or "1+2", must not pass for a total of 12.
        if event.key.isdecimal() and self._is_parted:
            self.insert_text_at_cursor(" ")
        is_for_the_dialog = event.is_printable and not event.key.isdecimal()
        self._is_parted = is_for_the_dialog and bool(self.value)
        if is_for_the_dialog:
            event.prevent_default()


class RollDialog(TickDialog):
    AUTO_FOCUS = "DiceEntry"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "Roll", priority=True),
        Binding("plus", "adjust(1)", "Bonus", key_display="+"),
        Binding("minus", "adjust(-1)", "Penalty", key_display="−"),
    ]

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
    def attempt(self) -> Attempt:
        return attempt_of(self.board.table, self.filling.character, self.filling.form.given)

    @property
    def has_total(self) -> bool:
        total = self.filling.fields["total"]
        return self._dice.value.strip() in map(str, range(total.least, total.most + 1))

    def compose(self) -> ComposeResult:
        self.heading = f"{fit(self.filling.character.name, 24)}: {self.attempt.move.name}"
        self._dice = DiceEntry(max_length=5)
        return super().compose()

    def contents(self) -> ComposeResult:
        yield Static(self.inked([(self.attempt.move.text, "muted")]), id="about")
        if ticks := self.ticks:
            half = len(ticks) if len(ticks) <= _IN_ONE_COLUMN else -(-len(ticks) // 2)
            columns = filter(None, (ticks[:half], ticks[half:]))
            yield Horizontal(*map(self.list_of, columns), id="ticks")
        yield Drawing(self._draw_odds, id="odds")
        label = Label(self.inked([("Dice › ", "accent")]))
        yield Horizontal(label, self._dice, Drawing(self._draw_hint), id="dice")
        yield KeyBar()

    def toggle(self, tick: Tick) -> None:
        super().toggle(tick)
        self.repaint()

    def on_input_changed(self) -> None:
        self.repaint()

    def action_tick(self) -> None:
        if not self._dice.value:  # or it is more likely a stray, or a gap between dice
            super().action_tick()

    def action_adjust(self, change: int) -> None:
        field = self.filling.fields["bonus"]
        bonus = max(field.least, min(field.most, int(field.answer or 0) + change))
        self.filling.answer({"bonus": str(bonus or "")})
        self.repaint()

    def action_accept(self) -> None:
        if self.has_total or not self._dice.value:
            self.filling.answer({"total": self._dice.value})
            self.make_move()

    def _draw_odds(self, area: Canvas) -> None:
        attempt, terms = self.attempt, self.attempt.modifiers
        area.line(0, (str(attempt.fixed_result or f"2d6 {signed(bonus_of(terms))}"), "bold"))
        area.area(10, 0, None, 2).paragraph(0, arithmetic(terms))
        y = 2
        for tier, chance in attempt.odds.items():
            ink, outcome = _TIER_INKS[tier], attempt.move.outcome(tier)
            label = (f"{TIERS[tier]:4}{percent(chance):>4} ", f"bold {ink}")
            x = area.line(y, label, *bar(float(chance), 1, 8, ink)) + 1
            rows = min(len(wrap(outcome, area.width - x)), 2)
            area.area(x, y, None, rows).paragraph(0, outcome)
            y += rows

    def _draw_hint(self, area: Canvas) -> None:
        if self.has_total:
            area.line(0, ("Enter records it", "muted"))
        elif self._dice.value:
            area.line(0, ("✗ give the total of both dice, 2 to 12. Backspace deletes", "bad"))
        else:
            area.line(0, ("type their total, or Enter rolls them", "muted"))
