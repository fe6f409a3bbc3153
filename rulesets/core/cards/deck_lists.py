"""The lines that keep a card box in order. Each game declares its own `card` line."""

from typing import Annotated, Any

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.arguments import Remembered, remembered_cards
from rulesets.core.cards.box import (
    LARGEST_DECK,
    MOST_COPIES,
    AnyBoxTable,
    Deck,
    PackedDeck,
    box_of,
    holders,
)
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.common.actions import NewName
from rulesets.core.errors import Invalid
from rulesets.core.plain_text import face_as_text
from rulesets.core.table.state import Player
from rulesets.core.text import counted, fold, listed, named

actions = Actions()


def _cards_and_listed_names(scope: AnyScope) -> list[Option]:
    names = dict.fromkeys(each.name for deck in scope.table.decks for each in deck.cards)
    known = box_of(scope).index(scope.table)
    return remembered_cards(scope) + [
        Option(None, name) for name in names if fold(name) not in known
    ]


def _decks(scope: AnyScope) -> list[Option]:
    return [Option(deck, deck.name) for deck in scope.table.decks]


def _starters(scope: AnyScope) -> list[Option]:
    return [Option(each, each.name, hint=each.about) for each in box_of(scope).starters]


CopyName = Annotated[NewName, Asked("The copy's name")]
KnownDeck = Annotated[Deck, Pick("deck", _decks)]


@actions.action(question=True, label="Read a card")
def read(table: AnyBoxTable, play: Play[Player], card: Remembered) -> None:
    """Show a remembered card."""
    play.say(face_as_text(box_of(play).face(card)))


@actions.action(who="anyone", label="Forget a card")
def forget(table: AnyBoxTable, play: Play[Player], card: Remembered) -> None:
    """Delete a card, from every deck too."""
    table.cards.remove(card)
    holding = [deck for deck in table.decks if deck.copies_of(card.name)]
    for deck in holding:
        deck.set_copies(card.name, 0)
    leaves = f", and leaves {listed(deck.name for deck in holding)}" if holding else ""
    play.say(f"{card.name} is forgotten{leaves}.")


@actions.action(who="anyone", label="Copy a card")
def copy_card(table: AnyBoxTable, play: Play[Player], card: Remembered, name: CopyName) -> None:
    """Copy a card under another name."""
    play.need(fold(name), "Give the copy's name.")
    box = box_of(play)
    play.need(not box.find(table, name), f"There is already a card called {name}.")
    box.remember(table, replace(card, name=name))
    play.say(f"{name} is a copy of {card.name}.")


@actions.action(who="anyone", label="Remove a card's picture")
def remove_picture(table: AnyBoxTable, play: Play[Player], card: Remembered) -> None:
    """Remove a card's picture. Give it one in the card editor, or with tableside import."""
    play.need(card.picture, f"{card.name} has no picture.")
    card.picture = ""
    play.say(f"{card.name} has no picture.")


@actions.action(who="anyone", label="Add a starter deck")
def starter(
    table: AnyBoxTable,
    play: Play[Player],
    deck: Annotated[PackedDeck[Any], Pick("starter deck", _starters)],
) -> None:
    """Add a starter deck. They are Tableside's own designs, to print and play by name."""
    _need_free(table, play, deck.name)
    box_of(play).add(table, play, deck)


