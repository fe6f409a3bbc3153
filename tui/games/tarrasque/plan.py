"""The plan, beside the hands or as a page."""

from collections.abc import Callable, Sequence
from functools import partial

from rulesets.core.cards.pack import shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import capitalised, percent
from rulesets.tarrasque.hands import Hand
from rulesets.tarrasque.planning import Plan, left_for_later, shares, who_plays
from rulesets.tarrasque.state import Table
from tui.games.tarrasque.odds import draw_big_chance, short_category
from tui.widgets.canvas import Canvas, Part, fit, wrap
from tui.widgets.lists import Word, draw_words
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import bar, heading

_NAME_WIDTH = 10
_LABEL_WIDTH = 10
_CARD_ROOM = 4

PickCard = Callable[[str], object]


def draw_beside(
    area: Canvas, table: Table, seat: Seat, plans: Sequence[Plan], pick: PickCard, is_big: bool
) -> int:
    """Draw the plan beside the hands, and return the next free row."""
    best, *cheaper = plans
    y = _draw_chance(area, best, is_big)
    y = area.paragraph(y, capitalised(best.way.hand.name), "bold")
    words: list[str | Part] = []
    for hero, cards in shares(table, seat, best.way):
        words += [(fit(hero.name, _NAME_WIDTH), "muted"), *cards]
    words += [(f"+ any {best.others}", "muted")] if best.others else []
    y += draw_cards(area.area(0, y, None, area.height - y - 2 * bool(cheaper)), words, pick)
    if not cheaper or y + 2 > area.height:
        return y
    listed = cheaper[: area.height - y - 1 - is_big]
    y = heading(area, y + is_big, "Cheaper, leaving (P for all)")
    for plan in listed:
        left = _short(plan.way.left[0])
        chance = (f"{percent(plan.wins):>4} ", "bold")
        area.line(y, chance, _short(plan.way.hand), (f" → {left}", "muted"))
        y += 1
    return y


def draw_page(area: Canvas, table: Table, seat: Seat, plans: Sequence[Plan]) -> None:
    y, spare = 0, area.height - 3 * len(plans) - 2
    for place, plan in enumerate(plans):
        if place < 2:
            y = heading(area.area(0, y), 0, "Cheaper ways" if place else "The best hand") + y
        name = (capitalised(plan.way.hand.name), "bold")
        rows: list[list[Part]] = [[(f"{plan.chance}  ", "bold good"), name]]
        texts = {"Play": who_plays(table, seat, plan), "Leaves": left_for_later(plan.way)}
        for label, text in texts.items():
            lines = wrap(text, area.width - _LABEL_WIDTH)
            lines = lines if len(lines) - 1 <= spare else (text,)
            spare -= len(lines) - 1
            for n, line in enumerate(lines):
                rows.append([(("" if n else f"  {label}").ljust(_LABEL_WIDTH), "muted"), line])
        for row in rows[: max(0, area.height - y)]:
            area.line(y, *row)
            y += 1
    if len(plans) == 1 and y + 1 < area.height:
        area.line(y + 1, ("No other way that can win leaves better cards.", "muted"))


def draw_cards(area: Canvas, words: Sequence[str | Part], pick: PickCard) -> int:
    """Cards to click, and words between them, wrapped. Gives the number of rows."""
    placed = [
        Word((shown(word), suit_ink(word)), partial(pick, word))
        if isinstance(word, str)
        else Word(word, room_after=_CARD_ROOM * (word is not words[-1]))
        for word in words
    ]
    x, y = draw_words(area, placed)
    return y + bool(x)


def _short(hand: Hand) -> str:
    return short_category(hand.category) if hand.category else "nothing"


def _draw_chance(area: Canvas, plan: Plan, is_big: bool) -> int:
    y, is_floor = heading(area, 0, "Plan"), plan.others and plan.wins < 1
    if is_big:
        note = "or more" if is_floor else ""
        return draw_big_chance(area, y, plan.figure, float(plan.wins), note)
    x = area.line(y, "Party wins ", (f"{plan.chance} ", "bold good"))
    area.line(y, *bar(float(plan.wins), 1, area.width - x, "good"), x=x)
    return y + 1
