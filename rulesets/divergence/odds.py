"""Exact odds, by counting the hands that miss rank by rank instead of listing them.

A count is a polynomial whose nth coefficient is the number of n-card hands, so one pass answers
for every size of Draw. It is held as one integer, `_BITS` to a coefficient, which makes a product
of polynomials a single multiplication.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from rulesets.core.cards.pack import JOKER, RANKS, suit_of
from rulesets.divergence.house_rules import Combos
from rulesets.divergence.plays import LOOSE, hurts, place_of, run_value, value_of
from rulesets.divergence.state import HIGHEST_STAT, MOST_DRAWN, PLAIN_DECK, Character, Stat, without

_BITS = 48  # 42 cards make fewer than 2**40 hands of any one size
_PLACES = len(RANKS) + 1
_ANY_OF: list[int] = [(1 + (1 << _BITS)) ** cards for cards in range(len(PLAIN_DECK) + 1)]
_SOME_OF = [hands - 1 for hands in _ANY_OF]

Cards = tuple[str, ...]


class Question(NamedTuple):
    """Is there a successful play? With a suit: one that has a card of that suit in it?"""

    stat: int
    combos: Combos
    suit: str = ""

    def wants(self, card: str) -> bool:
        return not self.suit or suit_of(card) == self.suit

    @property
    def lowest_useful_rank(self) -> int:
        """A straight that answers yes would still do so without any card below this."""
        return min(self.stat, self.stat + 2 - self.combos.shortest)

    def wins_alone(self, card: str) -> bool:
        return self.wants(card) and value_of(card) <= self.stat


def any_match(suit: str, combos: Combos) -> Question:
    """A suit match, success or not: at the highest stat every card succeeds."""
    return Question(HIGHEST_STAT, combos, suit)


class Source(NamedTuple):
    """Where cards come from: the deck, then the discard. `held` are in hand already."""

    deck: Cards
    discard: Cards = ()
    held: Cards = ()
    top: Cards = ()
    """The first cards of the deck, where they are known."""


PLAIN = Source(PLAIN_DECK)


def live(character: Character, healed: bool = False) -> Source:
    """The deck as it stands, or as it would with the Trauma stack back in it."""
    deck, discard = character.deck + (character.trauma if healed else []), character.discard
    if JOKER in discard and not character.draw:  # the shuffle is only waiting for a Trump
        return Source(tuple(deck + discard))
    return Source(tuple(deck), tuple(discard), top=tuple(character.seen))


def next_draw(character: Character, healed: bool = False) -> Source:
    """With any fetched card, which joins the Draw. A saved one is spent only by choice."""
    return live(character, healed)._replace(held=() if character.draw else tuple(character.hand))


def chance(source: Source, question: Question, cards: int) -> Fraction:
    return Fraction(*_wins_and_hands(source, question, cards))


@lru_cache(maxsize=512)
def by_cards(source: Source, question: Question) -> tuple[float, ...]:
    """For display: the chance with each size of Draw, from no cards up."""
    counts = (_wins_and_hands(source, question, cards) for cards in range(MOST_DRAWN + 1))
    return tuple(wins / hands for wins, hands in counts)


def best_redraw(character: Character, stat: Stat, combos: Combos, most: int) -> tuple[Cards, float]:
    """Which cards to give up, `most` at most, for the best chance of success after one redraw."""
    question, source = Question(character.score(stat), combos), live(character)
    most = min(most, len(character.hand), len(source.deck) + len(source.discard))
    # Only rank matters to success, so hands that differ by suit alone are tried once.
    hand = sorted(character.hand, key=lambda card: place_of(card, combos))
    choices = {
        tuple(card[:-1] for card in given): given
        for size in range(1, most + 1)
        for given in combinations(hand, size)
    }

    def chance_after(given: Cards) -> float:
        held = (*without(hand, given), *character.saved)
        return float(chance(source._replace(held=held), question, len(given)))

    options = ((given, chance_after(given)) for given in choices.values())
    return max(options, key=lambda option: option[1], default=((), 0.0))


@lru_cache(maxsize=256)
def trauma_odds(source: Source, strength: int, trauma: int) -> tuple[Fraction, ...]:
    """The chance of each number of cards going to the Trauma stack, from none up to `trauma`."""
    certain, pool, flips = _next_cards(source, trauma)
    sure, hurting = (sum(hurts(card, strength) for card in cards) for cards in (certain, pool))
    ways = [0] * (trauma + 1)
    for hurt in range(flips + 1):
        ways[sure + hurt] = comb(hurting, hurt) * comb(len(pool) - hurting, flips - hurt)
    return tuple(Fraction(each, comb(len(pool), flips)) for each in ways)


def _next_cards(source: Source, cards: int) -> tuple[Cards, Cards, int]:
    """Those that are sure to come up, and the pool from which so many more do."""
    deck, discard, _, top = source
    if cards > len(deck):
        return deck, discard, min(cards - len(deck), len(discard))
    known = top[:cards]
    return known, tuple(without(deck, known)) if known else deck, cards - len(known)


def _wins_and_hands(source: Source, question: Question, cards: int) -> tuple[int, int]:
    certain, pool, cards = _next_cards(source, cards)
    hands = comb(len(pool), cards)
    return hands - of_size(_misses_among(pool, question, source.held + certain), cards), hands


@lru_cache(maxsize=64)
def _misses_among(pool: Cards, question: Question, held: Cards) -> int:
    return Misses(question, held).among(tally(pool, question))


def of_size(count: int, cards: int) -> int:
    return count >> (_BITS * cards) & ((1 << _BITS) - 1)


def tally(cards: Sequence[str], question: Question) -> int:
    """All that matters about some cards, in a form that adds and subtracts.

    Two bytes to a rank: its cards that do not win alone, and those that are not wanted at all.
    """
    return sum(map(_tallies(question).__getitem__, cards))


class _Tallies(dict[str, int]):
    def __init__(self, question: Question) -> None:
        self.question = question

    def __missing__(self, card: str) -> int:
        question = self.question
        pair = (not question.wins_alone(card)) + 256 * (not question.wants(card))
        place = place_of(card, question.combos)
        place = LOOSE if place < question.lowest_useful_rank else place
        return self.setdefault(card, pair << 16 * place)


_tallies = cache(_Tallies)


@cache
def _winning_ends(stat: int, shortest: int) -> list[int]:
    """For a run from each rank, the rank at which it becomes a successful straight."""

    def end_of(start: int) -> int:
        ends = range(start + shortest - 1, _PLACES)
        return next((end for end in ends if run_value(range(start, end + 1)) <= stat), _PLACES)

    return [LOOSE, *map(end_of, range(1, _PLACES))]


class Misses:
    """Counts the hands of up to `most` cards that, with `held`, answer no.

    Such a hand has no card that wins alone, and no wanted card in a run that succeeds. A longer
    run is never worse, so only whole runs need looking at. They are counted from the King down,
    and a deck is quick to count after one that has the same high cards.
    """

    def __init__(self, question: Question, held: Cards = (), most: int = len(PLAIN_DECK)) -> None:
        self._is_won = any(map(question.wins_alone, held))
        self._held: dict[int, bool] = {}
        """The ranks in hand, and whether each has a wanted card."""
        for card in held:
            place = place_of(card, question.combos)
            self._held[place] = self._held.get(place, False) or question.wants(card)
        self._ends = _winning_ends(question.stat, question.combos.shortest)
        self._sizes = (1 << _BITS * (most + 1)) - 1
        self._last = 1 << 16 * _PLACES - 1  # unlike any deck in its Kings
        self._harmless, self._unwanted = [0] * _PLACES, [0] * _PLACES
        # Of the ranks from each place up: all the hands, those that lack that rank, and those
        # that could follow a successful straight that has no wanted card yet.
        self._totals, self._after_gap, self._after_straight = (
            [1] * (_PLACES + 1) for _ in range(3)
        )

    def among(self, tallied: int) -> int:
        if self._is_won:
            return 0
        counts, sizes, held = tallied.to_bytes(2 * _PLACES, "little"), self._sizes, self._held
        highest_change, self._last = ((tallied ^ self._last).bit_length() - 1) // 16, tallied
        harmless, unwanted, totals = self._harmless, self._unwanted, self._totals
        after_gap, after_straight = self._after_gap, self._after_straight
        for start in range(highest_change, LOOSE, -1):
            harmless[start] = _SOME_OF[counts[2 * start]]
            unwanted[start] = _SOME_OF[counts[2 * start + 1]]
            total = totals[start + 1] & sizes
            if start in held:
                harmless[start] += 1
                unwanted[start], total = 0 if held[start] else unwanted[start] + 1, 0
            after_gap[start] = total
            after_straight[start] = (total + unwanted[start] * after_straight[start + 1]) & sizes
            if harmless[start]:
                end, short_run, idle_run = self._ends[start], 1, 1
                for place in range(start, end):
                    short_run *= harmless[place]
                    idle_run *= unwanted[place]
                    total += short_run * after_gap[place + 1]
                if end < _PLACES:
                    total += idle_run * unwanted[end] * after_straight[end + 1]
            totals[start] = total
        return totals[LOOSE + 1] * _ANY_OF[counts[LOOSE]]
