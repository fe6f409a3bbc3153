"""Which abilities each kind of card can have. One that could be meant two ways is a reminder."""

import re
from typing import Any

from rulesets.core.cards.text.abilities import (
    UNSTATED,
    USED,
    Ability,
    Clause,
    Condition,
    Step,
    parts,
    parts_of_type,
)
from rulesets.witches_revel.changes import FIELDS
from rulesets.witches_revel.text.conditions import (
    HAS_ONE,
    Held,
    LaneCount,
    Paid,
    PlayedLastTurn,
    Trigger,
)
from rulesets.witches_revel.text.context import (
    Ban,
    Cannot,
    Costs,
    Effect,
    PlayOnly,
    is_ongoing,
    limit_of,
)
from rulesets.witches_revel.text.spells import Spells
from rulesets.witches_revel.text.steps import (
    GAIN_IT,
    Discard,
    DiscardWard,
    Modify,
    MoveSpell,
    Spend,
    Unboost,
)

_ABOUT_A_SPELL = {"played", "stitched", "replaced", "discarded", "offered", "moved", "boosted"}
_WITH_AN_AMOUNT = {"gained", "spent", "lost", "boosted"}


def is_always_ongoing(ability: Ability) -> bool:
    return any(each.lasts == "has" for each in parts_of_type(Modify, ability.clauses))


def is_all_or_nothing(effect: Effect) -> bool:
    if isinstance(effect, Spend):
        is_whole = effect.n == 1 or (isinstance(effect.n, int) and not effect.is_lost)
        return is_whole and effect.whose == "mine" and not effect.extent
    if isinstance(effect, Unboost):
        return effect.n == 1 and not effect.spells.is_all
    return isinstance(effect, Discard | MoveSpell) and not effect.spells.is_all


def allows(kind: str, ability: Ability) -> bool:
    if ability.trait is not None:
        return _is_trait_for(kind, ability.trait)
    if any(
        step.each is not None and not step.does.can_repeat for step in parts_of_type(Step, ability)
    ):
        return False
    if not all(
        _is_named(each.resource, ability.text) for each in parts_of_type(Held | Trigger, ability)
    ):
        return False
    is_timely = _can_be_ongoing(ability) if is_ongoing(ability) else _can_happen(kind, ability)
    return is_timely and _has_its_spells(kind, ability) and _has_its_amounts(ability)


def _is_named(resource: str, text: str) -> bool:
    """With no number before it, only its capital or "counter" shows that a word is a resource."""
    is_counter = re.search(f"(?i){resource} (counter|token)", text)
    return resource in FIELDS or resource in text or resource.upper() in text or bool(is_counter)


def _is_trait_for(kind: str, trait: Any) -> bool:
    if isinstance(trait, Cannot):
        return kind == "spell"
    if isinstance(trait, Ban):
        return not trait.is_here or (kind == "spell" and "ward" not in trait.deeds)
    if isinstance(trait, PlayOnly):  # the card is in no lane yet
        places = parts_of_type(Spells, trait) + parts_of_type(LaneCount, trait)
        if any(each.lanes or getattr(each, "named", "") for each in places):
            return False
    return kind != "witch" or not isinstance(trait, Costs | PlayOnly)


def _can_be_ongoing(ability: Ability) -> bool:
    """There is no moment at which to pay or to choose."""
    return all(
        len(clause.choices) == 1 and not (clause.costs or clause.is_optional)
        for clause in ability.clauses
    ) and all(
        isinstance(step.does, Modify)
        and step.does.is_ongoing
        and (step.does.spells.is_all or step.does.spells.named or step.does.spells.lanes == "here")
        for step in parts_of_type(Step, ability.clauses)
    )


