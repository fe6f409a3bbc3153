"""Remembered cards and decks of them, for games that were published with no card list.

A game subclasses `deck_files.ExportableBox`, and that box is its `exportable`.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Meta, Struct, defstruct

from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option, as_text, known_name
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.piles import DeckHolder
from rulesets.core.content import read_content
from rulesets.core.errors import Invalid
from rulesets.core.game.base import game_of
from rulesets.core.game.exportable import Exportable
from rulesets.core.table.pictures import Pictured
from rulesets.core.table.state import Name, Player, Record, Several
from rulesets.core.text import counted, fold, listed, named, nearest, unaccented
from rulesets.core.view import Face

if TYPE_CHECKING:
    from rulesets.core.cards.text.abilities import Ability, Vocabulary
    from rulesets.core.cards.text.report import Remark

LONGEST_CARD_TEXT = 1_000
MOST_COPIES = 99
LARGEST_DECK = 500

CardText = Annotated[str, Meta(max_length=LONGEST_CARD_TEXT)]
CopyCount = Annotated[int, Meta(ge=1, le=MOST_COPIES)]


class BoxCard(Pictured):
    """A game adds its `kind`, its numbers and its `text`."""

    name: Name


class Copies(Record):
    name: Name
    copies: CopyCount


class Deck(Record):
    """Cards go by name, so a list can be checked before its cards are written up."""

    name: Name
    about: CardText = ""
    cards: Several[Copies] = []

    def copies_of(self, name: str) -> int:
        return sum(each.copies for each in self.cards if fold(each.name) == fold(name))

    def set_copies(self, name: str, copies: int) -> None:
        others = [each for each in self.cards if fold(each.name) != fold(name)]
        place = next(
            (n for n, each in enumerate(self.cards) if fold(each.name) == fold(name)), None
        )
        if copies:
            others.insert(len(others) if place is None else place, Copies(name, copies))
        self.cards = others


class CardLike(Protocol):
    """What the box reads of a game's `BoxCard`."""

    name: str
    text: str
    picture: str

    @property
    def kind(self) -> str: ...


C = TypeVar("C", bound=CardLike)


class BoxTable(Protocol[C]):
    """What the box uses of a game's table."""

    cards: list[C]
    decks: list[Deck]


AnyBoxTable = BoxTable[Any]


class PackedDeck(Record, Generic[C]):
    """A deck as it is exported: each card whole, with its `copies`."""

    name: Name
    about: CardText = ""
    cards: Several[C] = []
    names_only: Several[Copies] = []


class _Starters(Struct, Generic[C]):
    deck: list[PackedDeck[C]]


