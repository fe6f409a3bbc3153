"""The hands that the party can make from the cards it holds, and what each leaves for later."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from rulesets.core.cards.pack import SUITS, suit_of
from rulesets.tarrasque.hands import (
    TALLY_OF,
    Hand,
    category_of,
    evaluate,
    evaluate_with_run,
    high_first,
    straights,
    strength_of,
)

_GROUPS = ((1,), (2,), (3,), (4,), (2, 2), (3, 2))


class Holding(NamedTuple):
    played: tuple[str, ...]
    held: tuple[str, ...]
    plays: int
    """How many more cards the party will play. They may be more than it is known to hold."""
    least: int
    """How many of those a way must name."""
    run: int


class Way(NamedTuple):
    cards: tuple[str, ...]
    hand: Hand
    left: tuple[Hand, Hand]
    """The best hand in the cards that are kept, and the best after that one."""

    @property
    def worth_left(self) -> tuple[int, int]:
        return self.left[0].strength, self.left[1].strength


def best_way(holding: Holding) -> Way:
    """The strongest hand there can be, made so as to leave the most."""
    filled = {_with_kickers(holding, core) for core in _cores(holding)}
    strengths = {each: strength_of(holding.played + each, holding.run) for each in filled}
    most = max(strengths.values())
    best = sorted(cards for cards, strength in strengths.items() if strength == most)
    return max((_way(holding, _that_count(holding, each)) for each in best), key=_worth_kept)


def cheaper_ways(holding: Holding, best: Way) -> list[Way]:
    """Strongest first, one for each sort of hand. Each leaves more than the one before."""
    ways = [_way(holding, core) for core in sorted(set(_cores(holding)))]
    by_category: dict[int, Way] = {}
    last = best
    for way in sorted(ways, key=lambda each: (each.hand.strength, _worth_kept(each)), reverse=True):
        if way.worth_left > last.worth_left:
            last = by_category[category_of(way.hand.strength)] = way
    return list(by_category.values())


def _worth_kept(way: Way) -> tuple[tuple[int, int], int]:
    return way.worth_left, -sum(map(TALLY_OF.__getitem__, way.cards))


def _cores(holding: Holding) -> Iterator[tuple[str, ...]]:
    """For each group, straight and flush within reach, the held cards that complete it."""
    # Where there is a choice, a card already played comes first, and then the least useful.
    cards = [*holding.played, *_least_useful_first(holding.held)]
    by_suit = [[card for card in cards if suit_of(card) == suit] for suit in SUITS]
    made = [*_groups(cards), *_straights(cards, holding.run)]
    for suited in by_suit:
        if len(suited) >= holding.run:
            held = [card for card in high_first(suited) if card in holding.held]
            made += [suited[: holding.run], held[: holding.plays]]
            made += _straights(suited, holding.run)
    for each in [[], *made]:
        core = tuple(card for card in each if card in holding.held)
        if len(core) <= holding.plays:
            yield core


def _by_rank(cards: Iterable[str]) -> dict[int, list[str]]:
    by_rank: dict[int, list[str]] = {}
    for card in cards:
        by_rank.setdefault(TALLY_OF[card], []).append(card)
    return by_rank


def _groups(cards: Sequence[str]) -> Iterator[list[str]]:
    ranks = _by_rank(cards).values()
    for sizes in _GROUPS:
        enough = [each for each in ranks if len(each) >= min(sizes)]
        for chosen in (permutations if len(set(sizes)) > 1 else combinations)(enough, len(sizes)):
            group = [card for each, size in zip(chosen, sizes, strict=True) for card in each[:size]]
            if len(group) == sum(sizes):
                yield group


def _straights(cards: Sequence[str], run: int) -> Iterator[list[str]]:
    by_rank = _by_rank(cards)
    for straight in straights(run):
        found = [each[0] for rank, each in by_rank.items() if rank & straight]
        if len(found) == run:
            yield found


def _with_kickers(holding: Holding, core: tuple[str, ...]) -> tuple[str, ...]:
    taken = {TALLY_OF[card] for card in holding.played + core}
    by_rank = _by_rank(_least_useful_first(holding.held))
    kickers = [by_rank[rank][0] for rank in sorted(by_rank, reverse=True) if rank not in taken]
    return core + tuple(kickers[: holding.plays - len(core)])


def _that_count(holding: Holding, cards: tuple[str, ...]) -> tuple[str, ...]:
    best = evaluate_with_run(holding.played + cards, holding.run).best
    return tuple(card for card in cards if card in best)


def _way(holding: Holding, core: tuple[str, ...]) -> Way:
    """Every flip must be answered, so the least useful cards make up the number."""
    rest = _least_useful_first(tuple(card for card in holding.held if card not in core))
    more = max(0, holding.least - len(core))
    cards = tuple(high_first(core + rest[:more]))
    return Way(
        cards, evaluate_with_run(holding.played + cards, holding.run), _two_best(rest[more:])
    )


def _two_best(cards: Sequence[str]) -> tuple[Hand, Hand]:
    first = evaluate(cards)
    return first, evaluate([card for card in cards if card not in first.made])


@lru_cache(maxsize=16)
def _least_useful_first(cards: tuple[str, ...]) -> tuple[str, ...]:
    first, second = _two_best(high_first(cards))
    return tuple(dict.fromkeys([*first.made, *second.made, *high_first(cards)]))[::-1]
