import random

import pytest

from rulesets.core.errors import Refusal
from rulesets.core.game.perform import perform
from rulesets.toss_of_war.field import legal_steps
from rulesets.toss_of_war.state import STACKS
from tests.support.games import Tabletop


def moving(seed):
    """Red in mid-move on a random field, and black's card waiting."""
    rng = random.Random(seed)
    rules = [
        f"{key}={rng.choice(['yes', 'no', 'no'])}" for key in ("diagonal", "home-rows", "draft")
    ]
    session = Tabletop("toss-of-war", rules=rules)
    for name, number in zip(STACKS[4:12], rng.sample(range(2, 11), 8), strict=True):
        owner = rng.choice(["red", "black", "black", "black", "neutral"])
        session.do(f"set {name}.owner {owner}; set {name}.black {number}")
    start = rng.choice(["b2", "c2", "b3", "c3"])
    session.do(f"set {start}.owner red; set {start}.red 2; set {start[0]}1.owner black")
    return session.do(f"toss {rng.randint(3, 8)} {start}; toss jk {rng.choice(['a4', 'd2'])}")


def accepted_moves(game, outcome):
    for name in STACKS:
        try:
            yield name, perform(game, outcome.tree, f"@Ann move {name}")
        except Refusal:
            continue


def most_flips(game, outcome):
    """By trying every line that the rules accept."""
    if outcome.table.side("red").toss.stage != "moving":
        return 0
    return max(1 + most_flips(game, after) for _, after in accepted_moves(game, outcome))


@pytest.mark.parametrize("seed", range(20))
def test_the_best_path_flips_as_many_as_any_run_of_legal_moves(seed):
    session = moving(seed)
    before, most = session["red.stacks"], most_flips(session.game, session.last)
    assert len(session.ask("best").split()) == most
    assert session.do("follow")["red.stacks"] == before + most


@pytest.mark.parametrize("seed", range(20))
def test_the_marked_steps_are_exactly_the_moves_that_are_accepted(seed):
    session = moving(seed)
    marked = {step.stack for step in legal_steps(session.table, session.table.side("red"))}
    assert marked == dict(accepted_moves(session.game, session.last)).keys()


def test_the_best_path_takes_cheap_stacks_first_and_a_neutral_one_last():
    assert Tabletop("toss-of-war", "toss 6 a4; miss").ask("best") == "b4 c4 d4 d3"


def test_of_equal_paths_the_best_takes_most_from_the_opponent():
    assert Tabletop("toss-of-war", "toss 2 a4; miss").ask("best") == "b4"


def test_the_best_path_says_which_unread_stacks_it_leaves_out():
    table = Tabletop("toss-of-war", "set a2.owner black; toss 6 a1; miss; best")
    assert table.said == "No step of known cost is open. That leaves out a2, unread."
    table.invalid("follow", "unread")
