"""The page for a roll: what applies, its odds and the dice. A dialog would be slower to open."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from string import ascii_lowercase

from rulesets.core.actions.moves import Move
from rulesets.core.text import one_line, percent, signed
from rulesets.perfect_draw.sheet.moves import attempt_of
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, arithmetic, bonus_of
from tui.games.perfect_draw.filling import Filling, Tick
from tui.games.perfect_draw.page import PerfectDrawPage
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.keys import Key
from tui.widgets.shapes import bar, box

_MARKS = {"serious": "! "}
_TIER_INKS = {"success": "good", "partial": "accent", "miss": "bad"}
_IN_ONE_COLUMN = 6
_WIDEST, _TALLEST = 90, 26
_LONGEST_ENTRY = 5


class RollPage(PerfectDrawPage):
    takes_letters = True

    def begin(self, move: Move, back_to: str) -> None:
        self.filling, self.back_to = Filling(self.board, move), back_to
        fields, letters = self.filling.fields, iter(ascii_lowercase)
        self.ticks = [
            Tick(name, c.answer, next(letters, ""), _MARKS.get(c.hint, "") + c.label, c.hint)
            for name in ("with_", "baggage")
            for c in (fields[name].choices if name in fields else ())
        ]
        self.ticked: list[Tick] = []
        self.index, self.dice, self._has_gap = 0, "", False

    def own_keys(self) -> Sequence[Key]:
        step = "Move through the abilities and baggage. Each also has a letter."
        return [
            Key("enter", "Roll", self._accept, "Record the total typed, or have the dice rolled."),
            Key("space", "Tick", self._tick, "Tick whatever bears on the roll."),
            Key("+", "Bonus", partial(self._adjust, 1), "A bonus from the Judge."),
            Key("-", "Penalty", partial(self._adjust, -1), "A penalty from the Judge."),
            Key("up", "Up", partial(self._step, -1), step),
            Key("down", "Down", partial(self._step, 1), step),
            Key("tab", "Down", partial(self._step, 1), step),
            Key("escape", "Cancel", self._close, "Leave without rolling."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["enter", *(["space"] if self.ticks else []), "+", "-", "escape"]

    def next_line(self) -> str:
        return f"{self.filling.character.name}: tick what bears on the roll, then give the dice."

    def begins_typing(self, key: str) -> bool:
        if key in ("backspace", "delete"):
            self.dice, self._has_gap = self.dice[:-1].strip(), False
        elif key.isdecimal():
            # Two dice typed one by one, as "1 2" or "1+2", must not pass for a total of 12.
            self.dice = f"{self.dice}{' ' * self._has_gap}{key}"[:_LONGEST_ENTRY]
            self._has_gap = False
        else:
            self._has_gap = bool(self.dice) and (len(key) == 1 or key == "space")
            for tick in (each for each in self.ticks if each.key == key):
                self._toggle(tick)
            return False
        return True

    @property
    def attempt(self) -> Attempt:
        return attempt_of(self.board.table, self.filling.character, self.filling.form.given)

    @property
    def has_total(self) -> bool:
        total = self.filling.fields["total"]
        return self.dice in map(str, range(total.least, total.most + 1))

    def _toggle(self, tick: Tick) -> None:
        self.index = self.ticks.index(tick)
        ticked = [t for t in self.ticks if (t in self.ticked) != (t is tick)]
        answer = ",".join(each.answer for each in ticked if each.field == tick.field)
        self.filling.answer({tick.field: answer})
        self.ticked = ticked

    def _tick(self) -> None:
        if self.ticks and not self.dice:  # after a digit, a space is a slip or a gap between dice
            self._toggle(self.ticks[self.index])

    def _step(self, step: int) -> None:
        self.index = (self.index + step) % max(1, len(self.ticks))

    def _adjust(self, change: int) -> None:
        field = self.filling.fields["bonus"]
        bonus = max(field.least, min(field.most, int(field.answer or 0) + change))
        self.filling.answer({"bonus": str(bonus or "")})

    def _close(self) -> None:
        self.board.turn_to(self.back_to)

    def _accept(self) -> None:
        if self.has_total or not self.dice:
            self._close()
            self.filling.answer({"total": self.dice})
            self.board.do(self.filling.form.move, self.filling.seen)

    def table_changed(self) -> None:
        if all(each.id != self.filling.character.id for each in self.board.table.players):
            self._close()

    def draw(self, area: Canvas) -> None:
        attempt, width, height = self.attempt, min(_WIDEST, area.width), min(_TALLEST, area.height)
        area = area.area((area.width - width) // 2, (area.height - height) // 2, width, height)
        title = f"{fit(self.filling.character.name, 24)}: {attempt.move.name}"
        inside = box(area, "accent", title=title)
        odds = inside.height - 2 - self._rows_for_odds(attempt, inside.width)
        y = inside.area(0, 0, None, 2).paragraph(0, attempt.move.text, "muted")
        y += odds - y > self._rows_of_ticks + 1
        self._draw_ticks(inside.area(0, y, None, odds - y))
        self._draw_odds(inside.area(0, odds, None, inside.height - 1 - odds), attempt)
        self._draw_dice(inside.area(0, inside.height - 1))

    @property
    def _rows_of_ticks(self) -> int:
        count = len(self.ticks)
        return count if count <= _IN_ONE_COLUMN else ceil(count / 2)

    def _draw_ticks(self, area: Canvas) -> None:
        rows = self._rows_of_ticks
        if not (rows and area.height):
            return
        room = area.height - (rows > area.height > 1)
        top = max(0, self.index % rows - room + 1)
        columns = area.columns(ceil(len(self.ticks) / rows))
        for n, tick in enumerate(self.ticks):
            if 0 <= (y := n % rows - top) < room:
                is_on = tick in self.ticked
                label = f"[{'x' if is_on else ' '}] {one_line(tick.label)}"
                ink = "bold" * is_on + " reverse" * (n == self.index)
                parts = (f"{tick.key:1} ", "bold accent"), (label, ink), (f"  {tick.hint}", "muted")
                columns[n // rows].button(0, y, partial(self._toggle, tick), *parts)
        if room < area.height:
            area.line(room, (f"↑↓ {len(self.ticks)} in all", "muted"))

    def _rows_for_odds(self, attempt: Attempt, width: int) -> int:
        is_crowded = self._rows_of_ticks >= _IN_ONE_COLUMN - 1 and width < _WIDEST - 4
        outcomes = (wrap(attempt.move.outcome(tier), width - 18) for tier in TIERS)
        return 1 + sum(1 if is_crowded else min(2, len(each)) for each in outcomes)

    def _draw_odds(self, area: Canvas, attempt: Attempt) -> None:
        terms = attempt.modifiers
        area.line(0, (str(attempt.fixed_result or f"2d6 {signed(bonus_of(terms))}"), "bold"))
        area.area(10, 0, None, 2).paragraph(0, arithmetic(terms))
        y = 2
        for n, (tier, chance) in enumerate(attempt.odds.items(), 1):
            ink, outcome = _TIER_INKS[tier], attempt.move.outcome(tier)
            rows = min(2, area.height - y - (len(TIERS) - n))
            if rows > 0:
                label = (f"{TIERS[tier]:4}{percent(chance):>4} ", f"bold {ink}")
                x = area.line(y, label, *bar(float(chance), 1, 8, ink)) + 1
                y += area.area(x, y, None, rows).paragraph(0, outcome)

    def _draw_dice(self, area: Canvas) -> None:
        hint = ("type their total, or Enter rolls them", "muted")
        if self.has_total:
            hint = ("Enter records it", "muted")
        elif self.dice:
            hint = ("✗ give the total of both dice, 2 to 12. Backspace deletes", "bad")
        gap = " " * (_LONGEST_ENTRY + 1 - len(self.dice))
        area.line(0, ("Dice › ", "accent"), (self.dice, "bold"), (" ", "reverse"), gap, hint)


PAGE = RollPage