@actions.action(who="anyone", label="Copies in a deck")
def deck(
    table: AnyBoxTable,
    play: Play[Player],
    deck: Annotated[str, KnownOrNew(known=_decks)],
    copies: Annotated[
        int, Number(0, MOST_COPIES, "The number of copies"), Asked(default=lambda _: 1)
    ],
    card: Annotated[str, KnownOrNew(known=_cards_and_listed_names)],
) -> None:
    """Set a card's copies in a deck, or remove it with 0. A new name starts a deck."""
    box = box_of(play)
    found = named(table.decks, deck) or _start(table, play, deck)
    known, held, before = box.find(table, card), found.copies_of(card), box.size(table, found)
    play.need(fold(card), "Give the card's name.")
    play.need(copies or held, f"{deck} holds no {card}.")
    limit = box.most_copies(known)
    play.rule(
        copies <= max(limit, held), f"A deck may hold {counted(limit, 'copy', 'copies')} of {card}."
    )
    found.set_copies(card, copies)
    size = box.size(table, found)
    is_under_limit = copies < held or sum(each.copies for each in found.cards) <= LARGEST_DECK
    play.need(is_under_limit, f"A deck list holds {LARGEST_DECK} cards at most.")
    if box.deck_size:
        play.rule(size <= max(box.deck_size, before), f"A deck holds {box.deck_size} cards.")
    total = f"{size} of its {box.deck_size} cards" if box.deck_size else counted(size, "card")
    unknown = f" {card} is known only by name so far." if copies and not known else ""
    play.say(f"{deck} has {copies} of {card}, and {total}.{unknown}")


@actions.action(who="anyone")
def new_deck(table: AnyBoxTable, play: Play[Player], name: NewName) -> None:
    """Start an empty deck."""
    _start(table, play, name)
    play.say(f"{name} is a new deck.")


@actions.action(who="anyone", label="Copy a deck")
def copy_deck(table: AnyBoxTable, play: Play[Player], deck: KnownDeck, name: CopyName) -> None:
    """Copy a deck list. The two share their cards."""
    new = _start(table, play, name)
    new.about, new.cards = deck.about, [replace(each) for each in deck.cards]
    play.say(f"{name} is a copy of {deck.name}.")


@actions.action(who="anyone", label="Rename a deck")
def rename_deck(
    table: AnyBoxTable,
    play: Play[Player],
    deck: KnownDeck,
    name: Annotated[NewName, Asked("New name", default=lambda scope: scope.given["deck"].name)],
) -> None:
    """Rename a deck."""
    if fold(name) != fold(deck.name):
        _need_free(table, play, name)
    play.say(f"The deck {deck.name} is now called {name}.")
    _rename_brought(table, deck, name)
    deck.name = name


@actions.action(who="anyone", label="Scrap a deck")
def scrap(table: AnyBoxTable, play: Play[Player], deck: KnownDeck) -> None:
    """Delete a deck list, but not its cards."""
    if users := dealt_to(table, deck):
        names = listed(each.name for each in users)
        raise Invalid(f"{deck.name} is dealt to {names}. Bring another deck first.")
    _rename_brought(table, deck, "")
    table.decks.remove(deck)
    play.say(f"The deck {deck.name} is scrapped. Its cards are still remembered.")


@actions.action(question=True, label="Check a deck")
def check(table: AnyBoxTable, play: Play[Player], deck: KnownDeck) -> None:
    """List a deck and say whether it is legal."""
    box = box_of(play)
    if deck.cards:
        play.say(", ".join(f"{each.copies} {each.name}" for each in deck.cards) + ".")
    play.said += box.remarks_on_reminders(card for _, card in box.contents(table, deck))
    play.answer(not box.faults(table, deck), box.verdict(table, deck))


def dealt_to(table: Any, deck: Deck) -> list[DeckHolder]:
    return _bringers(table, deck) if table.dealt else []


def _bringers(table: AnyBoxTable, deck: Deck) -> list[DeckHolder]:
    return [each for each in holders(table) if fold(each.deck) == fold(deck.name)]


def _rename_brought(table: AnyBoxTable, deck: Deck, name: str) -> None:
    for holder in _bringers(table, deck):
        holder.deck = name


def _start(table: AnyBoxTable, play: Play[Player], name: str) -> Deck:
    _need_free(table, play, name)
    table.decks.append(deck := Deck(name))
    return deck


def _need_free(table: AnyBoxTable, play: Play[Player], name: str) -> None:
    play.need(fold(name), "Give the deck's name.")
    play.need(not named(table.decks, name), f"There is already a deck called {name}.")
