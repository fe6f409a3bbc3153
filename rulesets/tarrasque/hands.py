"""Poker hands of any size, from no cards up.

A *tally* counts cards by rank, four bits to a rank, so that adding two tallies joins their cards.
A *mask* has the top bit of each rank that is present. Masks compare as kickers do: by the highest
card first, and a missing card loses to any. A *strength* is a category and two masks.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rulesets.core.cards.pack import PACK, RANKS, SUITS, rank_of, suit_of

CATEGORIES = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)
FULL_HAND = 5
SHORTEST_RUN = 3

_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
_HIGH_ACE = 13  # its place in a tally; place 0 is kept for the Ace of a low straight
_MASK_BITS = 56
_CATEGORY_SHIFT = 2 * _MASK_BITS
WEAKEST = tuple(index << _CATEGORY_SHIFT for index in range(len(CATEGORIES)))
"""The strength at which each category starts."""
_, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = WEAKEST
WEAKEST_FLUSH = _FLUSH
_EACH_RANK = sum(1 << 4 * place for place in range(_HIGH_ACE + 1))
_TOP_BITS = 8 * _EACH_RANK
# Added to a tally, each of these carries into the top bit of the ranks that have that many cards.
_ONE, _TWO, _THREE, _FOUR = ((8 - count) * _EACH_RANK for count in (1, 2, 3, 4))

TALLY_OF = {card: 1 << 4 * ((rank_of(card) - 1) or _HIGH_ACE) for card in PACK}


class Hand(NamedTuple):
    strength: int
    """The greater wins."""
    best: list[str]
    """The cards that count, five at most, the most significant first."""

    @property
    def category(self) -> str | None:
        return CATEGORIES[category_of(self.strength)] if self.best else None

    @property
    def made(self) -> list[str]:
        """The best cards less the kickers."""
        return self.best[: (1, 2, 4, 3, 5, 5, 5, 4, 5)[category_of(self.strength)]]

    @property
    def name(self) -> str:
        if not self.best:
            return "no cards"
        first, last = _rank_name(self.made[0]), _rank_name(self.made[-1])
        return (
            f"{first} high",
            f"a pair of {_plural(first)}",
            f"two pair ({_plural(first)} and {_plural(last)})",
            f"three {_plural(first)}",
            f"a straight to the {first}",
            f"a flush to the {first}",
            f"a full house ({_plural(first)} over {_plural(last)})",
            f"four {_plural(first)}",
            f"a straight flush to the {first}",
        )[category_of(self.strength)]

    def deciding(self, other: "Hand") -> list[str]:
        """The cards that make this hand, and its kickers as far as they are compared."""
        if category_of(self.strength) != category_of(other.strength):
            return self.made
        return self.best[: max(len(self.made), self.first_difference(other) + 1)]

    def first_difference(self, other: "Hand") -> int:
        """Where the ranks of two hands' best cards part, or the shorter hand ends."""
        ranks = zip(map(rank_of, self.best), map(rank_of, other.best), strict=False)
        places = (place for place, (ours, theirs) in enumerate(ranks) if ours != theirs)
        return next(places, min(len(self.best), len(other.best)))


def run_length(size: int, short_runs: bool) -> int:
    """How many cards make a straight or a flush in a hand of this size."""
    return size if short_runs and SHORTEST_RUN <= size < FULL_HAND else FULL_HAND


def category_of(strength: int) -> int:
    return strength >> _CATEGORY_SHIFT


def tally_of(cards: Iterable[str]) -> int:
    return sum(map(TALLY_OF.__getitem__, cards))


def evaluate(cards: Sequence[str], short_runs: bool = False) -> Hand:
    return evaluate_with_run(tuple(cards), run_length(len(cards), short_runs))


@lru_cache(maxsize=16)  # a step and its drawing ask about the same two hands many times
def evaluate_with_run(cards: tuple[str, ...], run: int) -> Hand:
    strength = strength_of(cards, run)
    return Hand(strength, _best_cards(cards, strength, run))


def strength_of(cards: Iterable[str], run: int = FULL_HAND) -> int:
    by_suit = dict.fromkeys(SUITS, 0)
    for card in cards:
        by_suit[card[-1]] += TALLY_OF[card]
    suits = by_suit.values()
    return max(rank_strength(sum(suits), run), *[suit_strength(suit, run) for suit in suits])


