"""Deck lists, checked against the deck-building rules."""

from typing import Annotated

from rulesets.core.actions import Actions
from rulesets.core.kinds import Number, Option, Pick, Scope, Text
from rulesets.core.play import Play
from rulesets.core.text import counted, fold
from rulesets.witches_revel.cards import SpellName, find_card
from rulesets.witches_revel.state import Copies, Deck, Table, Witch

actions = Actions()

DECK_SIZE = 20


def _decks(scope: Scope) -> list[Option]:
    return [Option(deck, deck.name) for deck in scope.table.decks]


def size(deck: Deck) -> int:
    return sum(copies.count for copies in deck.cards)


def most_copies(table: Table, name: str) -> int:
    card = find_card(table, name)
    return 1 if card and (card.single or card.kind == "ward") else 2


def faults(table: Table, deck: Deck) -> list[str]:
    found = [
        f"{copies.count} copies of {copies.card}, where the limit is {limit}"
        for copies in deck.cards
        if copies.count > (limit := most_copies(table, copies.card))
    ]
    if size(deck) != DECK_SIZE:
        found.append(f"{counted(size(deck), 'card')}, not {DECK_SIZE}")
    return found


def verdict(table: Table, deck: Deck) -> str:
    wrong = "; ".join(faults(table, deck))
    return f"{deck.name} has {wrong}." if wrong else f"{deck.name} is a legal deck."


@actions.action()
def deck(
    table: Table,
    play: Play[Witch],
    deck: Annotated[str, Text(known=_decks)],
    copies: Annotated[int, Number(0, 99, "The number of copies")],
    card: SpellName,
) -> None:
    """Say how many copies of a card a deck list holds. 0 takes the card out."""
    found = next((each for each in table.decks if each.name == deck), None)
    if found is None:
        table.decks.append(found := Deck(deck))
    limit, before = most_copies(table, card), size(found)
    play.rule(copies <= limit, f"A deck may hold {counted(limit, 'copy', 'copies')} of {card}.")
    found.cards = [each for each in found.cards if fold(each.card) != fold(card)]
    if copies:
        found.cards.append(Copies(card, copies))
    play.rule(size(found) <= max(DECK_SIZE, before), f"A deck holds {DECK_SIZE} cards.")
    if not found.cards:
        table.decks.remove(found)
    play.say(f"{deck} has {copies} of {card}, and {size(found)} of its {DECK_SIZE} cards.")


@actions.action(question=True)
def check(table: Table, play: Play[Witch], deck: Annotated[Deck, Pick("deck", _decks)]) -> None:
    """List a deck and say whether it is legal."""
    play.say(", ".join(f"{copies.count} {copies.card}" for copies in deck.cards))
    play.answer(not faults(table, deck), verdict(table, deck))
