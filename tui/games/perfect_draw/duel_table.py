"""A duel as it is drawn: two sides facing each other, and between them whatever is waiting."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from rulesets.core.actions.moves import Move
from rulesets.core.text import counted, listed, percent, signed
from rulesets.perfect_draw.duel import ids, notices, questions, view
from rulesets.perfect_draw.duel.actions import by_hand
from rulesets.perfect_draw.duel.actions.advantage import tension
from rulesets.perfect_draw.duel.actions.clashes import clash
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for
from rulesets.perfect_draw.sheet.rolls import TIERS, bonus_of, chances
from rulesets.perfect_draw.state.duel import Duelist, TensionMove
from tui.games.perfect_draw.duel_cards import Field
from tui.games.perfect_draw.page import TALL
from tui.games.perfect_draw.prompt import action_being_typed
from tui.screens.game.screen import AnyBoard
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of
from tui.widgets.shapes import heading, numerals, pips

_INKS = {1: "blue", 2: "violet"}

_MIDDLE = 3

_INDENT = 2

_TALLEST_CARD = 13

_LARGE = 12
"""A side of this height has room for large numerals and a line of notes."""

_TENSION_MOVES: tuple[TensionMove, ...] = get_args(TensionMove)

Row = tuple[list[Part], Move | None]
"""A line between the fields, and the move that a click on it makes."""


def _shared_out(room: int, wants: list[list[int]]) -> list[int]:
    """The rows for each field. All are shown in the same way, the fullest that fits."""
    briefest, *fuller = map(list, zip(*wants, strict=True))
    heights = [min(1, each) for each in briefest]
    while sum(heights) < room and heights != briefest:
        short = (n for n, each in enumerate(heights) if each < briefest[n])
        heights[min(short, key=heights.__getitem__)] += 1
    while sum(heights) > room:
        heights[max(n for n, each in enumerate(heights) if each)] = 0
    for way in fuller:
        heights = way if sum(way) <= room else heights
    if heights == fuller[-1] and any(heights):
        spare = min(_TALLEST_CARD // 2, (room - sum(heights)) // sum(map(bool, heights)))
        heights = [each and each + spare for each in heights]
    return heights


def _notices(reader: DuelReader) -> Iterator[Row]:
    for each in notices.notices(reader):
        yield [(each.text, "accent")], each.move


class DuelTable:
    def __init__(self, board: AnyBoard, reader: DuelReader) -> None:
        self.board, self.reader, self._actor, seat = board, reader, board.actor, board.seat
        self._own = next((each for each in reader.duel.duelists if seat.owns(each.id)), None)
        self._name_widths = {False: 0, True: 0}
        """The longest name among the Judge's duelists, and among the players."""
        for each in reader.duel.duelists:
            is_player, width = bool(reader.sheet(each)), width_of(reader.name(each))
            self._name_widths[is_player] = max(width, self._name_widths[is_player])

    def _offer_moves(self, placed: Placed) -> None:
        self.board.menu_for(ids.PIECE + placed.id, f"{placed.id}: {placed.name}")()

    def draw(self, area: Canvas) -> None:
        reader = self.reader
        near = self._own.side if self._own else 1
        gap = int(area.height >= TALL)
        area = area.area(1, gap, area.width - 2)
        if len(reader.duel.duelists) > 2:
            rows = [*self._rows(with_notes=True)]
            strip = self._draw_teams(area, near, len(rows))
        else:
            middle = _MIDDLE + 4 * gap
            half = (area.height - middle) // 2
            self._draw_side(area.area(0, 0, None, half), 3 - near, is_far=True)
            self._draw_side(area.area(0, half + middle, None, half), near, is_far=False)
            rows = [*self._rows(with_notes=half < _LARGE)]
            strip = area.area(0, half + gap, None, middle - 2 * gap)
        shown = rows[: strip.height]
        for y, (parts, move) in enumerate(shown, (strip.height - len(shown) + 1) // 2):
            strip.line(y, *parts, align="centre")
            if move:
                strip.area(0, y, None, 1).on_click(partial(self.board.run, move))

    def _draw_side(self, area: Canvas, side: int, is_far: bool) -> None:
        reader = self.reader
        (duelist,) = (each for each in reader.duel.duelists if each.side == side)
        rows = 3 if area.height >= _LARGE else 1
        height = min(_TALLEST_CARD, area.height - rows)
        line = area.area(0, area.height - rows - height if is_far else height, None, rows)
        if line.height:
            self._draw_duelist(line, duelist)
        place = area.area(0, area.height - height if is_far else 0, None, height)
        Field(reader, duelist, _INKS[side]).draw(place, self._offer_moves)

    def _draw_teams(self, area: Canvas, near: int, notice_count: int) -> Canvas:
        """Draw each duelist's line with their cards under it. Return the area between the sides."""
        reader, everyone = self.reader, self.reader.duel.duelists
        shown = sorted(everyone, key=lambda each: (each is not reader.waited_for, each.out))
        shown = shown[: max(0, area.height - 1)]
        shown = sorted((d for d in everyone if d in shown), key=lambda each: each.side == near)
        fields = [Field(reader, each, _INKS[each.side]) for each in shown]
        wants = [each.heights(area.width - _INDENT) for each in fields]
        room = area.height - len(shown)
        middle = max(1, min(notice_count, _MIDDLE, room - sum(bool(each.cards) for each in fields)))
        heights = _shared_out(room - middle, wants) if shown else []
        middle = min(room - sum(heights), _MIDDLE + 2)
        y, strip = 0, area.area(0, 0, None, 0)
        for duelist, field, height in zip(shown, fields, heights, strict=True):
            if duelist.side == near and not strip.height:
                strip, y = area.area(0, y, None, middle), y + middle
            x = self._draw_duelist(area.area(0, y, None, 1), duelist)
            area.put(x, y, "╌" * (area.width - x), "faint")
            if height:
                field.draw(area.area(_INDENT, y + 1, None, height), self._offer_moves)
            elif cards := field.cards:
                area.line(y, (f" {counted(len(cards), 'card')}", "bold muted"), align="right")
            y += 1 + height
        if len(shown) < len(everyone) and strip.height:
            more = f"{counted(len(everyone) - len(shown), 'more duelist')}: type show"
            strip.line(0, (more, "muted"), align="centre")
            return strip.area(0, 1)
        if strip.height and not notice_count:
            strip.put(0, strip.height // 2, "─" * strip.width, "faint")
        return strip

    def _draw_duelist(self, area: Canvas, duelist: Duelist) -> int:
        reader = self.reader
        board, ink, duel = self.board, _INKS[duelist.side], reader.duel
        x = 0
        if area.height > 1:
            x = numerals(area, 0, 0, f"{min(99, duelist.life):2}", f"bold {ink}") + 1
            area.area(0, 0, x).on_click(board.correct(f"{duelist.id}.life"))
            notes = " · ".join(self._notes(duelist))
            area.line(2, (notes, "muted"), x=x + 2)
            area = area.area(x, 1, None, 1)
        is_player = bool(reader.sheet(duelist))
        room = min(area.width // (6 if is_player else 2), self._name_widths[is_player])
        is_acting = self._actor is reader.person(duelist) and not duel.over
        has_turn = duelist is reader.active and not duel.over
        marker = "▶ " if has_turn else "✗ " if duelist.out else "  "
        name = (fit(reader.name(duelist), room), f"bold {ink}" + (" reverse" if is_acting else ""))
        area.button(0, 0, partial(board.act_as, duelist.id), (marker, ink), name)
        x = room + 4
        for label, parts, press in self._counters(duelist):
            x = area.button(x, 0, press, (label, "muted"), *parts) + 2
        return x

    def _counters(self, duelist: Duelist) -> Iterator[tuple[str, list[Part], Handler]]:
        reader, correct = self.reader, self.board.correct
        seat, is_team = duelist.id, len(reader.duel.duelists) > 2

        def making(action: Callable[..., None]) -> Handler:
            return partial(self.board.run, Move(action).by(seat))

        life = pips(duelist.life, reader.full_life(duelist), "red", "♥♡")
        yield "", [(f"{duelist.life} ", "bold"), *life], correct(f"{seat}.life")
        if reader.sheet(duelist):
            advantage = (str(duelist.advantage), "bold accent" if duelist.advantage else "bold")
            yield "Adv " if is_team else "Advantage ", [advantage], correct(f"{seat}.advantage")
            yield "Tension ", [(str(reader.tension(duelist)), "bold")], making(tension)
            yield "Hand ", [(str(len(duelist.hand)), "bold")], correct(f"{seat}.hand")
            yield "Deck ", [(str(len(duelist.deck)), "bold")], making(by_hand.move)
        yield "Grave ", [(str(len(duelist.graveyard)), "bold")], making(questions.graveyard)

    def _notes(self, duelist: Duelist) -> list[str]:
        reader = self.reader
        reasons = reader.tension_reasons(duelist) if reader.sheet(duelist) else []
        tension = [f"Tension: {', '.join(why for why, _ in reasons)}"] if reasons else []
        return view.conditions(reader, duelist) + tension

    def _rows(self, with_notes: bool) -> Iterator[Row]:
        """The lines between the fields, most pressing first, since only a few fit."""
        reader = self.reader
        duel = reader.duel
        if duel.over:
            yield [(view.status(reader), "bold good")], None
            yield from _notices(reader)
            return
        yield from self._roll_being_typed()
        if duel.clash:
            rolling = Move(clash).asking()
            yield [("Clash: ", "bold accent"), (view.clash_line(reader), "bold")], rolling
            if not duel.clash.is_split:
                yield [(view.clash_odds(reader), "accent")], rolling
        yield from _notices(reader)
        if reader.table.dealt and self._own:
            held = listed(reader.card(n).name for n in self._own.hand)
            yield [("Your hand: ", "muted"), (held or "empty", "bold")], Move(questions.hand)
        for duelist in sorted(reader.standing, key=lambda each: -each.side):
            if with_notes and (notes := self._notes(duelist)):
                name = (f"{fit(reader.name(duelist), 14)}  ", _INKS[duelist.side])
                yield [name, (" · ".join(notes), "muted")], None

    def _roll_being_typed(self) -> Iterator[Row]:
        action = action_being_typed(self.board)
        lines = (
            notices.before_rolling(self.reader, action.function, self.board.actor) if action else []
        )
        for n, line in enumerate(lines):
            yield [(line, "" if n else "bold accent")], None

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
