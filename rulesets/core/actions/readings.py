"""The values that `get` reads and `set` corrects."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct

from rulesets.core.actions.kinds import Kind, Number, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import Value, capitalised, spelled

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
    """Gives the journal's words, if correcting this value changes a game's result."""
    keeper: Player | None = None
    """The player whose seat may correct it, if that is not its `owner`."""
    called: str = ""
    """What players call it, in the log and in lists, if its path would not be clear."""

    def may_be_set_from(self, seat: Seat) -> bool:
        keeper = self.keeper or self.owner
        return bool(self.store) and (seat.acts_for(keeper.id) if keeper else seat.runs_the_table)

    @property
    def path(self) -> str:
        return f"{self.owner.name}.{self.name}" if self.owner else self.name

    @property
    def seat_path(self) -> str:
        """The path by seat id, which is unambiguous even if a name repeats or is a game word."""
        return f"{self.owner.id}.{self.name}" if self.owner else self.name

    def option(self, offered: bool = True) -> Option:
        words = capitalised(re.sub(r"[.]|(?<=[a-z]{3})(?=\d)", " ", self.name))
        title = self.called or (f"{self.owner.name}: {words}" if self.owner else words)
        hint = spelled(self.value)
        return Option(self, self.path, self.seat_path, hint=hint, offered=offered, title=title)


class _Adjustable(Number):
    """A number that cannot be negative, so a sign can only mean adding or subtracting."""

    def __init__(self, kind: Number, now: int) -> None:
        super().__init__(kind.least, kind.most, kind.noun)
        self._now = now

    def take(self, words: Words, scope: AnyScope) -> Taken:
        count = 2 if words[0] in ("+", "-", "−", "–") else 1
        typed = re.sub("[−–]", "-", "".join(words[:count]))
        if not re.fullmatch(r"[+-]\d{1,18}", typed):
            return super().take(words, scope)
        total = self._now + int(typed)
        if not self.least <= total <= self.most:
            made = f"{self._now} {typed[0]} {typed[1:]} makes {total}"
            raise Invalid(f"{self.noun} must be from {self.least} to {self.most}, and {made}.")
        return total, words[count:]


def adjustable(kind: Kind, now: Value) -> Kind:
    """The kind of a new value for something that is `now`."""
    if isinstance(kind, Number) and kind.least >= 0 and type(now) is int:
        return _Adjustable(kind, now)
    return kind


def stored(
    holder: object, field: str, kind: Kind = COUNT, *, name: str = "", owner: Player | None = None
) -> Reading:
    """A reading of `holder.field`. If the holder is a player, that player owns the reading."""
    owner = owner or (holder if isinstance(holder, Player) else None)
    return Reading(
        name or field, getattr(holder, field), owner, kind, partial(setattr, holder, field)
    )
