"""A card box in the view, and what can be done with its cards and decks."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards import deck_lists
from rulesets.core.cards.box import BoxTable, C, CardBox, Deck
from rulesets.core.view import Cards, Prose, Rows, Section

CARDS, DECKS = "cards", "decks"
_THING = re.compile(r"(card|deck)\.(\d{1,4})(?:\.(\d{1,4}))?")
"""Counted from 0: `card.4`, `deck.1`, or `deck.1.7` for a line of that deck's list."""


def sections(box: CardBox[C], table: BoxTable[C]) -> list[Section]:
    names = "; ".join(f"{card.name} ({box.described(card)})" for card in table.cards)
    faces = [replace(box.face(card), id=f"card.{n}") for n, card in enumerate(table.cards)]
    return [
        Prose("Remembered cards", [f"{names}."] if names else [], id=CARDS, prominence="folded"),
        Prose(
            "Deck lists",
            [box.verdict(table, deck) for deck in table.decks],
            id=DECKS,
            prominence="folded",
        ),
        *([Cards("Cards in full", faces, prominence="folded")] if faces else []),
        *(_deck_list(deck, f"deck.{n}") for n, deck in enumerate(table.decks)),
    ]


def _deck_list(deck: Deck, thing: str) -> Rows:
    return Rows(
        f"Deck: {deck.name}",
        ["Card", "Copies"],
        [[each.name, each.copies] for each in deck.cards],
        [[f"{thing}.{n}", ""] for n in range(len(deck.cards))],
        id=thing,
        prominence="folded",
    )


def add_card(box: CardBox[C], name: str = "") -> Move:
    return _card_form(box).given(new=True).answered({"name": name})


def edit_card(box: CardBox[C], card: C) -> Move:
    return _card_form(box).given(replaces=card.name)


def _card_form(box: CardBox[C]) -> Move:
    """The name is required, and no other card's is suggested."""
    return box.card_move().among(name=())


def change_copies(deck: Deck, name: str, change: int) -> Move:
    copies = max(0, deck.copies_of(name) + change)
    return Move(deck_lists.deck, deck=deck.name, copies=copies, card=name)


def moves_on(box: CardBox[C], table: BoxTable[C], thing: str) -> Iterator[ListedMove]:
    if thing == CARDS:
        yield add_card(box).listed("Add a card")
    elif thing == DECKS:
        if starters := box.unused_starters(table):
            yield Move(deck_lists.starter).among(deck=starters).listed()
        yield Move(deck_lists.new_deck).listed()
    elif found := _THING.fullmatch(thing):
        noun, number, line = found[1], int(found[2]), found[3]
        if noun == "card" and number < len(table.cards):
            yield from _on_card(box, table.cards[number])
        elif noun == "deck" and number < len(table.decks):
            deck = table.decks[number]
            if line is None:
                yield from _on_deck(table, deck)
            elif int(line) < len(deck.cards):
                yield from _on_listed(box, table, deck, deck.cards[int(line)].name)


def _on_card(box: CardBox[C], card: C) -> Iterator[ListedMove]:
    yield edit_card(box, card).listed("Edit")
    yield Move(deck_lists.deck, card=card.name).listed("Put in a deck")
    yield Move(deck_lists.copy_card, card=card).listed("Make a copy", rare=True)
    if card.picture:
        yield Move(deck_lists.remove_picture, card=card).listed("Remove its picture", rare=True)
    yield Move(deck_lists.forget, card=card).listed("Forget", rare=True)


def _on_deck(table: BoxTable[C], deck: Deck) -> Iterator[ListedMove]:
    yield Move(deck_lists.deck, deck=deck.name).listed("Change its cards")
    yield Move(deck_lists.check, deck=deck).listed("Check")
    yield Move(deck_lists.rename_deck, deck=deck).listed("Rename", rare=True)
    yield Move(deck_lists.copy_deck, deck=deck).listed("Make a copy", rare=True)
    if not deck_lists.dealt_to(table, deck):
        yield Move(deck_lists.scrap, deck=deck).listed("Scrap", rare=True)


def _on_listed(box: CardBox[C], table: BoxTable[C], deck: Deck, name: str) -> Iterator[ListedMove]:
    if box.has_room_for(table, deck, name):
        yield change_copies(deck, name, 1).listed("Put a copy in")
    yield change_copies(deck, name, -1).listed("Take a copy out")
    if card := box.find(table, name):
        yield edit_card(box, card).listed("Edit")
    else:
        yield add_card(box, name).listed("Write it up")
