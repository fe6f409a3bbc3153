"""Card effects and the resources."""

import pytest

from tests.support.games import Tabletop


def revel(script="", **setup):
    return Tabletop("witches-revel", script, **setup)


def test_effects_leave_the_turn_open():
    game = revel("strike 1 4; @Ann boost 1 2; @Ann move 1 3; gain passion 10; spend stamina")
    assert [game[path] for path in ("turn", "Ann.lane3", "Ann.power", "Bo.stamina")] == [
        "Bo",
        4,
        6,
        3,
    ]


def test_a_plus_one_on_a_shield_is_resistance():
    game = revel("shield 1 2; strike 1 3; boost 1")
    assert (game["Bo.lanes"], game["Ann.power"]) == (0, 0)


def test_only_the_plus_ones_on_a_spell_can_be_taken_off():
    game = revel("strike 1 4; pass; boost 1 2; boost 1 -2")
    game.illegal("boost 1 -1", r"only 0 \+1s")
    game.invalid("boost 2", "no spell in lane 2")


@pytest.mark.parametrize(
    ("line", "powers"),
    [("discard 1", (0, 2)), ("clear", (0, 0)), ("clear theirs", (1, 0)), ("clear mine", (0, 2))],
)
def test_spells_are_discarded(line, powers):
    game = revel(f"strike 1 1; strike 1 2; {line}")
    assert (game["Ann.power"], game["Bo.power"]) == powers


def test_passion_has_no_cap_and_cannot_be_overspent():
    game = revel("gain passion 8; gain passion 4")
    assert "threshold of 9" in game.said
    game.illegal("spend passion 13")
    assert game.do("spend passion 12")["Ann.passion"] == 0


def test_the_fourth_offering_starts_a_surge_that_outlasts_her_next_turn():
    game = revel("gain offering 3")
    assert not game["Ann.surge"]
    game.do("gain offering; gain offering; pass; pass")
    assert (game["Ann.surge"], game["Ann.offerings"]) == (True, 0)
    assert not game.do("pass")["Ann.surge"]


def test_a_surge_begun_on_the_other_turn_ends_with_her_very_next():
    game = revel("@Bo gain offering 4; pass")
    assert game["Bo.surge"]
    assert not game.do("pass")["Bo.surge"]


def test_grace_comes_once_a_turn_and_is_all_lost_by_a_turn_without_it():
    game = revel("gain grace")
    game.illegal("gain grace", "once a turn")
    assert game.do("pass; pass; gain grace; pass; pass")["Ann.grace"] == 2
    assert game.do("pass")["Ann.grace"] == 0


@pytest.mark.parametrize(("rule", "left"), [("keep", 3), ("reset", 0)])
def test_resources_in_a_new_round(rule, left):
    script = "counter Black Candles; gain black candles 3; gain passion 3; score"
    game = revel(script, rules=[f"resources={rule}"])
    assert (game["Ann.passion"], game["Ann.Black Candles"]) == (left, left)


def test_a_counter_cannot_take_a_name_in_use():
    revel().invalid("counter Passion", "already being counted")
