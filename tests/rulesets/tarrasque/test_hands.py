from itertools import combinations, pairwise
from random import Random

import pytest
from treys import Card, Evaluator

from rulesets.core.cards.pack import PACK
from rulesets.tarrasque.hands import evaluate

TREYS = Evaluator()


def treys_rank(cards):
    """Lower is better."""
    return TREYS.evaluate([Card.new(c[:-1].replace("10", "t").upper() + c[-1]) for c in cards], [])


def hand(text, short_runs=False):
    return evaluate(text.split(), short_runs)


def seeded_hands(size, count):
    """Thin packs bring up the rare hands."""
    rng = Random(size)
    low = [card for card in PACK if card[:-1] in ("a", "2", "3", "4", "5", "6")]
    packs = [PACK, PACK[:26], low, [card for card in low if card[-1] in "hs"]]
    return [rng.sample(packs[n % 4], size) for n in range(count)]


def assert_same_order(hands, rank_of):
    judged = sorted((-rank_of(cards), evaluate(cards).strength) for cards in hands)
    for (theirs, ours), (next_theirs, next_ours) in pairwise(judged):
        assert ours == next_ours if theirs == next_theirs else ours < next_ours


@pytest.mark.parametrize("size", [5, 6, 7])
def test_hands_are_ordered_and_named_as_treys_has_them(size):
    hands, categories = seeded_hands(size, 2000), set()
    assert_same_order(hands, treys_rank)
    for cards in hands:
        ours, rank = evaluate(cards), treys_rank(cards)
        name = TREYS.class_to_string(TREYS.get_rank_class(rank)).lower()
        assert ours.category == name.replace("royal", "straight")
        assert treys_rank(ours.best) == rank
        assert set(ours.best) <= set(cards)
        categories.add(ours.category)
    assert len(categories) == 9


@pytest.mark.parametrize("size", [8, 11])
def test_a_long_hand_is_as_good_as_its_best_five(size):
    assert_same_order(seeded_hands(size, 80), lambda c: min(map(treys_rank, combinations(c, 5))))


def test_short_hands_rank_by_groups_and_a_missing_kicker_loses_to_any_card():
    rising = [
        "",
        "2c",
        "2h 3h 4h 5h",
        "ac",
        "ac 2d",
        "2c 2d",
        "2c 2d 3h",
        "ac ad kh qh",
        "2c 2d 3c 3d",
        "2c 2d 2h",
        "ac 2d 3h 4s 5c",
        "2d 3h 4s 5c 6c",
        "2c 2d 2h 2s",
        "2c 2d 2h 2s 3c",
    ]
    assert all(hand(low).strength < hand(high).strength for low, high in pairwise(rising))


@pytest.mark.parametrize(
    ("cards", "plain", "with_runs"),
    [
        ("2h 3h", "high card", "high card"),
        ("ac 2d 3h", "high card", "straight"),
        ("kc ad 2h", "high card", "high card"),
        ("2h 7h 9h jh", "high card", "flush"),
        ("2h 7h 9h jc", "high card", "high card"),
        ("jh qh kh ah", "high card", "straight flush"),
        ("2h 3h 4h 5h 9c", "high card", "high card"),
        ("qc kd ah 2s 3c", "high card", "high card"),
    ],
)
def test_three_or_four_cards_make_a_run_only_by_house_rule(cards, plain, with_runs):
    assert (hand(cards).category, hand(cards, True).category) == (plain, with_runs)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("6c 6d", "a pair of Sixes"),
        ("3c 3d 9c 9d ac ad", "two pair (Aces and Nines)"),
        ("ac 2d 3h 4s 5c", "a straight to the Five"),
        ("3c 3d 3h 9c 9d 9h", "a full house (Nines over Threes)"),
        ("2h 5h 7h 9h jh 2s 5s 7s 9s qs", "a flush to the Queen"),
    ],
)
def test_a_hand_is_named_by_its_best_cards(cards, name):
    assert hand(cards).name == name


def test_kickers_are_marked_only_as_far_as_they_decide():
    ours = hand("9c 9d ah 7s 2c")
    assert ours.deciding(hand("kc qd")) == ["9c", "9d"]
    assert ours.deciding(hand("8c 8d ks")) == ["9c", "9d"]
    assert ours.deciding(hand("9h 9s ad 5c 4c")) == ["9c", "9d", "ah", "7s"]
