import random
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest

from rulesets.divergence import odds
from rulesets.divergence.house_rules import Combos
from rulesets.divergence.odds import Question, Source
from tests.support.divergence import FACES, PLAIN, listed_chance
from tests.support.games import Tabletop

EVERY_RULE = [Combos(faces, n) for faces in ("rank", "value", "none") for n in (2, 3, 4, 5)]
USUAL = Combos("rank", 2)


def ann(script="", **setup):
    return Tabletop("divergence", script, players="Ann", **setup)


def random_cards(rng, count):
    """Often from a narrow band of ranks, so that long straights come up."""
    pack = [*PLAIN[:-2], *FACES]
    start = rng.randrange(0, 32, 4)
    band = pack if rng.random() < 0.3 else pack[start : start + 24]
    return rng.sample(band + ["jk"] * 2, count)


@pytest.mark.parametrize("combos", EVERY_RULE, ids=str)
def test_odds_equal_brute_force_on_random_decks(combos):
    rng = random.Random(str(combos))
    for _ in range(25):
        cards, held = random_cards(rng, 12), rng.choice([0, 0, 1, 2])
        deck, held = tuple(cards[2:]), tuple(cards[:held])
        stat, suit, size = rng.randint(0, 10), rng.choice(["", "", "h", "s"]), rng.randint(1, 5)
        got = odds.chance(Source(deck, held=held), Question(stat, combos, suit), size)
        assert got == listed_chance(deck, size, stat, combos, suit, held), (deck, held, stat, suit)


@pytest.mark.parametrize("suit", ["", "d"])
def test_odds_equal_brute_force_at_ten_cards(suit):
    deck = ("4c", "4d", "6c", "6h", "7s", "7c", "9d", "9h", "10d", "10s", "jc")
    for combos in (Combos("rank", 3), Combos("none", 2)):
        got = odds.chance(Source(deck), Question(1, combos, suit), 10)
        assert got == listed_chance(deck, 10, 1, combos, suit)


@pytest.mark.parametrize(
    "rule", ["face-combos=value", "face-combos=none", "min-straight=3", "joker-swaps=yes"]
)
def test_the_odds_line_follows_the_house_rules_on_a_whole_deck(rule):
    table = ann("stats 1 1 1 1; swap jh 9c; swap qs 2d", rules=[rule])
    if "joker" in rule:
        table.do("swap kd jk")
    deck, combos = table.table.players[0].deck, table.table.rules.combos
    assert table.ask("odds wits 3") == listed_chance(deck, 3, 1, combos)
    assert table.ask("odds wits 2 match arcana=burning") == listed_chance(deck, 2, 1, combos, "h")


def test_any_suit_match_is_the_chance_of_holding_that_suit():
    got = odds.chance(odds.PLAIN, odds.any_match("h", USUAL), 4)
    assert got == 1 - Fraction(comb(32, 4), comb(42, 4))


def test_a_draw_larger_than_the_deck_takes_all_of_it_and_the_rest_from_the_discard():
    deck, discard = ("7c", "10d"), ("6h", "8s", "9c", "2d", "10h")
    got = odds.chance(Source(deck, discard), Question(5, USUAL), 4)
    assert got == listed_chance(discard, 2, 5, USUAL, held=deck)
    assert odds.chance(Source(("9c",)), Question(5, USUAL), 3) == 0
    assert odds.chance(Source(()), Question(5, USUAL), 3) == 0


def test_the_odds_come_from_the_deck_as_it_stands_and_say_what_trauma_cost():
    table = ann("set Ann.wits 3; damage 3 3 ac 2c 9d")
    assert table.ask("odds wits 1") == Fraction(12, 39)
    assert "With the Trauma healed: 34.1%" in table.do("odds wits 1").said  # 14 of 41


def test_the_best_redraw_equals_trying_every_one():
    table = ann("set Ann.wits 4; draw wits 6c 7d 10s")
    character = table.table.players[0]
    chances = {
        given: listed_chance(
            character.deck, n, 4, USUAL, held=[c for c in character.hand if c not in given]
        )
        for n in (1, 2, 3)
        for given in combinations(character.hand, n)
    }
    for most in (1, 3):
        given, chance = odds.best_redraw(character, "wits", USUAL, most)
        best = max(each for cards, each in chances.items() if len(cards) <= most)
        assert chance == float(best) == float(chances[given])
