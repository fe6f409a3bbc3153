import pytest

from rulesets.fight.game import GAME
from tests.support.games import Tabletop


def bout(script="", **setup):
    return Tabletop("fight", script, **setup)


def test_a_bout_starts_with_100_health_and_10_concentration_adjacent():
    game = bout()
    assert [game[f"{who}.health"] for who in ("Ann", "Bo")] == [100, 100]
    assert (game["Ann.pool"], game["distance"], game["turn"]) == (10, 1, "Ann")


def test_house_rules_set_the_starting_numbers():
    game = bout(rules=["health=30", "concentration=12", "distance=3"])
    assert (game["Bo.health"], game["Bo.pool"], game["distance"]) == (30, 12, 3)


def test_focus_moves_one_counter_and_gives_time_to_each_of_your_own_cards():
    game = bout("place attack; end; place attack; place defense; focus A1")
    assert (game["Bo.pool"], game["Bo.A1.concentration"]) == (9, 1)
    assert (game["Bo.A1.time"], game["Bo.D1.time"], game["Ann.A1.time"]) == (1, 1, 1)


def test_there_is_one_focus_a_turn_and_cards_are_placed_before_it():
    game = bout("place attack; focus A1")
    game.illegal("focus A1", "already focused")
    game.illegal("place attack", "before the turn's Time")
    assert game.do("focus! A1")["Ann.A1.time"] == 1


def test_focus_comes_before_anything_is_unleashed():
    bout("focus attack; end; end; attack").illegal("focus attack", "Focus comes before")


def test_an_empty_pool_cannot_be_forced():
    bout("focus attack; end; end", rules=["concentration=1"]).invalid("focus! attack", "pool")


@pytest.mark.parametrize("line", ["place attack", "focus attack", "end", "wait"])
def test_only_the_fighter_whose_turn_it_is_acts(line):
    bout().illegal(f"@Bo {line}", "It is Ann's turn")


def test_a_card_fires_on_the_turn_whose_time_completes_it():
    game = bout("place attack; focus A1; end; end; fire A1 1 2")
    assert game["Bo.health"] == 98


@pytest.mark.parametrize("totals", ["2 1", "1 2"])
def test_a_card_needs_both_its_totals(totals):
    bout("place attack; focus A1").illegal(f"fire A1 {totals}", "has 1 Concentration and 1 Time")


def test_all_the_concentration_on_a_card_returns_and_spare_time_is_overcharge():
    game = bout("place attack" + "; focus A1; end; end" * 3 + "; fire A1 2 2")
    assert "overcharged by 2" in game.said
    assert (game["Ann.pool"], game["Bo.health"]) == (10, 96)


def test_damage_can_differ_from_the_totals_multiplied():
    assert bout("place attack; focus A1; fire A1 1 1 damage=7")["Bo.health"] == 93


def test_a_maneuver_that_does_no_damage_is_no_hit():
    game = bout("end; focus defense; end; place movement; focus M1; fire M1 1 1 damage=0; end")
    assert (game["Bo.health"], game["turn"]) == (100, "Bo")


def test_a_freed_slot_is_used_again_and_the_others_keep_their_names():
    game = bout("place attack; place attack; focus A1; fire A1 1 1; end; end; place attack")
    assert (game["Ann.A1.time"], game["Ann.A2.time"]) == (0, 1)


def test_an_instant_that_misses_loses_its_time_and_keeps_its_concentration():
    game = bout("place attack" + "; focus A1; end; end" * 2 + "; focus A1; reset A1")
    assert (game["Ann.A1.time"], game["Ann.A1.concentration"]) == (0, 3)
    assert game.do("end; end; focus A1; end; end; end; end; fire A1 4 3")["Bo.health"] == 88


def test_wait_adds_the_turns_time_so_that_a_card_can_be_held_without_focusing():
    game = bout("place attack; end; end; wait; hold A1" + "; end" * 6)
    assert game["Ann.A1.time"] == 2


def test_a_held_card_builds_back_to_its_total_after_distraction():
    game = bout("place attack; end; end; end; end; wait; hold A1; end")
    game.do("place attack; focus A1; fire A1 1 1 damage=12; distract A1 2; end")
    assert [game.do("end; end")["Ann.A1.time"] for _ in range(3)] == [2, 3, 3]


def test_a_grapple_needs_its_warning_counter_which_returns_when_it_fires():
    game = bout("place grapple")
    game.illegal("focus G1", "grapple section")
    game.do("focus grapple; end; end; focus G1")
    assert game["Ann.pool"] == 8
    assert (game.do("fire G1 1 2")["Ann.pool"], game["Ann.grapple"]) == (10, 0)


def test_a_grapple_already_begun_needs_no_second_warning():
    game = bout("place grapple; focus grapple; end; end; focus G1; discard grapple; end; end")
    assert game.do("focus G1")["Ann.G1.concentration"] == 2


def test_a_basic_attack_spends_the_whole_section_and_needs_to_be_adjacent():
    game = bout("focus attack; end; end; " * 3 + "focus movement", rules=["distance=2"])
    game.illegal("attack", "distance 2")
    game.do("step closer; attack")
    assert (game["Bo.health"], game["Ann.attack"], game["Ann.pool"]) == (97, 0, 10)
    game.invalid("attack", "no Concentration")


def test_a_step_costs_a_movement_counter_and_nobody_is_closer_than_adjacent():
    game = bout("focus movement")
    game.invalid("step closer", "already adjacent")
    assert game.do("step away")["distance"] == 2
    game.illegal("step away", "movement section")


def test_giving_up_a_card_or_a_section_returns_the_concentration():
    game = bout("place attack; focus A1; end; end; focus defense")
    assert game.do("discard A1")["Ann.pool"] == 9
    assert game.do("discard defense")["Ann.pool"] == 10


def test_the_starter_alternates_whoever_wins_and_a_new_bout_starts_clean():
    game = bout("place attack; focus A1; event Rain; push 2; hurt 9; @Bo concede; rematch")
    assert (game["turn"], game["bout"], game["Ann.wins"]) == ("Bo", 2, 1)
    assert (game["Ann.health"], game["Ann.pool"], game["distance"]) == (100, 10, 1)
    assert game.table.players[0].events == []
    assert (game.do("concede; rematch")["turn"], game["Ann.wins"]) == ("Ann", 2)


def test_a_correction_takes_its_counters_from_the_pool():
    game = bout("place attack; set Ann.A1.concentration 4; set Ann.defense 6")
    assert game["Ann.pool"] == 0
    game.invalid("set Ann.attack 1", "0 in the pool")
    game.invalid("set Ann.concentration 9", "from 10")


def test_a_fighter_with_an_empty_pool_is_not_told_to_focus():
    table = bout("focus attack; end; end", rules=["concentration=1"]).table
    assert "focus" not in GAME.status(table)


def test_correcting_the_turn_to_whoever_has_it_adds_no_second_time():
    game = bout("place attack; focus A1; set turn Ann; end")
    assert game["Ann.A1.time"] == 1
    assert game.do("set turn Ann")["turn"] == "Ann"
