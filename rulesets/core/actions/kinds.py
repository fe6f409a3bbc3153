"""The kinds of argument. Each reads its words from a typed line and lists its choices."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from rulesets.core.actions.options import (
    LINE_BREAK,
    Option,
    as_text,
    as_word,
    known_spelling,
    meanings,
    spellings,
    word_for,
)
from rulesets.core.actions.scope import AnyScope, Picked
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import begins_a_word, fold, listed, nearest, quoted, spelled

Words = list[str]
Taken = tuple[Any, Words]
"""A value, and the words left after it."""

_LIST_ITEM = re.compile(r'(?:[^",]|"[^"]*"?)+')
_NUMERIC = re.compile(r"[+-]?\d[\d.,]*")


def list_items(text: str) -> list[str]:
    """The parts between commas, leaving alone those within quotes."""
    return [item.strip() for item in _LIST_ITEM.findall(text) if item.strip()]


class Kind:
    placeholder = "VALUE"
    """What a usage line shows after `key=`."""
    example = ""
    """A sample answer, for a kind that is quicker to type than to pick from its options."""

    @property
    def item_kind(self) -> "Kind":
        """The kind of each item if this is a list, and otherwise this kind."""
        return self

    @property
    def is_prose(self) -> bool:
        """Whether it is free text that may be longer than a name."""
        return False

    def take(self, words: Words, scope: AnyScope) -> Taken:
        """Read one value from the front of `words`, which is never empty."""
        raise NotImplementedError

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return ()

    def write(self, value: Any, scope: AnyScope) -> str:
        """The words that `take` would read as this value."""
        options = self.options(replace(scope, wants_hints=False))
        if option := self.option_for(value, options):
            return word_for(option, spellings(options))
        if not isinstance(value, str | int):
            raise Invalid("That is no longer on the table.")
        return as_word(spelled(value))

    def write_answer(self, text: str, scope: AnyScope) -> str:
        """The words for what was entered in a form."""
        return text.strip()

    def option_for(self, value: Any, options: Sequence[Option]) -> Option | None:
        """The option for a value.

        Two objects on a table can be equal, so identity is tried first.
        """
        for is_it in (operator.is_, operator.eq):
            if found := next((each for each in options if is_it(each.value, value)), None):
                return found
        return next((each for each in options if each.id and each.id == value), None)

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        """Whether this is a value and begins no longer one, so a prompt need not wait for more."""
        return False

    def may_start_with_digit(self, scope: AnyScope) -> bool:
        return any(option.label[:1].isdecimal() for option in self.options(scope))

    def settled(self, scope: AnyScope) -> "Kind":
        """The kind to read with, given the arguments before it."""
        return self


class Number(Kind):
    placeholder = "N"

    def __init__(self, least: int = 0, most: int = 999, noun: str = "The number") -> None:
        self.least, self.most, self.noun = least, most, noun

    def take(self, words: Words, scope: AnyScope) -> Taken:
        word = fold(words[0]).replace("−", "-")
        if re.fullmatch(r"[+-]?\d{1,18}", word) and self.least <= int(word) <= self.most:
            return int(word), words[1:]
        fault = Invalid if _NUMERIC.fullmatch(words[0]) else Mismatch
        wanted = f"a whole number from {self.least} to {self.most}"
        raise fault(f"{self.noun} must be {wanted}, not {quoted(words[0])}.")

    def options(self, scope: AnyScope) -> Sequence[Option]:
        first = max(self.least, min(-3, self.most))
        return [Option(n, str(n)) for n in range(first, min(self.most, first + 12) + 1)]

    def write(self, value: Any, scope: AnyScope) -> str:
        return str(value)

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        return typed.isdecimal() and self.least <= int(typed) <= self.most < int(typed) * 10


class Pick(Kind):
    """One of a known set of names, which may run to several words."""

    def __init__(
        self, noun: str, choices: Callable[[AnyScope], Iterable[Option]] | Iterable[Option | str]
    ) -> None:
        self.noun, self.placeholder = noun, noun.partition(" of ")[0].split()[-1].upper()
        if callable(choices):
            self._choices = choices
        else:
            fixed = [Option(each, each) if isinstance(each, str) else each for each in choices]
            self._choices = lambda _: fixed

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return list(self._choices(scope))

    def take(self, words: Words, scope: AnyScope) -> Taken:
        options = self.options(replace(scope, wants_hints=False))
        index = spellings(options)
        count = _longest_match(words, index)
        if not count:
            raise Mismatch(self._unknown(words[: _most_words(index)], options))
        typed = " ".join(words[:count])
        found = meanings(typed, index)
        if any(other.value != found[0].value for other in found[1:]):
            labels_differ = len({fold(option.label) for option in found}) == len(found)
            ways = (each.label if labels_differ else each.id or each.label for each in found)
            raise Invalid(
                f"More than one {self.noun} is {quoted(typed)}. Say {listed(ways, 'or')}."
            )
        scope.picked[typed] = Picked(found[0].label, options)
        return found[0].value, words[count:]

    def _unknown(self, words: Words, options: Sequence[Option]) -> str:
        typed = " ".join(words).replace('"', "")
        labels = [option.label for option in options if option.offered]
        advice = nearest(typed, labels) or nearest(words[0], labels)
        if not advice and 0 < len(labels) <= 8:
            advice = f" Choose {listed(labels, 'or')}."
        return f"There is no {self.noun} {quoted(typed)}.{advice}"


class Text(Kind):
    """Free text. `known` lists names to offer; typing one gives it in its stored spelling."""

    placeholder = "TEXT"

    def __init__(
        self,
        longest: int = LONGEST_NAME,
        known: Callable[[AnyScope], Iterable[Option]] = lambda _: (),
    ) -> None:
        self.longest, self._known = longest, known

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return list(self._known(scope))

    def may_start_with_digit(self, scope: AnyScope) -> bool:
        return True

    @property
    def is_prose(self) -> bool:
        return self.longest > LONGEST_NAME

    def write(self, value: Any, scope: AnyScope) -> str:
        return as_text(str(value))

    def write_answer(self, text: str, scope: AnyScope) -> str:
        return as_text(text)

    def known_length(self, words: Words, scope: AnyScope) -> int:
        """How many of the first words spell a known name."""
        return _longest_match(words, spellings(self._known(scope)))

    def take(self, words: Words, scope: AnyScope) -> Taken:
        text = " ".join(words)
        if inside := re.fullmatch('"((?:[^"]|"")*)"?', text):
            text = inside[1].replace('""', '"').strip()
        lines = (line.strip() for line in text.strip(f" {LINE_BREAK}").split(LINE_BREAK))
        text = "\n".join(lines) if self.is_prose else " ".join(filter(None, lines))
        if len(text) > self.longest:
            raise Invalid(f"{quoted(text)} is too long: the limit is {self.longest} characters.")
        if not text:
            raise Invalid("There is nothing between the quotes.")
        return known_spelling(text, self._known(scope)) or text, []


class KnownOrNew(Text):
    """A name that makes something new if it is not known.

    Part of a known name is refused, which lets a board complete it. In quotes, it is a new name.
    """

    def take(self, words: Words, scope: AnyScope) -> Taken:
        name, rest = super().take(words, scope)
        is_meant = scope.is_recorded or words[0].startswith('"')
        if not is_meant and (whole := self.completions(name, scope)):
            raise Invalid(
                f"{quoted(name)} is only part of a name. Did you mean {listed(whole[:3], 'or')}? "
                "If it is a new name, put it in quotes."
            )
        return name, rest

    def write_answer(self, text: str, scope: AnyScope) -> str:
        is_doubtful = re.fullmatch('".*"', text.strip()) or self.completions(text.strip(), scope)
        return text.strip() if is_doubtful else as_text(text)

    def could_mean(self, option: Option, scope: AnyScope) -> bool:
        return option.offered

    def completions(self, name: str, scope: AnyScope) -> list[str]:
        options = list(self._known(scope))
        if not fold(name) or any(each.label == name for each in options):
            return []
        begun = (each for each in options if begins_a_word(name, each.label))
        return list(dict.fromkeys(each.label for each in begun if self.could_mean(each, scope)))


class Many(Kind):
    """One or more of another kind, separated by spaces or commas."""

    def __init__(self, each: Kind) -> None:
        self.each = each

    @property
    def item_kind(self) -> Kind:
        return self.each

    def take(self, words: Words, scope: AnyScope) -> Taken:
        if isinstance(self.each, Text):
            items = list_items(" ".join(words))
            if not items:
                raise Mismatch("Commas go between names, and there is no name here.")
            return [self.each.take(item.split(), scope)[0] for item in items], []
        words = [item for word in words for item in _LIST_ITEM.findall(word)] or words
        values: list[Any] = []
        while words:
            try:
                value, words = self.each.take(words, scope)
            except Mismatch:
                if not values:
                    raise
                break
            values.append(value)
        return values, words

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return self.each.options(scope)

    def write(self, value: Any, scope: AnyScope) -> str:
        between = "," if isinstance(self.each, Text | Pick) else " "
        return between.join(self.each.write(each, scope) for each in value)

    def write_answer(self, text: str, scope: AnyScope) -> str:
        if not isinstance(self.each, Text):
            return text.strip()
        # Unquoted, the last word of a text could be read as a flag.
        items = list_items(text)
        return ",".join(
            item if item.startswith('"') else self.each.write_answer(item, scope) for item in items
        )

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        return self.each.is_whole(typed, scope)

    def may_start_with_digit(self, scope: AnyScope) -> bool:
        return self.each.may_start_with_digit(scope)


class Either(Kind):
    """The first of several kinds that fits."""

    def __init__(self, *kinds: Kind) -> None:
        self.kinds = kinds

    def take(self, words: Words, scope: AnyScope) -> Taken:
        faults = []
        for kind in self.kinds:
            try:
                return kind.take(words, scope)
            except Mismatch as fault:
                faults.append(str(fault))
        raise Mismatch(" ".join(faults))

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return [option for kind in self.kinds for option in kind.options(scope)]

    def is_whole(self, typed: str, scope: AnyScope) -> bool:
        # 7 is a complete number, but may also be the start of the card 7h.
        begun = sum(kind.may_start_with_digit(scope) for kind in self.kinds)
        if typed.isdecimal() and begun > 1:
            return False
        return any(kind.is_whole(typed, scope) for kind in self.kinds)

    def may_start_with_digit(self, scope: AnyScope) -> bool:
        return any(kind.may_start_with_digit(scope) for kind in self.kinds)


class Depends(Kind):
    """A kind that the table or an earlier argument decides."""

    def __init__(self, decide: Callable[[AnyScope], Kind]) -> None:
        self._decide = decide

    def settled(self, scope: AnyScope) -> Kind:
        return self._decide(scope).settled(scope)


SWITCH = Pick(
    "switch",
    [
        Option(True, "yes", aliases=("on", "true"), key="y"),
        Option(False, "no", aliases=("off", "false"), key="n"),
    ],
)


def _most_words(index: dict[str, list[Option]]) -> int:
    return max((name.count(" ") + 1 for name in index), default=1)


def _longest_match(words: Words, index: dict[str, list[Option]]) -> int:
    counts = range(min(_most_words(index), len(words)), 0, -1)
    return next((count for count in counts if meanings(" ".join(words[:count]), index)), 0)
