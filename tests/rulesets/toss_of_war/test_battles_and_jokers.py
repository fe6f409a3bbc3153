import pytest

from rulesets.toss_of_war.state import STACKS
from tests.support.games import Tabletop


def game(script="", *rules):
    return Tabletop("toss-of-war", script, rules=rules)


def held(table, colour):
    return {name for name in STACKS if table[f"{name}.owner"] == colour}


def test_the_higher_card_kills_the_lower_and_flips_the_stack_and_those_beside_it():
    table = game("toss 9 c3; toss 4 c3")
    assert held(table, "red") == {"a1", "b1", "c1", "d1", "c3", "b3", "d3", "c2", "c4"}
    assert (table["black.killed"], table["red.discards"], table["round"]) == ("4♠", "9♦", 2)


def test_touching_cards_fight_on_the_defenders_stack():
    table = game("toss 9 b3; toss 4 a3 touching")
    assert held(table, "red") - {"a1", "b1", "c1", "d1"} == {"a3", "b3", "a2", "a4"}


def test_the_first_card_down_has_nothing_to_touch():
    game().invalid("toss 9 b3 touching", "no other card")
    game("miss").invalid("toss 9 b3 touching", "no other card")


@pytest.mark.parametrize(("first", "is_asked"), [("toss 9 b3", True), ("miss", False)])
def test_the_defender_is_asked_about_touching_only_with_a_card_to_touch(first, is_asked):
    table = game(first)
    assert ("cards touch" in table.game.status(table.table)) == is_asked


@pytest.mark.parametrize(("red", "loser"), [(7, "red"), (8, "red"), (9, "black")])
def test_the_stack_adds_to_the_card_of_its_colour_and_its_owner_wins_a_tie(red, loser):
    table = game(f"set b3.owner black; set b3.black 5; toss {red} b3; toss 3 b3")
    assert "3♠ + 5 = 8" in table.said
    assert table[f"{loser}.alive"] == 5


def test_a_battle_asks_for_an_unread_value_only_if_the_owner_could_lose():
    assert game("set b3.owner black; toss 5 b3; toss 3 b3")["red.alive"] == 5
    waiting = game("set b3.owner black; toss 6 b3; toss 3 b3")
    assert waiting["round"] == 1
    assert waiting.do("value b3 2")["black.alive"] == 5


def test_a_tie_on_a_neutral_stack_changes_nothing():
    table = game("toss 6 b2; toss 6 b2")
    assert (table["b2.owner"], table["red.alive"], table["black.alive"]) == ("neutral", 6, 6)


def test_a_retrieved_card_played_in_the_jokers_place_lands_there():
    table = game("toss jk b1; miss; retrieve 8")
    assert (table["power"], table["red.alive"], table["red.discards"]) == (9, 7, "Joker")


def test_a_joker_that_stays_flips_nothing_and_blocks_its_stack():
    table = game("set c4.owner red; toss jk b3; toss 5 b4; retrieve discard 8")
    assert (table["b3.owner"], table["red.discards"]) == ("neutral", "8♦")
    table.illegal("move b3", "opposing card")


def test_the_defenders_joker_waits_until_the_aggressor_has_moved():
    table = game("toss 5 b1; toss jk d4")
    table.invalid("@Bo retrieve 4", "Ann has 6 power")
    assert table.do("stop; retrieve 4")["power"] == 5


def test_in_a_battle_the_joker_resolves_first_and_its_replacement_fights():
    assert game("toss 5 b2; toss jk b2; retrieve 9")["red.killed"] == "5♦"


def test_a_joker_is_never_killed_and_the_other_card_lands_as_usual():
    table = game("toss 5 b2; toss jk b2; retrieve discard")
    assert (table["black.alive"], table["red.stacks"], table["round"]) == (7, 5, 2)


def test_two_jokers_resolve_in_order_and_their_replacements_fight():
    table = game("toss jk b2; toss jk b2; retrieve 3; retrieve 4")
    assert (table["red.alive"], table["black.alive"]) == (6, 7)


def test_the_joker_may_be_declined_and_does_nothing_when_no_card_is_out():
    assert game("toss jk b2; miss; retrieve nothing")["red.alive"] == 6
    assert game("set red.alive 9; toss jk b2; miss")["round"] == 2


def test_a_card_in_play_cannot_be_retrieved():
    game("toss 5 b2; miss; toss jk c2; miss").illegal("retrieve 5", "in play")
