"""Effects are short phrases: `[MOMENT] [may] STEP [then STEP]… [or …]`, or one trait.

A step is a verb and, in any order, its number, strength, trait, target and span:
`each-turn create 2 weak blocker`, `damage 1 or draw 1`, `piercer 1`.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from rulesets.core.actions.kinds import Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Invalid
from rulesets.core.text import capitalised, counted, fold, nearest, quoted
from rulesets.perfect_draw.cards import vocabulary as words_for
from rulesets.perfect_draw.cards.records import LONGEST_EFFECT, STRENGTHS
from rulesets.perfect_draw.cards.vocabulary import MOMENTS, SPANS, TRAITS, VERBS

LARGEST_COUNT = 9
HAS = "has"
"""The verb and moment of a bare trait."""


class Step(Struct):
    verb: str
    count: int = 1
    strength: str = ""
    trait: str = ""
    value: int = 1
    """The trait's number."""
    target: str = ""
    span: str = ""

    @property
    def trait_phrase(self) -> str:
        return f"{self.trait} {self.value}" if "#" in TRAITS.get(self.trait, "") else self.trait

    @property
    def phrase(self) -> str:
        if self.verb == HAS:
            return self.trait_phrase
        count = str(self.count) if "count" in VERBS[self.verb].takes else ""
        parts = (self.verb, count, self.strength, self.trait_phrase, self.target, self.span)
        return " ".join(filter(None, parts))


class Effect(Struct):
    moment: str
    choices: list[list[Step]]
    is_optional: bool = False

    @property
    def first(self) -> Step:
        return self.choices[0][0]


def as_phrase(choices: list[list[Step]], is_optional: bool = False) -> str:
    return ("may " if is_optional else "") + " or ".join(
        " then ".join(step.phrase for step in steps) for steps in choices
    )


@lru_cache(maxsize=1024)
def parse(phrase: str) -> Effect:
    """The result is shared between callers, who must not change it."""
    words = fold(re.sub("[{}=]", " ", phrase)).split()
    if words and words[0] in TRAITS:
        return Effect(HAS, [[_step(HAS, words, words_for.Verb("", "trait"))]])
    moment = words.pop(0) if words and words[0] in MOMENTS else "played"
    is_optional = words[:1] == ["may"]
    choices = [
        [_verb_step(step.split()) for step in choice.split(" then ")]
        for choice in " ".join(words[is_optional:]).split(" or ")
    ]
    effect = Effect(moment, choices, is_optional)
    if moment == "in-play":
        _check_lasting(effect)
    return effect


def _check_lasting(effect: Effect) -> None:
    step = effect.first
    is_plain = effect.choices == [[step]] and not effect.is_optional
    if not is_plain or step.verb not in words_for.LASTING_VERBS:
        raise Invalid("After in-play comes one of strengthen, grant, tension and remind.")
    if step.target in (*words_for.ONE_CARD, "same"):
        raise Invalid("After in-play name a group, such as my-warriors, or use while-here.")


def _verb_step(words: Words) -> Step:
    verb = words[0] if words else ""
    if verb not in VERBS:
        way_out = nearest(verb, [*VERBS, *TRAITS, *MOMENTS]) if verb else ""
        raise Invalid(f"There is no effect {quoted(verb)}.{way_out or ' Try draw 1, or remind.'}")
    step = _step(verb, words[1:], VERBS[verb])
    if verb == "grant" and not step.trait:
        raise Invalid("Say what to grant, as in: grant blocker warrior.")
    return step


def _step(name: str, words: Words, verb: words_for.Verb) -> Step:
    parts: dict[str, str] = {}
    for before, word in zip(["", *words], words, strict=False):
        part = _part(word, before, verb)
        if not part or part in parts:
            way_out = "" if part else nearest(word, [*verb.targets, *SPANS, *TRAITS, *STRENGTHS])
            after = words[0] if name == HAS else name
            raise Invalid(f"{quoted(word)} does not belong after {after}.{way_out}")
        parts[part] = word
    return Step(
        name,
        _number(parts.get("count", "1")),
        parts.get("strength", "normal" if name == "create" else ""),
        parts.get("trait", ""),
        _number(parts.get("value", "1")),
        parts.get("target", verb.target),
        parts.get("span", ""),
    )


def _part(word: str, before: str, verb: words_for.Verb) -> str:
    """What a word is in a step, if the verb takes such a thing."""
    if word in verb.targets:
        return "target"
    if word.isdecimal() and "#" in TRAITS.get(before, ""):
        return "value"
    kinds = {
        "count": word.isdecimal(),
        "strength": word in STRENGTHS,
        "trait": word in TRAITS,
        "span": word in SPANS,
    }
    return next((part for part in verb.takes.split() if kinds[part]), "")


def _number(word: str) -> int:
    if len(word) > 3 or not 1 <= int(word) <= LARGEST_COUNT:
        raise Invalid(f"An effect's number runs from 1 to {LARGEST_COUNT}, not {quoted(word)}.")
    return int(word)


def faults(phrases: Iterable[str]) -> Iterator[str]:
    """Why any of these phrases cannot be read."""
    for phrase in phrases:
        try:
            parse(phrase)
        except Invalid as fault:
            yield f"{quoted(phrase)} is no effect: {fault}"


def describe(phrases: Iterable[str]) -> str:
    """The effects as they would read on a card."""
    return " ".join(_sentence(parse(phrase)) for phrase in phrases)


def _sentence(effect: Effect) -> str:
    if effect.moment == HAS:
        return _trait_text(effect.first)
    body = ", or ".join(", then ".join(map(step_text, steps)) for steps in effect.choices)
    text = ", ".join(
        filter(None, (MOMENTS[effect.moment], ("you may " if effect.is_optional else "") + body))
    )
    return f"{capitalised(text)}."


def _trait_text(step: Step) -> str:
    return TRAITS[step.trait].replace("#", str(step.value))


def step_text(step: Step) -> str:
    verb, strength = VERBS[step.verb], f"{{{step.strength.capitalize()}}}"
    trait = _trait_text(step) if step.trait else ""
    trait = f"“{trait}”" if trait.endswith(".") else trait
    text = verb.reads.format(
        n=step.count,
        s="s" if step.count > 1 else "",
        have=f"have {verb.targets.get(step.target)} " if step.target != "me" else "",
        cards=counted(step.count, "card"),
        warriors=counted(step.count, f"{strength} warrior"),
        target=verb.targets.get(step.target),
        limit=f" no stronger than {strength}" if step.strength else "",
        trait=(" with " if step.verb == "create" else " ") + trait if trait else "",
        recipient=f" for {verb.targets.get(step.target)}" if step.target != "me" else "",
    )
    return f"{text} {SPANS.get(step.span, '')}".strip()


def _common(scope: AnyScope) -> list[Option]:
    phrases = [*(Step(HAS, trait=trait).phrase for trait in TRAITS), *words_for.COMMON]
    return [Option(phrase, phrase, hint=describe([phrase])) for phrase in phrases]


class _EffectKind(Text):
    placeholder = "EFFECT"

    def take(self, words: Words, scope: AnyScope) -> Taken:
        phrase, rest = super().take(words, scope)
        parse(phrase)
        return fold(re.sub("[{}=]", " ", phrase)), rest


EFFECT = _EffectKind(LONGEST_EFFECT, _common)
"""One phrase. In a list, commas part them."""
