"""Translating the abilities that the core's reader finds into a duel's effects."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from rulesets.core.cards.text import abilities as core
from rulesets.core.cards.text.reader import read
from rulesets.core.cards.text.report import remarks
from rulesets.perfect_draw.cards.effects import HAS, Effect, Step, faults, parse
from rulesets.perfect_draw.cards.english import nouns, phrases
from rulesets.perfect_draw.cards.english.nouns import IT
from rulesets.perfect_draw.cards.english.phrases import (
    FOUND,
    LOOK_AT,
    ON_ARRIVAL,
    PLACE_REST,
    SHUFFLE,
    STATED,
    TAKE_ONE,
    THAT_MANY,
    THEM,
    THEY,
    TOLD,
)
from rulesets.perfect_draw.cards.vocabulary import (
    GROUPS,
    OF_THE_CARD_PICKED,
    ONCE_A_DUEL,
    ONE_CARD,
    PAYMENTS,
    PEOPLE,
    TESTS,
    USED,
    VERBS,
)

_NAME_A_CARD = ("opponent-summons", "opponent-attacks", "opponent-casts", "ally-enters")
_INVOLVE_ANOTHER = (
    *("ally-destroyed", "defeating", "defeating-warrior", "attacked", "blocking"),
    *("clashing", "winning-clash", "opponent-attacked"),
)
_NAME_AN_OPPONENT = ("damaging", "opponent-casts", "opponent-summons", "opponent-attacked")
_ONLY_AT = {
    "survive": ("last-life",),
    "rise": ("destroyed",),
    "counter": ("opponent-casts", "opponent-summons"),
}


class Words(NamedTuple):
    """A text, and whatever else decides how it is read."""

    text: str
    name: str
    stays: bool
    """Whether the card stays in play, as a warrior or an item does."""
    homebrew: tuple[str, ...]


class _Unclear(Exception):
    """Every word of a sentence is known, but its meaning is ambiguous or cannot be carried out."""


def _need(holds: object) -> None:
    if not holds:
        raise _Unclear


@lru_cache(maxsize=64)
def _vocabulary(stays: bool, homebrew: tuple[str, ...]) -> core.Vocabulary:
    return core.Vocabulary(
        moments=phrases.MOMENTS,
        steps=phrases.STEPS,
        costs=phrases.COSTS,
        conditions=phrases.CONDITIONS,
        counts={"{measure}": lambda measure: measure},
        traits=nouns.STATEMENTS,
        limits=phrases.LIMITS,
        nouns=nouns.nouns(homebrew) | phrases.NOUNS,
        allows=partial(_can_be_done, stays),
        stands_alone=lambda ability: stays and _is_a_statement(ability),
        examples=[
            each for each in phrases.EXAMPLES if stays or not re.search(r"this\b|turn,", each)
        ],
    )


def _is_a_statement(ability: core.Ability) -> bool:
    """Whether it is like "Your warriors have Blocker", which never continues an earlier one."""
    steps = [step for each in ability.clauses for part in each.steps for step in part.does]
    if not steps or ability.clauses[0].only_if or steps[0].target in (IT, "same"):
        return False
    return all(
        each.span == ON_ARRIVAL or (each.span == STATED and each.target in GROUPS) for each in steps
    )


def _abilities(words: Words) -> tuple[core.Ability, ...]:
    return read(_vocabulary(words.stays, words.homebrew), words.text, words.name)


def effects_in(words: Words) -> Iterator[Effect]:
    """The effects of a text. A sentence that is not understood becomes a reminder."""
    for ability in _abilities(words):
        if ability.is_automatic:
            yield from _effects(words.stays, ability)
        else:
            moment = {core.UNKNOWN: "", core.USED: "once-a-turn"}.get(
                ability.moment, ability.moment
            )
            if moment.startswith(ONCE_A_DUEL):
                moment = "" if "any-time" in moment else moment.removeprefix(ONCE_A_DUEL)
            for each in (moment.split() if words.stays else []) or [""]:
                yield Effect(each.partition(":")[0], [[Step("remind")]], text=ability.text)


def examples_for(words: Words) -> list[str]:
    found = remarks(_vocabulary(words.stays, words.homebrew), _abilities(words))
    return [each.text for each in found if each.label == "This would work"]


def _can_be_done(stays: bool, ability: core.Ability) -> bool:
    try:
        _effects(stays, ability)
    except _Unclear:
        return False
    return True


def _limited(ability: core.Ability) -> core.Ability:
    """Read "A. Use this only once per duel." as "Once per duel, A." """
    is_used = ability.moment in (core.UNSTATED, core.USED)
    # "Your warriors have Blocker" is not something to use.
    _need(not is_used or all(step.span != STATED for each in ability.steps for step in each.does))
    moment = "any-time" if is_used else ability.moment.removeprefix(f"{ONCE_A_DUEL} ")
    return replace(ability, moment=f"{ONCE_A_DUEL} {moment}")


def _effects(stays: bool, ability: core.Ability) -> list[Effect]:
    if ability.limit:
        ability = _limited(ability)
    if ability.trait:
        found = [Effect(HAS, [[ability.trait]])]
    else:
        found = [
            each
            for moment in _moments(ability, stays)
            for effect in _joined(ability, moment)
            for each in _resolved(effect, ability, stays)
        ]
        if ONCE_A_DUEL in ability.moment:
            _need(stays and len(found) == 1)
            found = [replace(found[0], is_once_a_duel=True)]
    _need(not any(faults(each.phrase for each in found)))
    return [parse(each.phrase) for each in found]


def _moments(ability: core.Ability, stays: bool) -> list[str]:
    # On a card that stays, "Pay 1 life to…" is used when its player likes, as "Pay 1 life: …" is.
    is_paid_for = stays and ability.moment == core.UNSTATED and ability.clauses[0].costs
    if ability.moment == core.USED or is_paid_for:
        return ["once-a-turn" if ability.is_once_a_turn else "any-time"]
    _need(not ability.is_once_a_turn)
    return str(ability.moment).removeprefix(ONCE_A_DUEL).split() or ["played"]


def _joined(ability: core.Ability, moment: str) -> list[Effect]:
    """Join clauses into as few effects as possible, so that their steps keep their order."""
    effects: list[Effect] = []
    is_open, (moment, *awaited) = False, moment.split(":")
    for clause in ability.clauses:
        _need(clause.only_if != "not done")
        opening = [*map(_test, clause.conditions), *_costs(clause)]
        choices = [_after(opening, _steps(choice)) for choice in clause.choices]
        is_simple = len(choices) == 1 and not clause.is_optional
        # "Its controller draws" needs a card to have been picked, whatever that depended on.
        is_about_it = all(each.target in OF_THE_CARD_PICKED for each in choices[0])
        is_sequel = is_about_it and bool(effects) and len(effects[-1].choices) == 1
        if clause.only_if:
            _need(is_simple and len(effects[-1].choices) == 1)
            paid = [_as_cost(each) for each in effects[-1].choices[0]]
            effects[-1].choices = [_after(paid, choices[0])]
        elif (is_open or is_sequel) and is_simple:
            effects[-1].choices[0] += choices[0]
        else:
            effects.append(Effect(moment, choices, clause.is_optional))
        is_open = is_simple and not (opening or clause.only_if) and (is_open or not is_sequel)
    tests = [*map(_test, ability.conditions)]
    if awaited:
        tests.insert(0, Step("at-least", int(awaited[0]), measure="counters", name=awaited[1]))
    if tests:
        _need(len(effects) == 1)
        effects[0].choices = [_after(tests, each) for each in effects[0].choices]
    _need(len(effects) == 1 or moment not in USED)
    return effects


def _after(needed: list[Step], steps: list[Step]) -> list[Step]:
    """Put the needed steps first, linked so that the rest happen only if they do."""
    if not needed:
        return steps
    first, *others = needed
    return [first, *(replace(each, is_apart=False) for each in (*others, steps[0])), *steps[1:]]


def _test(condition: core.Condition) -> Step:
    test: Step = condition.test
    verb = TESTS[(TESTS.index(test.verb) + condition.is_negated) % 2]
    return replace(test, verb=verb, is_apart=True)


def _as_cost(step: Step) -> Step:
    is_payment = step.verb in PAYMENTS and step.target not in PEOPLE.keys() - {"me"}
    return replace(step, is_cost=is_payment and not step.measure)


def _costs(clause: core.Clause) -> list[Step]:
    return [replace(step, is_cost=True, is_apart=True) for cost in clause.costs for step in cost]


def _steps(choice: tuple[core.Step, ...]) -> list[Step]:
    steps = []
    for each in choice:
        measure, name = each.each or ("", "")
        _need(not measure or len(each.does) == 1)
        for step in each.does:
            counted = replace(step, measure=measure, name=name) if measure else step
            steps.append(replace(counted, is_apart=True))
    return steps


def _resolved(effect: Effect, ability: core.Ability, stays: bool) -> list[Effect]:
    """The effect with "it" resolved, and each step at a moment when a duel can carry it out."""
    moment, steps = effect.moment, effect.steps
    _need(stays or moment == "played")
    if stays and ability.moment == core.UNSTATED and any(each.is_test for each in steps):
        # An effect that switches on and off with its condition is not supported.
        _need(not re.search(r"(?i)\b(while|long as)\b", ability.text))
        _need(all(each.span != STATED for each in steps))
    if any(each.span == ON_ARRIVAL for each in steps):
        _need(stays and len(steps) == 1 and ability.moment == core.UNSTATED)
        return [Effect("entering", [[replace(steps[0], span="")]], effect.is_optional)]
    is_stated = all(
        each.span in (STATED, "while-here") and each.target in (*GROUPS, IT) for each in steps
    )
    if stays and (moment == "in-play" or (is_stated and ability.moment == core.UNSTATED)):
        _need(len(effect.choices) == 1 and not effect.is_optional)
        _need(all(each.span in ("", STATED, "while-here") for each in steps))
        lasting = _chain(effect.choices[0], "in-play", ability.text, stays)
        return [Effect("in-play", [[replace(each, span="")]]) for each in lasting]
    if stays and ability.moment == core.UNSTATED:  # or it would be done just once, on play
        _need(not (steps[0].span == STATED and steps[0].target in GROUPS))
    choices = [_chain(each, moment, ability.text, stays) for each in effect.choices]
    if any(each.span == "while-here" for each in steps) and ability.moment == core.UNSTATED:
        moment = "entering"
    # These need no "may": using a card is optional, and so is an extra play.
    is_allowed = all(each.verb in ("extra-card", "extra-staple") for each in steps)
    return [Effect(moment, choices, effect.is_optional and moment not in USED and not is_allowed)]


def _chain(steps: list[Step], moment: str, text: str, stays: bool) -> list[Step]:
    done: list[Step] = []
    for written in _with_people(_merged(steps), text, moment):
        step = _aimed(written, done, moment)
        _need((moment, step.span) != ("turn-end", "this-turn"))  # it would last through the next
        _need(moment in _ONLY_AT.get(step.verb, (moment,)))
        is_about_itself = step.target == "self" or step.span == "while-here" or step.verb == "equip"
        is_here = stays and moment != "leaving" and (moment != "destroyed" or step.verb == "bounce")
        _need((is_here or not is_about_itself) and (stays or step.measure != "counters"))
        _need(not (step.measure and " on it" in text and any(map(_picks, done))))
        _need(step.target not in OF_THE_CARD_PICKED or _follows_a_pick(step, done))
        # "Your Weak warriors are Strengthened and gain Blocker" would miss them the second time.
        _need(not any(_leaves_its_group(each, step) for each in done))
        # With real cards such a search can be declined, and later steps would go with it.
        _need(not any(each.verb == "search" and each.target for each in done))
        if step.verb == "bury":  # "a card" could be in a hand, and "it" could be a card drawn
            _need("card" not in step.target or not re.search(r"(?i)\bcards? to\b", text))
            _need((written.target, step.target) != (IT, "self") or not done)
        if step.verb == "create" and step.name:
            step = replace(step, name=_as_printed(step.name, text))
        done.append(step)
    return _counter_first(done)


def _merged(steps: list[Step]) -> list[Step]:
    """The steps, with "draw that many", "shuffle" and the like merged into the step before."""
    done: list[Step] = []
    for step in steps:
        before = done[-1] if done else Step("")
        if (before.verb, step.verb) == ("discard-hand", THAT_MANY):
            done[-1] = replace(before, verb="redraw")
        elif (before.span, step.verb, step.target) == (FOUND, "bounce", IT):
            done[-1] = replace(before, span="")
        elif [each.verb for each in (*done[-2:], step)] == [LOOK_AT, TAKE_ONE, PLACE_REST]:
            done[-2:] = [replace(done[-2], verb="look", target=step.target)]
        elif not (step.verb == SHUFFLE and before.verb.startswith("search")):
            done.append(step)
    _need(all(each.verb in VERBS for each in done))
    return done


def _with_people(steps: list[Step], text: str, moment: str) -> Iterator[Step]:
    person = ""
    for before, step in zip([Step(""), *steps], steps, strict=False):
        if before.span == TOLD and before.target != "me" and step.target == "me":
            _need(re.search(r"(?i)(\.|\byou) (draw|gain|lose|discard|mill|create)\b", text))
        if step.target == THEY:
            _need(person in PEOPLE and person != "anyone")
        elif step.target == THEM:
            if person in ("", "me", "self") and moment in _NAME_AN_OPPONENT:
                person = "opponent"
            _need(person in PEOPLE and person not in ("anyone", "me"))
        else:
            person = step.target
        yield replace(step, target=person, span="" if step.span == TOLD else step.span)


def _picks(step: Step) -> bool:
    return step.target in ONE_CARD or step.verb in ("revive", "create")


def _follows_a_pick(step: Step, done: list[Step]) -> bool:
    """Whether one card was picked, and nobody else named since. An offer stores only one person."""
    since = (each for each in reversed(done) if each.target not in (step.target, "same", "me"))
    before = next(since, Step(""))
    is_one_card = sum(map(_picks, done)) == 1
    return before.target in ONE_CARD and is_one_card


def _leaves_its_group(earlier: Step, step: Step) -> bool:
    is_changed = earlier.verb in ("strengthen", "weaken", "become") and earlier.target in GROUPS
    return is_changed and bool(step.limit)


def _aimed(step: Step, done: list[Step], moment: str) -> Step:
    picks = [each for each in done if _picks(each)]
    is_named = bool(picks) or moment in _NAME_A_CARD
    if "other-" in step.target and step.target in ONE_CARD:
        if step.verb == "fight":  # which is never with the card picked
            step = replace(step, target=step.target.replace("other-", ""))
        else:  # after a card has been named, "another" could be besides that one or this one
            _need(not is_named)
    if step.target == IT:
        is_for_itself = step.verb in ("strengthen", "grant", "add-counter", "extra-attack")
        _need(
            is_named
            or moment not in _INVOLVE_ANOTHER
            or (is_for_itself and moment != "ally-destroyed")
        )
        _need(is_named or moment != "invoking")  # it could be the invocation
        _need(is_named or not any(each.verb.startswith(("search", "return")) for each in done))
        step = replace(step, target="same" if is_named else "self")
    if step.target == "same":
        _need(
            (is_named or moment in ("attacked", "blocking")) and not (picks and picks[-1].count > 1)
        )
        before = done[-1] if done else Step("")
        is_changed = before.verb in ("strengthen", "weaken", "grant", "become", "silence")
        # In "Strengthen it and give it Blocker this turn", the end may be for both.
        _need(not is_changed or before.span or step.span in ("", STATED))
    if picks and picks[-1].verb == "equip" and step.target == "same" and step.span in ("", STATED):
        return replace(step, span="" if step.verb == "extra-attack" else "while-here")
    return replace(step, span="") if step.span == STATED else step


def _as_printed(name: str, text: str) -> str:
    """A token's name as the text spells it. A lower-case word before "warrior" is not a name."""
    found = re.search(rf"(?i)\b(named |called )?[\"{{]?({re.escape(name)})\b\"?( token)?", text)
    _need(found and (found[1] or found[3] or found[2][0].isupper()))
    assert found
    return found[2] if found[2][0].isupper() else name.title()


def _counter_first(steps: list[Step]) -> list[Step]:
    """Put a counter before its cost. Countering restores the duel, which would refund the cost."""
    counters = [each for each in steps if each.verb == "counter"]
    if not counters or steps[0].verb == "counter":
        return steps
    _need([(each.verb, each.target) for each in steps[:-1]] == [("sacrifice", "self")])
    return [counters[0], replace(steps[0], is_cost=False, is_apart=False)]
