"""Reading a card's sentences into abilities. One that is not wholly understood is a reminder."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from rulesets.core.cards.text import shape
from rulesets.core.cards.text.abilities import UNKNOWN, UNSTATED, Ability, Vocabulary
from rulesets.core.cards.text.patterns import Matcher
from rulesets.core.cards.text.sentences import OPENERS, Sentence, sentences, with_this, words_of

LONGEST_SENTENCE = 60  # words
_REFERS_BACK = (" instead ", " this ability ", " this effect ", " when you do ", " this way ")


class _Parse:
    """One sentence, and what each table makes of it."""

    def __init__(self, vocabulary: Vocabulary, sentence: Sentence, name: str) -> None:
        self.sentence, self.words = sentence, sentence.words
        tables, words = shape.tables(vocabulary), self.words[:LONGEST_SENTENCE]
        self.as_printed = Matcher(tables, words)
        # A card may be named for a word of the game, so its name is looked for last.
        unnamed = with_this(words, ["this", "card"])
        named = with_this(unnamed, words_of(name))
        self._matchers = [
            self.as_printed if each == words else Matcher(tables, each) for each in (unnamed, named)
        ]

    def whole(self, table: str) -> Any:
        if len(self.words) > LONGEST_SENTENCE:
            return None
        found = (matcher.whole(table) for matcher in self._matchers)
        return next((each for each in found if each is not None), None)

    @property
    def moment(self) -> Any:
        """The one that it opens with."""
        for matcher in self._matchers:
            if found := matcher.at("opening", 0):
                return found[max(found)]
        is_moment = self.words[0] in OPENERS or "time" in self.words[1:3]
        return UNKNOWN if is_moment else UNSTATED

    @property
    def refers_back(self) -> bool:
        words = f" {' '.join(self.words)} "
        is_limit = self.words[0] == "once" and len(self.words) <= 4
        return is_limit or any(each in words for each in _REFERS_BACK)


@lru_cache(maxsize=1024)
def read(vocabulary: Vocabulary, text: str, name: str = "") -> tuple[Ability, ...]:
    """The abilities of the card with this text and name, in the order printed."""
    abilities: list[Ability] = []
    for sentence in sentences(text, name):
        for parse in _parted(vocabulary, sentence, name):
            ability = _alone(parse)
            is_apart = ability.is_automatic and vocabulary.stands_alone(ability)
            if abilities and not is_apart and _continues(abilities[-1], ability, parse):
                ability = _continued(vocabulary, abilities.pop(), parse)
            abilities.append(ability)
    return tuple(each if _can_be_done(vocabulary, each) else _reminder(each) for each in abilities)


def _parted(vocabulary: Vocabulary, sentence: Sentence, name: str) -> Iterator[_Parse]:
    """Keywords often open a sentence with no full stop after them. Each becomes its own."""
    whole = parse = _Parse(vocabulary, sentence, name)
    keywords: list[_Parse] = []
    while parse.whole("trait") is None and parse.whole("ability") is None:
        end = max(parse.as_printed.at("trait", 0), default=0)
        if not end or len(parse.words) > LONGEST_SENTENCE:
            # The rest may qualify the keywords, unless it plainly begins a sentence.
            is_apart = sentence.text.startswith("{") and parse.sentence.text[0].isupper()
            yield from [*keywords, parse] if is_apart else [whole]
            return
        keyword, rest = parse.sentence.split_at(end)
        if rest.words[0] == "and" and rest.words[1:]:
            rest = rest.split_at(1)[1]
        keywords.append(_Parse(vocabulary, keyword, name))
        parse = _Parse(vocabulary, rest, name)
    yield from (*keywords, parse)


def _alone(parse: _Parse) -> Ability:
    text = parse.sentence.text
    if (trait := parse.whole("trait")) is not None:
        return Ability(text, trait=trait)
    return replace(parse.whole("ability") or Ability("", parse.moment), text=text)


def _continues(before: Ability, ability: Ability, parse: _Parse) -> bool:
    """A sentence with no moment of its own belongs to the ability before it."""
    if not ability.is_automatic and parse.refers_back:
        return True
    if ability.clauses and ability.clauses[0].only_if:
        return before.trait is None
    has_moment = ability.moment != UNSTATED or parse.moment != UNSTATED
    return before.trait is None and ability.trait is None and not has_moment


def _continued(vocabulary: Vocabulary, before: Ability, parse: _Parse) -> Ability:
    ability = replace(before, text=f"{before.text} {parse.sentence.text}")
    if not before.clauses or before.limit:
        return _reminder(ability)
    *earlier, last = before.clauses
    if parse.whole("limit"):
        return replace(ability, is_once_a_turn=True)
    if limit := parse.whole("own_limit"):
        return replace(ability, limit=limit)
    if other := parse.whole("replacement"):
        if last.is_one_plain_step:
            return replace(ability, clauses=(*earlier, other, replace(last, only_if="not done")))
    elif other := parse.whole("fallback"):
        step = last.steps[0]
        if last.is_one_plain_step and step.each is None and vocabulary.can_fail(step.does):
            return replace(ability, clauses=(*before.clauses, replace(other, only_if="not done")))
    elif more := parse.whole("continuation"):
        # These might be within the condition before them, or an ability of their own.
        is_unclear = (last.conditions or last.only_if) and not more[0].conditions
        is_apart = parse.sentence.starts_a_line and before.moment != UNSTATED
        if more[0].only_if or not (is_unclear or is_apart):
            return replace(ability, clauses=before.clauses + more)
    return _reminder(ability)


def _can_be_done(vocabulary: Vocabulary, ability: Ability) -> bool:
    follows_nothing = ability.clauses and ability.clauses[0].only_if
    return ability.is_automatic and not follows_nothing and vocabulary.allows(ability)


def _reminder(ability: Ability) -> Ability:
    return Ability(ability.text, ability.moment)
