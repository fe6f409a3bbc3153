"""The combat page: the play page, with the round, the party, the foes and their odds."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.text import percent
from rulesets.divergence import combat, combat_view, odds, wording
from rulesets.divergence.state import Character, Foe, thing_id
from tui.games.divergence.page import TALL
from tui.games.divergence.play import PlayPage, outcome_parts
from tui.widgets.canvas import Canvas, fit, width_of
from tui.widgets.lists import first_shown
from tui.widgets.shapes import bar, heading, pips

_DRAW_ROWS = 8
_FOE_WIDTH = 28
"""The width of a foe's row between its name and its odds."""
_CHANCE_WIDTH = 5


class CombatPage(PlayPage):
    _first_foe = 0

    def extra_hints(self) -> Sequence[str]:
        return ["down"] if self.character.draw else ["tab", "escape"]

    def _move(self, step: int) -> None:
        if self.character.draw:
            super()._move(step)
        else:
            self._first_foe += step

    def draw(self, area: Canvas) -> None:
        character, table, drawing = self.character, self.board.table, self._drawing_character
        is_tall = area.height >= TALL
        foot = (_DRAW_ROWS + 6 * is_tall) if drawing else len(self._reminders(character))
        room = max(2, area.height - foot - 2 - 2 * is_tall)
        foes = min(max(1, len(table.foes)), max(room // 2, room - len(table.players)))
        party = min(len(table.players), room - foes)
        y = self._draw_party(area.area(0, 0, None, party + 1), character) + is_tall
        y += self._draw_foes(area.area(0, y, None, foes + 1), character) + is_tall
        if is_tall and area.height - y - foot >= 16:
            self._draw_piles(area.area(0, y, None, 8), character)
            y += 9
        if area.height - y - foot >= 6 + is_tall:
            y = self._draw_odds(area, y, character) + is_tall
        if drawing:
            self._draw_draw(area.area(0, y), drawing, is_made=drawing is character)
        else:
            self._draw_reminders(area.area(0, y), character)

    def _draw_party(self, area: Canvas, chosen: Character) -> int:
        board, party, rows = self.board, self.board.table.players, area.height - 1
        heading(area, 0, f"Round {board.table.round}" if board.table.combat else "Not in combat")
        at = [each.id for each in party].index(chosen.id)
        first = first_shown(at, len(party), rows)
        if len(party) > rows:
            area.line(0, (f" {len(party) - rows} more, Tab", "muted"), align="right")
        names = min(area.width // 5, max(width_of(each.name) for each in party))
        for y, each in enumerate(party[first : first + rows], 1):
            row = area.area(0, y, None, 1)
            is_chosen = each.id == chosen.id
            options = board.menu_for(each.id, each.name)
            row.on_click(options if is_chosen else partial(board.act_as, each.id))
            row.line(0, ("▶ " if is_chosen else "  ", "accent"), (fit(each.name, names), "bold"))
            self._draw_member(row.area(names + 4), each)
        return area.height

    def _draw_member(self, row: Canvas, each: Character) -> None:
        board = self.board
        if each.away:
            row.line(0, ("away", "muted"))
            return
        acted = ("✓ acted", "good") if each.acted else ("· to act" * board.table.combat, "muted")
        row.button(0, 0, board.menu_for(thing_id(each, "acted"), each.name), acted)
        row.line(0, (f"Trauma {len(each.trauma)}", "bad" if each.trauma else "muted"), x=10)
        cards = pips(each.untapped, each.protection, "blue", "▮▭")
        if each.protection > 4:
            cards = [(f"{each.untapped}/{each.protection}", "blue")]
        row.line(0, ("Protection ", "muted"), *cards, ("" if each.protection else "–"), x=20)
        if each.must_shuffle:
            row.line(0, ("shuffle now", "bold accent"), x=37)
        elif each.draw:
            row.line(0, ("drawing…", "accent"), x=37)
        elif each.last and each.acted:
            row.line(0, *outcome_parts(each.last.result), f" {wording.ended(each.last)}", x=37)

    def _draw_foes(self, area: Canvas, character: Character) -> int:
        foes, rows = self.board.table.foes, area.height - 1
        if not foes:
            heading(area, 0, "Foes")
            how = "F adds one: its name, health, Strength and Trauma. These counters are ours."
            is_allowed = self.board.seat.runs_the_table
            words = (how if is_allowed else "The GM has put none on the table.", "muted")
            area.button(0, 1, self.running(Move(combat.foe)), words)
            return area.height
        first = self._first_foe = max(0, min(self._first_foe, len(foes) - rows))
        names = min(area.width // 5, max(8, *(width_of(each.name) for each in foes)))
        split = names + 4 + _FOE_WIDTH
        more = f", {len(foes) - rows} more ↑↓" if len(foes) > rows else ": health, blow"
        heading(area, 0, f"Foes{more}")
        title = f" Trauma to {fit(character.name, split - 32)}:"
        area.area(0, 0, split).line(0, (title, "bold muted"), align="right")
        most = max(each.trauma for each in foes)
        last = min(most, (area.width - split) // _CHANCE_WIDTH - 1)
        labels = [*map(str, range(last)), f"{last}{'+' * (last < most)}"]
        area.line(0, (f"{_in_columns(labels)} ", "bold"), x=split)
        for place, foe in enumerate(foes[first : first + rows], first + 1):
            row = area.area(0, place - first, None, 1)
            row.on_click(self.board.menu_for(combat_view.foe_id(foe), foe.name))
            name = (fit(foe.name, names), "bold" if foe.health else "muted")
            row.line(0, (f"{place} " if len(foes) < 10 else "  ", "muted"), name)
            self._draw_foe(row.area(names + 4, 0, _FOE_WIDTH - 1), foe)
            if foe.health:
                row.line(0, _chances(character, foe, last), x=split)
        return area.height

    def _draw_foe(self, row: Canvas, foe: Foe) -> None:
        health = f" {foe.health}/{foe.full_health}"
        x = row.line(0, *bar(foe.health, foe.full_health, 5, "bad"), f"{health:6}")
        x = row.line(0, (f" {foe.strength}/{foe.trauma} ", "bold"), x=x)
        if foe.health and foe.target:
            row.line(0, (f"→ {self.board.table.name_of(foe.target)}", "bold bad"), x=x)
        elif foe.acted or not foe.health:
            row.line(0, ("✓ acted", "good") if foe.health else ("down", "muted"), x=x)


def _in_columns(cells: Iterable[str]) -> str:
    return "".join(each.rjust(_CHANCE_WIDTH) for each in cells)


def _chances(character: Character, foe: Foe, last: int) -> str:
    """The chance of each amount of Trauma. The `last` column means that much or more."""
    chances = odds.trauma_odds(odds.live(character), foe.strength, foe.trauma)
    rest = [sum(chances[last:], Fraction())] if chances[last:] else []
    return _in_columns(map(percent, [*chances[:last], *rest]))


PAGE = CombatPage
