"""What an argument, a permission or a list of moves may depend on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from rulesets.core.actions.options import Option
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import AnyTable, Player

T = TypeVar("T", bound=AnyTable | None, covariant=True)
P = TypeVar("P", bound=Player | None, covariant=True)


class GameActions(Protocol):
    """The part of a game that reading a line needs. `game_of` gives the whole game."""

    referee: str

    @property
    def actions(self) -> Mapping[str, Any]: ...

    def action(self, verb: str) -> Any: ...

    def actors(self, table: Any) -> Iterable[Option]: ...


class Picked(Struct):
    label: str
    among: Sequence[Option]

    def is_other_than(self, earlier: "Picked") -> bool:
        """Whether it is another thing altogether, and not the same thing renamed."""
        was_there = any(each.label == self.label for each in earlier.among)
        is_still_there = any(each.label == earlier.label for each in self.among)
        return self.label != earlier.label and (was_there or is_still_there)


class Scope(Struct, Generic[T, P]):
    game: GameActions
    table: T
    actor: P
    seat: Seat = SHARED
    given: dict[str, Any] = {}
    """The arguments read so far, by parameter name."""
    memo: dict[str, Any] = {}
    """A cache shared by one line's arguments. The table does not change while they are read."""
    wants_hints: bool = True
    """False while a typed word is only being looked up, so that costly hints can be left out."""
    wants_rare: bool = True
    """False if rare moves will be dropped from the list, so that costly ones can be left out."""
    is_saved: bool = False
    """The table is a saved one, not a move's working copy, so results about it may be cached."""
    is_recorded: bool = False
    """The line is from the history, so a partial name in it is a new name."""
    is_performed: bool = False
    """False for completions, forms and previews, which must not confirm a guess at a secret."""
    picked: dict[str, Picked] = {}
    """What each name or id typed so far was taken to mean."""

    def afresh(self, actor: Any = None) -> "Scope[T, P]":
        """A scope for another line on the same table, by the same actor unless one is given."""
        fresh = Scope(self.game, self.table, actor or self.actor, self.seat)
        fresh.wants_hints, fresh.is_saved = self.wants_hints, self.is_saved
        return fresh

    def actor_with(self, player_id: str) -> Any:
        actors = self.game.actors(self.table) if player_id else ()
        return next((each.value for each in actors if each.id == player_id), None)


AnyScope = Scope[Any, Any]
"""A scope of any game, for the core. Each game declares one with its own types."""
