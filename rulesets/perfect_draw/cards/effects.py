"""Effects are short phrases: `[MOMENT] [may] STEP [then|and STEP]… [or …]`, or one trait.

A step is a verb and, in any order, its number, strength, trait, target and span. A name comes last:
`each-turn create 2 weak blocker named Rat`, `damage 1 or draw 1`, `piercer 1`. A step after `then`
needs the one before to have happened, and one after `and` does not.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import fold, nearest, one_line, quoted
from rulesets.perfect_draw.cards import vocabulary as words_for
from rulesets.perfect_draw.cards.records import STRENGTHS
from rulesets.perfect_draw.cards.vocabulary import (
    HOMEBREW,
    MEASURES,
    MOMENTS,
    ONCE_A_DUEL,
    SPANS,
    TRAITS,
    VERBS,
)

LARGEST_COUNT = 9
_LARGEST_TESTED = 99
HAS = "has"
"""The verb and moment of a bare trait."""


class Step(Struct, frozen=True):
    verb: str
    count: int = 1
    strength: str = ""
    trait: str = ""
    value: int = 1
    """The trait's number."""
    target: str = ""
    span: str = ""
    more: tuple[str, ...] = ()
    """A token's other traits, as phrases."""
    is_item: bool = False
    measure: str = ""
    name: str = ""
    """The name of a token, or of a kind of counter."""
    is_cost: bool = False
    is_apart: bool = False
    """Whether it happens even if the step before had nothing to work on."""
    limit: str = ""

    @property
    def trait_phrase(self) -> str:
        return f"{self.trait} {self.value}" if is_numbered(self.trait, self.value) else self.trait

    @property
    def traits(self) -> list[str]:
        return [self.trait_phrase, *self.more] if self.trait else []

    @property
    def is_test(self) -> bool:
        return self.verb in words_for.TESTS

    @property
    def phrase(self) -> str:
        if self.verb == HAS:
            return self.trait_phrase
        parts = (
            "cost" * self.is_cost,
            self.verb,
            str(self.count) if "count" in VERBS[self.verb].takes else "",
            self.strength,
            "item" * self.is_item,
            *self.traits,
            self.target,
            self.limit,
            self.span,
            "per" if self.measure and not self.is_test else "",
            self.measure,
            f"named {self.name.replace(' ', '_')}" if self.name else "",
        )
        return " ".join(filter(None, parts))


class Effect(Struct):
    moment: str
    choices: list[list[Step]]
    is_optional: bool = False
    text: str = ""
    """What a reminder says."""
    is_once_a_duel: bool = False

    @property
    def first(self) -> Step:
        return self.choices[0][0]

    @property
    def steps(self) -> list[Step]:
        return [step for choice in self.choices for step in choice]

    @property
    def phrase(self) -> str:
        unsaid = ("any-time" if self.is_once_a_duel else "played", HAS)
        moment = "" if self.moment in unsaid else f"{self.moment} "
        limit = f"{ONCE_A_DUEL} " * self.is_once_a_duel
        return limit + moment + as_phrase(self.choices, self.is_optional)


def is_trait(word: str) -> bool:
    return word in TRAITS or (word.startswith(HOMEBREW) and len(HOMEBREW) < len(word) < 78)


def is_numbered(trait: str, value: int) -> bool:
    return "#" in TRAITS.get(trait, "") or (trait.startswith(HOMEBREW) and value > 1)


def homebrew_trait(name: str) -> str:
    return HOMEBREW + "_".join(re.findall(r"[^\s{}=]+", fold(name)))[:60]


def traits_of(effects: Iterable[Effect]) -> dict[str, int]:
    traits: dict[str, int] = {}
    for effect in effects:
        if effect.moment == HAS:
            step = effect.first
            traits[step.trait] = traits.get(step.trait, 0) + step.value
    return traits


def as_phrase(choices: Sequence[Sequence[Step]], is_optional: bool = False) -> str:
    def chain(steps: Sequence[Step]) -> str:
        later = (f" {'and' if each.is_apart else 'then'} {each.phrase}" for each in steps[1:])
        return "".join([*(each.phrase for each in steps[:1]), *later])

    return ("may " if is_optional else "") + " or ".join(map(chain, choices))


def tidied(phrase: str) -> str:
    """The phrase in lower case, except for names."""
    pieces = re.split(
        r"(?i)(?<= named )(.+?)(?= (?:then|and|or) |$)", one_line(re.sub("[{}=,]", " ", phrase))
    )
    return "".join(each if n % 2 else each.casefold() for n, each in enumerate(pieces)).replace(
        '"', ""
    )


@lru_cache(maxsize=1024)
def parse(phrase: str) -> Effect:
    """The result is shared between callers, who must not change it."""
    words = tidied(phrase).split()
    if words and is_trait(words[0]):
        return Effect(HAS, [[_step(HAS, words, words_for.Verb("", "trait"))]])
    is_once = words[:1] == [ONCE_A_DUEL]
    words = words[is_once:]
    has_moment = words and words[0] in MOMENTS.keys() - {ONCE_A_DUEL}
    moment = words.pop(0) if has_moment else "any-time" if is_once else "played"
    is_optional = words[:1] == ["may"]
    choices = [_chain(choice) for choice in " ".join(words[is_optional:]).split(" or ")]
    effect = Effect(moment, choices, is_optional, is_once_a_duel=is_once)
    if moment == "in-play":
        _check_lasting(effect)
    return effect


