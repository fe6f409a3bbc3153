"""Steps are on disk at once, undo survives a restart, and opening replays no rules."""

import tomllib

import pytest

from rulesets.core.errors import Illegal, Invalid
from rulesets.witches_revel import turns
from saves import history
from saves.campaign import Campaign
from saves.errors import Overtaken
from saves.history import History
from saves.journal import last_time
from tests.support.games import saved


def test_a_step_is_on_disk_when_it_returns():
    campaign = saved(script="strike 1 4 Cinder Lash")
    state = tomllib.loads((campaign.folder / "state.toml").read_text("utf-8"))
    steps = tomllib.loads((campaign.folder / "history.toml").read_text("utf-8"))
    assert state["table"]["players"][0]["lanes"][0]["spells"][0]["value"] == 4
    assert (state["format"], steps["format"]) == (1, 1)
    assert steps["step"][1]["line"] == "strike 1 4 Cinder Lash"


def test_a_step_is_synced_exactly_once(monkeypatch):
    campaign, synced = saved(), []
    monkeypatch.setattr("os.fsync", synced.append)
    campaign.do("pass")
    assert len(synced) == 1


def test_questions_and_refusals_are_not_steps():
    campaign = saved(script="strike 1 4")
    version = campaign.version
    campaign.do("get turn")
    with pytest.raises(Illegal):
        campaign.do("@Ann strike 2 2")
    assert campaign.version == version


def test_undo_and_redo_have_no_limit_and_survive_every_restart():
    steps = history.CHECKPOINT_EVERY + 30
    folder = saved(script="gain passion;" * steps).folder
    for left in reversed(range(steps)):
        assert Campaign(folder).do("undo").table.players[0].passion == left
    with pytest.raises(Invalid, match="nothing to undo"):
        Campaign(folder).do("undo")
    for _ in range(steps):
        Campaign(folder).do("redo")
    assert Campaign(folder).table.players[0].passion == steps


def test_a_new_step_ends_what_could_be_redone():
    campaign = saved(script="gain passion; undo; gain passion 5")
    with pytest.raises(Invalid, match="nothing to redo"):
        campaign.do("redo")
    assert [step.number for step in campaign.story()] == [1, 0]


def test_a_forced_step_says_so_in_the_history():
    step = next(saved(script="@Bo strike! 1 1").story())
    assert step.forced
    assert "Forced, against the rules: It is Ann's turn" in step.text


def test_chance_is_recorded_and_repeats_after_undo():
    campaign = saved(script="concede; rematch")
    first = next(campaign.story()).chance
    campaign.do("undo")
    campaign.do("rematch")
    assert next(campaign.story()).chance == first == [f"pick {campaign.table.turn}"]


def test_resuming_reads_as_much_of_a_long_history_as_of_a_short_one(monkeypatch):
    def reads(campaign):
        offsets, read = [], History._bytes_at
        with monkeypatch.context() as patch:
            patch.setattr(History, "_bytes_at", lambda *at: offsets.append(at) or read(*at))
            resumed = Campaign(campaign.folder)
            last_time(resumed.history)
            resumed.do("gain passion")
            resumed.do("undo")
        return len(offsets)

    short = saved(script="note hello;" + "gain passion;" * 10, name="short")
    long = saved(script="note hello;" + "gain passion;" * 1010, name="long")
    assert reads(long) == reads(short) < 6


def test_a_corrected_ruling_never_changes_an_old_game(monkeypatch):
    campaign = saved(script="strike 1 1; pass; strike 2 1; pass; pass")
    monkeypatch.setattr(turns, "LANES_TO_PASS_OUT", 4)
    (campaign.folder / "state.toml").unlink()
    resumed = Campaign(campaign.folder)
    resumed.do("undo")
    resumed.do("redo")
    assert resumed.table.round == 2


def test_two_windows_share_one_table_and_one_undo():
    one = saved()
    other = Campaign(one.folder)
    one.do("strike 1 4")
    assert other.refresh()
    assert not other.refresh()
    other.do("strike 2 3")
    one.do("undo")
    other.do("undo")
    one.refresh()
    assert [witch.power for witch in one.table.players] == [0, 0]


def test_a_line_meant_for_an_older_table_is_refused():
    one = saved()
    seen = one.version
    Campaign(one.folder).do("strike 1 4")
    with pytest.raises(Overtaken):
        one.do("strike 2 2", seen=seen)
    assert one.table.players[1].power == 0


def test_last_time_holds_notes_and_results_but_nothing_undone():
    script = "note first; strike 1 1; score; note oops; undo;" + "gain passion;" * 100
    recap = last_time(saved(script=script).history)
    assert recap == ["Note: first", "Ann wins round 1: 1 lane to 0."]


def test_a_table_too_large_to_read_back_is_never_saved(monkeypatch):
    campaign = saved()
    monkeypatch.setattr("saves.state_file.LARGEST_TABLE", 100)
    with pytest.raises(Invalid, match="would not fit"):
        campaign.do("strike 1 1")
    assert next(campaign.story()).number == 0
