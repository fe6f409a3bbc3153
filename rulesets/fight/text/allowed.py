"""Which abilities each kind of card can have. One that could be meant two ways is a reminder."""

import re
from typing import Any

from rulesets.core.cards.text.abilities import UNSTATED, USED, Ability, parts
from rulesets.fight.text import meanings as m
from rulesets.fight.text.meanings import ALL, Between, Quantity, Requires, When

# After "they lose 2 health and", a verb with no subject might be theirs.
_SHARED_SUBJECT = re.compile(
    r"(?i)\b(they|both|all (fighters|players)|must|can't|cannot)\b[^.]*\b(and|then|or) (?!you\b)"
)
_ONLY_ON_EVENTS = (m.Adjusts, m.Forbids, m.Farthest, m.EndThis, m.Counters)


def allows(kind: str, ability: Ability) -> bool:
    """`kind` is that of the card, with `maneuver` for all but a defense."""
    clauses = m.clauses_of(ability)
    doings = list(m.doings(*clauses))
    if len(doings) > 1 and _SHARED_SUBJECT.search(ability.text):
        return False
    if not all(_is_clear(each, kind, ability) for each in parts(ability)):
        return False
    for step in (step for clause in clauses for step in clause.steps):
        does = step.does.does if isinstance(step.does, m.Scaled) else step.does
        is_counted = step.each is not None or does is not step.does
        if is_counted and (
            abs(getattr(does, "n", 0)) in (0, ALL) or (step.each and does is not step.does)
        ):
            return False
    if isinstance(ability.trait, Requires | m.Adjusts | m.Forbids) and m.needs_outcome(ability):
        return False
    return _fits_an_event(ability, doings) if kind == "event" else _fits(kind, ability, doings)


def _is_clear(part: Any, kind: str, ability: Ability) -> bool:
    if name := getattr(part, "name", ""):  # only a capital shows that it is an event's name
        found = re.search(r"\W+".join(map(re.escape, name.split())), ability.text, re.IGNORECASE)
        return bool(found and found[0][0].isupper())
    if isinstance(part, Quantity):
        own = {"counters": ("event",), "over": ("maneuver", "defense")}
        return kind in own.get("over" if part.what.endswith("on this") else part.what, (kind,))
    if isinstance(part, m.Alter) and part.hits:
        return kind in ("defense", "modifier")
    if isinstance(part, Between):  # each of them, or the two together?
        return part.quantity.who != "both" or part.quantity.what in ("events", "counters")
    if isinstance(part, m.Shift) and part.is_from_this:
        return kind in ("maneuver", "defense")
    return kind == "event" or not isinstance(part, _ONLY_ON_EVENTS)


def _fits_an_event(ability: Ability, doings: list[Any]) -> bool:
    if ability.trait is not None:
        return isinstance(ability.trait, Requires | m.Costs | m.Adjusts | m.Forbids | m.Farthest)
    if any(isinstance(each, m.Keep) for each in doings):
        return False
    moment = ability.moment
    if isinstance(moment, When) and moment.who == "them":
        # In "each fighter draws at the end of their turn", only one of them does at a time.
        is_for_both = any(
            getattr(each, "who", getattr(each, "owner", "")) == "both" for each in parts(ability)
        )
        return m.one_at_a_time(ability) is not ability or not is_for_both
    is_about_a_hit = isinstance(moment, When) and moment.what in (
        "hit",
        "is hit",
        "attack",
        "block",
    )
    if getattr(moment, "least_damage", 0) and m.changes_hit(*ability.clauses):
        return False  # what gets through is known only once the hit can no longer change
    if m.changes_hit(*ability.clauses) or m.needs_outcome(ability):
        return is_about_a_hit or moment == USED
    if moment == UNSTATED:  # with a condition or an offer, it might hold for as long as the event
        first = ability.clauses[0]
        return not (first.conditions or first.is_optional or first.costs) and not any(
            isinstance(each, m.EndThis) for each in doings
        )
    return moment in (m.PLAYED, USED) or isinstance(moment, When)


def _fits(kind: str, ability: Ability, doings: list[Any]) -> bool:
    is_maneuver, moment = kind == "maneuver", ability.moment
    if isinstance(ability.trait, m.OverchargeLimit | m.NeedsNoWarning):
        return kind != "modifier"
    if ability.is_once_a_turn:
        return False
    if kind == "defense" and any(isinstance(each, m.Bonus) for each in doings):
        return False
    if is_maneuver:
        if any(isinstance(each, m.Prevent) for each in doings):
            return False
        return moment in (UNSTATED, m.PLAYED, m.BEFORE_DAMAGE, m.ON_HIT, m.OVERCHARGED)
    if isinstance(moment, When) and not moment.least_damage:
        is_an_answer = kind == "modifier" or getattr(m.as_condition(moment), "by", "") == "opponent"
        return is_an_answer and moment.what not in ("start", "end", "counters")
    own = (USED, m.ON_HIT) if kind == "modifier" else (m.OVERCHARGED,)
    return moment in (UNSTATED, m.PLAYED, *own)