def _chain(choice: str) -> list[Step]:
    pieces = ["", *re.split(" (then|and) ", choice)]
    return [
        _verb_step(step.split(), link == "and")
        for link, step in zip(pieces[::2], pieces[1::2], strict=True)
    ]


def _check_lasting(effect: Effect) -> None:
    step = effect.first
    is_plain = effect.choices == [[step]] and not (effect.is_optional or effect.is_once_a_duel)
    if not is_plain or step.verb not in words_for.LASTING_VERBS:
        raise Invalid("After in-play comes one of strengthen, weaken, grant, tension and remind.")
    if step.target in (*words_for.ONE_CARD, "same"):
        raise Invalid("After in-play name a group, such as my-warriors, or use while-here.")
    if step.limit and step.verb != "grant":  # it would take them out of the group
        raise Invalid("After in-play, only grant can be limited by strength.")


def _verb_step(words: list[str], is_apart: bool) -> Step:
    is_cost = words[:1] == ["cost"]
    verb, *words = words[is_cost:] or [""]
    if verb not in VERBS:
        hint = nearest(verb, [*VERBS, *TRAITS, *MOMENTS]) if verb else ""
        raise Invalid(f"There is no effect {quoted(verb)}.{hint or ' Try draw 1, or remind.'}")
    step = _step(verb, words, VERBS[verb], is_cost, is_apart)
    if verb == "grant" and not step.trait:
        raise Invalid("Say what to grant, as in: grant blocker warrior.")
    if verb == "become" and not step.strength:
        raise Invalid("Say what it becomes, as in: become weak warrior.")
    is_any_card = step.target == "any-card" or (verb, step.target) == ("search", "")
    if step.limit and (is_any_card or step.target in ("self", "same", "any-invocation")):
        raise Invalid(f"{step.limit} follows a warrior or item to pick, or a group of them.")
    if step.is_test and not step.measure:
        raise Invalid(f"Say what is counted, as in: {verb} 3 counters.")
    if is_cost and verb not in words_for.PAYMENTS:
        raise Invalid(f"A cost is one of {', '.join(words_for.PAYMENTS)}.")
    return step


def _step(
    name: str, words: list[str], verb: words_for.Verb, is_cost: bool = False, is_apart: bool = False
) -> Step:
    words, called = _split_off_name(words) if "name" in verb.takes else (words, "")
    parts: dict[str, str] = {}
    traits: list[list[str]] = []
    for before, word in zip(["", *words], words, strict=False):
        part = _part(word, before, verb)
        if not part or (part in parts and not (name == "create" and part in ("trait", "value"))):
            hint = "" if part else nearest(word, [*verb.targets, *SPANS, *TRAITS, *STRENGTHS])
            after = words[0] if name == HAS else name
            raise Invalid(f"{quoted(word)} does not belong after {after}.{hint}")
        parts[part] = word
        if part == "trait":
            traits.append([word, "1"])
        elif part == "value":
            traits[-1][1] = word
    held = [Step(HAS, trait=trait, value=_number(value)) for trait, value in traits] or [Step(HAS)]
    largest = _LARGEST_TESTED if name in words_for.TESTS else LARGEST_COUNT
    return Step(
        name,
        _number(parts.get("count", "1"), largest),
        parts.get("strength", "normal" if name == "create" else ""),
        held[0].trait,
        held[0].value,
        parts.get("target", verb.target),
        parts.get("span", ""),
        tuple(each.trait_phrase for each in held[1:]),
        "item" in parts,
        parts.get("measure", ""),
        called if name == "create" else fold(called),
        is_cost,
        is_apart,
        parts.get("limit", ""),
    )


def _split_off_name(words: list[str]) -> tuple[list[str], str]:
    if "named" not in words:
        return words, ""
    at = words.index("named")
    name = one_line(" ".join(words[at + 1 :]).replace("_", " "))
    if not 0 < len(name) <= LONGEST_NAME:
        raise Invalid(f"After named comes a name of up to {LONGEST_NAME} characters.")
    return words[:at], name


def _part(word: str, before: str, verb: words_for.Verb) -> str:
    """Which part of a step this word is, or nothing if the verb takes no such word."""
    if word in verb.targets:
        return "target"
    if word in words_for.LIMITS and "a warrior" in verb.targets.values():
        return "limit"
    if word.isdecimal() and is_numbered(before, 2):
        return "value"
    if word == "per" and "measure" in verb.takes:
        return "per"
    kinds = {
        "count": word.isdecimal(),
        "strength": word in STRENGTHS,
        "trait": is_trait(word),
        "span": word in SPANS,
        "item": word == "item",
        "measure": word in MEASURES,
    }
    return next((part for part in verb.takes.split() if kinds.get(part)), "")


def _number(word: str, largest: int = LARGEST_COUNT) -> int:
    if len(word) > 3 or not 1 <= int(word) <= largest:
        raise Invalid(f"An effect's number runs from 1 to {largest}, not {quoted(word)}.")
    return int(word)


def faults(phrases: Iterable[str]) -> Iterator[str]:
    """A message for each of these phrases that cannot be read."""
    for phrase in phrases:
        try:
            parse(phrase)
        except Invalid as fault:
            yield f"{quoted(phrase)} is not an effect: {fault}"
