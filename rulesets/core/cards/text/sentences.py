"""A card's text as sentences of plain words."""

import re
from itertools import pairwise
from typing import NamedTuple

from rulesets.core.text import clean, fold, one_line

OPENERS = frozenset(("when", "whenever", "once", "at", "as", "after", "before", "during", "while"))
"""Words that begin a moment, whether or not the game knows the rest of it."""

_WORD = r"[:—–]|(?<=\s)-(?=\s)|[^][\s:—–.!?;,{}()*_•\"“”]+"
_SENTENCE_END = r"(?<=[.!?;])(?![.!?;)\"”\d])(?!(?<=;) or )|(?=\n)"
_SPELLINGS = {"—": ":", "–": ":", "-": ":", "&": "and"}


class Sentence(NamedTuple):
    text: str
    starts_a_line: bool = False

    @property
    def words(self) -> list[str]:
        return words_of(self.text)

    def split_at(self, word: int) -> tuple["Sentence", "Sentence"]:
        """The words before this one, and the rest."""
        starts = [found.start() for found in re.finditer(_WORD, self.text)]
        at = len(self.text[: starts[word]].rstrip("{(["))
        return Sentence(self.text[:at].strip(" ,"), self.starts_a_line), Sentence(self.text[at:])


def words_of(text: str) -> list[str]:
    words = (fold(word).replace("−", "-") for word in re.findall(_WORD, text))
    return [_SPELLINGS.get(word, word) for word in words]


def sentences(text: str, name: str) -> list[Sentence]:
    text = clean(text)
    names = [each.span() for each in re.finditer(re.escape(name), text, re.IGNORECASE) if name]
    within_name = {at for start, end in names for at in range(start + 1, end)}
    # A name such as "Boom!" ends no sentence, unless a new one plainly follows it.
    within_name |= {end for _, end in names if re.match(r" [a-z]|,", text[end : end + 2])}
    ends = [
        at
        for at in (each.start() for each in re.finditer(_SENTENCE_END, text))
        if at not in within_name and not _is_wrapped(text, at)
    ]
    pieces = (text[start:end] for start, end in pairwise([0, *ends, len(text)]))
    return [
        Sentence(one_line(piece), piece.startswith("\n")) for piece in pieces if words_of(piece)
    ]


def _is_wrapped(text: str, at: int) -> bool:
    """Whether a line breaks here in the middle of a sentence."""
    before, after = text[:at].rstrip()[-1:], text[at:].lstrip()
    if not text.startswith("\n", at) or before in ".!?;":
        return False
    goes_on = not after[:1].isupper() and after.partition(" ")[0] not in OPENERS
    return before in ",:" or goes_on


def with_this(words: list[str], name: list[str]) -> list[str]:
    """With "this" for each mention of the card by this name."""
    result, at = [], 0
    while at < len(words):
        is_name = bool(name) and words[at : at + len(name)] == name
        result.append("this" if is_name else words[at])
        at += len(name) if is_name else 1
    return result
