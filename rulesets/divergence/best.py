"""The five swaps that do most for some Draws: the true optimum of 300 million decks.

Face cards that can do no better than others are set aside first. Each choice of ranks to take out
is then rated as if no card of a wanted suit had to go, which gives an upper bound. Suits are
tried only while that bound could still beat the best deck found. With all four suits wanted, some
wanted cards must go, so the least that they could cost is added first.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, inf, lcm
from operator import le
from typing import NamedTuple

from rulesets.core.cards.pack import JOKER, RANKS, SUITS, in_order, suit_of
from rulesets.divergence.odds import Cards, Misses, Question, of_size, tally
from rulesets.divergence.state import FACES, KEPT_RANK, MOST_DRAWN, PLAIN_DECK, SWAPS


class Target(NamedTuple):
    question: Question
    cards: int
    weight: int = 1

    @property
    def lowest_useful_rank(self) -> int:
        question = self.question
        has_straights = self.cards >= question.combos.shortest
        return question.lowest_useful_rank if has_straights else question.stat


class Swaps(NamedTuple):
    faces: Cards
    outs: Cards


class Preferences(NamedTuple):
    """Which face cards a player must have, and which they would rather have."""

    suits: str = SUITS
    """All four, best liked first."""
    idle: Cards = ()
    """Trumps that have no effect."""
    locked: Cards = ()

    def face_sets(self) -> list[Cards]:
        """Best liked first."""
        dislike = {
            face: 100 * (face in self.idle) + self.suits.index(suit_of(face))
            for face in sorted(FACES, key=lambda face: face[0] != "q")  # a Queen can do most
            if face not in self.locked
        }
        added = combinations(sorted(dislike, key=dislike.__getitem__), SWAPS - len(self.locked))
        return [
            self.locked + faces
            for faces in sorted(added, key=lambda faces: sum(map(dislike.__getitem__, faces)))
        ]


_NO_PREFERENCES = Preferences()
_LONG_TRY = 80
"""After a try of more steps than this, working out `_least_rise` saves more than it costs."""


class _Removal(NamedTuple):
    """Five cards to take out, some of them known only by rank."""

    cards: Cards
    ranks: tuple[str, ...]


def _idle_suit(question: Question) -> str:
    return next(suit for suit in SUITS if suit != question.suit)


class _Cost(dict[int, int]):
    """For one question, the weighted misses of a deck, by its tally."""

    def __init__(self, question: Question, weights: Counter[int]) -> None:
        self.question, self.weights = question, list(weights.items())
        self.most_drawn = max(weights)
        self.misses = Misses(question, most=self.most_drawn)
        self.of_rank = {rank: self.tally([rank + _idle_suit(question)]) for rank in RANKS}

    def tally(self, cards: Sequence[str]) -> int:
        return tally(cards, self.question)

    def after(self, removal: _Removal) -> int:
        return self.tally(removal.cards) + sum(map(self.of_rank.__getitem__, removal.ranks))

    def __missing__(self, tallied: int) -> int:
        count, cost = self.misses.among(tallied), 0
        for cards, weight in self.weights:  # a plain loop, since this is most of the search
            cost += of_size(count, cards) * weight
        return self.setdefault(tallied, cost)


@lru_cache(maxsize=32)
def best_swaps(
    targets: tuple[Target, ...], joker_swaps: bool, preferences: Preferences = _NO_PREFERENCES
) -> Swaps:
    """Among equally good decks, it follows the `preferences` and takes out high cards."""
    costs = _costs(targets)
    removals = list(_removals(joker_swaps, min(it.lowest_useful_rank for it in targets)))
    choices = _face_choices(costs, preferences.face_sets())
    ratings: list[list[list[int]]] = [[] for _ in choices]
    for cost in costs:
        plain = cost.tally(PLAIN_DECK)
        thinned = [plain - cost.after(removal) for removal in removals]
        stand_ins = _optimistic([cost.tally(faces) for faces in choices], cost.question)
        rated = {added: [cost[deck + added] for deck in thinned] for added in set(stand_ins)}
        for added, rating in zip(stand_ins, ratings, strict=True):
            rating.append(rated[added])
    search = _SuitSearch(costs, preferences.suits[::-1])
    for faces in choices:  # taking out the highest cards is nearly best, and rules out most others
        search.try_suits(faces, removals[0])
    bounds = sorted(
        (bound, choice, removal)
        for choice, rating in enumerate(ratings)
        for removal, bound in enumerate(map(sum, zip(*rating, strict=True)))
    )
    for bound, choice, removal in bounds:
        if bound > search.least:
            break
        if search.could_keep(choices[choice], bound):
            search.try_suits(choices[choice], removals[removal])
    # Face cards that were set aside may do just as well, and be better liked.
    thinned_decks = {
        outs: [cost.tally(PLAIN_DECK) - cost.tally(outs) for cost in costs]
        for outs in search.best.values()
    }
    return next(
        Swaps(tuple(in_order(faces)), tuple(in_order(outs)))
        for faces in preferences.face_sets()
        for outs, decks in thinned_decks.items()
        if search.least
        == sum(cost[deck + cost.tally(faces)] for cost, deck in zip(costs, decks, strict=True))
    )


def _costs(targets: Sequence[Target]) -> list[_Cost]:
    """Weighted so that whole numbers of misses compare as the mean chance does."""
    hands = {each.cards: comb(len(PLAIN_DECK), each.cards) for each in targets}
    scale = lcm(*hands.values())
    weights: dict[Question, Counter[int]] = {}
    for question, cards, weight in targets:
        weights.setdefault(question, Counter())[cards] += weight * scale // hands[cards]
    return [_Cost(question, each) for question, each in weights.items()]


def _removals(joker_swaps: bool, lowest_useful: int) -> Iterator[_Removal]:
    """The ranks below `lowest_useful` are all alike, so cards are taken from them in turn."""
    alike = RANKS[: max(0, lowest_useful - 1)][::-1]
    for jokers in range(1 + min(SWAPS, PLAIN_DECK.count(JOKER)) * joker_swaps):
        for ranks in combinations_with_replacement(RANKS[: KEPT_RANK - 1][::-1], SWAPS - jokers):
            low = [rank for rank in ranks if rank in alike]
            is_in_turn = sorted(low) == sorted((alike * SWAPS)[: len(low)])
            if is_in_turn and all(ranks.count(rank) <= len(SUITS) for rank in ranks):
                # A rank that goes altogether leaves no suit to choose.
                gone = {rank for rank in ranks if ranks.count(rank) == len(SUITS)}
                cards = (*(rank + suit for rank in gone for suit in SUITS), *(JOKER,) * jokers)
                yield _Removal(cards, tuple(rank for rank in ranks[::-1] if rank not in gone))


def _face_choices(costs: Sequence[_Cost], face_sets: Sequence[Cards]) -> list[Cards]:
    """The sets of face cards that no other set matches or beats beside every hand."""
    distinct: dict[tuple[int, ...], Cards] = {}
    for faces in face_sets:
        distinct.setdefault(tuple(cost.tally(faces) for cost in costs), faces)
    if costs[0].question.combos.faces == "value":  # they sit among the 2s, not past the 10s
        return list(distinct.values())
    profiles = {
        faces: [
            count
            for cost, tallied in zip(costs, tallies, strict=True)
            for count in _profile(tallied, cost.question, cost.most_drawn)
        ]
        for tallies, faces in distinct.items()
    }
    kept: list[Cards] = []
    for faces in sorted(profiles, key=lambda faces: sum(profiles[faces])):
        if not any(all(map(le, profiles[other], profiles[faces])) for other in kept):
            kept.append(faces)
    return kept


def _optimistic(tallies: list[int], question: Question) -> list[int]:
    """For each set of face cards, one at least as good with as many winners: fewer to rate."""
    if question.combos.faces == "value":
        return tallies
    profiles = {each: _profile(each, question) for each in tallies}
    best_first = sorted(profiles, key=lambda each: sum(profiles[each]))

    def is_as_good(other: list[int], own: list[int]) -> bool:
        return other[1] == own[1] and all(map(le, other, own))

    return [
        next(other for other in best_first if is_as_good(profiles[other], profiles[each]))
        for each in tallies
    ]


@lru_cache(maxsize=1024)
def _profile(faces: int, question: Question, most_drawn: int = MOST_DRAWN) -> list[int]:
    """The misses among some face cards, beside each run that could lead up to the Jack."""
    idle = _idle_suit(question)
    runs: list[Cards] = [()]
    for length in range(1, question.combos.shortest):
        below = [rank + idle for rank in RANKS[KEPT_RANK - length : KEPT_RANK - 1]]
        runs += [(*below, f"10{suit}") for suit in idle + question.suit]
    counts = {run: Misses(question, run).among(faces) for run in runs}
    return [
        of_size(count, cards)
        for run, count in counts.items()
        for cards in range(min(SWAPS, most_drawn - len(run)) + 1)
    ]


@cache
def _shares(cards: int, most: int) -> list[tuple[int, ...]]:
    """The ways to share some cards among the suits."""
    return [way for way in product(range(most + 1), repeat=len(SUITS)) if sum(way) == cards]


class _SuitSearch:
    """Gives a suit to one rank after another. Each can only add to the misses."""

    def __init__(self, costs: Sequence[_Cost], suits: Sequence[str]) -> None:
        self.costs, self.suits = costs, suits
        self.least = inf
        self.best: dict[Cards, Cards] = {}
        """For each set of face cards that can do as well as any, the cards to take out."""
        self._plain = [cost.tally(PLAIN_DECK) for cost in costs]
        self._changes = {
            rank + suit: [cost.of_rank[rank] - cost.tally([rank + suit]) for cost in costs]
            for rank in RANKS
            for suit in suits
        }
        self._wanting = {
            suit: [index for index, cost in enumerate(costs) if cost.question.suit == suit]
            for suit in suits
        }
        self._tried: set[tuple[int, ...]] = set()
        self._rises: dict[tuple[object, ...], list[int]] = {}

    def could_keep(self, faces: Cards, total: int) -> bool:
        return total < self.least or (total == self.least and faces not in self.best)

    def try_suits(self, faces: Cards, removal: _Removal) -> None:
        tallies = [
            plain + cost.tally(faces) - cost.after(removal)
            for plain, cost in zip(self._plain, self.costs, strict=True)
        ]
        total = sum(map(_Cost.__getitem__, self.costs, tallies))
        if len(self._tried) > _LONG_TRY and self.could_keep(faces, total):
            total += self._least_rise(removal.ranks, tallies)
        if self.could_keep(faces, total):
            self._tried = set()
            self._extend(faces, removal.cards, removal.ranks, tallies, 0)

    def _least_rise(self, ranks: tuple[str, ...], tallies: list[int]) -> int:
        """As if each suit could choose the ranks that it gives up, whatever the others chose."""
        if not all(self._wanting.values()):
            return 0
        a, b, c, d = (self._rises_in(suit, ranks, tallies) for suit in self.suits)
        return min(a[i] + b[j] + c[k] + d[n] for i, j, k, n in _shares(len(ranks), len(a) - 1))

    def _rises_in(self, suit: str, ranks: tuple[str, ...], tallies: list[int]) -> list[int]:
        """The least that the misses rise for each number of cards that a suit gives up."""
        wanting = self._wanting[suit]
        key = (suit, ranks, *(tallies[index] for index in wanting))
        if key not in self._rises:
            changes = [self._changes[rank + suit] for rank in set(ranks)]

            def misses(gone: Sequence[list[int]]) -> int:
                return sum(self.costs[i][tallies[i] + sum(it[i] for it in gone)] for i in wanting)

            least = [min(map(misses, combinations(changes, n))) for n in range(len(changes) + 1)]
            self._rises[key] = [each - least[0] for each in least]
        return self._rises[key]

    def _extend(
        self, faces: Cards, outs: Cards, ranks: Sequence[str], tallies: list[int], first: int
    ) -> None:
        total = sum(map(_Cost.__getitem__, self.costs, tallies))
        if not self.could_keep(faces, total) or (len(ranks), first, *tallies) in self._tried:
            return
        self._tried.add((len(ranks), first, *tallies))
        if not ranks:
            self.best = (self.best if total == self.least else {}) | {faces: outs}
            self.least = total
            return
        rank, rest = ranks[0], ranks[1:]
        for index in range(first, len(self.suits)):
            card = rank + self.suits[index]
            changed = list(map(int.__add__, tallies, self._changes[card]))
            self._extend(faces, (*outs, card), rest, changed, (index + 1) * (rank in rest))
