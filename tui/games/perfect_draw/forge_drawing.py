"""What the forge shows of a card as it is being made: its face, its EP and how that is found."""

from msgspec.structs import replace

from rulesets.perfect_draw.cards.abilities import Glossary, printed
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet import costing, view
from rulesets.perfect_draw.sheet.reference import similar_premades
from rulesets.perfect_draw.state.table import Rules
from tui.games.perfect_draw.faces import draw_card
from tui.widgets.canvas import Canvas, fit
from tui.widgets.shapes import heading, pips

_MOST_PREMADES = 8


_MARKS = {"Automatic": "good", "Reminder": "accent", "This would work": "muted"}


def draw_draft(area: Canvas, card: Card, rules: Rules, glossary: Glossary) -> None:
    face = view.card_face(replace(card, name=card.name or "Unnamed"), rules, glossary)
    draw_card(area, replace(face, foot=costing.rating(card)))


def draw_cost(area: Canvas, card: Card, rules: Rules) -> None:
    spent, budget = costing.total(costing.costs(card)), costing.total(costing.budget(card, rules))
    ink = "bold bad" if spent > budget else "bold good"
    arithmetic = costing.ep_arithmetic(card, rules)
    area.line(0, ("EP ", "bold"), *pips(spent, budget, ink), "  ", (arithmetic, ink))


def draw_working(area: Canvas, card: Card, glossary: Glossary) -> None:
    """Draw how each ability is understood and priced, and similar premades in the rows left."""
    marked = costing.markings(card, glossary, is_priced=True)
    abilities, y = sum(label != "This would work" for label, _ in marked), 0
    for n, (label, text) in enumerate(marked, 1):
        if y == area.height - 1 and n < abilities:
            area.line(y, (f"and {abilities - n + 1} more abilities", "muted"))
            return
        if y < area.height:
            x = area.line(y, (f"{label}: ", f"bold {_MARKS[label]}"))
            room = max(1, area.height - y - max(0, abilities - n))
            y += area.area(x, y, None, room).paragraph(0, text)
    area = area.area(0, y + (y and area.height - y > _MOST_PREMADES))
    if area.height < 2:
        return
    heading(area, 0, "Similar premades")
    similar = similar_premades(card, glossary)[: min(_MOST_PREMADES, area.height - 1)]
    for y, each in enumerate(similar, 1):
        name, words = (f"{fit(each.card.name, 19):20}", "bold"), (printed(each.card), "muted")
        area.line(y, name, (f"{costing.rating(each.card)}: ", "blue"), words)
