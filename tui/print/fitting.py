"""Choosing the largest type at which text stays inside a box."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from rulesets.core.text import clean
from tui.print.widths import ems

MM_PER_POINT = 25.4 / 72
LEADING = 1.17
PARAGRAPH_GAP = 0.35
"""In ems."""
SMALLEST = 4.5
"""In points: the smallest type that can still be read, and that browsers do not enlarge."""
SMALLEST_TO_SPARE_A_WORD = 6
"""Type shrinks this far to keep a long word on one line."""
BREAK_MARK = "¶"
CUT_MARK = "…"
_SPACE = ems(" ")


class Word(NamedTuple):
    text: str
    is_bold: bool
    width: float
    """In ems."""


Paragraph = list[Word]


class Fitted(Struct):
    paragraphs: list[Paragraph]
    size: float
    """In points."""
    height: float
    measure: float
    """The length of a line, in ems. A longer word may break anywhere."""
    is_cut: bool = False


class Box(Struct, frozen=True):
    """Room for text, in millimetres."""

    width: float
    height: float
    largest: float
    """In points."""
    is_bold: bool = False
    """All the text is bold. If False, only text in braces is, and the braces are not printed."""

    def fit(self, text: str) -> Fitted:
        """Shrinks the type; failing that, runs the lines together; failing that, cuts the text."""
        paragraphs = _paragraphs(text, self.is_bold)
        if self._holds(paragraphs, SMALLEST):
            return self._at_best_size(paragraphs)
        mark = _word(BREAK_MARK, self.is_bold)
        words = [word for each in paragraphs for word in (mark, *each)][1:]
        if self._holds([words], SMALLEST):
            return self._at_best_size([words])
        too_long = bisect_left(
            range(sum(len(word.text) for word in words)),
            True,
            key=lambda length: not self._holds([_cut(words, length)], SMALLEST),
        )
        return self._set([_cut(words, max(0, too_long - 1))], SMALLEST, is_cut=True)

    def _at_best_size(self, paragraphs: list[Paragraph]) -> Fitted:
        widest = max([1, *(word.width for each in paragraphs for word in each)])
        whole_words = self.width / MM_PER_POINT / widest
        is_spared = SMALLEST_TO_SPARE_A_WORD <= whole_words < self.largest
        most = whole_words if is_spared else self.largest
        sizes = (quarters / 4 for quarters in range(int(most * 4), 0, -1))
        return self._set(paragraphs, next(size for size in sizes if self._holds(paragraphs, size)))

    def _holds(self, paragraphs: list[Paragraph], size: float) -> bool:
        return not paragraphs or self._set(paragraphs, size).height <= self.height

    def _set(self, paragraphs: list[Paragraph], size: float, is_cut: bool = False) -> Fitted:
        em = size * MM_PER_POINT
        measure = self.width / em
        rows = sum(_rows(each, measure) for each in paragraphs)
        height = em * (rows * LEADING + max(0, len(paragraphs) - 1) * PARAGRAPH_GAP)
        return Fitted(paragraphs, size, height, measure, is_cut)


def unmarked(text: str) -> str:
    return re.sub(r"\{([^{}\n]*)\}", r"\1", text)


@lru_cache(maxsize=64)
def _paragraphs(text: str, is_bold: bool) -> list[Paragraph]:
    """Split text into paragraphs of words. A word is bold if any of it is in braces."""
    found = []
    for line in filter(str.strip, clean(text).split("\n")):
        if is_bold:
            found.append([_word(each, True) for each in line.split()])
            continue
        each_marked = re.sub(r"\{([^{}]*)\}", lambda run: re.sub(r"(\S+)", "\0\\1", run[1]), line)
        found.append([_word(each.replace("\0", ""), "\0" in each) for each in each_marked.split()])
    return found


def _word(text: str, is_bold: bool) -> Word:
    return Word(text, is_bold, ems(text, is_bold))


def _cut(words: Paragraph, length: int) -> Paragraph:
    """The first `length` characters, not counting spaces, followed by the cut mark."""
    for at, word in enumerate(words):
        if length <= len(word.text):
            return [*words[:at], _word(word.text[:length] + CUT_MARK, word.is_bold)]
        length -= len(word.text)
    return words


def _rows(paragraph: Paragraph, measure: float) -> int:
    """How many rows a paragraph wraps to."""
    rows, used = 1, 0.0
    for word in paragraph:
        pieces = [word] if word.width <= measure else [_word(c, word.is_bold) for c in word.text]
        for piece in pieces:
            if used + piece.width > measure:
                rows, used = rows + 1, 0.0
            used += piece.width
        used += _SPACE
    return rows
