"""How a line may end: counted exactly where that is quick, and sampled where it is not."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb, perm
from typing import NamedTuple

from rulesets.tarrasque.draws import Draw
from rulesets.tarrasque.flushes import lift_flushes
from rulesets.tarrasque.hands import CATEGORIES, FULL_HAND, WEAKEST, category_of, strength_of
from rulesets.tarrasque.long_lines import ways_under

MOST_EXACT = 7
SAMPLES = 20_000

_QUICKER_BY_RANK = 4  # cards face down
_DIGIT = 32  # bits; no count of seven cards from a pack needs more


class Line(NamedTuple):
    """What is known of the GM's line."""

    up: tuple[str, ...]
    down: int
    unseen: tuple[str, ...]
    """Cards that may be the GM's or in someone's hand."""
    returned: tuple[str, ...] = ()
    """Cards that were shuffled back, and so are surely the GM's."""
    unseen_with_gm: int = 0
    """How many of the unseen cards are mixed with those. It matters only if there are some."""
    run: int = FULL_HAND

    @property
    def unseen_candidates(self) -> int:
        """How many unseen cards the line is drawn from."""
        return self.unseen_with_gm if self.returned else len(self.unseen)


class Endings(NamedTuple):
    ways: dict[int, int]
    """By the highest mark that the finished line reaches."""
    total: int
    is_exact: bool

    def below(self, mark: int) -> Fraction:
        return Fraction(sum(n for each, n in self.ways.items() if each < mark), self.total)

    def by_category(self) -> dict[str, Fraction]:
        counts = [0] * len(CATEGORIES)
        for mark, ways in self.ways.items():
            counts[category_of(mark)] += ways
        return {name: Fraction(n, self.total) for name, n in zip(CATEGORIES, counts, strict=True)}


def endings(line: Line, marks: Iterable[int] = ()) -> Endings:
    """Marks are the strengths to compare with. Hands between two of them are not told apart."""
    marks, is_exact = sorted({*WEAKEST, *marks}), line.down <= MOST_EXACT
    by_grade = (_counted if is_exact else _sampled)(line, marks)
    return Endings(dict(zip(marks, by_grade[1:], strict=True)), sum(by_grade), is_exact)


def chance_under(line: Line, mark: int) -> Fraction:
    """That the finished line is weaker than one strength. It is exact however long the line."""
    if len(line.up) + line.down <= FULL_HAND or line.down <= _QUICKER_BY_RANK:
        return endings(line, [mark]).below(mark)
    ways = ways_under(mark, line.up, line.down, line.unseen, line.returned)
    weights = [(n, each) for n, each in _likelihoods(line).items() if n < len(ways)]
    lines = (
        comb(len(line.returned), n) * comb(len(line.unseen), line.down - n) * each
        for n, each in weights
    )
    return Fraction(sum(ways[n] * each for n, each in weights), sum(lines))


def _counted(line: Line, marks: Sequence[int]) -> list[int]:
    # A card shuffled back is likelier than an unseen one. Each is weighted by one digit of a long
    # number, so that digit n of a count is the number of draws with n cards shuffled back in them.
    weights = dict.fromkeys(line.unseen, 1) | dict.fromkeys(line.returned, 1 << _DIGIT)
    draw, ways = Draw(line.up, line.down, weights, line.run, marks), [0] * (len(marks) + 1)
    for grade, count in draw.by_ranks():
        ways[grade] += count
    lift_flushes(draw, ways)
    if not line.returned:
        return ways
    likelihoods = _likelihoods(line).items()
    return [
        sum((digits >> _DIGIT * n) % (1 << _DIGIT) * each for n, each in likelihoods)
        for digits in ways
    ]


def _likelihoods(line: Line) -> dict[int, int]:
    """How likely any one line is, by the number of cards shuffled back that are in it."""
    most = min(line.down, line.unseen_candidates)
    return {
        line.down - n: perm(line.unseen_candidates, n) * perm(len(line.unseen) - n, most - n)
        for n in range(most + 1)
    }


def _sampled(line: Line, marks: Sequence[int]) -> list[int]:
    from random import Random

    random = Random(repr(line))  # so that one table always gives one estimate
    sizes = range(line.down + 1)
    likelihoods = [
        comb(line.unseen_candidates, n) * comb(len(line.returned), line.down - n) for n in sizes
    ]
    lines = (
        (*line.up, *random.sample(line.unseen, n), *random.sample(line.returned, line.down - n))
        for n in random.choices(sizes, likelihoods, k=SAMPLES)
    )
    grades = Counter(bisect(marks, strength_of(cards, line.run)) for cards in lines)
    return [grades[grade] for grade in range(len(marks) + 1)]
