"""The shape of a sentence, in any game. A sentence that could be read two ways has none."""

from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text.abilities import (
    UNSTATED,
    USED,
    Ability,
    Clause,
    Condition,
    Step,
    Vocabulary,
)
from rulesets.core.cards.text.patterns import Phrases

Steps = tuple[Step, ...]
Conditions = tuple[Condition, ...]
Clauses = tuple[Clause, ...]

ONCE_A_TURN = "[only] once (a|per|each|every) turn"
_MAY = "(you (may|can)|may) [choose to]"


def _steps(step: Step, rest: Steps = ()) -> Steps:
    return (step, *rest)


def _choices(first: Steps, rest: tuple[Steps, ...] = ()) -> tuple[Steps, ...]:
    return (first, *rest)


def _for_each(count: Any, steps: Steps) -> tuple[Steps, ...] | None:
    is_counted_twice = any(step.each is not None for step in steps)
    return None if is_counted_twice else (tuple(Step(step.does, count) for step in steps),)


def _conditions(test: Any, rest: Conditions = ()) -> Conditions:
    return (Condition(test), *rest)


def _if_before(conditions: Conditions, clause: Clause) -> Clause:
    return replace(clause, conditions=conditions)


def _if_after(clause: Clause, conditions: Conditions) -> Clause | None:
    """After "A and B", it might govern B alone."""
    return _if_before(conditions, clause) if len(clause.steps) == 1 else None


def _clauses(clause: Clause, rest: Clauses = ()) -> Clauses | None:
    if not rest or rest[0].only_if:
        return (clause, *rest)
    # The rest might be within a condition, cost or "may"; its "or" might take in this clause.
    is_plain = clause == Clause(clause.choices[:1])
    is_apart = len(rest[0].choices) == 1 or rest[0].is_optional
    return (clause, *rest) if is_plain and is_apart else None


def _unless_paid(clause: Clause, upkeep: Any) -> Clauses | None:
    """It is read as "you may pay; if you don't, …"."""
    payment = Clause(((Step(upkeep),),), is_optional=True)
    return (payment, replace(clause, only_if="not done")) if clause.is_one_plain_step else None


def _ability(
    clauses: Clauses, moment: Any = UNSTATED, conditions: Conditions = (), once: bool = False
) -> Ability:
    return Ability("", USED if once and moment == UNSTATED else moment, clauses, conditions, once)


def _moment_last(clauses: Clauses, moment: Any, once: bool = False) -> Ability | None:
    is_one_step = len(clauses) == 1 and len(clauses[0].choices[-1]) == 1
    return _ability(clauses, moment, once=once) if is_one_step else None


def _paid_for(
    costs: tuple[Any, ...], choices: tuple[Steps, ...], moment: Any = USED, once: bool = False
) -> Ability:
    return _ability((Clause(choices, costs, is_optional=True),), moment, once=once)


_SHAPE: dict[str, Phrases] = {
    "_once": {ONCE_A_TURN: True},
    "_step": {"[you] [also] {does=step} [for (each|every) {each=count}]": Step},
    "_steps": {"{step=_step} [[and|then|and then] {rest=_steps}]": _steps},
    "_alternatives": {
        "{step=_step} or {last=_step}": lambda step, last: ((step,), (last,)),
        "{step=_step} [or] {rest=_alternatives}": lambda step, rest: ((step,), *rest),
    },
    "_branches": {"{first=_steps} [or {rest=_branches}]": _choices},
    "_choices": {
        "{first=_steps}": _choices,
        "for (each|every) {count} {steps=_steps}": _for_each,
        "[either|choose one [:]] {choices=_alternatives}": lambda choices: choices,
        "(either|choose one [:]) {first=_steps} or {rest=_branches}": _choices,
    },
    "_costs": {"{cost} [and {rest=_costs}]": lambda cost, rest=(): (cost, *rest)},
    "_paid": {"[you] [{costs=_costs} to] {choices=_choices}": Clause},
    "_offer": {
        "{clause=_paid}": lambda clause: clause,
        _MAY + " {clause=_paid}": lambda clause: replace(clause, is_optional=True),
    },
    "_conditions": {"{test=condition} [and [if] {rest=_conditions}]": _conditions},
    "_if": {
        "[only] (if|while|as long as) {found=_conditions}": lambda found: found,
        "during {test=period}": _conditions,
        "unless {test=condition}": lambda test: (Condition(test, is_negated=True),),
    },
    "_guarded": {
        "{clause=_offer}": lambda clause: clause,
        "{conditions=_if} [then|:] {clause=_offer}": _if_before,
        "{clause=_offer} {conditions=_if}": _if_after,
    },
    "_link": {
        "(if|when) you (do|did) [so]": "done",
        "otherwise|if not|if you (don't|do not|didn't|did not)": "not done",
    },
    "_clause": {
        "[{link=_link}] {clause=_guarded}": lambda clause, link="": replace(clause, only_if=link)
    },
    "_clauses": {
        "{clause=_clause}": _clauses,
        "{clause=_clause} [and] then {rest=_clauses}": _clauses,
        "{clause=_clause} and {rest=_clauses}": lambda clause, rest: (
            None if rest[0].conditions else _clauses(clause, rest)
        ),
        "{clause=_clause} and {conditions=_if} {rest=_offer}": lambda clause, conditions, rest: (
            _clauses(clause, (_if_before(conditions, rest),))
        ),
        "{clause=_clause} {rest=_clauses}": lambda clause, rest: (
            (clause, *rest) if rest[0].only_if else None
        ),
    },
    "_body": {
        "{clauses=_clauses}": lambda clauses: clauses,
        "{clause=_offer} unless you {upkeep}": _unless_paid,
    },
    "ability": {
        "[{once=_once} [:]] [{moment} [{conditions=_conditions}] [:]] {clauses=_body}": _ability,
        "{conditions=_if} {moment} [:] {clauses=_clauses}": _ability,
        "[{moment}] {once=_once} [:] {clauses=_clauses}": _ability,
        "[{moment} [:]] {clauses=_clauses} {once=_once}": _ability,
        "[{once=_once}] {clauses=_clauses} {moment}": _moment_last,
        "[{once=_once} [:]] [{moment} [:]] {costs=_costs} : {choices=_choices}": _paid_for,
    },
    "continuation": {"[then|also] {clauses=_body}": lambda clauses: clauses},
    "fallback": {"if you (can't|cannot) {clause=_offer} [instead]": lambda clause: clause},
    "replacement": {
        "{conditions=_if} ({clause=_offer} instead|instead {clause=_offer})": _if_before,
        _MAY + " {clause=_paid} instead": lambda clause: replace(clause, is_optional=True),
    },
    "limit": {f"[(use|do) this [ability|effect]] {ONCE_A_TURN}": True},
    "opening": {"[{once=_once}] {moment}": lambda moment, once=False: moment, ONCE_A_TURN: USED},
}


def tables(vocabulary: Vocabulary) -> dict[str, Phrases]:
    return {
        **vocabulary.nouns,
        **_SHAPE,
        "moment": vocabulary.moments,
        "step": vocabulary.steps,
        "cost": vocabulary.costs,
        "upkeep": vocabulary.upkeeps,
        "condition": vocabulary.conditions,
        "period": vocabulary.periods,
        "count": vocabulary.counts,
        "trait": vocabulary.traits,
        "own_limit": vocabulary.limits,
    }
