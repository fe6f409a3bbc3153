"""A deck on its way out of a card box or into one: packed, printed, or unpacked."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from itertools import count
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
from rulesets.core.table.state import LONGEST_NAME, MOST_ITEMS, Player, Tree
from rulesets.core.text import clean, counted, fold, one_line, unaccented
from rulesets.core.view import Face, Prose, Rows, View

AnyBox = CardBox[Any]


class ExportableBox(CardBox[C]):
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


def _unpack(box: AnyBox, table: AnyBoxTable, play: Play[Player], piece: PackedDeck[Any]) -> None:
    _need_bounded(piece)
    name = _checked(piece.name, "deck.name")
    deck = Deck(next(_free_names(name, {fold(each.name) for each in table.decks})))
    deck.about, index, notes = clean(piece.about), box.index(table), []
    seen = set[str]()
    in_decks = {fold(each.name) for other in table.decks for each in other.cards}
    in_file = {fold(each.name) for each in piece.cards}
    sketches = {unaccented(key): key for key in sorted(index.keys() - in_decks - in_file)}
    for number, listed in enumerate([*piece.cards, *piece.names_only]):
        is_whole = number < len(piece.cards)
        key = f"deck.cards[{number}]" if is_whole else "deck.names_only"
        name = _checked(listed.name, f"{key}.name")
        if not is_whole and fold(name) not in index:
            name = known_name(name, (card.name for card in table.cards)) or name
        play.need(fold(name) not in seen, f"{key}: {name} is listed twice; use copies.")
        seen.add(fold(name))
        if is_whole:
            card = _unlisted(box, listed, name)
            play.need(not box.flaw(card), f"{key}: {box.flaw(card)}")
            spelling = fold(name) if fold(name) in index else sketches.pop(unaccented(name), "")
            if spelling and spelling not in in_decks and _fill_in(index[spelling], card):
                index[fold(name)] = index.pop(spelling)
            name = _shelve(table, index, card)
            if fold(name) != fold(card.name):
                notes.append(f"Its {card.name} differs from yours, so it is called {name}.")
        deck.cards.append(Copies(name, listed.copies))
    play.need(len(table.cards) <= MOST_ITEMS, f"{MOST_ITEMS:,} cards at most are remembered.")
    table.decks.append(deck)
    play.say(" ".join([f"A deck is added. {box.verdict(table, deck)}", *notes]))


def _sheet(box: AnyBox, piece: PackedDeck[Any]) -> View:
    _need_bounded(piece)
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


def _fill_in(sketch: Any, card: Any) -> bool:
    """A card remembered in play has only its numbers. If they agree, this is the rest of it."""
    agree: bool = to_builtins(replace(sketch, name=card.name)).items() <= to_builtins(card).items()
    if agree:
        for field, value in asdict(card).items():
            setattr(sketch, field, value)
    return agree


def _shelve(table: AnyBoxTable, index: dict[str, Any], card: Any) -> str:
    """Overwrites nothing: a different card of the same name makes this one take a number."""
    for name in _free_names(card.name, ()):
        if (there := index.get(fold(name))) is None:
            index[fold(name)] = there = replace(card, name=name)
            table.cards.append(there)
        if there == replace(card, name=there.name):
            return str(there.name)
    raise AssertionError


def _free_names(name: str, taken: Container[str]) -> Iterator[str]:
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        numbered = name[: LONGEST_NAME - len(suffix)] + suffix
        if fold(numbered) not in taken:
            yield numbered


def _checked(name: str, key: str) -> str:
    if not fold(name):
        raise Invalid(f"{key}: a name is needed.")
    return one_line(name)


def _need_bounded(piece: PackedDeck[Any]) -> None:
    listed: Sequence[Any] = [*piece.cards, *piece.names_only]
    if sum(each.copies for each in listed) > LARGEST_DECK:
        raise Invalid(f"deck.cards: a deck holds {LARGEST_DECK} cards at most.")
