"""The board's layout and its own keys."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rulesets.core.cards.piles import sizes
from rulesets.fight import moves, view
from rulesets.fight.damage import most_blocks
from rulesets.fight.from_hand import playable
from rulesets.fight.requirements import could_parry
from rulesets.fight.state import Table
from tui.games.fight.corner import Corner
from tui.games.fight.face_down import fit_one_row
from tui.games.fight.hit import draw_hit, draw_large_hit
from tui.games.fight.ring import draw_distance, draw_ring
from tui.screens.card_editor import cards_key
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.keys import Key
from tui.widgets.shapes import heading

_TALL = 36
_FEWEST_ROWS_WITH_GAPS = 16
_RING_ROWS = 3
_HAND_ROWS = 2
_LARGE_HIT_ROWS = 7
_DIGITS = (
    "A card's digit focuses on it, or fires it once Time is added. After a hit, a digit blocks "
    "with that many counters, or takes Time from that card of the defender's."
)


class FightBoard(Board[Table]):
    def own_keys(self) -> Sequence[Key]:
        return [
            *(Key(n, "Card or block", partial(self._digit, n), _DIGITS) for n in "123456789"),
            Key("0", "No block", partial(self._digit, "0"), "Take the whole hit without blocking."),
            cards_key(self),
        ]

    def _digit(self, digit: str) -> None:
        scope = self.scope()
        move = moves.for_digit(scope, digit)
        if known := moves.for_unnamed(scope, move):
            self.offer_moves("Which card is it?", known)
        else:
            self.run(move)

    def extra_hints(self) -> Sequence[str]:
        if self.table.dealt and self.seat.is_shared and not self.table.over:
            return ["p", "tab"]  # the list of moves leaves out a hand that is not in view
        if self._is_hit_answered_from_a_deck():
            return ["p", "c", "tab"]  # the list of moves has only one fighter's hand
        is_new = not any(each.deck for each in self.table.players)
        return ["B", "c", "tab"] if is_new and not self.session.has_begun else ["c", "tab"]

    def _is_hit_answered_from_a_deck(self) -> bool:
        if not (self.seat.is_shared and self.table.can_answer_hit):
            return False
        return any(each.deck and playable(self.scope(), each) for each in self.table.players)

    def next_line(self) -> str:
        table = self.table
        if table.question or not self.seat.acts_for(table.waited_for.id):
            return super().next_line()
        fighter, defender = fit(table.active.name, 16), fit(table.defender.name, 16)
        if table.hit and table.awaits_block:
            most = most_blocks(table)
            digits = f"0 to {min(9, most)}" if most > 1 else "0 or 1"
            card = "parry (y)" if could_parry(table) else "play a card"
            answer = f"Press {digits} to block" if most else f"Press 0 to take it, or {card}"
            return f"{defender}: {table.hit.through} damage is coming. {answer}."
        if table.can_distract:
            attacker = fit(table.attacker.name, 16)
            return f"{attacker}: {table.distraction} Distraction. A digit picks {defender}'s card."
        if table.timed and not (table.over or table.active.slots):
            return f"{fighter}: no cards are down. Draw and end the turn."
        if table.timed and not table.over:
            return f"{fighter}: a digit fires a card. Then draw and end the turn."
        if table.can_focus:
            how = " by a digit" if table.active.deck else " by a digit or a d m g"
            first = "place (A D M G) and play (p)" if table.active.deck else "place cards"
            return f"{fighter}'s turn: {first}, then focus{how}."
        return super().next_line()

    def draw_table(self, area: Canvas) -> None:
        is_tall, fighters = area.height >= _TALL, self.table.players
        area = area.area(1, int(is_tall), area.width - 2)
        area = self._draw_hand(area)
        top = area.height - _RING_ROWS - _LARGE_HIT_ROWS * is_tall
        corners = area.area(0, 0, None, top).columns(2, 4 if is_tall else 2)
        # A short window leaves out the blank rows if it needs a second row of cards.
        has_one_row = all(fit_one_row(each, corners[0].width) for each in fighters)
        gap = int(has_one_row or top >= _FEWEST_ROWS_WITH_GAPS)
        for column, fighter in zip(corners, fighters, strict=True):
            Corner(self, fighter, is_tall).draw(column, gap)
        self._draw_stage(area.area(0, top), is_tall)

    def _draw_hand(self, area: Canvas) -> Canvas:
        """Draw the seat's own dealt hand at the foot, and return the area above it."""
        owner = next((each for each in self.table.players if self.seat.owns(each.id)), None)
        if not (owner and self.table.dealt):
            return area
        copies = Counter(sorted(owner.hand))
        names = [name + (f" ×{n}" if n > 1 else "") for name, n in copies.items()]
        lines = wrap(f"Hand: {', '.join(names) or 'empty'}", area.width)
        foot = area.area(0, area.height - min(len(lines), _HAND_ROWS))
        more = [*lines[: _HAND_ROWS - 1], "…and more: H lists them all"]
        for y, line in enumerate(lines if len(lines) <= _HAND_ROWS else more):
            foot.line(y, (line, "bold"))
        foot.on_click(partial(self.press, "H"))
        return area.area(0, 0, None, area.height - foot.height)

    def _draw_stage(self, area: Canvas, is_tall: bool) -> None:
        table = self.table
        draw_distance(area, table)
        area.on_click(self.menu_for(view.DISTANCE, "Distance"))
        if not table.hit:
            draw_ring(area, table)
            return
        stages = view.stages(table, table.hit)
        if is_tall:
            draw_ring(area.area(0, 0, None, _RING_ROWS), table)
            sums = area.area(0, _RING_ROWS)
            draw_large_hit(sums, stages)
        else:
            sums = area.area(len("Distance 999"))
            draw_hit(sums, stages)
        sums.on_click(self.menu_for(view.HIT, "The hit"))

    def draw_aside(self, area: Canvas) -> int:
        y = heading(area, 0, "Bouts won")
        y = area.paragraph(y, self.table.match_score) + 1
        for fighter in (each for each in self.table.players if each.deck):
            y = heading(area, y, f"{fighter.name}: {fighter.deck}")
            y = (area.paragraph(y, sizes(fighter)) if self.table.dealt else y) + 1
        events = [event for fighter in self.table.players for event in fighter.events]
        for event in events[: area.height // 12]:
            if text := view.text_of(self.table, event):
                y = heading(area, y, view.event_shown(event))
                y = area.area(0, 0, None, y + 4).paragraph(y, text) + 1
        return y
