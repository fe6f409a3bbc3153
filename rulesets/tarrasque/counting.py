"""How a line may end. Hands are counted by rank and then corrected for flushes, never listed."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, repeat
from math import comb, perm, prod
from typing import NamedTuple

from rulesets.core.cards import SUITS, suit_of
from rulesets.tarrasque.hands import (
    CATEGORIES,
    CATEGORY_SHIFT,
    FULL_HAND,
    TALLY_OF,
    rank_strength,
    strength_of,
    suit_strength,
    tally_of,
)

MOST_EXACT = 7
SAMPLES = 20_000

_DIGIT = 32  # bits; no count of seven cards from a pack needs more

Weights = dict[str, int]
Draws = list[list[tuple[int, int]]]
"""For each number of cards, the tallies that they can make and the ways to make each."""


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
    def strangers(self) -> int:
        return self.unseen_with_gm if self.returned else len(self.unseen)


class Endings(NamedTuple):
    ways: dict[int, int]
    """By the strength of the finished line."""
    total: int
    is_exact: bool

    def below(self, strength: int) -> Fraction:
        return Fraction(sum([n for each, n in self.ways.items() if each < strength]), self.total)

    def level_with(self, strength: int) -> Fraction:
        return Fraction(self.ways.get(strength, 0), self.total)

    def by_category(self) -> dict[str, Fraction]:
        counts = [0] * len(CATEGORIES)
        for strength, ways in self.ways.items():
            counts[strength >> CATEGORY_SHIFT] += ways
        return {name: Fraction(n, self.total) for name, n in zip(CATEGORIES, counts, strict=True)}


@lru_cache(maxsize=4)
def endings(line: Line) -> Endings:
    ways = _counted(line) if line.down <= MOST_EXACT else _sampled(line)
    return Endings(ways, sum(ways.values()), line.down <= MOST_EXACT)


def _counted(line: Line) -> dict[int, int]:
    if not line.returned:
        return _ways(line, dict.fromkeys(line.unseen, 1))
    # A card shuffled back is likelier than an unseen one. Each is weighted by one digit of a long
    # number, so that digit n of a count is the number of draws with n cards shuffled back in them.
    weights = dict.fromkeys(line.unseen, 1) | dict.fromkeys(line.returned, 1 << _DIGIT)
    most = min(line.down, line.strangers)
    likelihoods = [
        (_DIGIT * (line.down - n), perm(line.strangers, n) * perm(len(line.unseen) - n, most - n))
        for n in range(most + 1)
    ]
    return {
        strength: sum((digits >> shift) % (1 << _DIGIT) * each for shift, each in likelihoods)
        for strength, digits in _ways(line, weights).items()
    }


def _ways(line: Line, weights: Weights) -> dict[int, int]:
    tallies, counts = _finished_lines(line, weights)
    strengths = dict(zip(tallies, map(rank_strength, tallies, repeat(line.run)), strict=True))
    ways: dict[int, int] = {}
    if len(line.up) + line.down <= FULL_HAND:  # every card counts, so no two tallies are level
        ways.update(zip(strengths.values(), counts, strict=True))
    else:
        for strength, count in zip(strengths.values(), counts, strict=True):
            ways[strength] = ways.get(strength, 0) + count
    up = tally_of(line.up)
    for suits, flushes in _flushes(line, weights):
        # Inclusion and exclusion, since a long line can hold a flush in several suits at once.
        sign = 1 if len(suits) % 2 else -1
        rest = {card: weight for card, weight in weights.items() if suit_of(card) not in suits}
        others = _draws(rest, line.down - min(size for size, _, _ in flushes))
        for (size, suited, flush), count in flushes.items():
            moved, count, suited = 0, count * sign, suited + up
            for other, more in others[line.down - size]:
                if (strength := strengths[suited + other]) < flush:
                    ways[strength] -= count * more
                    moved += more
            ways[flush] = ways.get(flush, 0) + count * moved
    return ways


Flushes = dict[tuple[int, int, int], int]
"""Ways to draw, by the number of cards, their tally and the weakest flush that they complete."""


def _flushes(line: Line, weights: Weights) -> list[tuple[str, Flushes]]:
    """Each set of suits that can all come to a flush, with the cards of those suits that do it."""
    found: list[tuple[str, Flushes]] = []
    for suit in SUITS:
        alone = _flushes_in(suit, line, weights)
        joined = [(suits + suit, _both(each, alone, line.down)) for suits, each in found]
        found += [each for each in [(suit, alone), *joined] if each[1]]
    return found


def _flushes_in(suit: str, line: Line, weights: Weights) -> Flushes:
    up = [card for card in line.up if suit_of(card) == suit]
    suited = {TALLY_OF[card]: weight for card, weight in weights.items() if card[-1] == suit}
    start, already = tally_of(up), rank_strength(tally_of(line.up), line.run)
    flushes = {}
    for size in range(max(0, line.run - len(up)), line.down + 1):
        drawn = zip(
            map(sum, combinations(suited, size)), combinations(suited.values(), size), strict=True
        )
        for tally, counts in drawn:
            if (flush := suit_strength(start + tally, line.run)) > already:
                flushes[size, tally, flush] = prod(counts)
    return flushes


def _both(first: Flushes, second: Flushes, most: int) -> Flushes:
    fitting = [[each for each in second.items() if each[0][0] <= room] for room in range(most + 1)]
    both: Flushes = defaultdict(int)
    for (size, tally, flush), count in first.items():
        for (other_size, other_tally, other_flush), more in fitting[most - size]:
            both[size + other_size, tally + other_tally, min(flush, other_flush)] += count * more
    return both


def _finished_lines(line: Line, weights: Weights) -> tuple[list[int], list[int]]:
    """Each tally and the ways to make it, from two halves so that few shorter draws are built."""
    eight = TALLY_OF["8s"]
    low = _draws({card: n for card, n in weights.items() if TALLY_OF[card] < eight}, line.down)
    high = _draws({card: n for card, n in weights.items() if TALLY_OF[card] >= eight}, line.down)
    halves, up = list(zip(low, reversed(high), strict=True)), tally_of(line.up)
    return (
        [up + one + other for lows, highs in halves for one, _ in lows for other, _ in highs],
        [one * other for lows, highs in halves for _, one in lows for _, other in highs],
    )


def _draws(weights: Weights, most: int) -> Draws:
    draws: Draws = [[(0, 1)], *([] for _ in range(most))]
    for rank, choices in _choices_by_rank(weights).items():
        for size in range(most, 0, -1):
            for taken, ways in enumerate(choices[1 : size + 1], 1):
                added = rank * taken
                draws[size] += [(tally + added, n * ways) for tally, n in draws[size - taken]]
    return draws


def _choices_by_rank(weights: Weights) -> dict[int, list[int]]:
    """For each rank, the ways to take none, one, two… of its cards."""
    choices: dict[int, list[int]] = {}
    for card, weight in weights.items():
        before = choices.get(TALLY_OF[card], [1])
        pairs = zip([*before, 0], [0, *before], strict=True)
        choices[TALLY_OF[card]] = [without + weight * with_it for without, with_it in pairs]
    return choices


def _sampled(line: Line) -> dict[int, int]:
    from random import Random

    random = Random(repr(line))  # so that one table always gives one estimate
    sizes = range(line.down + 1)
    likelihoods = [comb(line.strangers, n) * comb(len(line.returned), line.down - n) for n in sizes]
    lines = (
        (*line.up, *random.sample(line.unseen, n), *random.sample(line.returned, line.down - n))
        for n in random.choices(sizes, likelihoods, k=SAMPLES)
    )
    return Counter(strength_of(cards, line.run) for cards in lines)
