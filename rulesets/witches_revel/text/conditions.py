"""What a card can count, and what it can test."""

from typing import Any, Literal

from msgspec import Struct

from rulesets.core.cards.text.abilities import Condition
from rulesets.core.text import fold
from rulesets.witches_revel import changes
from rulesets.witches_revel.events import Event, Happening
from rulesets.witches_revel.scoring import lane_results
from rulesets.witches_revel.state import SpellKind
from rulesets.witches_revel.text.context import Context, Whose
from rulesets.witches_revel.text.spells import Lanes, Spells, lanes_meant, number_of

# Counts


class Held(Struct, frozen=True):
    resource: str
    whose: Whose = "mine"

    def count(self, context: Context) -> int:
        return sum(changes.held(each, self.resource) for each in context.witches(self.whose))


class Paid(Struct, frozen=True):
    """What was last spent, lost or discarded."""

    def count(self, context: Context) -> int:
        return context.task.amount


class Groups(Struct, frozen=True):
    """As in "for every 3 Passion"."""

    n: int
    resource: str

    def count(self, context: Context) -> int:
        return changes.held(context.witch, self.resource) // self.n


class SpellCount(Struct, frozen=True):
    spells: Spells
    of: Literal["spells", "boosts"] | SpellKind = "spells"

    def count(self, context: Context) -> int:
        places = self.spells.places(context)
        if self.of == "spells":
            return len(places)
        if self.of == "boosts":
            return sum(max(0, context.table.spot_at(each).boosts) for each in places)
        return sum(number_of(context, each, self.of) for each in places)


class LaneCount(Struct, frozen=True):
    state: Literal["winning", "empty"]
    whose: Whose = "mine"
    lanes: Lanes = ""

    def count(self, context: Context) -> int:
        witches, meant = context.witches(self.whose), lanes_meant(context, self.lanes)
        if self.state == "empty":
            return sum(not any(each.spot(n).spells for each in witches) for n in meant)
        results = lane_results(context.table)
        return sum(any(results[n - 1].winner is each for each in witches) for n in meant)


# Tests


class Compare(Struct, frozen=True):
    counted: Any
    least: int = 1
    most: int | None = None

    def holds(self, context: Context) -> bool:
        count = self.counted.count(context)
        if isinstance(self.counted, SpellCount) and count:
            is_one = not self.counted.spells.is_all or (self.least, self.most) == (1, None)
            if is_one:  # so that "it" is that spell
                context.task.it = self.counted.spells.places(context)
        return bool(self.least <= count and (self.most is None or count <= self.most))


class More(Struct, frozen=True):
    one: Any
    other: Any

    def holds(self, context: Context) -> bool:
        return bool(self.one.count(context) > self.other.count(context))


class Not(Struct, frozen=True):
    test: Any

    def holds(self, context: Context) -> bool:
        return not self.test.holds(context)


class State(Struct, frozen=True):
    name: Literal["surging", "fatigued", "warded", "graced", "active", "final", "passed"]
    whose: Whose = "mine"

    def holds(self, context: Context) -> bool:
        table, (witch,) = context.table, context.witches(self.whose)
        states = {
            "surging": witch.surge_turns,
            "fatigued": witch.fatigue,
            "warded": witch.ward is not None,
            "graced": witch.has_gained_grace,
            "active": witch is table.active,
            "final": witch is table.active and table.final_turn,
            "passed": table.passed and table.last_turn == witch.id,
        }
        return bool(states[self.name])


class _HasOne(State, frozen=True):
    pass


HAS_ONE = _HasOne("warded", "theirs")
"""As in "discard your opponent's ward, if she has one"."""


class PlayedLastTurn(Struct, frozen=True):
    """A card of one of these kinds, or with none, this very card."""

    kinds: tuple[str, ...] = ()
    whose: Whose = "mine"

    def holds(self, context: Context) -> bool:
        task, (witch,) = context.task, context.witches(self.whose)
        return any(
            each.kind in self.kinds
            if self.kinds
            else (each.place, fold(each.name)) == (task.place, fold(task.card))
            for each in witch.played_last_turn
        )


# Moments


class Trigger(Struct, frozen=True):
    kinds: tuple[Happening, ...]
    by: Whose = "mine"
    is_this: bool = False
    card_kinds: tuple[str, ...] = ()
    spells: Spells | None = None
    is_beside_own: bool = False
    resource: str = ""
    conditions: tuple[Condition, ...] = ()

    def is_met(self, context: Context, event: Event, is_new: bool) -> bool:
        kinds = set(self.kinds) & set(event.kinds)
        if not kinds or not any(each is event.witch for each in context.witches(self.by)):
            return False
        if self.is_this:
            task = context.task
            is_among = fold(task.card) in map(fold, event.cards) and task.place == event.place
            is_meant = is_new if kinds == {"played"} else is_among
        else:  # a card is not yet in play as it is played, and is no longer as it leaves
            is_meant = not (is_new or context.task.is_gone) and self._is_about(context, event)
        return is_meant and context.meets(self.conditions)

    def _is_about(self, context: Context, event: Event) -> bool:
        if self.resource:
            return changes.is_same_resource(self.resource, event.resource)
        which = slice(-1, None) if "played" in event.kinds else slice(None)
        if self.card_kinds and not set(self.card_kinds) & set(event.card_kinds[which]):
            return False
        if self.is_beside_own and not event.is_beside_own:
            return False
        spells, place = self.spells, event.place
        if spells is None or place is None or not place.lane:
            return spells is None
        if spells.icon and not context.has_icon(event.cards[which], spells.icon):
            return False
        if event.is_gone:
            return spells.is_where(context, place)
        return spells.fits(context, place)
