"""Inserting and omitting steps, correcting a whole turn, and finding what was undone."""

import pytest

from rulesets.core.errors import Illegal, Invalid
from saves.campaign import Campaign
from tests.support.games import Tabletop, saved
from tests.support.processes import run
from tests.support.screens import window

OPEN_STITCH = "strike 1 4; strike 2 3; keep; stitch 1 strike 2; boost 1; end; strike 3 1"


def lines(campaign):
    steps = list(Campaign(campaign.folder).story())[::-1]
    assert [step.number for step in steps] == list(range(len(steps)))
    return "; ".join(step.line for step in steps[1:])


@pytest.mark.parametrize(
    ("script", "correction", "result"),
    [
        ("strike 1 4; pass", "insert 0 gain passion", "gain passion; strike 1 4; pass"),
        ("strike 1 4; pass", "insert 2 note late", "strike 1 4; pass; note late"),
        ("pass; strike 2 1", "insert 0 strike 1 4; pass", "strike 1 4; pass; pass; strike 2 1"),
        ("gain passion; strike 1 4", "omit 1", "strike 1 4"),
        ("strike 1 4; gain passion", "omit 2", "strike 1 4"),
        ("strike 1 4; pass; strike 2 2", "omit 1 - 2", "strike 2 2"),
        (OPEN_STITCH, "amend 3-6 pass", "strike 1 4; strike 2 3; pass; strike 3 1"),
        ("keep; ward; end; pass", "amend! 2 pass", "keep; pass; pass"),
        ("pass", "amend 1 keep; strike 1 4; end", "keep; strike 1 4; end"),
    ],
)
def test_a_correction_gives_the_game_as_it_should_have_gone(script, correction, result):
    campaign = saved(script=script)
    before = campaign.tree
    campaign.do(correction)
    assert lines(campaign) == result
    assert campaign.tree == Tabletop("witches-revel", result).last.tree
    assert (campaign.do("undo").tree, lines(campaign)) == (before, script)
    campaign.do("redo")
    assert lines(campaign) == result


@pytest.mark.parametrize("line", ["note tea; pass the salt", "ward Salt; Pepper"])
def test_a_semicolon_inside_a_note_or_a_name_stays_there(line):
    campaign = saved(script="pass")
    campaign.do(f"amend 1 {line}")
    assert [step.line for step in campaign.story()] == [line, ""]


def test_a_leftover_step_is_named_with_the_run_that_would_include_it():
    with pytest.raises(Illegal, match=r"step 3, “end”.*amend 2-3"):
        saved(script="keep; ward; end").do("amend 2 pass")


@pytest.mark.parametrize(
    ("line", "message"),
    [("omit 0", "the start"), ("omit 1-2", "ends at 1"), ("omit 1-0", "earlier step first")],
)
def test_a_senseless_omission_is_refused(line, message):
    with pytest.raises(Invalid, match=message):
        saved(script="pass").do(line)


def test_no_roll_repeats_its_neighbour_after_a_correction():
    def dice(campaign):
        return [tuple(step.chance) for step in campaign.story() if step.chance]

    repeats = 0
    for seed in range(12):
        script = "playbook rogue skill; roll danger; roll danger"
        campaign = saved("perfect-draw", script, "Mara", f"seed {seed}", seed=seed)
        last, first = dice(campaign)
        campaign.do("insert 2 roll danger")
        assert dice(campaign)[::2] == [last, first]
        repeats += dice(campaign)[1] == last
        campaign.do("omit 2")
        campaign.do("roll danger")
        repeats += dice(campaign)[0] == last
    assert repeats < 5  # each of 24 tries has one chance in 36


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("l down x", "keep; strike 1 4; end; pass"),
        ("l i note space hi enter", "keep; strike 1 4; end; gain passion; pass; note hi"),
        ("l down down down t" + " backspace" * 21 + " pass enter", "pass; gain passion; pass"),
    ],
)
def test_the_log_corrects_by_keys(keys, result):
    campaign = saved(script="keep; strike 1 4; end; gain passion; pass")
    with window(campaign) as board:
        board.press(keys)
    assert lines(campaign) == result


@pytest.mark.parametrize("taken_back", ["undo", "rewind 0", "omit 1", "amend 1 pass"])
def test_a_search_finds_a_note_that_was_taken_back(taken_back):
    campaign = saved(script=f"note très important; {taken_back}; note oops")
    found = run("log", campaign.name, "--search", "tres").stdout
    assert found.splitlines()[1:] == ["  1. (undone) Note: très important"]
    assert "important" not in run("log", campaign.name).stdout
    with window(campaign) as board:
        assert "(undone) Note: très important" in board.press("l / import enter").text
        assert "can only be read" in board.press("x").words


def test_a_step_that_was_played_again_is_found_once():
    campaign = saved(script="strike 1 4; note kept; amend 1 strike 1 5; undo; redo")
    assert run("log", campaign.name, "--search", "kept").stdout.count("kept") == 1
