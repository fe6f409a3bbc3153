"""The argument kinds for effects and keywords, including homebrew keywords."""

import re
from collections.abc import Callable, Iterator

from rulesets.core.actions.kinds import Pick, Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.text import fold
from rulesets.perfect_draw.cards.abilities import Glossary
from rulesets.perfect_draw.cards.effects import HAS, Step, homebrew_trait, parse, tidied
from rulesets.perfect_draw.cards.records import LONGEST_EFFECT
from rulesets.perfect_draw.cards.vocabulary import COMMON, TRAITS
from rulesets.perfect_draw.cards.wording import describe, plain, trait_name

Known = Callable[[AnyScope], Glossary]


def _homebrew(glossary: Glossary) -> dict[str, str]:
    """The trait for each folded name. A built-in word keeps its meaning."""
    return {fold(name): homebrew_trait(name) for name, _ in glossary if fold(name) not in TRAITS}


class EffectKind(Text):
    """One effect phrase. In a list, commas separate them."""

    placeholder = "EFFECT"

    def __init__(self, keywords: Known) -> None:
        super().__init__(LONGEST_EFFECT, self._common)
        self._keywords = keywords

    def _common(self, scope: AnyScope) -> Iterator[Option]:
        for phrase in (*(Step(HAS, trait=trait).phrase for trait in TRAITS), *COMMON):
            yield Option(phrase, phrase, hint=plain(describe([phrase])))
        for name, text in self._keywords(scope):
            yield Option(name, name, hint=plain(text))

    def take(self, words: Words, scope: AnyScope) -> Taken:
        typed, rest = super().take(words, scope)
        phrase = tidied(typed)
        try:
            parse(phrase)
        except Invalid:
            own = _homebrew(self._keywords(scope))
            for name in sorted(own, key=len, reverse=True):
                word = rf"(?<!\S)(?<!named ){re.escape(name)}(?!\S)"
                phrase = re.sub(word, own[name].replace("\\", r"\\"), phrase)
            parse(phrase)
        return phrase, rest


class KeywordKind(Pick):
    """Reads `blocker`, `piercer=1` or `piercer 1`, and gives that trait's phrase."""

    def __init__(self, keywords: Known) -> None:
        super().__init__("keyword", self._traits)
        self._keywords = keywords

    def _traits(self, scope: AnyScope) -> Iterator[Option]:
        yield from (Option(each, each, title=trait_name(each, 1)) for each in TRAITS)
        for name, trait in _homebrew(self._keywords(scope)).items():
            yield Option(trait, name, title=trait_name(trait, 1))

    def take(self, words: Words, scope: AnyScope) -> Taken:
        traits = {each.label: each.value for each in self.options(scope)}
        for count in range(min(len(words), max(n.count(" ") for n in traits) + 1), 0, -1):
            typed = fold(re.sub("[{}=]", " ", " ".join(words[:count])))
            name, _, number = typed.rpartition(" ")
            name, number = (name, number) if number.isdecimal() else (typed, "")
            if name in traits:
                rest = words[count:]
                if not number and rest and rest[0].isdecimal():
                    number, rest = rest[0], rest[1:]
                return parse(f"{traits[name]} {number}").first.phrase, rest
        raise Mismatch(self._unknown([words[0].partition("=")[0]], self.options(scope)))
