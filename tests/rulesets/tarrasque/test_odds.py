from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest

from rulesets.core.cards.pack import PACK
from rulesets.core.game.perform import perform
from rulesets.tarrasque.counting import Line, endings
from rulesets.tarrasque.hands import CATEGORIES, category_of, run_length, strength_of
from tests.support.games import Tabletop

FIVE = "Ann,Bo,Cy,Di,Ed"
TENS = "encounter 1; flip kh; @Ann play ts; flip 7h; @Bo play td; flip 2h; @Cy play 4c"


def brute_force(line):
    """Every deck that the GM could have, and every line from each."""
    decks = combinations(line.unseen, line.unseen_with_gm) if line.returned else [line.unseen]
    ways = Counter(
        strength_of(line.up + down, line.run)
        for deck in decks
        for down in combinations(deck + line.returned, line.down)
    )
    return as_chances(ways)


def as_chances(ways):
    total = sum(ways.values())
    return {strength: Fraction(n, total) for strength, n in ways.items() if n}


def assert_counted_rightly(line, rng):
    """Against no hand, against a few, and against every hand that the line can end as."""
    exact = brute_force(line)
    by_category = Counter()
    for strength, chance in exact.items():
        by_category[CATEGORIES[category_of(strength)]] += chance
    few = [strength + rng.randrange(2) for strength in rng.choices(sorted(exact), k=3)]
    for marks in ([], few):
        found = endings(line, marks)
        assert +Counter(found.by_category()) == by_category
        for mark in marks:
            assert found.below(mark) == sum(p for strength, p in exact.items() if strength < mark)
    assert as_chances(endings(line, exact).ways) == exact


def told(session, line="odds", **options):
    return perform(session.game, session.last.tree, line, **options).text


def random_cards(rng, count):
    """Often from two suits or a few ranks, so that flushes and full houses abound."""
    low = [card for card in PACK if card[:-1] in ("a", "2", "3", "4", "5", "6", "7")]
    return rng.sample(
        rng.choice([pack for pack in (PACK, PACK[:26], low) if len(pack) >= count]), count
    )


@pytest.mark.parametrize("up", [0, 1, 2, 3, 5, 8, 13])
@pytest.mark.parametrize("down", range(8))
def test_counting_equals_brute_force(up, down):
    rng = Random(up * 10 + down)
    for short_runs in (False, True, False):
        cards = tuple(random_cards(rng, up + 13))
        line = Line(cards[:up], down, cards[up:], run=run_length(up + down, short_runs))
        assert_counted_rightly(line, rng)


@pytest.mark.parametrize("seed", range(30))
def test_cards_shuffled_back_are_likelier_than_unseen_ones_as_brute_force_has_it(seed):
    rng = Random(seed)
    up, with_gm = rng.randrange(6), rng.randrange(5)
    cards = tuple(random_cards(rng, up + 11))
    down = rng.randint(1, 5 + min(2, with_gm))
    line = Line(cards[:up], down, cards[up : up + 6], cards[up + 6 :], with_gm)
    assert_counted_rightly(line, rng)


@pytest.mark.parametrize(
    "up",
    [
        "2c 7c 5d 9d jh 3h ks 4s",
        "2c 7c qc 5d 9d ad jh 3h 8h ks 4s 10s",
        "2c 3c 4c 5d 6d 7d 8h 9h 10h js qs ks",
        "2c 3c 4c 5c 5d 6d 7d 8d 8h 9h 10h jh 10s js qs ks",
    ],
)
def test_a_line_drawing_to_a_flush_in_every_suit_is_counted_once(up):
    rng, up = Random(up), tuple(up.split())
    unseen = rng.sample([card for card in PACK if card not in up], 15)
    assert_counted_rightly(Line(up, 7, tuple(unseen)), rng)


@pytest.mark.parametrize(
    ("down", "published"),
    [
        (5, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]),
        (7, [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]),
    ],
)
def test_a_full_pack_gives_the_published_frequencies_of_poker_hands(down, published):
    chances = endings(Line((), down, PACK)).by_category().values()
    assert [chance * comb(52, down) for chance in chances] == published


def test_past_seven_cards_down_the_estimate_is_close_and_steady():
    cards = tuple(Random(8).sample(PACK, 17))
    for line in (Line(cards[:1], 8, cards[1:]), Line((), 8, cards[:6], cards[6:14], 3)):
        exact = brute_force(line)
        middle = sorted(exact)[len(exact) // 2]
        found = endings(line, [middle])
        assert not found.is_exact
        assert abs(found.below(middle) - sum(p for s, p in exact.items() if s < middle)) < 0.015
        assert endings(line, [middle]) == found


def test_an_estimate_says_that_it_is_one():
    assert "estimates" in told(Tabletop("tarrasque", "encounter 4"))
    assert "estimate" not in told(Tabletop("tarrasque", "encounter 1"))


def test_a_pair_of_tens_against_three_hearts():
    # Of 46 cards, 10 are Hearts and 3 each are Kings, Sevens and Twos. The GM wins with:
    flush, kings, trips, two_pair = comb(10, 2), comb(46, 2) - comb(43, 2), 3 + 3, 3 * 3
    aces_queens_or_jacks, the_other_tens = 3 * comb(4, 2), 1
    losing = flush + kings + trips + two_pair + aces_queens_or_jacks + the_other_tens
    assert Tabletop("tarrasque", TENS, FIVE).ask("odds") == 1 - Fraction(losing, comb(46, 2))


def test_held_cards_leave_the_gms_deck_and_each_gets_its_own_chance():
    game = Tabletop("tarrasque", "rule level 4; encounter 1; flip 9c; @Ann play kd", FIVE)
    game.do("@Bo hold kh 9d")
    # 48 cards are unseen. A King loses to 2 Nines, 4 Aces, and 2 Kings with a kicker.
    assert game.ask("odds") == Fraction(40, 48)
    # With a Nine beside it, the 2 Kings tie instead. A pair of Kings cannot lose.
    assert "After playing: Bo's K♥ 100.0%, Bo's 9♦ 83.3%." in told(game)
    assert game.do("@Bo forget").ask("odds") == Fraction(40, 50)


@pytest.mark.parametrize(("ties", "wins"), [("stalemate", 28), ("gm", 28), ("party", 31)])
def test_a_tie_counts_as_a_win_only_when_ties_go_to_the_party(ties, wins):
    game = Tabletop("tarrasque", f"rule ties {ties}; rule level 9; encounter 1; play! 9c")
    assert game.ask("odds") == Fraction(wins, 51)


def test_the_odds_know_which_cards_were_shuffled_back():
    game = Tabletop("tarrasque", "rule level 9; set gm.deck 2; encounter 6", FIVE)
    game.do("flip ac; play 3c; flip 2d; play 4c; encounter 1; play! kc")
    assert game.ask("odds") == Fraction(1, 2)
