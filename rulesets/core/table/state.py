"""The state that every game has. Game limits stay out of these types, so a forced move saves."""

from collections.abc import Container, Iterable, Iterator
from itertools import count
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, convert, to_builtins

from rulesets.core.text import fold
from rulesets.core.view import Section

Tree = dict[str, Any]
"""A record as plain data, the way TOML holds it."""

LARGEST = 1_000_000
LONGEST_NAME = 80
LONGEST_TEXT = 20_000
MOST_ITEMS = 2_000
MOST_PLAYERS = 24

Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Signed = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Passage = Annotated[str, Meta(max_length=LONGEST_TEXT)]

T = TypeVar("T")
Several = Annotated[list[T], Meta(max_length=MOST_ITEMS)]


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Saved data. Defaults are not written, so each must be empty: 0, "", False, None or []."""


class HouseRules(Struct, rename="kebab", forbid_unknown_fields=True):
    """A game's house rules. All are written, so a changed default never changes an old game."""


class Player(Record, kw_only=True):
    id: Name
    name: Name


class SecretNote(Record):
    seat: Name
    text: Passage


P = TypeVar("P", bound=Player)
R = TypeVar("R", bound=HouseRules)


class BaseTable(Record, Generic[P, R], kw_only=True):
    rules: R
    players: Annotated[list[P], Meta(max_length=MOST_PLAYERS)]
    dealt: bool = False
    seed: int = 0
    chances: Annotated[int, Meta(ge=0)] = 0
    """How often the seed has been used. Undo lowers it, so the same results come again."""
    secrets: Several[SecretNote] = []

    def person_in(self, seat: str) -> str | None:
        """A value that differs for each person who has had this seat. None if nobody has it."""
        return "" if any(player.id == seat for player in self.players) else None

    def record_sections(self) -> list[Section]:
        """Sections about earlier games, which every seat sees after the game's own."""
        return []

    def secrets_of(self, seat: str) -> list[SecretNote]:
        return [each for each in self.secrets if seat and each.seat == seat]

    def player(self, seat: str) -> P:
        return next(player for player in self.players if player.id == seat)

    def opponent(self, player: P) -> P:
        """The other player in a game for two."""
        return next(other for other in self.players if other.id != player.id)

    def name_of(self, seat: str | None) -> str | None:
        return self.player(seat).name if seat else None


AnyTable = BaseTable[Any, Any]


def copied(data: T, shape: type[T]) -> T:
    """A deep copy of records, many times as quick as `copy.deepcopy`."""
    return convert(to_builtins(data), shape)


def free_names(name: str, taken: Container[str]) -> Iterator[str]:
    """`name`, `name (2)` and so on, skipping any whose folded form is taken."""
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        numbered = name[: LONGEST_NAME - len(suffix)] + suffix
        if fold(numbered) not in taken:
            yield numbered


def free_name(name: str, taken: Iterable[str]) -> str:
    return next(free_names(name, set(map(fold, taken))))
