"""Naming a face-down card or a section, in a typed line or a form."""

from collections.abc import Callable
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.text import digit_key, fold
from rulesets.fight.state import SECTIONS, Fighter, FightScope, Place, Section, Slot

_ALIASES = {"defense": ("defence",), "movement": ("move",)}


class _Places(Pick):
    def is_whole(self, typed: str, scope: FightScope) -> bool:
        begun = [each for each in self.options(scope) if fold(each.label).startswith(fold(typed))]
        return [fold(each.label) for each in begun] == [fold(typed)]

    def may_start_with_digit(self, scope: FightScope) -> bool:
        return True  # the digits are the cards' own keys, so a menu must not hand them out


def key_of(slot: Slot) -> str:
    return digit_key(slot.key)


def name_of(place: Place) -> str:
    return place.label if isinstance(place, Slot) else place


def counters_on(slot: Slot) -> str:
    return f"Concentration {slot.concentration}, Time {slot.time}" + (", held" if slot.cap else "")


def _slots(fighter: Fighter, is_offered: Callable[[Slot], bool] = lambda _: True) -> list[Option]:
    return [
        Option(slot, slot.label, hint=counters_on(slot), key=key_of(slot), offered=is_offered(slot))
        for slot in fighter.slots
    ]


def _defenders(is_offered: Callable[[Slot], bool]) -> Pick:
    return _Places("face-down card", lambda scope: _slots(scope.table.defender, is_offered))


def _sections(scope: FightScope) -> list[Option]:
    # No letter picks a section, since "a" may be the start of "a1".
    return [
        Option(
            section,
            section,
            aliases=_ALIASES.get(section, ()),
            hint=f"Concentration {scope.actor.counters_in(section)}",
        )
        for section in SECTIONS
    ]


def _targets(scope: FightScope) -> list[Option]:
    return _slots(scope.actor) + _sections(scope)


def _anywhere(scope: FightScope) -> list[Option]:
    pool = Option("pool", "pool", hint=f"Concentration {scope.actor.pool}", key="0")
    return [pool, *_targets(scope)]


OwnSection = Annotated[Section, Pick("section", _sections)]
OwnSlot = Annotated[
    Slot, _Places("face-down card", lambda scope: _slots(scope.actor)), Asked("Card")
]
DefenseSlot = Annotated[
    Slot, _defenders(lambda slot: slot.section == "defense"), Asked("Defense card")
]
SlotWithTime = Annotated[Slot, _defenders(lambda slot: slot.time > 0), Asked("Defender's card")]
Target = Annotated[Slot | Section, _Places("card or section", _targets), Asked("Card or section")]
Anywhere = Annotated[Place, _Places("card or section", _anywhere)]
