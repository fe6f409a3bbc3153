"""Beside the grid: each player's cards, the two tosses, and the cards to choose from."""

from collections.abc import Callable
from functools import partial

from rulesets.core.cards.pack import JOKER
from rulesets.toss_of_war.arguments import typed
from rulesets.toss_of_war.rounds import up_next
from rulesets.toss_of_war.state import DECK_NUMBERS, Side, Table
from tui.games.toss_of_war.course import draw_course_in_brief
from tui.games.toss_of_war.looks import DECK_SIGNS, INKS
from tui.screens.game.frame import WIDE
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, Handler, fit
from tui.widgets.playing_cards import short_name
from tui.widgets.shapes import box, numerals, pips

_TALL = 31


def _brief_name(card: str) -> str:
    return typed(card).upper()


def draw_panel(area: Canvas, board: Board[Table], chosen: str) -> None:
    """Black at the top and red at the bottom, as on the grid. `chosen` is a card being entered."""
    table, is_tall = board.table, area.height >= _TALL
    side_rows, toss_rows = (8, 11) if is_tall else (4, 5)
    for y, side in zip((area.height - side_rows - is_tall, 0), table.sides, strict=True):
        is_acting = side is board.actor and not table.over
        _draw_side(area.area(0, y, None, side_rows), table, side, is_acting, board.correct)
    spare = area.height - 2 * side_rows - toss_rows
    has_course = area.sheet.width < WIDE and spare >= 4
    y = side_rows + (spare - 4 * has_course) // 2
    if spare >= 0:
        _draw_tosses(area.area(0, y, None, toss_rows), table, chosen)
    if has_course:
        draw_course_in_brief(area.area(0, y + toss_rows), table)


def _draw_side(
    area: Canvas, table: Table, side: Side, is_acting: bool, correct: Callable[[str], Handler]
) -> None:
    ink = INKS[side.colour]
    holds = " ▣ box" if side is table.aggressor else ""
    name = fit(side.name, area.width - len(holds) - len(side.colour) - 3)
    area.line(
        0,
        (f"{DECK_SIGNS[side.colour]} ", ink),
        (name, f"bold {ink}" + (" reverse" if is_acting else "")),
        (f" {side.colour}", "muted"),
    )
    area.button(area.width - len(holds), 0, correct("aggressor"), (holds, "bold accent"))
    stacks, x = str(table.stacks_of(side)), 0
    if area.height > 4:
        numerals(area, area.put(0, 3, "Stacks ", "muted"), 2, stacks, f"bold {ink}")
        area = area.area(0, 4)
    else:
        x = area.line(1, ("Stacks ", "muted"), (f"{stacks:<4}", f"bold {ink}"))
    cards = pips(side.alive, DECK_NUMBERS, ink)
    area.button(x, 1, correct(f"{side.colour}.alive"), ("Cards ", "muted"), *cards)
    discards = [*map(_brief_name, side.discards), *"?" * min(9, side.unseen_discards)]
    area.line(2, ("Discards ", "muted"), " ".join(discards) or ("–", "faint"))
    back = f" ({side.unseen_returns} back?)" if side.unseen_returns and side.killed else ""
    killed = " ".join(map(_brief_name, side.killed))
    area.line(3, ("Killed   ", "muted"), killed or ("–", "faint"), (back, "muted"))


def _draw_tosses(area: Canvas, table: Table, chosen: str) -> None:
    for side, place in zip((table.aggressor, table.defender), area.columns(2), strict=True):
        toss, ink = side.toss, INKS[side.colour]
        card = toss.card if toss else (chosen if side is up_next(table).side else "")
        role = "aggressor" if side is table.aggressor else "defender"
        face = box(place, ink if toss else "faint", "round" if toss else "dashed", role)
        name = short_name(card) if card else DECK_SIGNS[side.colour]
        face.line(0, (name, f"bold {ink}" if card else "faint"))
        if card and card != JOKER and face.height > 3:
            number = typed(card)
            numerals(face, (face.width - 3 * len(number)) // 2, 1, number, f"bold {ink}")
        if toss:
            foot = face.area(0, face.height - 3)
            foot.line(1, toss.stack or (toss.stage, "bad"))
            if toss.stage == "moving":
                _draw_power(place.area(2, place.height - 4, place.width - 4), toss.power)


def _draw_power(area: Canvas, power: int) -> None:
    area.line(3, (" power ", "accent"), align="right")
    width = 3 * len(str(power))
    if width + 4 <= area.width:
        numerals(area, area.width - width, 0, str(power), "bold accent")
    else:
        area.line(0, (str(power), "bold accent"), align="right")


def draw_choices(
    area: Canvas, cards: list[str], chosen: str, on_click: Callable[[str], object]
) -> None:
    """The cards that could be the one being asked for."""
    x, gap = 0, " " if area.width >= 4 * len(cards) else ""
    for card in cards:
        label = f"{gap}{_brief_name(card)} "
        ink = "bold reverse accent" if card == chosen else "bar bold"
        x = area.button(x, 0, partial(on_click, card), (label, ink)) + len(gap)
