"""A duel as it is drawn: two sides facing each other, and between them whatever is waiting."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from rulesets.core.errors import Refusal
from rulesets.core.text import listed, percent, signed
from rulesets.perfect_draw.duel import openings, view
from rulesets.perfect_draw.duel.engine.actors import counterer, player_of
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import LIFE, DuelReader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for, outlook
from rulesets.perfect_draw.sheet.rolls import TIERS, bonus_of, chances
from rulesets.perfect_draw.state.duel import Duelist, TensionMove
from tui.games.perfect_draw.duel_cards import draw_field
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.shapes import heading, numerals, pips

_INKS = {1: "blue", 2: "violet"}

_MIDDLE = 3

_ROOMY = 30

_TALLEST_CARD = 13

_TENSION_MOVES: tuple[TensionMove, ...] = get_args(TensionMove)

Row = tuple[list[Part], str]
"""A line between the fields, and what a click on it types."""


def _is_large(height: int, duelists: list[Duelist]) -> bool:
    """Whether a side of this height has room for large numerals and a line of notes."""
    most = max(sum(each.side == side for each in duelists) for side in _INKS)
    return most * 3 + 9 <= height


def _openings(reader: DuelReader) -> Iterator[Row]:
    for text, line in openings.prompts(reader):
        yield [(text, "accent")], line


class DuelTable:
    def __init__(
        self, board: AnyBoard, reader: DuelReader, on_click: Callable[[Placed], None]
    ) -> None:
        self.board, self.reader, self._on_click = board, reader, on_click

    def draw(self, area: Canvas) -> None:
        reader = self.reader
        near = next((d.side for d in reader.duel.duelists if d.id == self.board.viewer), 1)
        gap = int(area.height >= _ROOMY)
        area = area.area(1, gap, area.width - 2)
        middle = _MIDDLE + 4 * gap
        half = (area.height - middle) // 2
        self._draw_side(area.area(0, 0, None, half), 3 - near, is_far=True)
        self._draw_side(area.area(0, half + middle, None, half), near, is_far=False)
        rows = [*self._rows(not _is_large(half, reader.duel.duelists))]
        strip = area.area(0, half + gap, None, middle - 2 * gap)
        shown = rows[: strip.height]
        for y, (parts, line) in enumerate(shown, (strip.height - len(shown) + 1) // 2):
            strip.line(y, *parts, align="centre")
            if line:
                strip.area(0, y, None, 1).on_click(partial(self.board.run_line, line))

    def _draw_side(self, area: Canvas, side: int, is_far: bool) -> None:
        reader = self.reader
        team = [each for each in reader.duel.duelists if each.side == side]
        each_takes = 3 if _is_large(area.height, reader.duel.duelists) else 1
        room = max(1, area.height - 4) // each_takes
        if len(team) > room:
            team = sorted(team, key=lambda each: (each is not reader.waited_for, each.out))[:room]
        rows = len(team) * each_takes
        height = min(_TALLEST_CARD, area.height - rows)
        top = area.height - rows - height if is_far else height
        for n, duelist in enumerate(team):
            line = area.area(0, top + n * each_takes, None, each_takes)
            if line.height:
                self._draw_duelist(line, duelist)
        cards = [each for each in reader.field() if each.controller.side == side]
        place = area.area(0, area.height - height if is_far else 0, None, height)
        draw_field(place, reader, cards, _INKS[side], self._on_click)

    def _draw_duelist(self, area: Canvas, duelist: Duelist) -> None:
        reader = self.reader
        board, ink, duel = self.board, _INKS[duelist.side], reader.duel
        x = 0
        if area.height > 1:
            x = numerals(area, 0, 0, f"{min(99, duelist.life):2}", f"bold {ink}") + 1
            area.area(0, 0, x).on_click(board.correct(f"{duelist.id}.life"))
            notes = " · ".join(self._notes(duelist))
            area.line(2, (notes, "muted"), x=x + 2)
            area = area.area(x, 1, None, 1)
        alike = (d for d in duel.duelists if bool(reader.sheet(d)) == bool(reader.sheet(duelist)))
        most = area.width // (6 if reader.sheet(duelist) else 2)
        room = min(most, max(width_of(reader.name(each)) for each in alike))
        is_acting = board.actor is reader.person(duelist) and not duel.over
        has_turn = duelist is reader.active and not duel.over
        marker = "▶ " if has_turn else "✗ " if duelist.out else "  "
        name = (fit(reader.name(duelist), room), f"bold {ink}" + (" reverse" if is_acting else ""))
        area.button(0, 0, partial(board.act_as, duelist.id), (marker, ink), name)
        x = room + 4
        for label, parts, line in self._counters(duelist):
            press = partial(board.run_line, line)
            x = area.button(x, 0, press, (label, "muted"), *parts) + 2

    def _counters(self, duelist: Duelist) -> Iterator[tuple[str, list[Part], str]]:
        reader = self.reader
        seat, is_team = duelist.id, len(reader.duel.duelists) > 2
        life = pips(duelist.life, LIFE[reader.duel.stakes], "red", "♥♡")
        yield "", [(f"{duelist.life} ", "bold"), *life], f"set {seat}.life "
        if reader.sheet(duelist):
            tension = reader.tension(duelist)
            advantage = (str(duelist.advantage), "bold accent" if duelist.advantage else "bold")
            yield "Adv " if is_team else "Advantage ", [advantage], f"set {seat}.advantage "
            yield "Tension ", [(str(tension), "bold")], f"@{seat} tension "
            yield "Hand ", [(str(len(duelist.hand)), "bold")], f"set {seat}.hand "
            yield "Deck ", [(str(len(duelist.deck)), "bold")], f"@{seat} move "
        yield "Grave ", [(str(len(duelist.graveyard)), "bold")], f"@{seat} graveyard"
        if is_team and duelist.field:
            yield "", [(" ".join(piece.id for piece in duelist.field), "accent")], "read "

    def _notes(self, duelist: Duelist) -> list[str]:
        reader = self.reader
        reasons = reader.tension_reasons(duelist) if reader.sheet(duelist) else []
        tension = [f"Tension: {', '.join(why for why, _ in reasons)}"] if reasons else []
        return view.conditions(reader, duelist) + tension

    def _rows(self, with_notes: bool) -> Iterator[Row]:
        """Most pressing first, since only a few fit."""
        reader = self.reader
        duel, board = reader.duel, self.board
        if duel.over:
            yield [(view.status(reader), "bold good")], ""
            yield from _openings(reader)
            return
        yield from self._roll_being_typed()
        if duel.clash:
            yield [("Clash: ", "bold accent"), (view.clash_line(reader), "bold")], "clash "
            if not duel.clash.is_split:
                yield [(view.clash_odds(reader), "accent")], "clash "
        yield from _openings(reader)
        if reader.table.dealt and duel.holds(board.viewer):
            held = listed(reader.card(n).name for n in reader.duelist(board.viewer).hand)
            yield [("Your hand: ", "muted"), (held or "empty", "bold")], "hand"
        for duelist in sorted(reader.standing, key=lambda each: -each.side):
            if with_notes and (notes := self._notes(duelist)):
                name = (f"{fit(reader.name(duelist), 14)}  ", _INKS[duelist.side])
                yield [name, (" · ".join(notes), "muted")], ""

    def _roll_being_typed(self) -> Iterator[Row]:
        """Its odds and its rule, before anything is staked on it."""
        reader = self.reader
        for move in _TENSION_MOVES:
            if self.board.typing == move != "clash":
                try:
                    find = player_of if move == "risk" else counterer
                    roller = find(reader, self.board.actor)
                except Refusal:
                    return
                odds = f"{reader.name(roller)}: {outlook(modifiers_for(reader, roller, move))}"
                yield [(odds, "bold accent")], ""
                for line in view.RULES[move]:
                    yield [line], ""

    def draw_aside(self, area: Canvas) -> int:
        reader = self.reader
        area, y = area.area(0, 0, None, area.height * 2 // 3), 0
        players = [each for each in reader.standing if reader.sheet(each) and not reader.duel.over]
        for duelist in sorted(players, key=lambda each: each is not reader.waited_for)[:1]:
            y = self._draw_odds(area, duelist)
        piles = [
            f"{reader.name(each)}: {listed(reader.card(n).name for n in each.graveyard)}"
            for each in reader.duel.duelists
            if each.graveyard
        ]
        keywords = view.keyword_rules(reader.field())
        for title, lines in (("Graveyards", piles), ("Keywords in play", keywords)):
            if lines and y + 2 < area.height:
                y = area.paragraph(heading(area, y, title), "\n".join(lines), "muted") + 1
        return y

    def _draw_odds(self, area: Canvas, duelist: Duelist) -> int:
        reader = self.reader
        top = heading(area, 0, f"{fit(reader.name(duelist), 20)}'s Tension rolls")
        area.line(top, (" " * 12 + "".join(f"{each:>7}" for each in TIERS.values()), "muted"))
        for y, move in enumerate(_TENSION_MOVES, top + 1):
            bonus = bonus_of(modifiers_for(reader, duelist, move))
            odds = "".join(f"{percent(each):>7}" for each in chances(bonus).values())
            area.line(y, f"{move.capitalize():8}", (f"{signed(bonus):>4}", "bold"), odds)
        return top + len(_TENSION_MOVES) + 2
