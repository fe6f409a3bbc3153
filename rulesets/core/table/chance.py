"""Dice, coins and shuffles. What they gave is recorded, so that a step can be played again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from rulesets.core.errors import Invalid
from rulesets.core.table.state import AnyTable

if TYPE_CHECKING:
    from random import Random

T = TypeVar("T")
_CHOSE = "chose"


class Unrepeatable(Invalid):
    """A step played again cannot have what chance gave it the first time."""


class Chance:
    """Draws on the table's seed, unless `earlier` holds what this step gave the first time."""

    def __init__(self, table: AnyTable, earlier: Sequence[str] = ()) -> None:
        self._table = table
        self._earlier = list(earlier)
        self.gave: list[str] = []

    def dice(self, count: int = 2, sides: int = 6) -> list[int]:
        faces = range(1, sides + 1)
        return [self._choose(f"d{sides}", faces) for _ in range(count)]

    def pick(self, items: Sequence[T]) -> T:
        """One of `items` at random. They are told apart by `str`, so pass ids or cards."""
        return self._choose("pick", items)

    def shuffle(self, pile: list[T]) -> None:
        self._random().shuffle(pile)

    def deal(self, pile: list[T]) -> T:
        """Take the top card, which is the first, from a pile of ids or cards."""
        card = self._settle("deal", pile, pile[0])
        pile.remove(card)
        return card

    def best_of(self, ranked: Sequence[str]) -> str:
        """The first, chosen for a player. A step played again keeps its choice while it can."""
        choice = next((each for each in ranked if f"{_CHOSE} {each}" in self._earlier), ranked[0])
        self.gave.append(f"{_CHOSE} {choice}")
        return choice

    def _choose(self, what: str, items: Sequence[T]) -> T:
        return self._settle(what, items, self._random().choice(items))

    def _settle(self, what: str, items: Sequence[T], fresh: T) -> T:
        result = fresh
        if before := next((each for each in self._earlier if each.startswith(f"{what} ")), None):
            self._earlier.remove(before)
            same = [item for item in items if f"{what} {item}" == before]
            if not same:
                # Unnamed, since it may still be face down.
                raise Unrepeatable("a card that it dealt could no longer have come up.")
            result = same[0]
        self.gave.append(f"{what} {result}")
        return result

    def _random(self) -> "Random":
        from random import Random

        self._table.chances += 1
        return Random(f"{self._table.seed}:{self._table.chances}")


def is_luck(gave: Sequence[str]) -> bool:
    return not all(each.startswith(_CHOSE) for each in gave)
