"""Landing, moving, the box and the end of the game."""

import pytest

from rulesets.core.errors import Invalid
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import perform
from rulesets.core.plain_text import view_as_text
from rulesets.toss_of_war.state import STACKS
from tests.support.games import Tabletop

OPENED = "toss 10 a2; toss 10 d3; value a2 6; value d3 4"


def game(script="", *rules, **setup):
    return Tabletop("toss-of-war", script, rules=rules, **setup)


def all_red_but(*others):
    return ";".join(f"set {name}.owner red" for name in STACKS if name not in others)


def test_each_side_starts_with_its_home_row_and_red_with_the_box():
    table = game()
    owners = [table[f"c{row}.owner"] for row in "1234"]
    assert owners == ["red", "neutral", "neutral", "black"]
    assert (table["aggressor"], table["red.alive"], table["black.alive"]) == ("Ann", 6, 6)


def test_both_cards_of_a_home_stack_are_worth_1_and_a_middle_stack_starts_unknown():
    table = game()
    assert [table[path] for path in ("b1.red", "b1.black", "b2.red")] == [1, 1, None]
    table.invalid("set b1.red 5")
    table.invalid("value b1 5", "worth 1")


def test_nothing_flips_until_both_cards_are_down():
    assert game("toss 8 c2")["c2.owner"] == "neutral"


def test_the_aggressor_tosses_first():
    game().illegal("@Bo toss 4 c3", "Ann has the box")


def test_landing_on_a_neutral_stack_flips_it_and_the_card_survives():
    table = game("toss 2 a2; toss 9 d3")
    assert (table["a2.owner"], table["d3.owner"], table["red.alive"]) == ("red", "black", 6)
    assert table["round"] == 2


def test_landing_on_your_own_colour_adds_its_value():
    table = game(f"{OPENED}; toss 3 a2; miss")
    assert table["power"] == 9
    assert "3 + 6 = 9" in table.said


@pytest.mark.parametrize(
    ("card", "owner", "alive", "power"),
    [(7, "red", 6, 3), (4, "red", 5, None), (3, "black", 5, None)],
)
def test_landing_on_the_opponent_flips_down_to_0_and_kills_from_0(card, owner, alive, power):
    table = game(f"{OPENED}; toss {card} d3; miss")
    assert (table["d3.owner"], table["red.alive"], table["power"]) == (owner, alive, power)


def test_moving_to_exactly_0_is_safe_and_ends_the_move():
    table = game("toss 2 a4; miss; move b4")
    assert (table["b4.owner"], table["red.alive"], table["round"]) == ("red", 6, 2)


def test_a_neutral_stack_takes_all_the_power():
    table = game("toss 10 b1; miss; move b2 7")
    assert (table["b2.owner"], table["b2.red"], table["round"]) == ("red", 7, 2)


@pytest.mark.parametrize(
    ("step", "reason"),
    [("d4", "not adjacent"), ("a3", "not adjacent"), ("c4", "opposing card"), ("d3", "costs 4")],
)
def test_an_illegal_step_is_refused_with_its_rule_and_can_be_forced(step, reason):
    table = game(f"{OPENED}; set c3.owner black; set c3.black 2; toss 5 c3; toss 5 c4")
    table.illegal(f"move {step}", reason)
    assert table.do(f"move! {step}")[f"{step}.owner"] == "red"


def test_a_path_never_enters_its_own_colour():
    game("toss 5 b1; miss").illegal("move c1", "red already")


def test_the_defender_may_flip_back_all_but_the_stack_under_the_aggressor():
    table = game("toss 9 c4; toss 9 d4; move b4; stop; move c4")
    assert table["c4.owner"] == "black"
    table.illegal("move b4", "opposing card")


def test_a_killed_card_blocks_nothing():
    table = game(f"{OPENED}; set d3.red 2; toss 4 d3; toss 5 d4; move d3")
    assert (table["d3.owner"], table["power"]) == ("black", 4)


def test_a_card_with_no_step_ends_its_move_by_itself():
    table = game("set a2.owner red; toss 9 a1; miss")
    assert table["round"] == 2
    assert "no step left" in table.said


@pytest.mark.parametrize("answer", ["value b2 6", "set b2.red 6", "value B2 6♥"])
def test_a_landing_waits_for_an_unread_value_and_then_goes_on(answer):
    table = game("toss 7 b2; miss; toss 4 b2; miss")
    table.invalid("move c2", "face up on b2")
    assert table.do(answer)["power"] == 10


def test_a_card_with_nowhere_to_go_needs_no_value():
    table = game("toss 9 b2; toss 2 b2; toss 5 b2; miss")
    assert (table["round"], table["b2.red"], table["red.alive"]) == (3, None, 6)


@pytest.mark.parametrize(("club", "alive", "round_"), [(2, 5, 3), (3, 6, 2)])
def test_a_card_lower_than_any_the_stack_could_show_dies_without_its_value(club, alive, round_):
    table = game(f"set d3.black {club}; miss; toss 5 c3; miss; toss 2 c3")
    assert (table["red.alive"], table["round"], table["c3.owner"]) == (alive, round_, "black")


