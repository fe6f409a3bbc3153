"""Fatigue, passing out and the final turn."""

from tests.support.games import Tabletop

FOUR_SHIELDS = "shield 1 1; pass; shield 2 1; pass; shield 3 1; pass; shield 4 1"


def revel(script="", **setup):
    return Tabletop("witches-revel", script, **setup)


def test_each_witch_starts_with_two_lives_and_four_stamina():
    game = revel()
    assert [game[path] for path in ("Ann.lives", "Bo.stamina", "turn", "round")] == [2, 4, "Ann", 1]


def test_only_the_first_turn_of_the_game_has_no_draw():
    game = revel()
    assert "no draw" in game.game.status(game.table)
    assert "no draw" not in game.game.status(game.do("score").table)


def test_no_free_spot_costs_one_stamina_as_the_turn_starts():
    game = revel(FOUR_SHIELDS)
    assert game["Ann.stamina"] == 4
    assert game.do("pass")["Ann.stamina"] == 3


def test_both_causes_of_fatigue_together_cost_one():
    game = revel(f"{FOUR_SHIELDS}; pass; stitch 1 shield 1; pass")
    assert (game["Ann.stamina"], game["Ann.fatigued"]) == (2, "stitched spell and no free spot")


def test_reaching_no_stamina_as_a_turn_starts_still_gives_that_turn():
    game = revel(f"{FOUR_SHIELDS}; set Ann.stamina 1; pass")
    assert (game["Ann.stamina"], game["turn"], game["final-turn"]) == (0, "Ann", False)
    assert game.do("strike 1 1")["final-turn"]


def test_each_action_of_the_final_turn_costs_stamina_and_the_last_ends_the_round():
    game = revel("set Ann.stamina 0; set Bo.stamina 2; pass; recycle; strike 1 1")
    assert (game["turn"], game["Bo.stamina"], game["round"]) == ("Bo", 1, 1)
    assert game.do("ward")["round"] == 2


def test_the_final_turn_starts_with_fatigue_and_at_zero_she_may_only_pass():
    script = "pass; strike 1 1; pass; stitch 1 strike 1; set Ann.stamina 0; set Bo.stamina 1; pass"
    game = revel(script)
    game.illegal("strike 2 1", "may only pass")
    assert game.do("pass")["Ann.lives"] == 1
    assert revel(script, rules=["final-fatigue=no"])["Bo.stamina"] == 1


def test_with_both_out_of_stamina_the_round_is_scored_at_once():
    assert revel("set Ann.stamina 0; set Bo.stamina 0; strike 1 1")["Bo.lives"] == 1


def test_answering_a_pass_ends_the_round_only_with_two_lanes():
    assert revel("strike 1 1; pass; pass; pass; pass")["round"] == 1
    assert revel("strike 1 1; pass; strike 2 1; pass; pass")["round"] == 2


def test_the_leader_passing_first_does_not_end_the_round():
    game = revel("strike 1 1; pass; strike 2 1; shield 3 1; pass; pass")
    assert (game["round"], game["turn"]) == (1, "Ann")


def test_pass_stay_plays_on():
    assert revel("strike 1 1; pass; strike 2 1; pass; pass stay")["round"] == 1


def test_a_play_forced_out_of_turn_leaves_the_turn_where_it_was():
    game = revel()
    game.illegal("@Bo strike 1 1", "Ann's turn")
    assert (game.do("@Bo strike! 1 1")["Bo.power"], game["turn"]) == (1, "Ann")


def test_a_turn_kept_open_takes_effects_after_its_one_action():
    game = revel("keep")
    game.illegal("end", "must take an action or pass")
    game.do("strike 1 2; gain grace").illegal("strike 2 2", "has had this turn's action")
    assert (game.do("end")["turn"], game["Ann.grace"]) == ("Bo", 1)


def test_the_last_spell_of_a_round_can_be_boosted_before_scoring():
    game = revel(
        "set Ann.stamina 0; set Bo.stamina 1; strike 1 3; keep; strike 1 2; boost 1 2; end"
    )
    assert (game["Ann.lives"], game["Bo.lives"]) == (1, 2)


def test_a_rematch_keeps_the_match_score_and_returns_lives_and_wards():
    game = revel("ward Hearth; score; gain passion 3; @Bo concede")
    game.invalid("strike! 1 1", "Ann wins the game")
    game.do("rematch Bo; pass; ward Hearth")
    assert [game[path] for path in ("Ann.wins", "Ann.passion", "round", "winner")] == [
        1,
        0,
        1,
        None,
    ]


def test_a_coin_starts_a_rematch():
    assert {revel("concede; rematch", seed=seed)["turn"] for seed in range(12)} == {"Ann", "Bo"}
