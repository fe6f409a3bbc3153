"""What a game gives the reader, and what it gets back. `Any` is a meaning of the game's own."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple

from rulesets.core.cards.text.patterns import Phrases

UNSTATED = ""
"""The moment of an ability that names none."""
USED = "used"
"""The moment of "Once a turn, …" and "COST: …", which the player sets off."""
UNKNOWN = "unknown"
"""The moment of a reminder that opens with one that the game does not have."""


class Step(Struct, frozen=True):
    does: Any
    each: Any = None
    """What "for each" counts."""


class Condition(Struct, frozen=True):
    test: Any
    is_negated: bool = False


class Clause(Struct, frozen=True):
    """If its conditions hold and its costs are paid, the steps of one of its choices are done."""

    choices: tuple[tuple[Step, ...], ...]
    costs: tuple[Any, ...] = ()
    is_optional: bool = False
    conditions: tuple[Condition, ...] = ()
    only_if: Literal["", "done", "not done"] = ""
    """Whether the clause before must have been carried out: "if you do", or "otherwise"."""

    @property
    def steps(self) -> list[Step]:
        return [step for choice in self.choices for step in choice]

    def follows(self, was_done: bool) -> bool:
        """Whether it can come next, given whether the clause before was carried out."""
        return self.only_if in ("", "done" if was_done else "not done")

    def costs_and_steps(self, choice: int) -> list[Step]:
        """In order, for a choice counted from 1."""
        return [*map(Step, self.costs), *chain(*self.choices[choice - 1 : choice])]

    @property
    def is_one_plain_step(self) -> bool:
        return self == Clause((self.choices[0][:1],))


class Ability(Struct, frozen=True):
    """A trait, or clauses to carry out in order. With neither it is a reminder."""

    text: str
    """As it is printed."""
    moment: Any = UNSTATED
    clauses: tuple[Clause, ...] = ()
    conditions: tuple[Condition, ...] = ()
    """Part of the moment, so they govern every clause: "when played during your Surge"."""
    is_once_a_turn: bool = False
    trait: Any = None
    limit: Any = None
    """One of the game's own limits, from a sentence that ends the ability."""

    @property
    def is_automatic(self) -> bool:
        return bool(self.clauses) or self.trait is not None

    @property
    def steps(self) -> list[Step]:
        return [step for clause in self.clauses for step in clause.steps]


class Vocabulary(Struct, eq=False, kw_only=True):
    """Patterns are in lower case with no commas, and say "this" for the card itself."""

    moments: Phrases = {}
    """Whole, with their opening word: "when played"."""
    steps: Phrases = {}
    costs: Phrases = {}
    """What can come before "to" or a colon: "spend {n} passion"."""
    upkeeps: Phrases = {}
    """Steps that a player may take to avoid another: what follows "unless you"."""
    conditions: Phrases = {}
    """What follows "if", "while" or "unless", or a moment directly."""
    periods: Phrases = {}
    """Conditions that follow "during"."""
    counts: Phrases = {}
    """What follows "for each"."""
    traits: Phrases = {}
    """Keywords and statements that are no step: "piercer {n}", "costs {n} passion"."""
    limits: Phrases = {}
    """Whole sentences that limit the ability before them: "use this only once per duel"."""
    nouns: Mapping[str, Phrases] = {}
    """More tables, for the slots of any pattern."""
    allows: Callable[[Ability], bool] = lambda _: True
    """Whether the game can carry out an ability whose words are all known."""
    stands_alone: Callable[[Ability], bool] = lambda _: False
    """Whether a sentence with no moment is an ability of its own, wherever it comes."""
    can_fail: Callable[[Any], bool] = lambda _: False
    """Whether a step is done in full or not at all, so that "if you can't" may follow it."""
    examples: Sequence[str] = ()
    """Whole abilities that work, to offer beside a reminder."""


def parts(*meanings: Any) -> Iterator[Any]:
    """These and every meaning within them. A clause's come in the order in which they are done."""
    for each in meanings:
        if isinstance(each, Clause):
            yield from parts(each.conditions, each.costs, each.choices)
        elif isinstance(each, Struct):
            yield each
            yield from parts(*astuple(each))
        elif isinstance(each, tuple):
            yield from parts(*each)


def parts_of_type(kind: Any, *meanings: Any) -> list[Any]:
    return [each for each in parts(*meanings) if isinstance(each, kind)]
