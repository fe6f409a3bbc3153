"""Correcting the end of a game."""

from tests.support.games import Tabletop


def test_a_game_that_ended_on_a_wrong_number_can_be_played_on():
    bout = Tabletop("fight", "hurt 100; set Ann.health 3; set winner nobody; wait; end")
    assert (bout["winner"], bout["Bo.wins"], bout["turn"]) == (None, 0, "Bo")


def test_correcting_the_winner_moves_the_win():
    game = Tabletop("witches-revel", "concede; set winner Ann")
    assert (game["winner"], game["Ann.wins"], game["Bo.wins"]) == ("Ann", 1, 0)


def test_toss_of_war_plays_on_in_the_round_after_the_one_that_ended_it():
    game = Tabletop("toss-of-war", "miss; miss", rules=["rounds=1"])
    game.do("rule rounds 5; set winner nobody")
    assert (game.table.over, game["round"]) == (False, 2)


def test_a_game_that_is_still_going_has_no_winner_to_correct():
    Tabletop("fight").invalid("set winner Ann")


def test_playing_on_gives_back_the_life_that_an_overwhelming_loss_took():
    strikes = "; pass; ".join(f"strike {lane} 3" for lane in (1, 2, 3, 4))
    game = Tabletop("witches-revel", f"set Bo.lives 1; {strikes}; score")
    assert (game["winner"], game["Bo.lives"]) == ("Ann", 0)
    assert game.do("set winner nobody")["Bo.lives"] == 1


def test_playing_on_closes_the_hit_that_ended_the_bout():
    bout = Tabletop("fight", "place attack; focus A1; fire A1 1 1 damage=200; set winner nobody")
    bout.invalid("interrupt 1", "no hit")


def test_a_corrected_winner_is_a_result_for_the_journal():
    game = Tabletop("witches-revel", "concede; set winner Ann")
    assert (game.said, game.last.highlights) == (
        "Corrected: Ann wins the game. Match: Ann 1, Bo 0.",
        [0],
    )
