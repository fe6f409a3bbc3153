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
from rulesets.divergence.plays import LOOSE, place_of, run_value, value_of
from rulesets.divergence.state import (
    HIGHEST_STAT,
    MOST_DRAWN,
    PLAIN_DECK,
    Character,
    Combos,
    Stat,
    without,
)

_BITS = 48  # 42 cards make fewer than 2**40 hands of any one size
_PLACES = len(RANKS) + 1
_ANY_OF: list[int] = [(1 + (1 << _BITS)) ** cards for cards in range(17)]
_SOME_OF = [hands - 1 for hands in _ANY_OF]

Cards = tuple[str, ...]


class Question(NamedTuple):
    """Is there a successful play? With a suit: one that has a card of that suit in it?"""

    stat: int
    combos: Combos
    suit: str = ""

    def wants(self, card: str) -> bool:
        return not self.suit or suit_of(card) == self.suit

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


PLAIN = Source(PLAIN_DECK)


def live(character: Character, healed: bool = False) -> Source:
    """The deck as it stands, or as it would with the Trauma stack back in it."""
    deck, discard = character.deck + (character.trauma if healed else []), character.discard
    if JOKER in discard and not character.draw:  # the shuffle is only waiting for a Trump
        deck, discard = deck + discard, []
    return Source(tuple(deck), tuple(discard))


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


def _wins_and_hands(source: Source, question: Question, cards: int) -> tuple[int, int]:
    pool, discard, held = source
    if cards > len(pool):
        pool, held, cards = discard, held + pool, min(cards - len(pool), len(discard))
    hands = comb(len(pool), cards)
    return hands - of_size(_misses_among(pool, question, held), cards), hands


@lru_cache(maxsize=64)
def _misses_among(pool: Cards, question: Question, held: Cards) -> int:
    return misses(tally(pool, question), question, held)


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
        return self.setdefault(card, pair << 16 * place_of(card, question.combos))


_tallies = cache(_Tallies)


@cache
def _winning_ends(stat: int, shortest: int) -> list[int]:
    """For a run from each rank, the rank at which it becomes a successful straight."""

    def end_of(start: int) -> int:
        ends = range(start + shortest - 1, _PLACES)
        return next((end for end in ends if run_value(range(start, end + 1)) <= stat), _PLACES)

    return [LOOSE, *map(end_of, range(1, _PLACES))]


def misses(tallied: int, question: Question, held: Cards = (), most: int = len(PLAIN_DECK)) -> int:
    """The hands of up to `most` cards that, with `held`, answer no.

    Such a hand has no card that wins alone, and no wanted card in a run that succeeds. A longer
    run is never worse, so only whole runs need looking at. They are counted from the King down.
    """
    counts = tallied.to_bytes(2 * _PLACES, "little")
    harmless = [_SOME_OF[count] for count in counts[::2]]
    unwanted = [_SOME_OF[count] for count in counts[1::2]]
    may_lack = [True] * _PLACES
    for card in held:
        if question.wins_alone(card):
            return 0
        place = place_of(card, question.combos)
        harmless[place] += may_lack[place]
        unwanted[place] = 0 if question.wants(card) else unwanted[place] + may_lack[place]
        may_lack[place] = False

    # Of the ranks from here up: the hands that lack this rank, and those that could follow a
    # successful straight that has no wanted card yet.
    after_gap, after_straight = [1] * (_PLACES + 1), [1] * (_PLACES + 1)
    winning_ends, total = _winning_ends(question.stat, question.combos.shortest), 1
    sizes = (1 << _BITS * (most + 1)) - 1
    for start in range(_PLACES - 1, LOOSE, -1):
        total = after_gap[start] = total & sizes if may_lack[start] else 0
        after_straight[start] = (total + unwanted[start] * after_straight[start + 1]) & sizes
        if not harmless[start]:
            continue
        end, short_run, idle_run = winning_ends[start], 1, 1
        for place in range(start, end):
            short_run *= harmless[place]
            idle_run *= unwanted[place]
            total += short_run * after_gap[place + 1]
        if end < _PLACES:
            total += idle_run * unwanted[end] * after_straight[end + 1]
    return total * _ANY_OF[counts[LOOSE]]
