"""A card that is still being made: the moves that begin one, and its form's answers."""

from collections.abc import Mapping
from typing import Any

from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import as_text
from rulesets.core.text import one_line, spelled
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.effects import describe
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet.forge import forge


def new_card(purpose: str = "deck", ace: bool = False) -> Move:
    move = Move(forge, for_=purpose)
    return move.answered({"ace": "yes"}) if ace or purpose == "self" else move


def rework(card: Card) -> Move:
    """Its form opens filled in. With a type given, whatever is then left out is taken off."""
    return Move(forge, for_="deck", replaces=card).answered(answers_for(card)).asking()


def answers_for(card: Card) -> dict[str, str]:
    is_written_out = card.text == describe(card.effects)
    ratings = {"powerful": card.powerful, "versatile": card.versatile, "weakness": card.weakness}
    switches = {"consistent": card.consistent, "ace": card.ace, "gimmick": card.gimmick}
    return {
        "name": card.name,
        "type_": card.type,
        "strength": card.strength or "normal",  # in case it stops being an invocation
        "does": ", ".join(as_text(each) if "," in each else each for each in card.effects),
        "text": "" if is_written_out else card.text,  # so that it goes on following the effects
        "look": card.appearance,
        "lender": card.lender,
        **{name: str(points or "") for name, points in ratings.items()},
        **{name: spelled(is_on) for name, is_on in switches.items()},
    }


def drafted(given: Mapping[str, Any]) -> Card:
    """The card as far as the forge's form has got."""
    return Card(
        name=given.get("name", ""),
        type=given["type_"],
        strength=given.get("strength"),
        effects=list(given.get("does", ())),
        text=given.get("text", ""),
        appearance=given.get("look", ""),
        powerful=given.get("powerful", 0),
        versatile=given.get("versatile", 0),
        weakness=given.get("weakness", 0),
        consistent=given["consistent"],
        ace=given["ace"] or given.get("for_") == "self",
        gimmick=given["gimmick"] or "lender" in given,
        lender=given.get("lender", ""),
    )


def add_effect(card: Card, phrase: str) -> None:
    """Empty text is left so, to follow the effects."""
    card.effects.append(phrase)
    if card.text:
        card.text += f" {describe([phrase])}"


def remove_effect(card: Card, phrase: str) -> None:
    """A premade's text cannot be edited to match, so it goes."""
    card.effects.remove(phrase)
    texts = tuple(filter(None, (each.card.text for each in premades().values())))
    is_borrowed = card.text.startswith(texts)
    card.text = "" if is_borrowed else one_line(card.text.replace(describe([phrase]), ""))
