"""A roll and Overcome Your Weakness, each as a checklist that ends in one typed line."""

from functools import partial
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.kinds import as_word
from rulesets.core.text import percent, signed
from rulesets.perfect_draw.sheet.advancement import ADVANCES_BEFORE_MAJOR, times_left
from rulesets.perfect_draw.sheet.baggage import most_benefits
from rulesets.perfect_draw.sheet.character import Character
from rulesets.perfect_draw.sheet.content import Move, growth
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, arithmetic
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Overlay, moved
from tui.widgets.shapes import bar, box

if TYPE_CHECKING:
    from tui.boards.perfect_draw.board import PerfectDrawBoard

_TIER_INKS = {"success": "good", "partial": "accent", "miss": "bad"}
_TOTALS = [str(n) for n in range(2, 13)]


class Tick(NamedTuple):
    id: str
    key: str
    label: str
    hint: str = ""


class Checklist(Overlay):
    def __init__(self, board: "PerfectDrawBoard", character: Character, ticks: list[Tick]) -> None:
        self.board, self.character, self.ticks = board, character, ticks
        self.seen = board.campaign.version
        self.ticked: list[str] = []
        self.index = 0

    def line(self) -> str:
        raise NotImplementedError

    def toggle(self, tick: Tick) -> None:
        self.index = self.ticks.index(tick)
        if tick.id in self.ticked:
            self.ticked.remove(tick.id)
        else:
            self.ticked.append(tick.id)

    def press(self, key: str) -> None:
        if key == "escape":
            self.close()
        elif key == "enter":
            self.close()
            self.board.run_line(f"@{self.character.id} {self.line()}", self.seen)
        elif (index := moved(key, self.index, len(self.ticks))) is not None:
            self.index = index
        elif key == "space" and self.ticks:
            self.toggle(self.ticks[self.index])
        elif keyed := [tick for tick in self.ticks if tick.key == key]:
            self.toggle(keyed[0])

    def frame(self, screen: Canvas, title: str, rows: int, accept: str) -> Canvas:
        """A panel with up to `rows` inside it, and its keys in place of the board's."""
        screen.on_click(self.close)
        width, height = min(self.board.main_width(screen), 92), min(screen.height - 2, rows + 2)
        x = (self.board.main_width(screen) - width) // 2
        area = screen.area(x, 1 + (screen.height - 2 - height) // 2, width, height)
        area.fill()
        screen.area(0, screen.height - 2).fill()
        keys = (("space", "Tick"), ("enter", accept), ("escape", "Cancel"))
        row = screen.area(1, screen.height - 1, screen.width - 2)
        draw_keys(row, [Key(key, label, partial(self.press, key)) for key, label in keys])
        return box(area, "accent", title=title)

    def draw_ticks(self, area: Canvas, ticks: list[Tick]) -> None:
        """In two columns if one will not hold them, scrolling if two will not."""
        if not (ticks and area.height):
            return
        columns = area.columns(2, 2) if len(ticks) > area.height else [area]
        room, chosen = area.height * len(columns), self.ticks[self.index]
        first = ticks.index(chosen) // room * room if chosen in ticks else 0
        for n, tick in enumerate(ticks[first : first + room]):
            row = columns[n // area.height].area(0, n % area.height, None, 1)
            is_on = tick.id in self.ticked
            row.line(
                0,
                (f"{tick.key:1} ", "bold accent"),
                ("[x]" if is_on else "[ ]", "reverse" * (tick is chosen)),
                (f" {tick.label}", "bold" * is_on),
                (f"  {tick.hint}", "muted"),
            )
            row.on_click(partial(self.toggle, tick))


class RollDialog(Checklist):
    def __init__(self, board: "PerfectDrawBoard", character: Character, move: Move) -> None:
        self.move, self.dice, self.bonus = move, "", 0
        self._is_parted = False
        offers = Attempt(character, move, allies=board.table.present).on_offer
        rows = [
            (f"with={o.edge.id}", o.edge.name, "used" if o.is_used else o.condition)
            for o in offers
            if o.edge.when
        ]
        rows += [
            (f"baggage=b{n}", "! " * each.serious + each.text, "serious" * each.serious)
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
        bonus = [f"bonus={self.bonus}"] * bool(self.bonus)
        return " ".join(filter(None, ["roll", self.move.id, self.dice, *self.ticked, *bonus]))

    def press(self, key: str) -> None:
        # Two dice typed one by one, as "1 2" or "1+2", must not pass for a total of 12.
        gap, self._is_parted = " " * self._is_parted, bool(self.dice) and not key.isdecimal()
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
        total = signed(sum(each.value for each in terms))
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


class OvercomeDialog(Checklist):
    def __init__(self, board: "PerfectDrawBoard", character: Character, index: int) -> None:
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


def advancement_lines(character: Character) -> list[tuple[str, str]]:
    """What is still to be had, as labelled lines."""
    lines = []
    for is_major in (False, True)[: 1 + (character.advanced >= ADVANCES_BEFORE_MAJOR)]:
        for each in growth().advancement:
            if (left := times_left(character, each, is_major)) > 0:
                sort = each.id.removeprefix("other-")
                line = f"advance {'major ' * is_major}{sort}" + " " * bool(each.times)
                lines.append((f"{'Major: ' * is_major}{each.text} ({left} left)", line))
    return lines
