"""Correcting the end of a game."""

from tests.support.games import Session


def test_a_game_that_ended_on_a_wrong_number_can_be_played_on():
    bout = Session("fight", "hurt 100; set Ann.health 3; set winner nobody; wait; end")
    assert (bout["winner"], bout["Bo.wins"], bout["turn"]) == (None, 0, "Bo")


def test_correcting_the_winner_moves_the_win():
    game = Session("witches-revel", "concede; set winner Ann")
    assert (game["winner"], game["Ann.wins"], game["Bo.wins"]) == ("Ann", 1, 0)


def test_toss_of_war_plays_on_in_the_round_after_the_one_that_ended_it():
    game = Session("toss-of-war", "miss; miss", rules=["rounds=1"])
    game.do("rule rounds 5; set winner nobody")
    assert (game.table.over, game["round"]) == (False, 2)


def test_a_game_that_is_still_going_has_no_winner_to_correct():
    Session("fight").invalid("set winner Ann")