def rank_strength(tally: int, run: int = FULL_HAND) -> int:
    """The strength of some cards, their suits aside. The odds spend most of their time here."""
    ranks, pairs = (tally + _ONE) & _TOP_BITS, (tally + _TWO) & _TOP_BITS
    trips = pairs and (tally + _THREE) & _TOP_BITS
    if trips:
        if quads := (tally + _FOUR) & _TOP_BITS:
            quads = _highest(quads, 1)
            return _QUADS | quads << _MASK_BITS | _highest(ranks ^ quads, 1)
        if pairs & pairs - 1:
            trips = _highest(trips, 1)
            return _FULL_HOUSE | trips << _MASK_BITS | _highest(pairs ^ trips, 1)
    count = ranks.bit_count()
    if count >= run and (straight := _straight(ranks, run)):
        return _STRAIGHT | straight
    if trips:
        kickers = ranks ^ trips if count <= 3 else _highest(ranks ^ trips, 2)
        return _TRIPS | trips << _MASK_BITS | kickers
    if not pairs:
        return ranks if count <= 5 else _highest(ranks, 5)
    if pairs.bit_count() == 1:
        kickers = ranks ^ pairs if count <= 4 else _highest(ranks ^ pairs, 3)
        return _PAIR | pairs << _MASK_BITS | kickers
    pairs = pairs if pairs.bit_count() == 2 else _highest(pairs, 2)
    kickers = ranks ^ pairs if count <= 3 else _highest(ranks ^ pairs, 1)
    return _TWO_PAIR | pairs << _MASK_BITS | kickers


def suit_strength(tally: int, run: int = FULL_HAND) -> int:
    """The flush in some cards of one suit, or 0."""
    if tally.bit_count() < run:
        return 0
    straight = _straight(tally << 3, run)
    return _STRAIGHT_FLUSH | straight if straight else _FLUSH | _highest(tally << 3, FULL_HAND)


def outlook(tally: int, rank: int, mark: int, is_suit: bool) -> Hashable:
    """All that matters about some cards, none below `rank`, to whether lower ones reach a mark."""
    category, now = category_of(mark) << _CATEGORY_SHIFT, tally & 7 * rank
    tally -= now
    ranks, pairs, trips, quads = (
        (tally + each) & _TOP_BITS for each in (_ONE, _TWO, _THREE, _FOUR)
    )
    groups, rest = mark >> _MASK_BITS & _TOP_BITS, mark & _TOP_BITS
    run = None
    if is_suit or category <= _STRAIGHT:
        gaps = ~(ranks // (16 * rank)) & _TOP_BITS  # the lowest ends the run just above
        run = gaps & -gaps, ranks >> 4 * _HIGH_ACE
    if is_suit:
        return now, run, min(ranks.bit_count(), FULL_HAND), _against(ranks, rest, rank)
    grouped = quads if category == _QUADS else trips if category >= _TRIPS else pairs
    lead = _against(grouped, groups, rank)
    kickers = lead[0] or _against(
        (pairs if category == _FULL_HOUSE else ranks) & ~groups, rest, rank
    )
    return now, run, min(pairs.bit_count(), 2), bool(trips), bool(quads), lead, kickers


def _against(mask: int, other: int, rank: int) -> tuple[int, bool]:
    """How two masks compare above a rank, and whether the first goes on past the second's end."""
    past = mask & ((other & -other) - 1)
    ours, theirs = mask ^ past, other & -16 * rank
    return (ours > theirs) - (ours < theirs), bool(past)


@cache
def straights(run: int) -> tuple[int, ...]:
    """The tally of each straight."""
    ranks = [TALLY_OF[f"{rank}s"] for rank in (*RANKS, "a")]
    return tuple(sum(ranks[low : low + run]) for low in range(len(ranks) - run + 1))


def _highest(mask: int, count: int) -> int:
    while mask.bit_count() > count:
        mask &= mask - 1
    return mask


def _straight(ranks: int, run: int) -> int:
    """The mask of the highest straight, or 0. An Ace is high or low."""
    ranks |= ranks >> 4 * _HIGH_ACE
    two_running = ranks & ranks >> 4
    starts = two_running & two_running >> 4
    starts &= starts >> 4 * (run - SHORTEST_RUN)
    return starts and _highest(starts, 1) * (_EACH_RANK % 16**run)


def _best_cards(cards: Sequence[str], strength: int, run: int) -> list[str]:
    category = category_of(strength) << _CATEGORY_SHIFT
    if category in (_FLUSH, _STRAIGHT_FLUSH):
        suits = ([card for card in cards if suit_of(card) == suit] for suit in SUITS)
        cards = next(each for each in suits if suit_strength(tally_of(each), run) == strength)
    in_group = {_PAIR: 2, _TWO_PAIR: 2, _TRIPS: 3, _FULL_HOUSE: 3, _QUADS: 4}.get(category, 0)
    in_rest = 2 if category == _FULL_HOUSE else 1
    best = []
    for mask, count in ((strength >> _MASK_BITS, in_group), (strength, in_rest)):
        for place in range(_HIGH_ACE, -1, -1):
            if mask & 8 << 4 * place:
                best += [card for card in cards if rank_of(card) == place % 13 + 1][:count]
    return best


def _rank_name(card: str) -> str:
    return _NAMES.split()[rank_of(card) - 1]


def _plural(rank: str) -> str:
    return f"{rank}es" if rank == "Six" else f"{rank}s"


def high_first(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: (-((rank_of(card) - 2) % 13), card))
