"""What a card does and how it reads, from its effects, its text and homebrew keywords."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.text import fold, sentence
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.effects import Effect, Step, homebrew_trait, parse, traits_of
from rulesets.perfect_draw.cards.records import Card, Keyword, Staple
from rulesets.perfect_draw.cards.vocabulary import HOMEBREW
from rulesets.perfect_draw.cards.wording import describe, plain

Glossary = tuple[tuple[str, str], ...]
"""The name and text of each homebrew keyword. Of two with one name, the first counts."""

LONGEST_READ = 2_000
"""A text longer than this is not read, and becomes a reminder."""


class _CardRules(Struct, frozen=True):
    """The parts of a card that decide what it does. It is hashable, so that readings are cached."""

    name: str
    text: str
    phrases: tuple[str, ...]
    stays: bool
    is_published: bool


class _Reading(NamedTuple):
    effects: list[Effect]
    unprinted: list[str]
    """The card's effect phrases that its text does not mention."""


def glossary_of(keywords: Iterable[Keyword]) -> Glossary:
    return tuple((each.name, each.text) for each in keywords)


def _rules_of(card: Card | Staple) -> _CardRules:
    if isinstance(card, Staple):
        stays, published = False, card.base
    else:
        stays, published = card.type != "invocation", card.premade
    phrases = tuple(card.effects)
    return _CardRules(card.name, card.text, phrases, stays, bool(published))


def own_effects(card: Card | Staple, glossary: Glossary = ()) -> list[Effect]:
    """A card's effects, without those of its homebrew keywords.

    Callers must not change the list.
    """
    return _reading(_rules_of(card), glossary).effects


def effects_of(card: Card | Staple, glossary: Glossary = ()) -> list[Effect]:
    own = own_effects(card, glossary)
    stays = isinstance(card, Card) and card.type != "invocation"
    if not glossary:
        return own
    return own + keyword_effects(traits_of(own), glossary, stays)


def unprinted(card: Card | Staple, glossary: Glossary = ()) -> list[str]:
    return [*_reading(_rules_of(card), glossary).unprinted] if card.effects else []


def printed(card: Card | Staple, glossary: Glossary = ()) -> str:
    """A card's text, preceded by a description of any effects that the text leaves out."""
    return _printed(_rules_of(card), glossary)


@lru_cache(maxsize=1024)
def _printed(card: _CardRules, glossary: Glossary) -> str:
    extra = plain(describe(_reading(card, glossary).unprinted)) if card.phrases else ""
    text = plain(card.text)
    return f"{sentence(extra)} {text}" if extra and card.text else extra or text


def is_automatic(card: Card | Staple, glossary: Glossary = ()) -> bool:
    """Whether nothing is left to record by hand. A choice is still the player's to make."""
    return all(step.verb != "remind" for each in effects_of(card, glossary) for step in each.steps)


def contradicts(text: str, card: Card | Staple) -> bool:
    """Whether this text is fully understood, and says something other than what the card does."""
    said = _reading(replace(_rules_of(card), text=text, phrases=(), is_published=False), ()).effects
    is_understood = bool(said) and not any(each.text for each in said)
    return is_understood and steps_in(said) != steps_in(map(parse, card.effects))


@lru_cache(maxsize=1024)
def _reading(card: _CardRules, glossary: Glossary) -> _Reading:
    given = {phrase: parse(phrase) for phrase in card.phrases}
    listed = [given[phrase] for phrase in card.phrases]
    if card.is_published:
        return _Reading(listed, [])
    text, described = _own_text(card)
    said = _read(text, card, glossary) if text else []
    reminders = [each for each in said if each.text]
    understood = [each for each in said if not each.text]
    asked_at = [each.moment for each in listed if each.steps == [Step("remind")]]
    effects, extra, in_words = [], [], steps_in(understood)
    for phrase in card.phrases:
        steps = steps_in([effect := given[phrase]])
        is_reminder = effect.steps == [Step("remind")]
        if is_reminder and (reminders or effect.moment in ("played", *(e.moment for e in said))):
            effects += [] if text else [effect]
        elif steps <= in_words:
            in_words -= steps
        else:
            effects.append(effect)
            extra += [] if phrase in described else [phrase]
    in_phrases = steps_in(effects) & in_words
    for effect in understood:
        if (steps := steps_in([effect])) <= in_phrases:
            in_phrases -= steps
        else:
            effects.append(effect)
    for each in reminders:
        effects += _at_its_moments(each, asked_at, card.stays)
    return _Reading(effects, extra)


