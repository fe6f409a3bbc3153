"""Matching words against tables of patterns.

A pattern is words, `(this|or that)`, `[optional words]`, `cards?` with or without its last letter,
and slots. `{spell}` matches the table called spell, and passes its meaning as the keyword `spell`;
`{onto=spell}` passes it as `onto`. Three slots need no table: `{n}` is a number, `{word}` any one
word, and `{words}` up to five.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

Phrases = Mapping[str, Any]
"""Each pattern with its meaning, or a function of its slots that gives the meaning or None.

Where two patterns match the same words, the earlier one is taken.
"""

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBER_WORDS.split())}
_MOST_WORDS = 5


class _Slot(NamedTuple):
    keyword: str
    table: str


_Part = frozenset[str] | _Slot | list[list["_Part"]]
"""The spellings of one word, a slot, or alternatives."""


@cache
def _parsed(pattern: str) -> list[_Part]:
    groups: list[list[list[_Part]]] = [[[]]]
    for token in re.findall(r"[][()|]|[^][()| ]+", pattern):
        if token in "([":
            groups.append([[]])
        elif token in ")]":
            closed = groups.pop()
            groups[-1][-1].append([*closed, []] if token == "]" else closed)
        elif token == "|":
            groups[-1].append([])
        elif token.startswith("{"):
            keyword, _, table = token.strip("{}").partition("=")
            groups[-1][-1].append(_Slot(keyword, table or keyword))
        else:
            spellings = (token[:-1], token[:-2]) if token.endswith("?") else (token,)
            groups[-1][-1].append(frozenset(spellings))
    (whole,) = groups
    return whole[0] if len(whole) == 1 else [whole]


class Matcher:
    """One sentence. Each table is tried once at each word, which bounds the work."""

    def __init__(self, tables: Mapping[str, Phrases], words: Sequence[str]) -> None:
        self._tables, self._words = tables, words
        self._found: dict[tuple[str, int], dict[int, Any]] = {}

    def whole(self, table: str, start: int = 0) -> Any:
        """What all the words from `start` mean, or None."""
        return self.at(table, start).get(len(self._words))

    def at(self, table: str, start: int) -> dict[int, Any]:
        """The meaning of each phrase that begins at this word, by where it ends."""
        if (table, start) not in self._found:
            self._found[table, start] = {}  # so a pattern that begins with its own table fails
            self._found[table, start] = self._search(table, start)
        return self._found[table, start]

    def _search(self, table: str, start: int) -> dict[int, Any]:
        rest = self._words[start : start + (_MOST_WORDS if table == "words" else 1)]
        if table in ("word", "words"):
            return {start + n: " ".join(rest[:n]) for n in range(1, len(rest) + 1)}
        if table == "n":
            word = "".join(rest)
            number = int(word) if word.isdecimal() and len(word) <= 3 else _NUMBERS.get(word)
            return {} if number is None else {start + 1: number}
        found: dict[int, Any] = {}
        for pattern, meaning in self._tables[table].items():
            for end, slots in self._match(_parsed(pattern), start, {}):
                if end not in found:
                    value = meaning(**slots) if callable(meaning) else meaning
                    if value is not None:
                        found[end] = value
        return found

    def _match(
        self, parts: list[_Part], at: int, slots: dict[str, Any]
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        for index, part in enumerate(parts):
            if isinstance(part, frozenset):
                if at == len(self._words) or self._words[at] not in part:
                    return
                at += 1
                continue
            rest = parts[index + 1 :]
            if isinstance(part, _Slot):
                for end, value in self.at(part.table, at).items():
                    yield from self._match(rest, end, slots | {part.keyword: value})
            else:
                for alternative in part:
                    yield from self._match(alternative + rest, at, slots)
            return
        yield at, slots