def test_a_step_onto_an_unread_stack_asks_for_its_value():
    table = game("toss 2 a2; toss 2 c3; toss 9 c4; miss")
    with pytest.raises(Invalid) as refusal:
        table.do("move c3")
    assert refusal.value.ask == "value"
    assert (table.do("move c3 5")["power"], table["c3.black"]) == (3, 5)


def test_one_power_cannot_pay_for_any_middle_card_so_none_is_asked_for():
    table = game("set a3.owner black; toss 2 a4; toss 3 b4")
    assert "Ann has no step left" in table.said


def test_a_field_card_is_in_one_place_only():
    table = game("aside 3 8; toss 7 b2; miss; toss 6 c2; miss; value b2 9")
    table.illegal("value c2 9", "at b2")
    table.illegal("value c2 3", "set aside")
    table.do("value! c2 9")
    assert list(table.game.oddities(table.table)) == ["The 9♥ is both at b2 and at c2."]


def test_a_face_down_card_is_never_asked_for():
    game().invalid("value b2 6", "face down")


@pytest.mark.parametrize(
    ("script", "holder"),
    [
        ("miss; toss 5 c3", "Bo"),
        ("toss 5 b2; toss 5 c3", "Ann"),
        ("set aggressor Bo; toss 5 b2; toss 5 c3", "Bo"),
        (f"{OPENED}; toss 2 d3; miss", "Bo"),
        (f"{OPENED}; miss; toss 2 a2", "Ann"),
        (f"{OPENED}; set b2.owner red; toss 2 d3; miss", "Ann"),
    ],
)
def test_the_box_follows_the_lead_and_on_a_tie_stays_unless_its_card_died(script, holder):
    assert game(script)["aggressor"] == holder


def test_all_sixteen_stacks_win_once_both_have_acted():
    table = game(f"{all_red_but('d4')}; toss 5 d4; toss 2 a1")
    assert (table["winner"], table["red.stacks"]) == (None, 15)
    assert game(f"{all_red_but('d4')}; toss 5 d4; miss")["winner"] == "Ann"


def test_all_sixteen_stacks_win_even_at_the_cost_of_the_last_card():
    table = game(f"{all_red_but('c3')}; set c3.owner black; set c3.black 5; set red.alive 1")
    assert table.do("toss 5 c3; miss")["winner"] == "Ann"


def test_losing_the_last_numbered_card_loses_the_game():
    assert game("set red.alive 1; toss 2 b2; toss 3 b2")["winner"] == "Bo"


def test_both_sides_out_of_cards_is_a_draw():
    table = game(f"{OPENED}; set red.alive 1; set black.alive 1; toss 2 d3; toss 2 a2")
    assert (table.table.over, table["winner"]) == (True, None)


def test_a_rematch_lays_out_a_new_field_and_keeps_the_score():
    table = game(f"aside 2 3; {OPENED}; @Bo concede; rematch Bo")
    assert (table["red.player"], table["aggressor"], table["Ann.wins"]) == ("Bo", "Bo", 1)
    assert (table["a2.owner"], table["a2.red"], table["red.aside"]) == ("neutral", None, None)
    assert table.do("toss 10 b2").table.aggressor.toss.card == "10d"


def test_colours_are_read_rightly_when_the_black_player_is_called_red():
    table = game("toss 4 b2; miss", players="Ann,red")
    assert (table["red.stacks"], table["black.stacks"], table["p2.stacks"]) == (5, 4, 4)


def test_the_table_in_words_gives_the_field_the_steps_and_the_course():
    table = game(f"{OPENED}; toss 7 d3; miss")
    text = view_as_text(table.game.view(table.table))
    assert "d: red unread over black 4" in text
    assert "Ann can step to d2 for all the power, c3 for all the power or d4 for 1." in text
    assert "Round 1. red: 5; black: 5" in text


def test_the_standing_says_whose_stacks_are_whose():
    table = game("toss 4 b2; miss")
    assert table.game.standing(table.table) == "Round 2: red 5, black 4"


def test_a_value_written_into_the_saved_table_lets_the_round_be_resolved():
    table = game("toss 7 b2; miss; toss 4 b2; miss")
    table.last.tree["field"][STACKS.index("b2")]["red"] = 6
    assert perform(table.game, table.last.tree, "resolve").table.aggressor.toss.power == 10


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"colour": "black"}, "one must be red"),
        ({"toss": {"stage": "moving"}}, "needs a card and a stack"),
        ({"toss": {"stage": "landed", "card": "7s", "stack": "a1"}}, "not a card of red"),
        ({"discards": ["7d", "7d"]}, "each once"),
    ],
)
def test_an_impossible_saved_table_is_refused_with_its_cause(change, fault):
    table = game()
    table.last.tree["players"][0].update(change)
    with pytest.raises(Invalid, match=fault):
        load_table(table.game, table.last.tree)
