"""Choosing the largest type at which text stays inside a box."""

from bisect import bisect_left

from msgspec import Struct

from rulesets.core.text import clean
from tui.print.widths import BOLD, ems

LEADING = 1.15
SMALLEST = 4.5
"""In points: the smallest type that can still be read, and that browsers do not enlarge."""
SMALLEST_TO_SPARE_A_WORD = 6
"""Type shrinks this far to keep a long word on one line."""
BREAK_MARK = " ¶ "
CUT_MARK = "…"


class Fitted(Struct):
    text: str
    size: float
    height: float
    measure: float
    """The length of a line, in ems of regular type."""
    is_cut: bool = False

    def words(self) -> list[list[tuple[str, bool]]]:
        """Each line's words, and whether each is too long for a line, so may break anywhere."""
        lines = self.text.split("\n")
        return [[(word, ems(word) > self.measure) for word in line.split(" ")] for line in lines]


class Box(Struct):
    """Room for text, in points."""

    width: float
    height: float
    largest: float
    is_bold: bool = False

    def fit(self, text: str) -> Fitted:
        """Shrinks the type; failing that, runs the lines together; failing that, cuts the text."""
        lines = [" ".join(line.split()) for line in clean(text).strip().split("\n")]
        run_together = BREAK_MARK.join(filter(None, lines))
        for wording in ("\n".join(lines), run_together):
            if self._holds(wording, SMALLEST):
                return self._set(wording, self._best_size(wording))
        too_long = bisect_left(
            range(len(run_together)),
            True,
            key=lambda length: not self._holds(run_together[:length] + CUT_MARK, SMALLEST),
        )
        return self._set(run_together[: too_long - 1] + CUT_MARK, SMALLEST, is_cut=True)

    def _best_size(self, text: str) -> float:
        whole_words = self._measure(1) / max([1, *map(ems, text.split())])
        most = (
            whole_words if SMALLEST_TO_SPARE_A_WORD <= whole_words < self.largest else self.largest
        )
        sizes = (quarters / 4 for quarters in range(int(most * 4), 0, -1))
        return next(size for size in sizes if self._holds(text, size))

    def _measure(self, size: float) -> float:
        return self.width / size / (BOLD if self.is_bold else 1)

    def _holds(self, text: str, size: float) -> bool:
        return self._set(text, size).height <= self.height

    def _set(self, text: str, size: float, is_cut: bool = False) -> Fitted:
        measure = self._measure(size)
        rows = sum(_rows(line, measure) for line in text.split("\n")) if text else 0
        return Fitted(text, size, rows * size * LEADING, measure, is_cut)


def _rows(line: str, measure: float) -> int:
    """How many rows a line wraps to."""
    rows, used, space = 1, 0.0, ems(" ")
    for word in line.split(" "):
        whole = ems(word)
        for width in map(ems, word) if whole > measure else [whole]:
            if used + width > measure:
                rows, used = rows + 1, 0.0
            used += width
        used += space
    return rows
