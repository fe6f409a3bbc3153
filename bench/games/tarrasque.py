from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from treys import Card, Evaluator

from bench.measure import Case, Row, interleaved, timed
from rulesets.core.cards import PACK
from rulesets.tarrasque.counting import Line, endings
from rulesets.tarrasque.game import GAME
from rulesets.tarrasque.hands import strength_of

CASES = [
    Case(
        "Tarrasque Hold'em",
        "tarrasque",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="3 q d f 2 h u u",
        typed="@Cy play qd",
        fills_in_later=True,
    )
]


def comparisons() -> Iterator[Row]:
    """Both sides say how five cards from 32 may end, and how often a pair of Tens beats them."""
    cards, party = tuple(Random(1).sample(PACK, 32)), ["10s", "10d", "9c", "4h", "2s"]
    evaluator = Evaluator()

    def for_treys(card: str) -> int:
        return Card.new(card[:-1].replace("10", "t").upper() + card[-1])

    pool, to_beat = list(map(for_treys, cards)), evaluator.evaluate([*map(for_treys, party)], [])

    def counted() -> int:
        endings.cache_clear()
        ends = endings(Line((), 5, cards))
        ends.by_category()
        return int(ends.below(strength_of(party)) * ends.total)

    def listed() -> int:
        ranks = Counter(evaluator.evaluate(hand, ()) for hand in combinations(pool, 5))
        categories: Counter[int] = Counter()
        for rank, count in ranks.items():
            categories[evaluator.get_rank_class(rank)] += count
        return sum(count for rank, count in ranks.items() if rank > to_beat)

    assert counted() == listed()
    ours, treys = interleaved(timed(counted), timed(listed))
    yield Row("Tarrasque odds, five cards down, against treys", ours, treys, 1 / 20)
