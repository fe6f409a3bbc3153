"""What the forge shows of a card as it is being made: its face, its EP and premades like it."""

from msgspec.structs import replace

from rulesets.perfect_draw.cards.effects import describe
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet import costing, view
from rulesets.perfect_draw.sheet.reference import similar_premades
from rulesets.perfect_draw.state.table import Rules
from tui.games.perfect_draw.faces import draw_card
from tui.widgets.canvas import Canvas, fit
from tui.widgets.shapes import heading, pips

_MOST_PREMADES = 8


def draw_draft(area: Canvas, card: Card, rules: Rules) -> None:
    shown = replace(card, name=card.name or "Unnamed", text=card.text or describe(card.effects))
    draw_card(area, replace(view.card_face(shown, rules), foot=costing.rating(shown)))


def draw_cost(area: Canvas, card: Card, rules: Rules) -> None:
    spent, budget = costing.total(costing.costs(card)), costing.total(costing.budget(card, rules))
    ink = "bold bad" if spent > budget else "bold good"
    arithmetic = costing.ep_arithmetic(card, rules)
    area.line(0, ("EP ", "bold"), *pips(spent, budget, ink), "  ", (arithmetic, ink))


def draw_similar(area: Canvas, card: Card) -> None:
    if area.height < 2:
        return
    heading(area, 0, "Similar premades")
    for y, each in enumerate(similar_premades(card)[: min(_MOST_PREMADES, area.height - 1)], 1):
        name = (f"{fit(each.card.name, 19):20}", "bold")
        area.line(y, name, (f"{costing.rating(each.card)}: ", "blue"), (each.card.text, "muted"))
