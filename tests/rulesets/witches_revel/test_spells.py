"""Strikes, shields, stitches and wards."""

import pytest

from tests.support.games import Tabletop


def revel(script="", **setup):
    return Tabletop("witches-revel", script, **setup)


def test_a_strike_replaces_a_shield_even_a_stitched_one():
    game = revel("shield 1 2; pass; stitch 1 shield 3; pass; strike 1 4")
    assert (game["Ann.power"], game["Ann.fatigued"]) == (4, None)


@pytest.mark.parametrize(
    ("first", "second"),
    [("strike", "strike"), ("strike", "shield"), ("shield", "shield")],
)
def test_nothing_else_is_replaced(first, second):
    revel(f"{first} 1 2; pass").illegal(f"{second} 1 3", "lane 1")


def test_a_stitch_adds_power_and_pools_the_plus_ones():
    game = revel("strike 2 5; @Ann boost 2 1; pass; stitch 2 strike 2")
    assert game["Ann.power"] == 8
    assert "5 + 2 + 1 = 8" in game.said


def test_stitched_shields_add_their_resistance():
    game = revel("shield 1 2; strike 1 5; stitch 1 shield 3")
    assert game["Bo.lanes"] == 0


def test_a_stitch_into_the_next_lane_frees_the_old_one():
    game = revel("strike 1 3; pass; stitch 2 strike 2 from=1; pass; strike 1 1")
    assert (game["Ann.lanes"], game["Ann.power"]) == (2, 6)


def test_a_stitch_moves_only_to_an_empty_adjacent_lane():
    game = revel("strike 1 3; pass; shield 2 1; pass")
    game.illegal("stitch 4 strike 1 from=1", "not adjacent")
    game.illegal("stitch 2 strike 1 from=1", "not empty")
    game.invalid("stitch! 4 strike 1 from=3", "no spell in lane 3")


def test_a_stitched_spell_is_not_stitched_again_unless_forced_which_is_odd():
    game = revel("strike 1 1; pass; stitch 1 strike 1; pass")
    game.illegal("stitch 1 strike 1", "cannot be stitched again")
    assert list(game.game.oddities(game.do("stitch! 1 strike 1").table)) == [
        "Ann's lane 1 has 3 spells stitched."
    ]


@pytest.mark.parametrize(("rule", "margin"), [("both", 4 - (5 - 3)), ("strike", 4 - 5)])
def test_a_strike_stitched_with_a_shield(rule, margin):
    script = "shield 1 3; strike 1 5; stitch 1 strike 3; @Ann boost 1 1"
    game = revel(script, rules=[f"mixed-stitch={rule}"])
    assert (game["Ann.power"], game["Ann.lanes"]) == (4, int(margin > 0))


def test_mixed_stitches_can_be_ruled_out():
    revel("shield 1 3; pass", rules=["mixed-stitch=never"]).illegal("stitch 1 strike 3")


def test_one_ward_a_round_even_after_the_first_is_discarded():
    game = revel("ward; pass; discard ward")
    game.illegal("ward", "already played a ward this round")
    assert game.do("score; @Ann ward!")["Ann.ward"] == "in play"


def test_a_ward_in_play_is_lost_for_the_game_when_the_round_ends():
    game = revel("ward Hearth; strike 1 1; score")
    assert game["Ann.ward"] is None
    game.illegal("ward hearth", "lost Hearth for the rest of the game")


def test_a_card_played_with_another_number_says_what_is_remembered():
    assert "Fire stays remembered as strike 4" in revel("strike 1 4 Fire; strike 1 5 Fire").said
    assert "remembered" not in revel("strike 1 4 Fire; strike 1 4 Fire").said


def test_only_a_ward_recycles():
    revel("strike 1 4 Fire").illegal("recycle Fire", "Only a ward")
