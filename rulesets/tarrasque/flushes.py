"""What suits add to a count by rank: the draws that a flush lifts to a higher grade."""

from collections import defaultdict
from itertools import combinations, product
from math import prod

from rulesets.core.cards.pack import SUITS, suit_of
from rulesets.tarrasque.draws import Draw, tallies
from rulesets.tarrasque.hands import TALLY_OF, suit_strength, tally_of

Flushes = dict[tuple[int, int], dict[int, int]]
"""By how many cards are drawn and the weakest flush's grade: each tally, and the ways to it."""


def lift_flushes(draw: Draw, ways: list[int]) -> None:
    """Correct the ways to each grade. A long line can hold a flush in several suits at once, so
    sets of suits are included and excluded by turns."""
    found: list[tuple[str, Flushes]] = []
    for suit in SUITS:
        if alone := _flushes_in(draw, suit):
            joined = [(suits + suit, _both(draw, each, alone)) for suits, each in found]
            found += [(suit, alone), *(each for each in joined if each[1])]
    for suits, flushes in found:
        _lift(draw, ways, suits, flushes, 1 if len(suits) % 2 else -1)


def _flushes_in(draw: Draw, suit: str) -> Flushes:
    up = [card for card in draw.up if suit_of(card) == suit]
    suited = {TALLY_OF[card]: weight for card, weight in draw.weights.items() if card[-1] == suit}
    start = tally_of(up)
    flushes: Flushes = defaultdict(dict)
    for size in range(max(0, draw.run - len(up)), draw.down + 1):
        drawn = map(sum, combinations(suited, size))
        for tally, weights in zip(drawn, combinations(suited.values(), size), strict=True):
            grade = draw.grade(suit_strength(start + tally, draw.run))
            if grade > draw.grade_with(tally):
                flushes[size, grade][tally] = prod(weights)
    return flushes


def _both(draw: Draw, first: Flushes, second: Flushes) -> Flushes:
    both: Flushes = defaultdict(lambda: defaultdict(int))
    for (size, grade), (other_size, other_grade) in product(first, second):
        if size + other_size <= draw.down:
            joined = both[size + other_size, min(grade, other_grade)]
            others = second[other_size, other_grade].items()
            for tally, count in first[size, grade].items():
                for other, more in others:
                    joined[tally + other] += count * more
    # Most long lines have a full house, so dropping what no flush improves drops most of the work.
    return {
        (size, grade): lifted
        for (size, grade), joined in both.items()
        if (lifted := {tally: n for tally, n in joined.items() if draw.grade_with(tally) < grade})
    }


def _lift(draw: Draw, ways: list[int], suits: str, flushes: Flushes, sign: int) -> None:
    rest = {card: weight for card, weight in draw.weights.items() if card[-1] not in suits}
    others, grade_with = tallies(rest, draw.down - min(flushes)[0]), draw.grade_with
    for (size, grade), suited in flushes.items():
        weaker = [each for each in others[draw.down - size] if grade_with(each[0]) < grade]
        before = [0] * len(ways)
        for tally, count in suited.items():
            for other, more in weaker:
                before[grade_with(tally + other)] += count * more
        for lower in range(grade):
            ways[lower] -= sign * before[lower]
            ways[grade] += sign * before[lower]
