"""The ways to finish a hand. Suits aside, they are counted by rank and never listed."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from math import prod

from rulesets.tarrasque.hands import FULL_HAND, TALLY_OF, rank_strength, straights, tally_of

Weights = dict[str, int]
Tallies = list[list[tuple[int, int]]]
"""For each number of cards, the tallies that they can make and the ways to make each."""


class Draw:
    """Cards to add to a hand. A draw counts as the product of its cards' weights.

    Marks are strengths, in rising order. A hand's *grade* is how many of them it reaches.
    """

    def __init__(
        self, up: Sequence[str], down: int, weights: Weights, run: int, marks: Sequence[int]
    ) -> None:
        self.up, self.down, self.weights, self.run = up, down, weights, run
        self.grade = grade = partial(bisect, marks)
        start = tally_of(up)
        self.grade_with = cache(lambda tally: grade(rank_strength(start + tally, run)))
        """Of the hand with these ranks added, suits aside."""

    def by_ranks(self) -> Iterator[tuple[int, int]]:
        """Grades and ways to draw them, suits aside."""
        return _by_groups(self) if len(self.up) + self.down <= FULL_HAND else _by_tallies(self)


def _by_tallies(draw: Draw) -> Iterator[tuple[int, int]]:
    """Every tally, from two halves so that few shorter draws are built."""
    eight, cards, grade_with = TALLY_OF["8s"], draw.weights.items(), draw.grade_with
    low = tallies({card: n for card, n in cards if TALLY_OF[card] < eight}, draw.down)
    high = tallies({card: n for card, n in cards if TALLY_OF[card] >= eight}, draw.down)
    for lows, highs in zip(low, reversed(high), strict=True):
        yield from [(grade_with(one + other), n * more) for one, n in lows for other, more in highs]


def _by_groups(draw: Draw) -> Iterator[tuple[int, int]]:
    """In five cards every group counts, and settles the grade unless a mark has the same groups."""
    size, held = len(draw.up) + draw.down, [TALLY_OF[card] for card in draw.up]
    choices = {rank: [1] for rank in held} | _choices_by_rank(draw.weights)
    # Each set of groups: their ranks, their tally, the places left, and the ways to draw them.
    groups: list[tuple[tuple[int, ...], int, int, int]] = [((), 0, size, 1)]
    for rank, ways in choices.items():
        groups += [
            ((*ranks, rank), tally + rank * n, left - n, count * more)
            for n, more in enumerate(ways, held.count(rank))
            if n > 1
            for ranks, tally, left, count in groups
            if n <= left
        ]
    singles = {rank: choices[rank][1] for rank in sorted(choices) if rank not in held}
    for ranks, tally, left, count in groups:
        kept = [rank for rank in held if rank not in ranks]
        if len(set(kept)) == len(kept) <= left:
            kickers = {rank: n for rank, n in singles.items() if rank not in ranks}
            for each, more in _with_kickers(draw, tally + sum(kept), kickers, left - len(kept)):
                yield each, count * more


def _with_kickers(
    draw: Draw, tally: int, kickers: dict[int, int], wanted: int
) -> Iterator[tuple[int, int]]:
    """Kickers are ranks in rising order, each with the ways to take one card of it."""
    if len(kickers) < wanted:
        return
    yield from _by_top_kicker(draw, tally, list(kickers), list(kickers.values()), wanted)
    if tally.bit_count() + wanted == draw.run:
        for straight in straights(draw.run):
            missing = [rank for rank in kickers if rank & straight]
            if len(missing) == wanted and tally + sum(missing) == straight:
                count = prod(kickers[rank] for rank in missing)
                yield draw.grade(_plain(straight)), -count
                yield draw.grade(rank_strength(straight, draw.run)), count


def _by_top_kicker(
    draw: Draw, tally: int, ranks: list[int], ways: list[int], wanted: int
) -> Iterator[tuple[int, int]]:
    """Settle the highest kicker, and then the next, until the rest cannot change the grade."""
    grade = draw.grade(_plain(tally + sum(ranks[:wanted])))
    if not wanted or grade == draw.grade(_plain(tally + sum(ranks[-wanted:]))):
        yield grade, _ways_to_take(wanted, ways)
        return
    for top in range(wanted - 1, len(ranks)):
        lower = _by_top_kicker(draw, tally + ranks[top], ranks[:top], ways[:top], wanted - 1)
        yield from [(each, count * ways[top]) for each, count in lower]


def _plain(tally: int) -> int:
    """The strength of a short hand if straights did not count."""
    return rank_strength(tally, FULL_HAND + 1)


def _ways_to_take(wanted: int, ways: Iterable[int]) -> int:
    """One card each from that many ranks."""
    counts, sizes = [1] + [0] * wanted, range(wanted, 0, -1)
    for each in ways:
        for size in sizes:
            counts[size] += counts[size - 1] * each
    return counts[wanted]


def tallies(weights: Weights, most: int) -> Tallies:
    found: Tallies = [[(0, 1)], *([] for _ in range(most))]
    for rank, choices in _choices_by_rank(weights if most else {}).items():
        for size in range(most, 0, -1):
            for taken, ways in enumerate(choices[1 : size + 1], 1):
                added = rank * taken
                found[size] += [(tally + added, n * ways) for tally, n in found[size - taken]]
    return found


def _choices_by_rank(weights: Weights) -> dict[int, list[int]]:
    """For each rank, the ways to take none, one, two… of its cards."""
    choices: dict[int, list[int]] = {}
    for card, weight in weights.items():
        ways = choices.setdefault(TALLY_OF[card], [1])
        ways.append(0)
        for taken in range(len(ways) - 1, 0, -1):
            ways[taken] += ways[taken - 1] * weight
    return choices
