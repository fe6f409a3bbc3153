"""The values that `get` reads and `set` corrects."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from rulesets.core.kinds import Kind, Number
from rulesets.core.options import Option
from rulesets.core.table import Player
from rulesets.core.text import Value, spelled

COUNT = Number(0, 9_999)


class Reading(Struct, eq=False):
    """A public value. Without `store` it is worked out from others and cannot be set."""

    name: str
    value: Value
    owner: Player | None = None
    kind: Kind = COUNT
    store: Callable[[Any], None] | None = None
    why_fixed: str = ""
    """Why it cannot be set just now, if at other times it can."""
    result: Callable[[], str] | None = None
    """For one whose correction is itself a result, the words for the journal."""

    @property
    def path(self) -> str:
        return f"{self.owner.name}.{self.name}" if self.owner else self.name

    @property
    def seat_path(self) -> str:
        """The path that stays clear when a name repeats or is one of the game's own words."""
        return f"{self.owner.id}.{self.name}" if self.owner else self.name

    def option(self, offered: bool = True) -> Option:
        return Option(self, self.path, self.seat_path, hint=spelled(self.value), offered=offered)


def stored(
    holder: object, field: str, kind: Kind = COUNT, *, name: str = "", owner: Player | None = None
) -> Reading:
    """A reading of `holder.field`. A player's own fields are filed under that player."""
    owner = owner or (holder if isinstance(holder, Player) else None)
    return Reading(
        name or field, getattr(holder, field), owner, kind, partial(setattr, holder, field)
    )
