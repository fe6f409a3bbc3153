"""The exact number of ways in which a line of any length stays under one strength.

The counts are the digits of one long number, so that adding a card to many lines is one shift.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import prod

from rulesets.core.cards.pack import SUITS
from rulesets.tarrasque.diagrams import END, Diagrams
from rulesets.tarrasque.hands import FULL_HAND, WEAKEST_FLUSH, high_first

_DIGIT = 56  # bits; enough for every half of a pack, sixteen times over
_IN_A_SUIT = range(FULL_HAND)
_SHORT_LINE = 17


def ways_under(
    mark: int, up: Sequence[str], down: int, unseen: Sequence[str], returned: Sequence[str]
) -> list[int]:
    """By how many of the face-down cards are `returned` ones."""
    cards, size = high_first([*up, *unseen, *returned]), len(up) + down
    kinds = min(down, len(returned)) + 1
    count = _with_no_flush if mark <= WEAKEST_FLUSH else _with_weaker_suits
    return count(Diagrams(set(up), mark), cards, size, set(returned), kinds)


def _with_no_flush(
    diagrams: Diagrams, cards: list[str], size: int, returned: set[str], kinds: int
) -> list[int]:
    """There is a digit for each number of cards, up to four, in each of the four suits."""
    layouts = list(product(_IN_A_SUIT, repeat=len(SUITS)))
    if size > sum(layouts[-1]):
        return [0] * kinds
    full, empty = b"\xff" * (_DIGIT // 8), bytes(_DIGIT // 8)
    room, step = {}, {}
    for n, suit in enumerate(SUITS):
        has_room = (each[n] < FULL_HAND - 1 and sum(each) < size for each in layouts)
        digits = b"".join(full if each else empty for each in has_room)
        room[suit] = int.from_bytes(digits * kinds, "little")
        step[suit] = _DIGIT * FULL_HAND ** (len(SUITS) - 1 - n)
    counts = {diagrams.weaker_by_rank(cards): 1}
    for card in cards:
        mask, shift = room[card[-1]], step[card[-1]] + _DIGIT * len(layouts) * (card in returned)
        after: dict[int, int] = defaultdict(int)
        for node, ways in counts.items():
            without, with_it = diagrams.edges[node]
            if without:
                after[without] += ways
            if with_it and (taken := ways & mask):
                after[with_it] += taken << shift
        counts = after
    total = counts.get(END, 0)
    places = [place for place, each in enumerate(layouts) if sum(each) == size]
    return [sum(_digit(total, n * len(layouts) + place) for place in places) for n in range(kinds)]


def _with_weaker_suits(
    diagrams: Diagrams, cards: list[str], size: int, returned: set[str], kinds: int
) -> list[int]:
    """There is a digit for each length of line. Each suit follows a diagram of its own."""
    width, edges, fewest = len(returned) + 1, diagrams.edges, diagrams.fewest
    step, ranks = _DIGIT * width, diagrams.weaker_by_rank(cards)
    counts: dict[tuple[int, ...], int] = defaultdict(int)
    for terms in product(*(_terms(diagrams, cards, suit, size) for suit in SUITS)):
        counts[ranks, prod(sign for _, sign in terms), *(node for node, _ in terms)] += 1
    with_room_for = [(1 << step * (size + 1 - more)) - 1 for more in range(size + 1)]
    for place, card in enumerate(cards):
        at, shift = 2 + SUITS.index(card[-1]), step + _DIGIT * (card in returned)
        too_short = step * max(0, size - (len(cards) - place))
        after: dict[tuple[int, ...], int] = defaultdict(int)
        for key, ways in counts.items():
            rank, _, clubs, diamonds, hearts, spades = key
            more = fewest[clubs] + fewest[diamonds] + fewest[hearts] + fewest[spades]
            if more > size or (fitting := ways & with_room_for[more]).bit_length() <= too_short:
                continue
            (rank_without, rank_with), (without, with_it) = edges[rank], edges[key[at]]
            before, beyond = key[1:at], key[at + 1 :]
            if rank_without and without:
                after[rank_without, *before, without, *beyond] += fitting
            if rank_with and with_it:
                after[rank_with, *before, with_it, *beyond] += fitting << shift
        counts = after
    return [
        sum(key[1] * _digit(ways, size * width + n) for key, ways in counts.items())
        for n in range(kinds)
    ]


def _terms(diagrams: Diagrams, cards: list[str], suit: str, size: int) -> list[tuple[int, int]]:
    """Diagrams, with signs, that add up to the weaker holdings in a suit.

    A short line can be strong in few suits at once, so it is quicker to take those away from all.
    """
    suited = [card for card in cards if card[-1] == suit]
    if size <= _SHORT_LINE:
        return [(diagrams.any_of(suited), 1), (diagrams.as_strong_in_suit(suited), -1)]
    return [(diagrams.weaker_in_suit(suited), 1)]


def _digit(number: int, place: int) -> int:
    return (number >> _DIGIT * place) & ((1 << _DIGIT) - 1)
