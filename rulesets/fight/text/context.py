"""The table as a card's text sees it: whom it means, what it counts and what it tests."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from rulesets.core.cards.text.abilities import Condition
from rulesets.core.text import fold
from rulesets.fight.state import ADJACENT, Event, Fighter, Hit, Hits, Place, Slot, Table, Task
from rulesets.fight.text import meanings as m


def is_among(hit: Hit, hits: Hits | None, if_unknown: bool = False) -> bool:
    """A maneuver fired by its totals alone has no known timing."""
    if hits is None:
        return True
    distance = hit.distance or ADJACENT
    is_timing_known = hit.timing is not None or hit.is_basic
    return (
        (hits.section in (None, hit.section) or (hit.section is None and if_unknown))
        and (hits.timing in (None, hit.timing) or (not is_timing_known and if_unknown))
        and hits.is_basic in (None, hit.is_basic)
        and hits.nearest <= distance <= (hits.farthest or distance)
    )


def hits_shown(hits: Hits | None) -> str:
    hits = hits or m.ANY_HIT
    noun = hits.section or ("maneuver" if hits.is_basic is False else "hit")
    words = [hits.timing, hits.is_basic and "basic", noun, hits.farthest and "in its range"]
    return " ".join(each for each in words if isinstance(each, str))


class Context(Struct):
    """For one card. `you` is its owner."""

    table: Table
    you: Fighter
    event: Event | None = None
    task: Task | None = None
    leaving: Slot | None = None
    """The card itself, while it is only being checked and still lies face down."""

    def fighters(self, who: m.Who | None) -> list[Fighter]:
        table, opponent = self.table, self.table.opponent(self.you)
        match who:
            case "both":
                return [self.you, opponent]
            case "them" if self.task and self.task.subject:
                return [table.player(self.task.subject)]
            case "opponent" | "them":
                return [opponent]
            case "attacker":
                return [table.attacker]
            case "defender":
                return [table.defender]
        return [self.you]

    def speaks_of(self, who: m.Who, fighter: Fighter) -> bool:
        return any(each is fighter for each in self.fighters(who))

    def places(self, places: m.Places, who: m.Who | None = None) -> list[tuple[Fighter, Place]]:
        found: list[tuple[Fighter, Place]] = []
        for owner in self.fighters(who or places.owner):
            slots = [s for s in owner.slots if s.section in places.cards and s is not self.leaving]
            own: list[Place] = [*slots, *places.sections]
            found += [(owner, each) for each in own] + [(owner, "pool")] * places.has_pool
        return found

    def slots(self, places: m.Places, who: m.Who | None = None) -> list[tuple[Fighter, Slot]]:
        return [(owner, at) for owner, at in self.places(places, who) if isinstance(at, Slot)]

    def events(self, who: m.Who, name: str = "") -> list[tuple[Fighter, Event]]:
        return [
            (owner, event)
            for owner in self.fighters(who)
            for event in owner.events
            if not name or _is_called(event, name)
        ]

    def count(self, quantity: m.Quantity) -> int:
        return self._count(quantity) // quantity.per

    def _count(self, quantity: m.Quantity) -> int:
        hit, task, who, places = self.table.hit, self.task, quantity.who, quantity.places
        match quantity.what:
            case "distance":
                return (
                    hit.distance
                    if hit and hit.is_changing and hit.distance
                    else self.table.distance
                )
            case "health":
                return sum(each.health for each in self.fighters(who))
            case "concentration":
                return sum(owner.counters_in(place) for owner, place in self.places(places, who))
            case "time":
                return sum(slot.time for _, slot in self.slots(places, who))
            case "cards":
                return len(self.slots(places, who))
            case "events":
                return len(self.events(who, quantity.name))
            case "counters" if quantity.name:
                return max(
                    (each.counters for _, each in self.events(who, quantity.name)), default=0
                )
            case "counters":
                return self.event.counters if self.event else 0
        return {
            "over": task.over if task else 0,
            "on this": task.concentration if task else 0,
            "time on this": task.time if task else 0,
            "through": hit.through if hit else 0,
            "stopped": min(hit.damage, sum(hit.interrupts)) if hit else 0,
            "blocks": hit.blocks if hit else 0,
            "distraction": hit.distraction_caused if hit else 0,
        }[quantity.what]

    def meets(self, conditions: Iterable[Condition]) -> bool:
        return all(self._is_true(each.test) != each.is_negated for each in conditions)

    def _is_true(self, test: Any) -> bool:
        match test:
            case m.Between():
                return test.least <= self.count(test.quantity) <= test.most
            case m.Exceeds():
                return self.count(test.more) > self.count(test.less)
            case m.Not():
                return not self._is_true(test.test)
            case m.Has():
                done = (
                    f.last_deeds if test.is_last_turn else f.deeds for f in self.fighters(test.who)
                )
                return any(test.deed in each for each in done)
            case m.TurnOf():
                return self.speaks_of(test.who, self.table.active)
            case m.HitIs():
                hit = self.table.hit
                is_theirs = self.speaks_of(test.by, self.table.attacker)
                return bool(hit and is_theirs and is_among(hit, test.hits, self.task is None))
        raise AssertionError(test)


def _is_called(event: Event, name: str) -> bool:
    return fold(event.name).removeprefix("the ") == name.removeprefix("the ")
