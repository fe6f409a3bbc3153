"""Dice, coins and shuffles. What they gave is recorded, so that a step can be played again."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rulesets.core.errors import Invalid
from rulesets.core.table.state import AnyTable

T = TypeVar("T")
_CHOSE, _DEAL, _DEAL_TO = "chose", "deal", "deal-to"


class Unrepeatable(Invalid):
    """A step played again cannot have what chance gave it the first time."""


class Chance:
    """Gives results from the table's seed, or repeats `earlier` for a step played again."""

    def __init__(self, table: AnyTable, earlier: Sequence[str] = ()) -> None:
        self._table = table
        self._earlier = list(earlier)
        # A step saved by an earlier version does not say whom its cards went to.
        kinds = {each.partition(" ")[0] for each in earlier}
        self._names_seats = _DEAL_TO in kinds or _DEAL not in kinds
        self.gave: list[str] = []

    def dice(self, count: int = 2, sides: int = 6) -> list[int]:
        faces = range(1, sides + 1)
        return [self._choose(f"d{sides}", faces) for _ in range(count)]

    def pick(self, items: Sequence[T]) -> T:
        """One of `items` at random. They are told apart by `str`, so pass ids or cards."""
        return self._choose("pick", items)

    def shuffle(self, pile: list[T], owner: str = "") -> None:
        """Shuffle in place.

        Name a private pile's `owner`, or after an undo another player's pile would get the same
        order.
        """
        self._random(owner).shuffle(pile)

    def deal(self, pile: list[T], to: str = "") -> T:
        """Take the top card, which is the first, from a pile of ids or cards.

        If several seats draw from the pile, say whom the card goes `to`. It is then picked at
        random from who draws and what the pile holds, so an undone or amended draw reveals nothing
        about another seat's cards. A fixed order for each seat would: a card missing from it must
        have gone to someone else.
        """
        top = Random(f"{self._stream(to)}:{pile}").choice(pile) if to else pile[0]
        card = self._settle(f"{_DEAL_TO} {to}" if to and self._names_seats else _DEAL, pile, top)
        pile.remove(card)
        return card

    def owed(self, to: str) -> int:
        """How many of the cards first dealt to this seat a step played again has yet to deal."""
        return sum(each.startswith(f"{_DEAL_TO} {to} ") for each in self._earlier)

    def best_of(self, ranked: Sequence[str]) -> str:
        """Choose the first option for a player. A step played again keeps its choice if it can."""
        choice = next((each for each in ranked if f"{_CHOSE} {each}" in self._earlier), ranked[0])
        self.gave.append(f"{_CHOSE} {choice}")
        return choice

    def kept(self, choose: Callable[[], str]) -> str:
        """Choose for a player. A step played again keeps its choice, whatever has changed."""
        before = (each for each in self._earlier if each.startswith(f"{_CHOSE} "))
        self.gave.append(next(before, "") or f"{_CHOSE} {choose()}")
        return self.gave[-1].partition(" ")[2]

    def _choose(self, what: str, items: Sequence[T]) -> T:
        return self._settle(what, items, self._random().choice(items))

    def _settle(self, what: str, items: Sequence[T], fresh: T) -> T:
        result = fresh
        if before := next((each for each in self._earlier if each.startswith(f"{what} ")), None):
            self._earlier.remove(before)
            same = [item for item in items if f"{what} {item}" == before]
            if not same:
                # The message does not name the card, which may still be face down.
                raise Unrepeatable("a card that it dealt could no longer have come up.")
            result = same[0]
        self.gave.append(f"{what} {result}")
        return result

    def _random(self, owner: str = "") -> Random:
        self._table.chances += 1
        return Random(self._stream(owner))

    def _stream(self, owner: str) -> str:
        table = self._table
        whose = f":{owner}:{table.person_in(owner)}" if owner else ""
        return f"{table.seed}:{table.chances}{whose}"


def has_dealt(gave: Sequence[str]) -> bool:
    return any(each.partition(" ")[0] in (_DEAL, _DEAL_TO) for each in gave)


def is_luck(gave: Sequence[str]) -> bool:
    return not all(each.startswith(_CHOSE) for each in gave)
