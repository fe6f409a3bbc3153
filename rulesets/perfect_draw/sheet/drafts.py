"""A card that is still being made: the moves that begin one, and its form's answers."""

from collections.abc import Mapping
from typing import Any

from rulesets.core.actions.moves import Move
from rulesets.core.text import one_line
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.effects import describe
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.state.character import Character


def new_card(purpose: str = "deck", ace: bool = False) -> Move:
    move = Move(forge, for_=purpose, replaces=[])  # given as nothing, so that it is not asked for
    return move.answered({"ace": "yes"}) if ace or purpose == "self" else move


def rework(card: Card) -> Move:
    """Its form opens filled in. With a type given, whatever is then left out is taken off."""
    return Move(forge, for_="deck", replaces=card).asking()


def whereabouts(card: Card, before: Character, now: Character) -> Card | None:
    """What has become of a card that was on the sheet as it stood before."""
    old, new = before.all_cards, now.all_cards
    place = next(n for n, each in enumerate(old) if each is card)
    if len(old) == len(new) and old[:place] + old[place + 1 :] == new[:place] + new[place + 1 :]:
        return new[place]
    namesakes = [each for each in new if each.name == card.name]
    return next((each for each in namesakes if each == card), next(iter(namesakes), None))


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


def _without(text: str, words: str) -> str:
    return "\n".join(map(one_line, text.replace(words, "").splitlines())).strip()


def remove_effect(card: Card, phrase: str) -> None:
    """A premade's text cannot be edited to match, so it goes."""
    card.effects.remove(phrase)
    texts = tuple(filter(None, (each.card.text for each in premades().values())))
    is_borrowed = card.text.startswith(texts)
    card.text = "" if is_borrowed else _without(card.text, describe([phrase]))
