"""A card's budget in effect points."""

from msgspec.structs import replace

from rulesets.core.text import sentence
from rulesets.perfect_draw.cards.abilities import Glossary, example_sentences
from rulesets.perfect_draw.cards.pricing import price
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.state.table import Rules

Term = tuple[str, int]

RATINGS = {
    "Powerful": "1 EP for each gain: a card drawn, played or destroyed, a Normal warrior or two "
    "Weak ones, 1 damage, 1 life, a rule bent, a threat that must be answered. Assume average "
    "luck, and two turns in play.",
    "Versatile": "1 EP for each likely option after the first, of effect or of target, when each "
    "side has three cards in play and you hold two.",
    "Consistent": "1 EP, once, if it needs no set-up and you would hardly ever hold it back.",
    "Weakness": "A real drawback that your deck cannot exploit gives 1 EP, or 2 if it is as bad as "
    "Powerful 2 is good.",
    "Gimmick": "A card that relies heavily on your deck's gimmick costs 1 EP less.",
    "Ace": "Your signature card has 1 more EP. Playing it from behind gives Advantage.",
}
WEAKNESSES = ("none", "+1 EP", "significant, +2 EP")

_INVOCATION_EP = 3
_BASE_EP = {
    "warrior": {"weak": 3, "normal": 2},
    "item": {"weak": 4, "normal": 3, "strong": 1},
}


def budget(card: Card, rules: Rules) -> list[Term]:
    """What the card has to spend."""
    base = _INVOCATION_EP
    if card.type != "invocation":
        base = _BASE_EP[card.type].get(card.strength or "normal", rules.strong_warrior_ep)
    extras = [("Ace", int(card.ace)), ("weakness", card.weakness), ("gimmick", int(card.gimmick))]
    return [(card.kind, base), *(term for term in extras if term[1])]


def costs(card: Card) -> list[Term]:
    terms = [
        ("Powerful", card.powerful),
        ("Versatile", card.versatile),
        ("Consistent", int(card.consistent)),
    ]
    return [term for term in terms if term[1]]


def total(terms: list[Term]) -> int:
    return sum(points for _, points in terms)


def ep_left(card: Card, rules: Rules) -> int:
    return total(budget(card, rules)) - total(costs(card))


def verdict(left: int) -> str:
    return f"{abs(left)} EP {'over' if left < 0 else 'left'}"


def ep_arithmetic(card: Card, rules: Rules) -> str:
    gains = " + ".join(f"{points} {name}" for name, points in budget(card, rules))
    spending = "".join(f" − {points} {name}" for name, points in costs(card))
    return f"{verdict(ep_left(card, rules))}: {gains}{spending}"


def with_suggested_rating(card: Card, glossary: Glossary, weakness: int | None = None) -> Card:
    """The card with Tableside's suggested rating. A `weakness` that the table gave is kept."""
    found = price(card, glossary)
    return replace(
        card,
        powerful=found.powerful,
        versatile=found.versatile,
        consistent=found.consistent,
        weakness=found.weakness if weakness is None else weakness,
        suggested=True,
    )


def markings(
    card: Card | Staple, glossary: Glossary, is_priced: bool, with_examples: bool = True
) -> list[tuple[str, str]]:
    """Each ability, marked automatic or a reminder, and then example sentences that would work."""
    found = price(card, glossary)

    def noted(text: str, note: str) -> str:
        return f"{text.rstrip('.')} ({note})." if is_priced else sentence(text)

    examples = example_sentences(card, glossary) if found.unpriced and with_examples else []
    return [
        *(("Automatic", noted(each.text, each.working)) for each in found.terms),
        *(("Reminder", noted(each, "not priced")) for each in found.unpriced),
        *(("This would work", each) for each in examples),
    ]


def rating(card: Card) -> str:
    """A card's rating as the book writes it: `Powerful 2, Consistent`."""
    words = [name + (f" {points}" if points > 1 else "") for name, points in costs(card)]
    weakness = ("", "Weakness", "Significant weakness")[card.weakness]
    return ", ".join(filter(None, (*words, weakness, "Gimmick" * card.gimmick)))