def _can_happen(kind: str, ability: Ability) -> bool:
    first, *later = ability.clauses
    # With no moment, what is paid for may be meant for any turn, and not as the card is played.
    is_for_later = first.costs and (kind == "ward" or Discard(Spells("this")) in first.costs)
    if ability.moment == UNSTATED and (kind == "witch" or is_for_later):
        return False
    # "During your turn, …" is something to use only if it is offered.
    if ability.moment == USED and not (first.is_optional or first.costs or ability.is_once_a_turn):
        return False
    if limit_of(ability) == "game" and kind in ("spell", "ward"):  # copies look alike
        return False
    # As a sentence of its own, "this gets +1 Power" may be meant to hold all the time.
    unlinked = tuple(each for each in later if not each.only_if)
    if any(
        each.is_ongoing and each.spells.named != "it" for each in parts_of_type(Modify, unlinked)
    ):
        return False
    return not is_always_ongoing(ability)


def _has_its_spells(kind: str, ability: Ability) -> bool:
    """Whether "this", "it" and "this lane" each have something to mean."""
    if any(
        each.lanes == "beside" and each.whose == "any" for each in parts_of_type(Spells, ability)
    ):
        return False  # "an adjacent spell" may or may not take in the other side
    if not _is_it_clear(ability):
        return False
    if kind not in ("ward", "witch"):
        return True
    triggers = parts_of_type(Trigger, ability.moment)
    is_played = any(each.is_this for each in triggers) or PlayedLastTurn() in parts(ability.moment)
    if any(each.lanes for each in parts_of_type(Spells | LaneCount, ability.moment)) or (
        kind == "witch" and is_played
    ):
        return False
    has_spell = bool(triggers) and all(
        set(each.kinds) <= _ABOUT_A_SPELL and not each.is_this for each in triggers
    )
    discards_itself = Discard(Spells("this")) if kind == "ward" else None
    found = list(parts((ability.conditions, ability.clauses)))
    for before, part in zip([None, *found], found, strict=False):
        if isinstance(part, MoveSpell) and part.to == "here":
            return False
        if isinstance(part, Spells | LaneCount):
            named = getattr(part, "named", "")
            if named == "this" and (before is None or before != discards_itself):
                return False
            if (named == "it" or part.lanes) and not has_spell:
                return False
            has_spell |= isinstance(part, Spells) and not named
    return True


def _is_it_clear(ability: Ability) -> bool:
    """A condition that finds a spell makes that one "it", which the card may not mean."""
    spells = parts_of_type(Spells, *(clause.choices for clause in ability.clauses))
    meant = {each.kind for each in spells if each.named == "it" and not each.is_all}
    conditions = parts_of_type(Condition, ability.conditions, ability.clauses)
    tested = {each.kind for each in parts_of_type(Spells, *conditions) if each.named != "it"}
    if not (meant and tested) or meant == tested != {None}:  # "opposite a shield, … that shield"
        return True
    has_own_spell = any(each.spells for each in parts_of_type(Trigger, ability.moment))
    return meant == {None} and not (has_own_spell or parts_of_type(Spells, ability.conditions))


def _has_its_amounts(ability: Ability) -> bool:
    """Whether "that much", "for each" and "gain it" each have one thing to mean."""
    triggers = parts_of_type(Trigger, ability.moment)
    has_amount = bool(triggers) and all(set(each.kinds) <= _WITH_AN_AMOUNT for each in triggers)
    measured: list[Effect] = []
    for part in parts(ability.clauses):
        if isinstance(part, Effect) and part.is_measured:
            measured.append(part)
        elif _is_unclear(part, measured, has_amount):
            return False
    return all(_have_their_pronouns(clause) for clause in ability.clauses)


def _is_unclear(part: Any, measured: list[Effect], has_amount: bool) -> bool:
    if isinstance(part, Paid):
        return len(measured) > 1 or not (measured or has_amount)
    # After spending Passion, "for each Passion" may be what was spent or what is left.
    spent = [Held(each.resource) for each in measured if isinstance(each, Spend)]
    return isinstance(part, Step) and part.each in spent


def _have_their_pronouns(clause: Clause) -> bool:
    found = list(parts(clause))
    if GAIN_IT in found and parts_of_type(Held, clause.conditions) != [Held("grace")]:
        return False
    return HAS_ONE not in found or DiscardWard("theirs") in found