class CardBox(Exportable[Any, PackedDeck[Any]], Generic[C]):
    noun = "deck"
    card_type: type[C]
    starters_file: Path
    deck_size = 0
    """How many cards a legal deck has; 0 where the rules do not say."""

    # What each game says of its cards

    def face(self, card: C) -> Face:
        raise NotImplementedError

    def described(self, card: C) -> str:
        """Its kind and numbers, in a few words."""
        raise NotImplementedError

    def fields(self, kind: str) -> Sequence[str]:
        """What a card of this kind has besides its name and text."""
        raise NotImplementedError

    def card_move(self) -> Move:
        """The game's `card` action, with no argument yet."""
        raise NotImplementedError

    def flaw(self, card: C) -> str:
        """A sentence on why no such card can be, or nothing."""
        return ""

    def most_copies(self, card: C | None) -> int:
        """None is a card known only by its name."""
        return MOST_COPIES

    def is_shuffled_in(self, card: C | None) -> bool:
        """False for a card that comes with a deck but does not count towards it."""
        return True

    def card_renamed(self, table: BoxTable[C], old: str, new: str) -> None:
        """A game adds wherever else it keeps a card by its name."""
        for holder in holders(table):
            holder.rename_card(old, new)

    def vocabulary(self, card: C) -> "Vocabulary | None":
        """The words in which its text is carried out, if it is. Import them here, not at launch."""
        return None

    # Card text

    def abilities(self, card: C | None) -> "tuple[Ability, ...]":
        if not (card and card.text and (vocabulary := self.vocabulary(card))):
            return ()
        from rulesets.core.cards.text.reader import read

        return read(vocabulary, card.text, card.name)

    def remarks_on_reminders(
        self, cards: Iterable[C | None], shown: Callable[[list[str]], str] = listed
    ) -> list[str]:
        """Names those with text that is not carried out, if there are any."""
        names = [
            card.name
            for card in cards
            if card and not all(each.is_automatic for each in self.abilities(card))
        ]
        return [f"With reminders, to record by hand: {shown(names)}."] if names else []

    def understood(self, card: C) -> "list[Remark]":
        """Which of its abilities are automatic, for whoever is writing it."""
        if not (card.text and (vocabulary := self.vocabulary(card))):
            return []
        from rulesets.core.cards.text.report import remarks

        return list(remarks(vocabulary, self.abilities(card)))

    # Cards

    def index(self, table: BoxTable[C]) -> dict[str, C]:
        return {fold(card.name): card for card in table.cards}

    def find(self, table: BoxTable[C], name: str) -> C | None:
        return named(reversed(table.cards), name)

    def picture_of(self, table: BoxTable[C], name: str) -> str:
        card = self.find(table, name)
        return card.picture if card else ""

    def namesake(self, table: BoxTable[C], name: str) -> C | None:
        """The card that writing up this name corrects. A name typed with accents must match."""
        if unaccented(name) == fold(name):
            name = known_name(name, (card.name for card in table.cards)) or name
        return self.find(table, name)

    def options(self, table: BoxTable[C], *kinds: str) -> list[Option]:
        """Every remembered card, offering those of these kinds."""
        return [
            Option(card, card.name, hint=self.described(card))
            if not kinds or card.kind in kinds
            else Option(card, card.name, offered=False)
            for card in table.cards
        ]

    def remember(self, table: BoxTable[C], card: C) -> None:
        """A number typed in play may include an effect, so it never replaces the printed one."""
        if self.find(table, card.name) is None:
            self._learn(table, card)

    def _learn(self, table: BoxTable[C], card: C) -> None:
        """A deck may list it already, by a name with other accents."""
        known = self.index(table)
        for each in (each for deck in table.decks for each in deck.cards):
            if unaccented(each.name) == unaccented(card.name) and fold(each.name) not in known:
                each.name = card.name
        table.cards.append(card)

    def report_difference(self, play: Play[Player], known: C) -> None:
        """For a card played with other numbers than it is remembered with."""
        about = self.described(known)
        play.say(f"{known.name} stays remembered as {about}. To change that, edit the card.")

    def look_up(self, table: BoxTable[C], play: Play[Player], name: str) -> C | None:
        """A card being played by name alone. One from a starter deck brings that deck in."""
        if self.find(table, name) is None:
            for starter in self.unused_starters(table):
                if named(starter.cards, name):
                    self.add(table, play, starter)
                    break
        return self.find(table, name)

    def recall(self, table: BoxTable[C], play: Play[Player], name: str, way_out: str) -> C:
        if card := self.look_up(table, play, name):
            return card
        guess = nearest(name, (card.name for card in table.cards))
        raise Invalid(f"{name} is not a remembered card, so {way_out}.{guess}")

    def write(
        self,
        table: BoxTable[C],
        play: Play[Player],
        replaces: C | None = None,
        new: bool = False,
        **given: Any,
    ) -> None:
        """Takes the arguments of a game's `card` action.

        Fields that are not given stay as they were, unless the card `replaces` one outright.
        """
        play.need(fold(given.get("name", "")), "Give the card's name.")
        namesake = (self.find if replaces else self.namesake)(table, given["name"])
        if namesake and namesake is not replaces and (replaces or new):
            raise Invalid(f"There is already a card called {namesake.name}.")
        if replaces:
            # A typed line has no curly quotes, and should not cost a card its own.
            if "text" in given and as_text(replaces.text) == as_text(given["text"]):
                given["text"] = replaces.text
        elif namesake:
            kept = {each: getattr(namesake, each) for each in (*self.fields(given["kind"]), "text")}
            given = kept | given | {"name": namesake.name}
        card = self.card_type(**given)
        name = card.name
        play.need(not self.flaw(card), self.flaw(card))
        if old := replaces or namesake:
            card.picture = old.picture
            table.cards[table.cards.index(old)] = card
            for deck in table.decks:
                for each in deck.cards:
                    if fold(each.name) == fold(old.name):
                        each.name = name
            if old.name != name:
                self.card_renamed(table, old.name, name)
        else:
            self._learn(table, card)
        was = f", once {old.name}," if old and old.name != name else ""
        play.say(f"{name}{was} is remembered: {self.described(card)}.")
        self._remark_on(table, play, card)

    def _remark_on(self, table: BoxTable[C], play: Play[Player], card: C) -> None:
        for other in table.cards:
            if other is not card and unaccented(other.name) == unaccented(card.name):
                play.say(f"{other.name} is another card.")
        for remark in self.understood(card):
            play.say(str(remark))

    # Deck lists

    def contents(self, table: BoxTable[C], deck: Deck) -> list[tuple[Copies, C | None]]:
        index, merged = self.index(table), dict[str, Copies]()
        for each in deck.cards:  # a renamed card may have joined a name already listed
            merged.setdefault(fold(each.name), Copies(each.name, 0)).copies += each.copies
        return [(each, index.get(key)) for key, each in merged.items()]

    def size(self, table: BoxTable[C], deck: Deck) -> int:
        contents = self.contents(table, deck)
        return sum(each.copies for each, card in contents if self.is_shuffled_in(card))

    def has_room_for(self, table: BoxTable[C], deck: Deck, name: str) -> bool:
        """Whether the deck may hold one more copy."""
        card = self.find(table, name)
        is_full = 0 < self.deck_size <= self.size(table, deck) and self.is_shuffled_in(card)
        is_under_limit = sum(each.copies for each in deck.cards) < LARGEST_DECK
        return deck.copies_of(name) < self.most_copies(card) and is_under_limit and not is_full

    def faults(self, table: BoxTable[C], deck: Deck) -> list[str]:
        found = [
            f"{each.copies} copies of {each.name}, where the limit is {limit}"
            for each, card in self.contents(table, deck)
            if each.copies > (limit := self.most_copies(card))
        ]
        size = self.size(table, deck)
        if self.deck_size and size != self.deck_size:
            found.append(f"{counted(size, 'card')}, not {self.deck_size}")
        return found

    def verdict(self, table: BoxTable[C], deck: Deck) -> str:
        if wrong := "; ".join(self.faults(table, deck)):
            return f"{deck.name} has {wrong}."
        return f"{deck.name} is a legal deck of {counted(self.size(table, deck), 'card')}."

    # Starter decks

    @cached_property
    def listed_type(self) -> Any:
        return defstruct("ListedCard", [("copies", CopyCount, 1)], bases=(self.card_type,))

    @cached_property
    def starters(self) -> list[PackedDeck[Any]]:
        shape = _Starters[self.listed_type]  # type: ignore[name-defined]
        return read_content(self.starters_file, shape).deck

    def unused_starters(self, table: BoxTable[C]) -> list[PackedDeck[Any]]:
        taken = {fold(deck.name) for deck in table.decks}
        return [each for each in self.starters if fold(each.name) not in taken]


def holders(table: Any) -> list[DeckHolder]:
    return [each for each in table.players if isinstance(each, DeckHolder)]


def box_of(holder: AnyScope | Play[Player]) -> CardBox[Any]:
    box = game_of(holder.scope if isinstance(holder, Play) else holder).exportable
    assert isinstance(box, CardBox)
    return box
