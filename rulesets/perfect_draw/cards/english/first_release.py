"""Reading text as the first release did, for the steps that it saved.

Players recorded the effect of a reminder by hand, as a later step. If that text were carried out
when the history is played again, the effect would happen twice. So each meaning that was added
since must be listed here.
"""

from functools import partial
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text import abilities as core
from rulesets.core.cards.text.patterns import Phrases
from rulesets.perfect_draw.cards.effects import Step
from rulesets.perfect_draw.cards.english.phrases import (
    LOOK_AT,
    PLACE_REST,
    SENT_FROM_HAND,
    TAKE_ONE,
    THEM,
)
from rulesets.perfect_draw.cards.vocabulary import OF_THE_CARD_PICKED, ONCE_A_DUEL, PEOPLE

_ADDED_MOMENTS = {
    *("blocking", "winning-clash", "defeating-warrior", "life-gained", "invoking"),
    *("opponent-attacks", "leaving", ONCE_A_DUEL),
}
_ADDED_WORDS = {
    *("recycle", "bury", LOOK_AT, TAKE_ONE, PLACE_REST),
    *("ally", "allies", THEM, "life-behind", "cannot-be-attacked"),
}
"""Verbs, targets, measures and traits."""


def narrowed(vocabulary: core.Vocabulary) -> core.Vocabulary:
    """The vocabulary without what was added since."""
    return replace(
        vocabulary,
        moments=_narrowed(vocabulary.moments),
        steps=_narrowed(vocabulary.steps),
        costs=_narrowed(vocabulary.costs),
        conditions=_narrowed(vocabulary.conditions),
        traits=_narrowed(vocabulary.traits),
        nouns={
            name: {
                pattern: each for pattern, each in table.items() if SENT_FROM_HAND not in pattern
            }
            for name, table in vocabulary.nouns.items()
        },
        allows=lambda ability: (
            _knew_the_controller(ability) and vocabulary.allows(paid_on_play(ability))
        ),
    )


def paid_on_play(ability: core.Ability) -> core.Ability:
    """With no moment, "Pay 1 life to…" happened once, as the card was played."""
    is_paid_for = ability.moment == core.UNSTATED and any(e.costs for e in ability.clauses[:1])
    return replace(ability, moment="played") if is_paid_for else ability


def _narrowed(table: Phrases) -> Phrases:
    return {pattern: partial(_unless_added, meaning) for pattern, meaning in table.items()}


def _unless_added(meaning: Any, /, **slots: Any) -> Any:
    meant = meaning(**slots) if callable(meaning) else meaning
    if isinstance(meant, str):
        return None if _ADDED_MOMENTS & set(meant.split()) else meant
    steps = core.parts_of_type(Step, meant)
    is_for_two = sum(each.target in PEOPLE for each in steps) > 1
    words = {word for e in steps for word in (e.verb, e.target, e.measure, e.trait, *e.more)}
    is_limited = any(each.limit or (each.verb == "search" and each.target) for each in steps)
    return None if is_for_two or is_limited or words & _ADDED_WORDS else meant


def _knew_the_controller(ability: core.Ability) -> bool:
    """A card's controller was understood only if an opponent's card was sure to be picked."""
    targets = [each.target for each in core.parts_of_type(Step, ability.clauses)]
    if not any(each in OF_THE_CARD_PICKED for each in targets):
        return True
    is_sure = all(
        after.only_if or before == core.Clause(before.choices[:1])
        for before, after in zip(ability.clauses, ability.clauses[1:], strict=False)
    )
    return is_sure and any(each.startswith("their-") for each in targets)
