"""The two hands of an encounter."""

from collections.abc import Sequence
from typing import NamedTuple

from rulesets.core.table.seats import Seat
from rulesets.tarrasque import view
from rulesets.tarrasque.hands import Hand
from rulesets.tarrasque.state import Encounter, Table
from rulesets.tarrasque.wording import is_time_to_narrate, narration
from tui.games.tarrasque.days import RESULT_MARKS
from tui.widgets.canvas import Canvas, fit
from tui.widgets.lists import Word, draw_words
from tui.widgets.playing_cards import CARD_HEIGHT, CARD_WIDTH, draw_card, short_name, suit_ink
from tui.widgets.shapes import box

_CARD_SIZES = ((11, 9), (9, 7), (7, 5), (CARD_WIDTH, CARD_HEIGHT))
_TEXT_ROWS = 5


class _Slot(NamedTuple):
    card: str | None
    is_up: bool = True
    decides: bool = False
    under: str = ""


def draw_hands(area: Canvas, table: Table, encounter: Encounter, seat: Seat) -> None:
    gm, party = table.hands()
    leader = table.leader(gm, party) if not encounter.is_over else None
    gm_decides, party_decides = gm.deciding(party), party.deciding(gm)
    hidden: Sequence[str | None] = view.face_down(table, seat) or [None] * table.line.size
    line = [_Slot(card, decides=card in gm_decides) for card in encounter.gm]
    line += [_Slot(card, is_up=False) for card in hidden]
    played = [
        _Slot(each.card, decides=each.card in party_decides, under=table.seated_name(each.by))
        for each in encounter.party
    ]
    places = max(len(line), len(played) + table.is_partys_turn)
    room = (area.height - _TEXT_ROWS) // 2
    fitting = (size for size in _CARD_SIZES if size[0] * places <= area.width and size[1] <= room)
    width, height = next(fitting, (0, room))
    gap = int(area.height >= 2 * height + _TEXT_ROWS + 2)
    area = area.area(0, (area.height - 2 * height - _TEXT_ROWS - 2 * gap + 1) // 2)
    down = f"{table.line.size} down · " if table.line.size else ""
    _draw_name(area, 0, "GM", gm, leader == "gm", f"{down}level {encounter.level}")
    _draw_row(area.area(0, 1, None, height), line, width, places)
    y = 1 + height + gap
    _draw_verdict(area.area(0, y, None, 1), table, encounter)
    y += 1 + gap
    _draw_name(area, y, "Party", party, leader == "party")
    row = area.area(0, y + 1, None, height + 1)
    _draw_row(row, played, width, places, has_names=True)
    if table.is_partys_turn and width:
        box(row.area(len(played) * _step(row, width, places), 0, width, height), "accent", "dashed")


def _draw_name(area: Canvas, y: int, side: str, hand: Hand, leads: bool, note: str = "") -> None:
    ink = "bold violet" if side == "GM" else "bold blue"
    name = hand.name.removeprefix("a ") if hand.best else ""
    x = area.line(y, (f"{side}{' ★' if leads else ''} ", ink), (name, "bold"))
    if x + len(note) < area.width:
        area.line(y, (note, "muted"), x=x, align="right")


def _draw_verdict(area: Canvas, table: Table, encounter: Encounter) -> None:
    if encounter.is_over and table.today:
        result = table.today[-1].result
        _, ink = RESULT_MARKS[result]
        area.line(0, (f" {result.upper()} ", f"bold reverse {ink}"), (f" {narration(table)}", ink))
    elif is_time_to_narrate(table, encounter):
        area.line(0, (narration(table), "good"))
    else:
        area.put(0, 0, "╌" * area.width, "faint")


def _step(area: Canvas, width: int, places: int) -> int:
    return width + ((width + 1) * places <= area.width + 1)


def _draw_row(
    area: Canvas, slots: list[_Slot], width: int, places: int, has_names: bool = False
) -> None:
    if not width:
        draw_words(area, [_written(slot) for slot in slots])
        return
    step, height = _step(area, width, places), area.height - has_names
    for n, slot in enumerate(slots):
        place = area.area(n * step, 0, width, height)
        if slot.card and not slot.is_up:
            draw_card(place, slot.card, "dashed", "blue")
        elif slot.decides:
            draw_card(place, slot.card, "double", "accent")
        else:
            draw_card(place, slot.card)
        if slot.under:
            name = (fit(slot.under, step - 1), "muted")
            area.area(n * step, height, width, 1).line(0, name, align="centre")


def _written(slot: _Slot) -> Word:
    """A card as text, for a line too long to draw. Brackets replace the double border."""
    name = short_name(slot.card) if slot.card else "░"
    text = f"[{name}]" if slot.decides else f"({name})" if slot.card and not slot.is_up else name
    return Word((text, suit_ink(slot.card) if slot.card else "blue"))
