"""Where a game keeps its cards, for whatever brings cards in or takes them out.

A game whose players make their own cards has `card_store.py`, with a `STORE`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rulesets.core.actions.options import Option, meanings, spellings
from rulesets.core.actions.play import Play
from rulesets.core.cards.sheets.cells import Column
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.catalog import has_store, store_module
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import (
    begins_a_word,
    capitalised,
    counted,
    listed,
    nearest,
    one_line,
    quoted,
    sentence,
)
from rulesets.core.view import Cell

T = TypeVar("T")
Item = TypeVar("Item")
_MOST_FAULTS = 5
_MOST_NAMED = 8

Values = dict[str, Cell]
"""By field. None is a blank cell; a field with no column is left out."""


class Entry(Struct):
    """A card in an import or export. With no `card` and only blank `values`, it is just a name."""

    name: str
    copies: int = 1
    values: Values = {}
    card: Any = None
    """Whole, where it comes from a campaign."""
    deck: str = ""
    where: str = ""
    picture: str = ""

    @property
    def is_name_only(self) -> bool:
        return self.card is None and not any(self.values.values())


class Batch(Struct):
    name: str
    """For the deck of the entries that do not name one. Nothing, if they are only cards."""
    entries: list[Entry]
    about: str = ""
    remarks: list[str] = []
    """On what was not used."""


class CardStore(Generic[T]):
    columns: Sequence[Column]
    exported: Sequence[str]
    """The fields of the columns that an export has."""
    holder = "deck"
    """What holds cards in this game: `deck` or `character`."""

    def holders(self, table: T, seat: Seat) -> list[Option]:
        """Those that this seat may know of."""
        raise NotImplementedError

    def contents(self, table: T, seat: Seat, holder: Any) -> Batch:
        raise NotImplementedError

    def cards(self, table: T, seat: Seat, holder: Any = None) -> list[Option]:
        """The table's own records, not copies. Where a card has an owner, that is its hint."""
        raise NotImplementedError

    def names(self, table: T, seat: Seat) -> Iterable[str]:
        """Of the cards that a plain list can call for."""
        raise NotImplementedError

    def values(self, table: T, card: Any) -> Mapping[str, Cell]:
        """Its cells in an export, besides its name."""
        raise NotImplementedError

    def namesakes(self, table: T, seat: Seat, batch: Batch, to: str) -> list[str]:
        """The names of what it could update."""
        raise NotImplementedError

    def take_in(self, table: T, play: Play[Player], batch: Batch, to: str, update: bool) -> str:
        """`to` names a holder, or is empty. Gives anything that is too secret for the log."""
        raise NotImplementedError

    def set_picture(self, table: T, play: Play[Player], card: Any, picture: str) -> None:
        card.picture = picture
        play.say(f"{card.name} has {'a new' if picture else 'no'} picture.")


def need_store(game: AnyGame) -> CardStore[Any]:
    if not has_store(game):
        raise Invalid(f"{game.title} is played with a standard pack, and has no cards of your own.")
    store: CardStore[Any] = import_module(store_module(game)).STORE
    return store


def picked(noun: str, options: Sequence[Option], name: str) -> Option:
    """The one that a name means. Only those on offer are ever suggested."""
    found = meanings(name, spellings(options))
    found = found or [each for each in options if each.offered and begins_a_word(name, each.label)]
    if len(found) == 1:
        return found[0]
    if found:
        each_one = some(f"{each.label} ({each.hint or each.id})" for each in found)
        raise Invalid(f"More than one {noun} is called {quoted(one_line(name))}: {each_one}.")
    guess = nearest(name, (each.label for each in options if each.offered))
    raise Invalid(f"There is no {noun} called {quoted(one_line(name))}.{guess}")


def for_each(items: Iterable[Item], read: Callable[[Item], T]) -> list[T]:
    """Refuses the lot if any is bad. The first few faults are named, each by its item's `where`."""
    found, faults = [], []
    for item in items:
        try:
            found.append(read(item))
        except Forbidden:
            raise
        except Invalid as fault:
            where = getattr(item, "where", "")
            faults.append(sentence(f"{capitalised(where)}: {fault}" if where else str(fault)))
    if faults:
        more = len(faults) - _MOST_FAULTS
        rest = [f"There {'is' if more == 1 else 'are'} {counted(more, 'more fault')}."] * (more > 0)
        raise Invalid("\n".join([*faults[:_MOST_FAULTS], *rest]))
    return found


def some(names: Iterable[str]) -> str:
    """A list that stays short enough to read."""
    every = list(dict.fromkeys(names))
    more = len(every) - _MOST_NAMED
    return listed([*every[:_MOST_NAMED], f"{more:,} more"] if more > 1 else every)
