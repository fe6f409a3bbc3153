"""A card as it appears in a view."""

from rulesets.core.view import Face
from rulesets.perfect_draw.cards.abilities import Glossary, printed
from rulesets.perfect_draw.cards.records import Card


def face(card: Card, thing: str = "", glossary: Glossary = ()) -> Face:
    kind = (("Ace " if card.ace else "") + card.type).capitalize()
    corner, text = (card.strength or "").capitalize(), printed(card, glossary)
    return Face(card.name, corner, kind, text, id=thing, picture=card.picture)
