from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from treys import Card, Evaluator

from bench.measure import RUNS, Case, Row, command, floor_launch, interleaved, timed
from rulesets.core.cards.pack import PACK
from rulesets.tarrasque.counting import Line, endings
from rulesets.tarrasque.game import GAME
from rulesets.tarrasque.hands import strength_of

_CROWD = [f"Adventurer {n}" for n in range(1, 11)]
_FLIPPED = ("2c", "7c", "qc", "5d", "9d")


def _crowded_month() -> Iterator[str]:
    """Thirty days, then a line of twelve that the whole party's cards are told against."""
    for _ in range(30):
        yield from ["encounter 1", "flee"] * 4 + ["day"]
    rest = Random(1).sample([card for card in PACK if card not in (*_FLIPPED, "2h")], 20)
    for n in range(len(_CROWD)):
        yield f"@p{n + 1} hold {rest[n]} {rest[n + 10]}"
    yield "encounter 8"
    for n, card in enumerate(_FLIPPED):
        yield from (f"flip {card}", f"@p{n + 1} play {rest[n]}")


CASES = [
    Case(
        "Tarrasque Hold'em",
        "tarrasque",
        GAME.guide.demo_players,
        GAME.guide.demo,
        keys="3 q d f 2 h u u",
        typed="@Cy play qd",
        fills_in_later=True,
    ),
    Case(
        "Tarrasque Hold'em, ten players after a month",
        "tarrasque",
        _CROWD,
        list(_crowded_month()),
        keys="P P f 2 h u",
        typed="flip 2h",
        fills_in_later=True,
    ),
]


def _plans() -> Iterator[Row]:
    """With every hand known, and with only a flush known, which is the slowest hand to count."""
    everyone = f"share {' '.join(Random(1).sample(PACK, 20))}"
    flush = "share qc 9c 7c 4c 2c"
    for known, share in (("every hand", everyone), ("one flush", flush)):
        for length in (12, 24):
            title = f"Tarrasque: plan for ten players, {known} known, {length} down"
            Case(title, "tarrasque", _CROWD, [share, f"encounter {length - 4}"], "", "").make()
            times = interleaved(command("do", title, "plan"), floor_launch, runs=5)
            yield Row(f"{title}, as a process", *times, 2)
            if share == flush:
                times = interleaved(command("do", title, "odds"), floor_launch, runs=5)
                yield Row(f"Tarrasque: odds, {length} down, as a process", *times, 2)


def comparisons() -> Iterator[Row]:
    yield from _plans()
    # A day's last encounter, the whole of the GM's deck, and a full pack.
    for size, runs in ((24, RUNS), (32, RUNS), (52, 3)):
        yield _against_treys(tuple(Random(size).sample(PACK, size)), runs)


def _against_treys(cards: tuple[str, ...], runs: int) -> Row:
    """Both sides say how five of these cards may end, and how often a pair of Tens beats them."""
    party, evaluator = ["10s", "10d", "9c", "4h", "2s"], Evaluator()

    def for_treys(card: str) -> int:
        return Card.new(card[:-1].replace("10", "t").upper() + card[-1])

    pool, to_beat = list(map(for_treys, cards)), evaluator.evaluate([*map(for_treys, party)], [])

    def counted() -> int:
        strength = strength_of(party)
        ends = endings(Line((), 5, cards), [strength])
        ends.by_category()
        return int(ends.below(strength) * ends.total)

    def listed() -> int:
        ranks = Counter(evaluator.evaluate(hand, ()) for hand in combinations(pool, 5))
        categories: Counter[int] = Counter()
        for rank, count in ranks.items():
            categories[evaluator.get_rank_class(rank)] += count
        return sum(count for rank, count in ranks.items() if rank > to_beat)

    assert counted() == listed()
    ours, treys = interleaved(timed(counted), timed(listed), runs=runs)
    return Row(f"Tarrasque odds, five down from {len(cards)}, against treys", ours, treys, 1 / 30)
