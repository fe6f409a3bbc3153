"""The odds, in a corner of the board or as a page."""

from collections.abc import Callable
from functools import partial

from rulesets.core.cards.pack import shown
from rulesets.tarrasque.odds import Forecast
from rulesets.tarrasque.state import Table
from tui.widgets.canvas import Canvas
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import bar, heading, numerals

_SHORT_NAMES = {
    "three of a kind": "trips",
    "four of a kind": "quads",
    "straight flush": "st. flush",
}
_CHOICE_WIDTH = 10

Choose = Callable[[str, str], object]
"""Called with a seat and a card."""


def short_category(category: str) -> str:
    return _SHORT_NAMES.get(category, category)


def draw_corner(area: Canvas, found: Forecast) -> None:
    """Draw the chance of each hand that the GM may end with, if all of them fit."""
    if area.height > len(found.endings):
        _draw_endings(area, 0, found)
        return
    ends = [
        (short_category(name), found.spelled(chance))
        for name, chance in found.endings.items()
        if chance
    ]
    if (rows := (len(ends) + 1) // 2) >= area.height:
        return
    y = heading(area, 0, "The GM ends with")
    left = max(area.width // 2 - 2, *(len(" ".join(end)) for end in ends[:rows]))
    columns = area.area(0, 0, left), area.area(max(area.width // 2, left + 1))
    for n, (name, spelled) in enumerate(ends):
        column, row = columns[n // rows], y + n % rows
        column.put(0, row, name, "muted")
        column.put(column.width - len(spelled), row, spelled)


def draw_page(area: Canvas, table: Table, found: Forecast, choose: Choose) -> None:
    left, right = area.columns(2, 3)
    _draw_endings(left, _draw_chance(left, found) + 1, found)
    y = heading(right, 0, "Wins after playing")
    if not found.choices:
        right.paragraph(y, "Press h, and this lists the chance after each card you hold.", "muted")
    across = 1 if len(found.choices) < right.height else 2
    if len(found.choices) > across * (right.height - 1):
        _draw_choices(right, found, choose)
        return
    columns = right.area(0, y).columns(across, 2)
    for n, (card, seat, wins) in enumerate(found.choices):
        row = columns[n // (right.height - 1)].area(0, n % (right.height - 1), None, 1)
        chance = (f"{found.spelled(wins, 1):>7} ", "bold")
        name = (table.seated_name(seat), "muted")
        row.button(
            0, 0, partial(choose, seat, card), (f"{shown(card):>3}", suit_ink(card)), chance, name
        )


def _draw_chance(area: Canvas, found: Forecast) -> int:
    y = heading(area, 0, "As it stands" if found.is_exact else "As it stands (estimate)")
    level = f"stalemate {found.spelled(found.stalemate)}" if found.stalemate else ""
    return draw_big_chance(area, y, found.spelled(found.wins), float(found.wins), level)


def draw_big_chance(area: Canvas, y: int, chance: str, wins: float, note: str) -> int:
    digits = chance.strip("<>~%")
    x = area.put(0, y + 1, chance[: chance.index(digits)], "bold good")
    whole, point, decimals = digits.partition(".")
    x = area.put(numerals(area, x, y, whole, "bold good"), y + 2, point, "bold good")
    x = area.put(numerals(area, x, y, decimals, "bold good"), y + 2, "%", "bold good") + 2
    area.line(y, ("the party wins", "bold"), x=x)
    area.line(y + 1, *bar(wins, 1, area.width - x, "good"), x=x)
    area.line(y + 2, (note, "muted"), x=x)
    return y + 3


def _draw_endings(area: Canvas, y: int, found: Forecast) -> int:
    y = heading(area, y, "The GM ends with")
    for name, chance in found.endings.items():
        if y < area.height:
            spelled = found.spelled(chance, 1) if chance or not found.is_exact else "–"
            x = area.line(y, (f"{name:15}", "muted" if chance else "faint"), f"{spelled:>7} ")
            if chance:
                area.line(y, bar(float(chance), 1, area.width - x, "violet")[0], x=x)
            y += 1
    return y


def _draw_choices(area: Canvas, found: Forecast, choose: Choose) -> None:
    if area.height < 2 or not found.choices:
        return
    across = max(1, (area.width + 2) // _CHOICE_WIDTH)
    listed = found.choices[: across * (area.height - 1)]
    more = f" ({len(listed)} of {len(found.choices)})" if len(listed) < len(found.choices) else ""
    heading(area, 0, f"Wins after playing{more}")
    for n, (card, seat, wins) in enumerate(listed):
        parts = (f"{shown(card):>3}", suit_ink(card)), (f" {found.spelled(wins):>4}", "bold")
        area.button(
            n % across * _CHOICE_WIDTH, 1 + n // across, partial(choose, seat, card), *parts
        )
