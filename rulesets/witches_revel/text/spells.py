"""Which spells a phrase such as "each of your other strikes" means."""

from typing import Literal

from msgspec import Struct

from rulesets.core.cards.text.abilities import Ability
from rulesets.witches_revel.state import LANES, Place, SpellKind, Spot
from rulesets.witches_revel.text.context import Cannot, Context, Whose

Lanes = Literal["", "here", "beside", "there", "elsewhere"]
"""From this card's lane, except that "there" is the lane of the spell last spoken of."""


class Spells(Struct, frozen=True):
    named: Literal["", "this", "it"] = ""
    whose: Whose = "any"
    kind: SpellKind | None = None
    icon: str = ""
    lanes: Lanes = ""
    is_all: bool = False
    is_other: bool = False
    is_stitched: bool | None = None
    has_boosts: bool | None = None
    least: int = 0
    most: int | None = None
    """Of the Power or Resistance that `kind` gives it."""
    extreme: Literal["", "most", "least"] = ""

    def __str__(self) -> str:
        if self.named:
            return self.named
        whose = {"mine": " of yours", "theirs": " of your opponent's", "any": ""}[self.whose]
        return f"{'every' if self.is_all else 'a'} {self.kind or 'spell'}{whose}"

    def places(self, context: Context) -> list[Place]:
        found = [each for each in self._among(context) if self.fits(context, each)]
        if self.extreme and found:
            numbers = [number_of(context, each, self.kind) for each in found]
            best = max(numbers) if self.extreme == "most" else min(numbers)
            return [each for each, number in zip(found, numbers, strict=True) if number == best]
        return found

    def _among(self, context: Context) -> list[Place]:
        task = context.task
        if self.named:
            return task.it if self.named == "it" else [] if task.is_gone else [task.place]
        return [Place(w.id, n) for w in context.witches(self.whose) for n in LANES]

    def fits(self, context: Context, place: Place) -> bool:
        spot = context.table.spot_at(place)
        if not spot.spells or (self.kind and not spot.has(self.kind)):
            return False
        number = number_of(context, place, self.kind)
        return (
            self.is_where(context, place)
            and (not self.icon or context.has_icon(spot.names, self.icon))
            and self.is_stitched in (None, spot.is_stitched)
            and self.has_boosts in (None, spot.boosts > 0)
            and self.least <= number <= (number if self.most is None else self.most)
        )

    def is_where(self, context: Context, place: Place) -> bool:
        task = context.task
        if self.is_other and place in (task.it if not task.place.lane else [task.place]):
            return False
        is_theirs = any(each.id == place.witch for each in context.witches(self.whose))
        return is_theirs and place.lane in lanes_meant(context, self.lanes)


def lanes_meant(context: Context, lanes: Lanes) -> list[int]:
    """A witch or a ward is in no lane, so it counts from the spell last spoken of."""
    there = [each.lane for each in context.task.it]
    here = [context.task.place.lane] if context.task.place.lane else there
    match lanes:
        case "here":
            return here
        case "there":
            return there
        case "beside":
            return [n for n in LANES if n - 1 in here or n + 1 in here]
        case "elsewhere":
            return [n for n in LANES if n not in here]
    return list(LANES)


def main_kind(spot: Spot) -> SpellKind:
    return "strike" if spot.has("strike") else "shield"


def number_of(context: Context, place: Place, kind: SpellKind | None) -> int:
    spot = context.table.spot_at(place)
    is_power = (kind or main_kind(spot)) == "strike"
    return spot.power if is_power else spot.resistance(context.table.rules)


def unprotected(context: Context, places: list[Place], be: str) -> list[Place]:
    """Without those whose text says that they cannot be moved, or discarded."""

    def forbids(ability: Ability, place: Place) -> bool:
        trait = ability.trait
        if not (isinstance(trait, Cannot) and be in trait.be):
            return False
        return not trait.only_by_opponent or place.witch != context.witch.id

    return [
        place
        for place in places
        if not any(
            forbids(ability, place)
            for name in context.table.spot_at(place).names
            for ability in context.abilities_of(name)
        )
    ]
