"""The board's layout, and the digits, whose meaning follows the turn."""

from collections.abc import Sequence
from functools import cached_property, partial

from rulesets.core.errors import Invalid
from rulesets.fight import view
from rulesets.fight.places import key_of
from rulesets.fight.state import Table
from tui.board.screen import Board
from tui.boards.fight.corner import Corner
from tui.boards.fight.ring import draw_distance, draw_hit, draw_ring
from tui.card_editor import cards_key
from tui.widgets.canvas import Canvas, fit
from tui.widgets.keys import Key
from tui.widgets.shapes import heading

_TALL = 36
_RING_ROWS = 3
_DIGITS = (
    "A card's digit focuses on it, or fires it once Time is added. After a hit, a digit blocks "
    "with that many counters, or takes Time from that card of the defender's."
)


class FightBoard(Board[Table]):
    def own_keys(self) -> Sequence[Key]:
        return self._own_keys

    @cached_property
    def _own_keys(self) -> list[Key]:
        return [Key("1", "Card 1–9", partial(self._digit, "1"), _DIGITS), cards_key(self)]

    def press(self, key: str) -> None:
        if len(key) == 1 and key in "0123456789":
            self._digit(key)
        else:
            super().press(key)

    def _digit(self, digit: str) -> None:
        table = self.table
        if table.awaits_block:
            self.do(f"block {digit}")
            return
        owner = table.defender if table.can_distract else self.scope().actor
        labels = [slot.label for slot in owner.slots if key_of(slot) == digit]
        if not labels:
            raise Invalid(f"{owner.name} has no card on {digit}. A, D, M or G places one.")
        if table.can_distract:
            self.do(f"distract {labels[0]}")
        elif table.timed or owner is not table.active:
            self.run_line(f"fire {labels[0]} ")
        else:
            self.do(f"focus {labels[0]}")

    def next_line(self) -> str:
        table = self.table
        fighter, defender = fit(table.active.name, 16), fit(table.defender.name, 16)
        if table.hit and table.awaits_block:
            most = table.defender.defense
            digits = f"0 to {min(9, most)}" if most > 1 else "0 or 1" if most else "0"
            return f"{defender}: {table.hit.through} damage is coming. Press {digits} to block."
        if table.can_distract:
            return f"{table.distraction} Distraction: a digit takes Time from {defender}'s card."
        if table.over:
            return super().next_line()
        if table.timed:
            return f"{fighter}: a digit fires a card. Then draw and end the turn."
        return f"{fighter}'s turn: place cards, then focus by a digit or a d m g."

    def hinted(self) -> Sequence[str]:
        table = self.table
        if table.over:
            return ["R", *["i", "y"] * bool(table.hit), "c", "l", "n", "q"]
        if table.awaits_block:
            return ["b", "i", "y", "+", "p", "tab", "e", "l"]
        effects = ["p", "+", "v", "s", "c", "tab", "e", "l"]
        if table.can_distract:
            return ["t", "i", "y", "space", "f", *effects]
        if table.timed:
            answers = ["i", "y"] * bool(table.hit)
            return ["space", "f", "x", "<", ">", "h", "z", *answers, *effects]
        return ["space", "f", "A", "D", "M", "G", "c", "w", "h", "z", "x", "p", "v", "tab"]

    def draw_table(self, area: Canvas) -> None:
        is_tall = area.height >= _TALL
        area = area.area(1, int(is_tall), area.width - 2)
        stage_rows = _RING_ROWS + 7 * is_tall
        corners = area.area(0, 0, None, area.height - stage_rows).columns(2, 4 if is_tall else 2)
        for column, fighter in zip(corners, self.table.players, strict=True):
            Corner(self, fighter, is_tall).draw(column)
        stage = area.area(0, area.height - stage_rows)
        ring, hit = stage.area(0, 0, None, _RING_ROWS), self.table.hit
        draw_distance(ring, self.table)
        ring.on_click(self._offer_steps)
        if is_tall or not hit:
            draw_ring(ring, self.table)
        if is_tall or hit:
            sums = stage.area(0, _RING_ROWS) if is_tall else stage.area(12)
            draw_hit(sums, view.stages(self.table, hit) if hit else view.STAGES_TO_COME)
            sums.on_click(self._offer_answers)

    def draw_aside(self, area: Canvas) -> int:
        y = heading(area, 0, "Bouts won")
        y = area.paragraph(y, self.table.match_score) + 1
        events = [event for fighter in self.table.players for event in fighter.events]
        for event in events[: area.height // 12]:
            if text := view.text_of(self.table, event):
                y = heading(area, y, view.event_shown(event))
                y = area.area(0, 0, None, y + 4).paragraph(y, text) + 1
        return y

    def _offer_answers(self) -> None:
        table = self.table
        blocks = range(min(8, table.defender.defense) + 1) if table.awaits_block else ()
        lines = [(f"Block with {count}", f"block {count}") for count in reversed(blocks)]
        if table.hit:
            lines += [("Interrupt from the hand", "interrupt "), ("Defense card", "parry ")]
        self.offer("The hit", [*lines, ("Modifier", "modify ")])

    def _offer_steps(self) -> None:
        lines = [("Step closer", "step closer"), ("Step away", "step away")]
        self.offer(
            "Distance", [*lines, ("By a card's effect", "push "), ("Correct", "set distance ")]
        )
