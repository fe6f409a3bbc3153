"""Campaigns saved by a released version. They are never regenerated, and must open whole."""

import shutil
import tomllib
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from rulesets.core.errors import Illegal
from rulesets.core.game.catalog import game_keys
from rulesets.core.plain_text import view_as_text
from saves.campaign import Campaign
from tests.support.seats import play_listed

RELEASED = sorted(Path(__file__).with_name("released").glob("*/*/"))


def holds(now, then):
    """Later versions may add keys, but may lose or change none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_game_has_one():
    games = {tomllib.loads((each / "state.toml").read_text("utf-8"))["game"] for each in RELEASED}
    assert games == set(game_keys())


@pytest.mark.parametrize("has_state", [True, False])
@pytest.mark.parametrize("source", RELEASED, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_it_opens_whole_and_can_be_undone_to_its_start(tmp_path, source, has_state):
    state = tomllib.loads((source / "state.toml").read_text("utf-8"))
    records = tomllib.loads((source / "history.toml").read_text("utf-8"))["step"]
    folder = shutil.copytree(source, tmp_path / "campaign")
    if not has_state:
        (folder / "state.toml").unlink()
    campaign = Campaign(folder)
    assert campaign.name == state["name"]
    assert holds(to_builtins(campaign.table), state["table"])
    assert (folder / "history.toml").read_bytes() == (source / "history.toml").read_bytes()
    assert "Note: Kept for ever & a day." in [step.text for step in campaign.story()]
    assert campaign.do("redo").text == "Redone: Note: Waiting to be redone."
    campaign.do("note Still playing.")
    while next(campaign.story()).number:
        assert view_as_text(campaign.game.view(campaign.do("undo").table))
    assert holds(to_builtins(campaign.table), records[0]["table"])


@pytest.mark.parametrize("source", RELEASED, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_it_plays_on_and_its_first_step_can_be_corrected(tmp_path, source):
    campaign = Campaign(shutil.copytree(source, tmp_path / "campaign"))
    before = campaign.tree
    campaign.do("insert 0 note Before it all")  # every later step is played again
    assert holds(campaign.tree, before)
    assert len(play_listed(campaign, Random(1), 15)) == 15


def opened(tmp_path, name):
    source = next(each for each in RELEASED if each.name == name)
    return Campaign(shutil.copytree(source, tmp_path / "campaign"))


@pytest.mark.parametrize(
    ("name", "correction", "values"),
    [
        # Mara gains 1 by hand and loses 1 by hand. Rex loses 2 by hand.
        ("perfect-draw-reminders", "amend 2 roll skills 9", {"Mara.life": 4, "Rex.life": 2}),
        ("fight-reminders", "omit 1", {"Ann.health": 52, "Bo.health": 97}),
    ],
)
def test_a_reminder_that_is_carried_out_now_is_not_done_twice(tmp_path, name, correction, values):
    campaign = opened(tmp_path, name)
    assert "an earlier version" in campaign.do(correction).text
    assert {path: campaign.do(f"get {path}").value for path in values} == values


def test_a_step_that_kept_its_result_keeps_it_through_a_second_correction(tmp_path):
    campaign = opened(tmp_path, "fight-reminders")
    campaign.do("amend 1 note Round two."), campaign.do("omit 1")
    assert campaign.do("get Ann.health").value == 52


def test_a_correction_that_would_change_such_a_step_is_refused(tmp_path):
    campaign = opened(tmp_path, "fight-reminders")
    with pytest.raises(Illegal, match=r"step 6, .* under an earlier version's rules"):
        campaign.do("amend 3 set Ann.health 40")
    campaign.do("amend 3-7 set Ann.health 40; place attack; focus A1; fire A1 Dart")
    assert campaign.do("get Ann.health").value == 42
