"""Telling a card's writer what was understood."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rulesets.core.cards.text.abilities import Ability, Vocabulary
from rulesets.core.cards.text.sentences import words_of
from rulesets.core.text import sentence

_OFFERED = 2


class Remark(NamedTuple):
    label: Literal["Automatic", "Reminder", "This would work"]
    text: str

    def __str__(self) -> str:
        return f"{self.label}: {sentence(self.text)}"


def remarks(vocabulary: Vocabulary, abilities: Sequence[Ability]) -> Iterator[Remark]:
    """Each ability, and then the examples that are most like the first reminder."""
    for ability in abilities:
        yield Remark("Automatic" if ability.is_automatic else "Reminder", ability.text)
    if reminder := next((each for each in abilities if not each.is_automatic), None):
        words = set(words_of(reminder.text))

        def likeness(example: str) -> float:
            theirs = set(words_of(example))
            return len(words & theirs) / len(words | theirs)

        for example in sorted(vocabulary.examples, key=likeness, reverse=True)[:_OFFERED]:
            yield Remark("This would work", example)
