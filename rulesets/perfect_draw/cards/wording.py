"""Effects as they read on a card."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from rulesets.core.text import capitalised, counted, listed
from rulesets.perfect_draw.cards.effects import HAS, Effect, Step, is_numbered, parse
from rulesets.perfect_draw.cards.vocabulary import (
    HOMEBREW,
    LIMITS,
    MEASURES,
    MOMENTS,
    ONCE_A_DUEL,
    SPANS,
    TRAITS,
    VERBS,
)

_OPENING_KEYWORDS = re.compile(
    r"(?:^|(?<=[.!] ))(?:\{(?!Weak|Normal|Strong|Strengthen)[^{}]{1,80}\}(?: \d+)? (?=[A-Z{]))+"
)


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """The text without braces. Each keyword that opens a sentence gets a full stop."""
    text = _OPENING_KEYWORDS.sub(lambda run: re.sub(r" (?=\{|$)", ". ", run[0]), text)
    return text.replace("{", "").replace("}", "")


def describe(phrases: Iterable[str]) -> str:
    """The effects in English, with keywords in braces as the book marks them."""
    return " ".join(effect_text(parse(phrase)) for phrase in phrases)


def effect_text(effect: Effect) -> str:
    if effect.moment == HAS:
        return _trait_text(effect.first)
    first, may = effect.first, "you may " * effect.is_optional
    if first.is_test and all(steps[0] == first and steps[1:] for steps in effect.choices):
        body = f"{step_text(first)}, {may}{_either([steps[1:] for steps in effect.choices])}"
    else:
        body = may + _either(effect.choices)
    opening = [MOMENTS[effect.moment]]
    if effect.is_once_a_duel:
        named = {"any-time": "", "played": "when played"}.get(effect.moment, opening[0].lower())
        opening = [MOMENTS[ONCE_A_DUEL], named]
    return f"{capitalised(', '.join(filter(None, (*opening, body))))}."


def _either(choices: list[list[Step]]) -> str:
    def chain(steps: list[Step]) -> str:
        text = step_text(steps[0])
        for before, step in pairwise(steps):
            link = ", " if before.is_test else ", then "
            if before.is_cost:
                link = " and " if step.is_cost else " to "
            text += link + step_text(step)
        return text

    return ", or ".join(map(chain, choices))


@lru_cache(maxsize=256)
def trait_name(trait: str, value: int) -> str:
    """A trait's short name, such as `Piercer 2` or `Must attack`."""
    if trait.startswith(HOMEBREW):
        name = " ".join(map(capitalised, trait.removeprefix(HOMEBREW).split("_")))
    else:
        name = trait.replace("-", " ").capitalize()
    return f"{name} {value}" if is_numbered(trait, value) else name


def _trait_text(step: Step) -> str:
    if step.trait in TRAITS:
        return TRAITS[step.trait].replace("#", str(step.value))
    return f"{{{trait_name(step.trait, 1)}}}" + (f" {step.value}" if step.value > 1 else "")


def counters(count: int, name: str) -> str:
    return counted(count, f"{name} counter".strip())


def _measure(step: Step, is_plural: bool) -> str:
    return MEASURES[step.measure].replace("$", "s" * is_plural).replace("#", step.name).strip()


def _limited(cards: str, limit: str) -> str:
    if not limit:
        return cards
    strengths = " or ".join(f"{{{each.capitalize()}}}" for each in LIMITS[limit])
    return re.sub(r"(?=warrior|item)", f"{strengths} ", cards, count=1).replace("an {", "a {")


def step_text(step: Step) -> str:
    verb, strength = VERBS[step.verb], f"{{{step.strength.capitalize()}}}"
    traits = (_trait_text(parse(each).first) for each in step.traits)
    trait = listed(f"“{each.rstrip('.')}”" if each.endswith(".") else each for each in traits)
    tokens = counted(step.count, f"{strength} {'item' if step.is_item else 'warrior'}")
    text = verb.reads.format(
        n=step.count,
        s="s" if step.count > 1 else "",
        are="are" if step.count > 1 else "is",
        have=f"have {verb.targets.get(step.target)} " if step.target != "me" else "",
        cards=counted(step.count, "card"),
        counters=counters(step.count, step.name),
        tokens=f"{tokens} named {step.name}" if step.name else tokens,
        target=_limited(verb.targets.get(step.target, ""), step.limit),
        strength=strength,
        limit=f" no stronger than {strength}" if step.strength else "",
        trait=(" with " if step.verb == "create" else " ") + trait if trait else "",
        measure=step.measure and _measure(step, step.count > 1),
    )
    each = f" for each {_measure(step, False)}" if step.measure and not step.is_test else ""
    is_doubled = step.span == "this-turn" and text.endswith(" this")
    span = "until end of turn" if is_doubled else SPANS.get(step.span, "")
    return f"{text}{each} {span}".strip()
