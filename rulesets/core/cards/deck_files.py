"""Exporting, importing and printing a card box's decks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import asdict, replace

from rulesets.core.actions.options import Option, known_name
from rulesets.core.actions.play import Play
from rulesets.core.cards.box import (
    LARGEST_DECK,
    MOST_COPIES,
    AnyBoxTable,
    BoxTable,
    C,
    CardBox,
    Copies,
    Deck,
    PackedDeck,
)
from rulesets.core.errors import Invalid
from rulesets.core.table.state import MOST_ITEMS, Player, Tree, free_name, free_names
from rulesets.core.text import clean, counted, fold, one_line, unaccented
from rulesets.core.view import Face, Prose, Rows, View

AnyBox = CardBox[Any]
_MOST_REMARKS = 8


class ExportableBox(CardBox[C]):
    has_text = True

    def write_text(self, piece: PackedDeck[Any]) -> str:
        """As `sheets.plain_lists` reads it."""
        lines = (f"{each.copies}x {each.name}\n" for each in (*piece.cards, *piece.names_only))
        return f"Deck: {piece.name}\n\n{''.join(lines)}"

    @cached_property
    def piece_type(self) -> Any:  # type: ignore[override]
        return PackedDeck[self.listed_type]  # type: ignore[name-defined]

    def pieces(self, table: BoxTable[C]) -> Iterator[Option]:
        packed = [_pack(self, table, deck) for deck in table.decks]
        return (Option(each, each.name) for each in packed + self.unused_starters(table))

    def written_out(self, data: Tree) -> Tree:
        return _written_out(data)

    def add(self, table: BoxTable[C], play: Play[Player], piece: PackedDeck[Any]) -> None:
        _unpack(self, table, play, piece)

    def sheet(self, table: BoxTable[C], piece: PackedDeck[Any]) -> View:
        return _sheet(self, piece)


def _written_out(deck: Tree) -> Tree:
    """Among the cards, a name alone is one copy, and a name with only `copies` needs no kind."""
    cards, names_only = deck.get("cards", []), deck.get("names_only", [])
    if not (isinstance(cards, list) and isinstance(names_only, list)):
        return deck

    def is_name(card: Any) -> bool:
        return isinstance(card, str) or (isinstance(card, dict) and set(card) <= {"name", "copies"})

    names = [*filter(is_name, cards), *names_only]
    bare = [each for each in names if isinstance(each, str)]
    spellings = {fold(name): name for name in reversed(bare)}
    counts = Counter(spellings[fold(name)] for name in bare)
    tables = [each for each in names if not isinstance(each, str)]
    return deck | {
        "cards": [each for each in cards if not is_name(each)],
        "names_only": [{"name": name, "copies": copies} for name, copies in counts.items()]
        + [{"copies": 1} | each if isinstance(each, dict) else each for each in tables],
    }


class CardAdder:
    """Puts cards in a box, and overwrites none. `coming` names all that are about to be added."""

    def __init__(self, box: AnyBox, table: AnyBoxTable, coming: Iterable[str]) -> None:
        self.table, self.index = table, box.index(table)
        self._in_decks = {fold(each.name) for deck in table.decks for each in deck.cards}
        loose = self.index.keys() - self._in_decks - set(map(fold, coming))
        self._in_no_deck = {unaccented(key): key for key in sorted(loose)}
        self._alike: dict[str, list[str]] = {}
        for card in table.cards:
            self._alike.setdefault(unaccented(card.name), []).append(card.name)
        self._renamed: list[tuple[str, str]] = []

    def find(self, name: str) -> Any:
        """By its name, with or without its accents."""
        if fold(name) not in self.index:
            name = known_name(name, self._alike.get(unaccented(name), ())) or name
        return self.index.get(fold(name))

    def add(self, card: Any) -> str:
        """Gives its name here. A different card of the same name makes this one take a number."""
        index, key = self.index, fold(card.name)
        spelling = key if key in index else self._in_no_deck.pop(unaccented(card.name), "")
        if spelling and spelling not in self._in_decks and _fill_in(index[spelling], card):
            index[key] = index.pop(spelling)
        name = next(n for n in free_names(card.name, ()) if _is_same(index.get(fold(n)), card))
        if fold(name) not in index:
            if len(self.table.cards) >= MOST_ITEMS:
                raise Invalid(f"{MOST_ITEMS:,} cards at most are remembered.")
            index[fold(name)] = replace(card, name=name)
            self.table.cards.append(index[fold(name)])
            self._alike.setdefault(unaccented(name), []).append(name)
        there = index[fold(name)]
        there.picture = there.picture or card.picture
        if fold(name) != key:
            self._renamed.append((card.name, name))
        return str(there.name)

    def remarks(self) -> list[str]:
        said = [f"Its {a} differs from yours, so it is called {b}." for a, b in self._renamed]
        more = len(said) - _MOST_REMARKS
        return (
            [*said[:_MOST_REMARKS], f"{more:,} more cards are renamed too."] if more > 1 else said
        )


def new_deck(table: AnyBoxTable, name: str, about: str) -> Deck:
    table.decks.append(Deck(free_name(name, (each.name for each in table.decks)), about))
    return table.decks[-1]


def _unpack(box: AnyBox, table: AnyBoxTable, play: Play[Player], piece: PackedDeck[Any]) -> None:
    _need_under_limit(piece)
    deck = new_deck(table, _checked(piece.name, "deck.name"), clean(piece.about))
    adder, seen = CardAdder(box, table, (each.name for each in piece.cards)), set[str]()
    for number, listed in enumerate([*piece.cards, *piece.names_only]):
        is_whole = number < len(piece.cards)
        key = f"deck.cards[{number}]" if is_whole else "deck.names_only"
        name = _checked(listed.name, f"{key}.name")
        if not is_whole and (known := adder.find(name)) and fold(known.name) != fold(name):
            name = known.name
        play.need(fold(name) not in seen, f"{key}: {name} is listed twice; use copies.")
        seen.add(fold(name))
        if is_whole:
            card = _unlisted(box, listed, name)
            play.need(not box.flaw(card), f"{key}: {box.flaw(card)}")
            name = adder.add(card)
        deck.cards.append(Copies(name, listed.copies))
    play.say(" ".join([f"A deck is added. {box.verdict(table, deck)}", *adder.remarks()]))
    play.said += box.remarks_on_reminders(card for _, card in box.contents(table, deck))


def _sheet(box: AnyBox, piece: PackedDeck[Any]) -> View:
    _need_under_limit(piece)
    faces = [(box.face(each), each.copies) for each in piece.cards]
    faces += [(Face(each.name), each.copies) for each in piece.names_only]
    deck_list = Rows(
        "Deck list",
        ["Card", "Copies", "Kind"],
        [[face.title, copies, face.kind] for face, copies in faces],
    )
    about = Prose("About", [piece.about] if piece.about else [])
    status = f"{counted(sum(copies for _, copies in faces), 'card')} to cut out."
    return View(piece.name, status, [about, deck_list])


def _pack(box: AnyBox, table: AnyBoxTable, deck: Deck) -> PackedDeck[Any]:
    packed = PackedDeck[Any](deck.name, deck.about)
    for each, card in box.contents(table, deck):
        each.copies = min(each.copies, MOST_COPIES)
        if card:
            fields = to_builtins(card) | {"copies": each.copies}
            packed.cards.append(convert(fields, box.listed_type))
        else:
            packed.names_only.append(each)
    return packed


def _unlisted(box: AnyBox, listed: Any, name: str) -> Any:
    fields = {
        field: clean(value) if isinstance(value, str) else value
        for field, value in to_builtins(listed).items()
        if field != "copies"
    }
    return convert(fields | {"name": name}, box.card_type)


def _fill_in(known: Any, card: Any) -> bool:
    """A card remembered in play has only its numbers. If they agree, copy the rest into it."""
    numbers = to_builtins(replace(known, name=card.name, picture=""))
    agree: bool = numbers.items() <= to_builtins(card).items()
    if agree:
        for field, value in asdict(replace(card, picture=known.picture or card.picture)).items():
            setattr(known, field, value)
    return agree


def _is_same(there: Any, card: Any) -> bool:
    """True too if nothing is there. Pictures are compared only if both cards have one."""
    if there is None:
        return True
    picture = card.picture if there.picture and card.picture else there.picture
    return bool(there == replace(card, name=there.name, picture=picture))


def _checked(name: str, key: str) -> str:
    if not fold(name):
        raise Invalid(f"{key}: a name is needed.")
    return one_line(name)


def _need_under_limit(piece: PackedDeck[Any]) -> None:
    listed: Sequence[Any] = [*piece.cards, *piece.names_only]
    if sum(each.copies for each in listed) > LARGEST_DECK:
        raise Invalid(f"deck.cards: a deck holds {LARGEST_DECK} cards at most.")
