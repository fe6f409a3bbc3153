"""A fighter's face-down cards. Each is drawn at the place that its digit gives it."""

from functools import partial
from math import ceil

from rulesets.core.actions.moves import Move
from rulesets.core.common.actions import show
from rulesets.fight import actions, view
from rulesets.fight.arguments import key_of
from rulesets.fight.deck_moves import seen_card
from rulesets.fight.state import Fighter, Slot, Table
from tui.games.fight.looks import CONCENTRATION, TIME, Look, counters, ink_of, marks, spread
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, Handler, Part, fit
from tui.widgets.shapes import box, numerals

_LARGE, _SMALL = 8, 4
_NARROWEST = {_LARGE: 12, _SMALL: 9}
"""The least width of a card of each height."""
_FEWEST_ACROSS = 3
_LIST_WIDTH = 19


def _places(fighter: Fighter) -> int:
    return max((slot.key for slot in fighter.slots), default=1)


def fit_one_row(fighter: Fighter, width: int) -> bool:
    return _places(fighter) * _NARROWEST[_SMALL] <= width


def is_offered(board: Board[Table], fighter: Fighter, action: object) -> bool:
    listed = (each.move for each in board.listed_moves())
    return any(move.action.function is action and move.actor == fighter.id for move in listed)


class FaceDown:
    def __init__(self, board: Board[Table], fighter: Fighter, has_keys: bool) -> None:
        self.board, self.fighter, self.has_keys = board, fighter, has_keys
        self.ink = ink_of(board.table, fighter)

    def draw(self, area: Canvas) -> int:
        """Draw the cards at the largest size at which all fit, and return the rows used."""
        for height, narrowest in _NARROWEST.items():
            if rows := area.height // height:
                across = max(_FEWEST_ACROSS, ceil(_places(self.fighter) / rows))
                if area.width // across >= narrowest:
                    self._draw_grid(area.area(0, 0, None, rows * height), across, height)
                    return rows * height
        self._draw_list(area)
        return area.height

    def _draw_grid(self, area: Canvas, across: int, height: int) -> None:
        area.on_click(
            self.board.menu_for(view.face_down_id(self.fighter), f"{self.fighter.name}'s cards")
        )
        slots = {slot.key: slot for slot in self.fighter.slots}
        if not slots:
            can_place = is_offered(self.board, self.fighter, actions.wait)
            hint = "A, D, M or G places a card" if can_place else "No cards down"
            box(area, border="dashed").line((area.height - 3) // 2, (hint, "muted"), align="centre")
            return
        columns = spread(area, across)
        for n in range(across * (area.height // height)):
            place = columns[n % across].area(0, n // across * height, None, height)
            if slot := slots.get(n + 1):
                self._draw_card(place, slot)
            elif height == _LARGE:
                box(place, border="dashed")

    def _draw_card(self, area: Canvas, slot: Slot) -> None:
        card = seen_card(self.board.scope(), self.fighter, slot)
        foot = fit(card.name, area.width - 4) if card else "held" if slot.cap else ""
        box(area, self.ink, "double" if slot.cap else "round", foot=foot)
        section = f"{slot.section} " if area.width >= 17 else ""
        area.line(0, *self._label(slot), " ", (section, self.ink), x=1)
        has_margin = area.width > _NARROWEST[area.height] + 1
        face = area.inset(1 + has_margin, 1)
        if area.height == _LARGE:
            for n, (half, amount) in enumerate(zip(face.columns(2), _amounts(slot), strict=True)):
                _draw_large_count(half, *amount)
                face.line(4 + n, marks(*amount, face.width))
        else:
            for y, amount in enumerate(_amounts(slot)):
                face.line(y, *counters(*amount, face.width))
        area.on_click(self._menu(slot))

    def _draw_list(self, area: Canvas) -> None:
        """Draw a line for each card, when there are too many to draw as boxes."""
        slots, columns = self.fighter.slots, area.columns(max(2, area.width // _LIST_WIDTH), 0)
        if self.board.seat.owns(self.fighter.id) and len(slots) <= area.height:
            columns = [area]  # with room for the names
        room = len(columns) * area.height
        for n, slot in enumerate(slots[:room]):
            row = columns[n // area.height].area(0, n % area.height, None, 1)
            if n == room - 1 and len(slots) > room:
                row.line(0, (f"  {len(slots) - n} more", "muted"))
                row.on_click(partial(self.board.do, Move(show)))
                return
            row.line(0, *self._label(slot))
            parts = [(f"{look.mark}{count:<2} ", look.ink) for count, look in _amounts(slot)]
            card = seen_card(self.board.scope(), self.fighter, slot)
            note = fit(card.name, row.width - 15) if card else "held" if slot.cap else ""
            row.line(0, *parts, (note, "muted"), x=6)
            row.on_click(self._menu(slot))

    def _label(self, slot: Slot) -> list[Part]:
        key = key_of(slot) if self.has_keys else ""
        return [(key, "bold reverse accent"), (f" {slot.label}", f"bold {self.ink}")]

    def _menu(self, slot: Slot) -> Handler:
        title = f"{self.fighter.name}'s {slot.label}"
        return self.board.menu_for(view.place_id(self.fighter, slot), title)


def _amounts(slot: Slot) -> list[tuple[int, Look]]:
    return [(slot.concentration, CONCENTRATION), (slot.time, TIME)]


def _draw_large_count(area: Canvas, count: int, look: Look) -> None:
    ink = f"bold {look.ink}" if count else "faint"
    if 3 * len(str(count)) <= area.width:
        x = numerals(area, 0, 0, str(count), ink)
    else:
        x = area.line(2, (str(count), ink))
    area.line(2, (look.mark, look.ink), x=x)