def _own_text(card: _CardRules) -> tuple[str, set[str]]:
    """A card's text without the sentences made from its effects or copied from a premade card.

    The second result is the effect phrases that those sentences describe.
    """
    text = plain(card.text)
    if not (text and card.phrases) or text == plain(describe(card.phrases)):
        return ("" if card.phrases else card.text), set(card.phrases) if text else set()
    found: set[str] = set()
    for each in (premade.card for premade in content.premades().values()):
        is_borrowed = each.text and set(each.effects) <= set(card.phrases)
        if is_borrowed and text.startswith(plain(each.text)):
            text, found = text.removeprefix(plain(each.text)), found | set(each.effects)
    for phrase in card.phrases:
        words = re.escape(plain(describe([phrase])).rstrip("."))
        text, count = re.subn(rf"(?:^|(?<=[.!]))\s*{words}(?:\.|$)", "", text, count=1)
        found |= {phrase} if count else set()
    return text.lstrip(". ") if found else card.text, found


def _read(text: str, card: _CardRules, glossary: Glossary) -> list[Effect]:
    from rulesets.perfect_draw.cards.english.translation import Words, effects_in

    if len(text) > LONGEST_READ:
        return [Effect("", [[Step("remind")]], text=text)]
    homebrew = tuple(name for name, _ in glossary)
    return list(effects_in(Words(text, card.name, card.stays, homebrew)))


def _at_its_moments(reminder: Effect, asked_at: Sequence[str], stays: bool) -> list[Effect]:
    """A reminder that names no moment comes up when the card is played, and on each later turn."""
    usual = [each for each in asked_at if each != "played"] or ["played", *(["in-play"] * stays)]
    moments = [reminder.moment] if reminder.moment else list(dict.fromkeys([*asked_at, *usual]))
    return [replace(reminder, moment=each) for each in moments]


def steps_in(effects: Iterable[Effect]) -> Counter[tuple[str, Step]]:
    """The steps of these effects, in a form that compares equal however they are joined."""
    return Counter(
        (
            each.moment.replace("entering", "played") + " once" * each.is_once_a_duel,
            replace(step, is_apart=False, is_cost=False, name=fold(step.name)),
        )
        for each in effects
        for step in each.steps
    )


def keyword_effects(
    traits: dict[str, int],
    glossary: Glossary,
    stays: bool = True,
    seen: set[str] | None = None,
) -> list[Effect]:
    """The effects of the homebrew keywords among these traits, except those already `seen`."""
    seen, effects = set() if seen is None else seen, []
    waiting = [each for each in traits.items() if each[0].startswith(HOMEBREW)]
    for trait, value in waiting:
        if trait not in seen:
            seen.add(trait)
            meant = _meaning(trait, value, stays, glossary)
            effects += meant
            waiting += [each for each in traits_of(meant).items() if each[0].startswith(HOMEBREW)]
    return effects


def mentioned(text: str, glossary: Glossary) -> Glossary:
    """The keywords that a text names, and those that their own texts name."""
    found: dict[str, tuple[str, str]] = {}
    texts = [text]
    for each in texts:
        for name, meaning in glossary:
            word = rf"(?<!\w){re.escape(fold(name))}(?:s|e?d)?(?!\w)"
            if fold(name) not in found and re.search(word, fold(each)):
                found[fold(name)] = name, meaning
                texts += [meaning] if (name, meaning) not in built_in_keywords() else []
    return tuple(found.values())


def built_in_keywords() -> Glossary:
    return glossary_of(content.keywords())


def keywords_on(card: Card | Staple, glossary: Glossary) -> Glossary:
    return mentioned(f"{card.text} {describe(card.effects)}", glossary)


def defined(trait: str, glossary: Glossary) -> tuple[str, str] | None:
    return next((each for each in glossary if homebrew_trait(each[0]) == trait), None)


@lru_cache(maxsize=256)
def _meaning(trait: str, value: int, stays: bool, glossary: Glossary) -> list[Effect]:
    """In a keyword's text, X or N is the number written after the keyword."""
    name, text = defined(trait, glossary) or ("", "")
    text = re.sub(r"\b[XN]\b", str(value), text)
    rules = _CardRules("", text, (), stays, False)
    return [
        replace(each, text=f"{name}: {each.text}") if each.text else each
        for each in _reading(rules, glossary).effects
    ]


def example_sentences(card: Card | Staple, glossary: Glossary = ()) -> list[str]:
    """Example sentences that are understood, and resemble the card's first one that is not."""
    from rulesets.perfect_draw.cards.english.translation import Words, examples_for

    rules = _rules_of(card)
    text = "" if rules.is_published else _own_text(rules)[0][:LONGEST_READ]
    return examples_for(Words(text, card.name, rules.stays, tuple(name for name, _ in glossary)))
