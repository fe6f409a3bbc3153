import pytest

from tests.support.games import Tabletop


def game(rule, script):
    return Tabletop("toss-of-war", script, rules=[rule])


def test_the_draft_has_no_discard_pile():
    table = game("draft=yes", "toss 7 b2; toss jk c3; retrieve discard; toss 7 c2")
    assert (table["red.discards"], table["black.discards"], table["black.alive"]) == (None, None, 7)


def test_in_the_draft_the_opposing_card_blocks_nothing():
    assert game("draft=yes", "toss 5 a4; toss 5 b4; move b4")["b4.owner"] == "red"


def test_in_the_draft_a_stack_adds_nothing_to_a_battle_and_wins_no_tie():
    assert game("draft=yes", "toss 6 b4; toss 5 b4")["black.killed"] == "5♠"
    tied = game("draft=yes", "toss 6 b4; toss 6 b4")
    assert (tied["red.alive"], tied["black.alive"]) == (6, 6)


def test_diagonal_opens_diagonal_steps():
    game("diagonal=no", "toss 5 a1; miss").illegal("move b2", "not adjacent")
    assert game("diagonal=yes", "toss 5 a1; miss; move b2")["b2.owner"] == "red"


def test_diagonal_widens_a_battle_to_nine_stacks():
    assert game("diagonal=yes", "toss 2 b2; toss 9 b2")["black.stacks"] == 4 + 9


@pytest.mark.parametrize(
    "script", ["toss 9 b4; miss", "toss 9 b3; miss; toss 8 b3; miss; value b3 2; move b4"]
)
def test_home_rows_makes_the_opponents_home_take_all_the_power(script):
    table = game("home-rows=yes", script)
    assert (table["b4.owner"], table["power"], table["red.alive"]) == ("red", None, 6)


def test_home_rows_leaves_your_own_home_as_it_was():
    table = game("home-rows=yes", "set b1.owner black; toss 5 a1; miss; move b1")
    assert table["power"] == 5


def test_joker_killed_leaves_the_three_removed_cards_out_for_good():
    assert game("joker=killed", "toss jk b2; miss")["red.alive"] == 6
    table = game("joker=killed", "toss 2 b2; toss 3 b2; miss; toss jk d2")
    assert "retrieve the one card," in table.game.status(table.table)
    table.illegal("retrieve 9", "only a killed card")
    assert table.do("retrieve 2")["red.alive"] == 6


def test_joker_once_retrieves_once_a_game():
    table = game("joker=once", "toss jk b2; miss; retrieve discard; shuffle; toss jk b2; miss")
    assert (table["red.alive"], table["round"]) == (7, 3)


def test_joker_never_retrieves_nothing():
    table = game("joker=never", "toss jk b2; miss")
    assert (table["red.alive"], table["round"]) == (6, 2)


@pytest.mark.parametrize(
    ("setting", "alive", "owner"),
    [("aggressor", (6, 5), "red"), ("defender", (5, 6), "black"), ("both-die", (5, 5), "neutral")],
)
def test_neutral_tie_settles_a_level_battle(setting, alive, owner):
    table = game(f"neutral-tie={setting}", "toss 6 b2; toss 6 b2")
    assert ((table["red.alive"], table["black.alive"]), table["b2.owner"]) == (alive, owner)


def test_after_the_last_round_most_stacks_wins_and_level_stacks_draw():
    table = game("rounds=2", "toss 2 a2; miss")
    assert table["winner"] is None
    assert table.do("miss; miss")["winner"] == "Ann"
    level = game("rounds=1", "miss; miss")
    assert (level.table.over, level["winner"]) == (True, None)


def test_the_target_wins_for_a_side_that_leads_with_it():
    table = game("target=5", "toss 2 a2; toss 2 d3")
    assert not table.table.over
    assert table.do("miss; toss 3 c3")["winner"] == "Bo"


def test_a_house_rule_changed_in_mid_move_takes_effect_at_once():
    table = game("diagonal=yes", "set a2.owner red; toss 5 a1; miss")
    assert table["power"] == 6
    assert table.do("rule diagonal no")["round"] == 2
