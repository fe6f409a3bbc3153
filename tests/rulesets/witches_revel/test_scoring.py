"""Who wins a lane, a round and the game."""

import random

import pytest

from tests.support.games import Tabletop


def scored(ann, bo, before="", **setup):
    """Each side is four spots: a strike's Power, a shield's Resistance negated, or 0 for empty."""
    game = Tabletop("witches-revel", f"keep; {before}", **setup)
    for name, side in (("Ann", ann), ("Bo", bo)):
        for lane, value in enumerate(side, 1):
            if value:
                game.do(f"@{name} {'strike' if value > 0 else 'shield'}! {lane} {abs(value)}")
    return game.do("score")


def lives(game):
    return game["Ann.lives"], game["Bo.lives"]


def test_one_lane_to_none_wins_the_round_and_the_loser_starts():
    game = scored([1, 0, 0, 0], [0, -9, 0, 0])
    assert (lives(game), game["turn"], game["Ann.stamina"], game["Ann.power"]) == (
        (2, 1),
        "Bo",
        4,
        0,
    )


def test_scoring_shows_its_arithmetic():
    assert "Lane 1: Ann 6 − 5 = 1; Ann by 1." in scored([6, 0, 0, 0], [-5, 0, 0, 0]).said


@pytest.mark.parametrize(("rule", "left"), [("net", (1, 2)), ("raw", (2, 1))])
def test_level_lanes_go_to_total_power(rule, left):
    assert lives(scored([6, 0, 0, 0], [-5, 3, 0, 0], rules=[f"tiebreak={rule}"])) == left


def test_four_lanes_won_once_shields_are_gone_is_not_overwhelming():
    assert lives(scored([1, 1, 1, 1], [-1, -1, -1, -1])) == (2, 1)


def test_after_a_tie_whoever_took_the_last_turn_starts():
    game = Tabletop("witches-revel", "strike 1 2; strike 1 2; score")
    assert (lives(game), game["turn"], game["round"]) == ((2, 2), "Bo", 2)


@pytest.mark.parametrize(
    ("had", "side", "winner"),
    [(1, [1, 0, 0, 0], None), (0, [1, 0, 0, 0], "Ann"), (2, [1] * 4, None), (1, [1] * 4, "Ann")],
)
def test_the_game_ends_when_the_loser_cannot_draw_her_lives(had, side, winner):
    game = scored(side, [0] * 4, f"set Bo.lives {had}")
    assert (game["Bo.lives"], game["winner"]) == (0, winner)


def strength(mine, theirs):
    """The rulebook's comparisons in order, as one tuple."""
    lanes = list(zip(mine, theirs, strict=True))
    net = [max(0, a + min(b, 0)) if a > 0 else 0 for a, b in lanes]
    won = sum(left > 0 and left > b for left, (_, b) in zip(net, lanes, strict=True))
    bare = sum(a > max(b, 0) for a, b in lanes)
    return won, sum(net), bare, sum(a for a in mine if a > 0)


def test_random_boards_agree_with_the_rulebook_worked_another_way():
    rng = random.Random(2)
    for _ in range(300):
        ann, bo = ([rng.randint(-2, 3) for _ in range(4)] for _ in range(2))
        one, other = strength(ann, bo), strength(bo, ann)
        expected = (2 - (other > one) - (other[0] == 4), 2 - (one > other) - (one[0] == 4))
        assert lives(scored(ann, bo)) == expected, (ann, bo)
