from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from icepool import Deck, MultisetEvaluator, Order, UnsupportedOrder

from bench.measure import Case, Row, command, floor_launch, interleaved, timed
from rulesets.core.cards.pack import rank_of
from rulesets.divergence import odds
from rulesets.divergence.game import GAME
from rulesets.divergence.house_rules import Rules
from rulesets.divergence.state import deck_with

_PLAYERS, _DEMO = GAME.guide.demo_players, GAME.guide.demo
_PARTY = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
_FULL_SHEET = [
    "stats 3 5 4 4",
    *(f"skill {name} 3" for name in ("Blades", "Lore", "Stealth", "Machines", "Charm", "Riding")),
    *(f"arcanum dark {name} text=The lamps go out." for name in ("Gloom", "Shade", "Hush")),
    "build jd qd qh js ks for 9c 9h 9s 8c 8h",
    *(f"trump {face} Do as the suit says, twice." for face in ("jd", "qd", "qh", "js", "ks")),
    "armour 2",
    "jot Owes the clockmaker a favour.",
    "damage 5 4 2h 5c 10s ad",
]
_CROWD = [*_PARTY, "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
_LONG_SHEET = [
    *_FULL_SHEET,
    *(f"skill Craft{letter} 4" for letter in "abcdefghijklmn"),
    *(f"jot Evening {n}. {'The foundry burned all night. ' * 6}" for n in range(20)),
]
_TEN_CARDS = ["3c", "3d", "4c", "4d", "5d", "5h", "6c", "6d", "7c", "7d"]
"""Five pairs in a row, which make 119 plays."""
_DRAW = "v 6 c 7 d 8 s enter u"

CASES = [
    Case("Divergence", "divergence", _PLAYERS, _DEMO, _DRAW, "draw vigour 6c 7d 8s best"),
    Case(
        "Divergence, six characters",
        "divergence",
        _PARTY,
        [f"@{name} {line}" for name in _PARTY for line in _FULL_SHEET],
        f"{_DRAW} b x q h u escape",
        "draw vigour 6c 7d 8s best",
        key_target=6,
        fills_in_later=True,
    ),
    Case(
        "Divergence, ten characters against nine foes",
        "divergence",
        _CROWD[:10],
        [
            *(f"@{name} {line}" for name in _CROWD[:10] for line in _FULL_SHEET),
            "weapon Sabre 2",
            *(f"foe Ghoul 6 {strength} 3" for strength in range(1, 10)),
            "combat on",
        ],
        "o 1 3 h 7 c 6 d u A v 1 6 c 7 d 8 s enter u",
        "suffer Ghoul 3h 7c 6d",
        key_target=6,
    ),
    Case(
        "Divergence, twelve long sheets and a Draw of ten",
        "divergence",
        _CROWD,
        [f"@{name} {line}" for name in _CROWD for line in _LONG_SHEET],
        f"v {' '.join(''.join(_TEN_CARDS))} down down enter u u i down escape b o o escape",
        f"draw vigour {' '.join(_TEN_CARDS)} best",
        key_target=6,
        fills_in_later=True,
    ),
]

_DECK = deck_with(("kh", "qh", "jh", "qs", "kd"), ("9c", "9d", "9s", "9h", "8c"))


class _HoldsSuccess(MultisetEvaluator):
    """The same question for icepool, which meets the ranks in order with the Jokers as rank 0."""

    def __init__(self, stat: int) -> None:
        self.stat = stat

    def initial_state(self, order, outcomes, size):
        if order != Order.Ascending:
            raise UnsupportedOrder
        return False, 0, 0

    def next_state(self, state, order, rank, held):
        has_won, lowest, length = state
        if has_won or not held:
            return has_won, 0, 0
        value = 2 if rank > 10 else rank
        lowest = min(lowest, value) if length else value
        return (True, 0, 0) if lowest - length <= self.stat else (False, lowest, length + 1)

    def extra_outcomes(self, outcomes):
        return range(14)

    def final_outcome(self, state, order, outcomes, size):
        return state[0]


def _our_table(stats: range, sizes: range) -> list[Fraction]:
    odds._misses_among.cache_clear()
    source, combos = odds.Source(_DECK), Rules().combos
    return [odds.chance(source, odds.Question(stat, combos), n) for stat in stats for n in sizes]


def _icepool_table(stats: range, sizes: range) -> list[Fraction]:
    deck = Deck(Counter(map(rank_of, _DECK)))
    evaluators = map(_HoldsSuccess, stats)
    return [each(deck.deal(n)).probability(True) for each in evaluators for n in sizes]


def comparisons() -> Iterator[Row]:
    for work, stats, sizes in (
        ("odds table, 4 stats × 6 Draws", range(2, 6), range(1, 7)),
        ("odds of one Draw of ten cards", range(3, 4), range(10, 11)),
    ):
        assert _our_table(stats, sizes) == _icepool_table(stats, sizes)
        timers = (timed(partial(table, stats, sizes)) for table in (_our_table, _icepool_table))
        yield Row(f"Divergence: {work}, beside icepool", *interleaved(*timers), 1 / 50)
    times = interleaved(command("do", CASES[0].title, "odds wits 10 match"), floor_launch, runs=5)
    yield Row("Divergence: odds of a suit match in ten cards, as a process", *times, 2)
    for work, line in (
        ("one Draw", "suggest wits 3"),
        ("a suit match", "suggest wits 3 match"),
        ("two Draws", "suggest"),
        ("suit matches in two suits", "suggest match"),
    ):
        times = interleaved(command("do", CASES[0].title, line), floor_launch, runs=5)
        yield Row(f"Divergence: best deck for {work}, as a process", *times, 2)
    for line in ("care spirit 4", "care wits 3"):
        command("do", CASES[0].title, line)()
    times = interleaved(command("do", CASES[0].title, "suggest match"), floor_launch, runs=3)
    yield Row("Divergence: best deck for suit matches in all four suits, as a process", *times, 2)
