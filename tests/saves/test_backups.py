"""Files put back from a backup, brought by a sync tool, or cut short on the way."""

import shutil
from datetime import datetime

import pytest

from saves import spare
from saves.campaign import Campaign
from saves.errors import Damaged, SaveError
from saves.library import Library
from saves.repair import repair
from tests.support.games import saved


def lines(folder):
    return [step.line for step in Campaign(folder).story()][-2::-1]


@pytest.mark.parametrize(
    "elsewhere", [["strike 3 4"], ["strike 3 4 Cinder Lash"], ["note a", "pass", "strike 2 2"]]
)
def test_an_open_window_follows_files_that_are_overwritten_where_they_lie(tmp_path, elsewhere):
    window = saved()
    laptop = Campaign(shutil.copytree(window.folder, tmp_path / "laptop"))
    window.do("strike 1 4")
    for line in elsewhere:
        laptop.do(line)
    shutil.copyfile(laptop.history.path, window.history.path)
    shutil.copyfile(laptop.folder / "state.toml", window.folder / "state.toml")
    assert window.refresh()
    assert window.tree == laptop.tree
    window.do("note after")
    assert lines(window.folder) == [*elsewhere, "note after"]


@pytest.mark.parametrize("is_open", [True, False])
def test_a_history_that_went_another_way_wins_and_the_table_here_is_kept(tmp_path, is_open):
    here = saved()
    laptop = Campaign(shutil.copytree(here.folder, tmp_path / "laptop"))
    here.do("strike 1 4")
    laptop.do("strike 2 2")
    ours = (here.folder / "state.toml").read_bytes()
    shutil.copyfile(laptop.history.path, here.history.path)
    (here if is_open else Campaign(here.folder)).refresh()
    assert lines(here.folder) == ["strike 2 2"]
    assert (here.folder / "state-other.toml").read_bytes() == ours


def test_an_older_history_put_back_under_an_open_window_does_not_lose_the_table():
    window = saved(script="strike 1 4")
    older = window.history.path.read_bytes()
    latest = window.do("strike 2 7").tree
    window.history.path.write_bytes(older)
    window.do("note after")
    assert Campaign(window.folder).tree == latest


def test_both_files_put_back_give_the_older_game(tmp_path):
    window = saved(script="strike 1 4")
    backup = shutil.copytree(window.folder, tmp_path / "backup")
    window.do("strike 2 7")
    shutil.copytree(backup, window.folder, dirs_exist_ok=True)
    window.do("pass")
    assert lines(window.folder) == ["strike 1 4", "pass"]


def test_a_state_file_cut_short_is_never_taken_for_an_edit():
    campaign = saved("divergence", "skill Climbing 4; @Bo jot owes a horse")
    path, version = campaign.folder / "state.toml", campaign.version
    whole = path.read_bytes()
    for length in (n for n in range(1, len(whole) - 1) if whole[n] == ord("\n")):
        path.write_bytes(whole[:length])
        with pytest.raises(Damaged):
            Campaign(campaign.folder)
    with pytest.raises(Damaged, match="cut short"):
        campaign.refresh()
    repair(campaign.folder)
    assert Campaign(campaign.folder).version == version


def test_a_repair_never_goes_back_to_a_stale_state_file():
    campaign = saved(script="strike 1 4")
    stale = (campaign.folder / "state.toml").read_bytes()
    campaign.do("strike 2 7")
    (campaign.folder / "state.toml").write_bytes(stale)
    path = campaign.history.path
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    repair(campaign.folder)
    assert lines(campaign.folder) == ["strike 1 4", "strike 2 7"]


def test_a_stale_state_file_bridges_a_hole_before_it():
    campaign = saved(script="gain passion 12; gain passion")
    stale = (campaign.folder / "state.toml").read_bytes()
    campaign.do("gain passion")
    (campaign.folder / "state.toml").write_bytes(stale)
    path = campaign.history.path
    path.write_bytes(path.read_bytes().replace(b"gain passion 12", bytes(15)))
    spare.discard(campaign.folder)
    repair(campaign.folder)
    assert Campaign(campaign.folder).table.players[0].passion == 14


def test_an_open_window_says_what_became_of_its_files(library):
    window = saved()
    window.history.path.rename(window.folder / "elsewhere")
    with pytest.raises(Damaged, match="missing"):
        window.refresh()
    window.folder.rename(library.root / "moved")
    for attempt in (window.refresh, lambda: window.do("pass")):
        with pytest.raises(SaveError, match="moved or deleted"):
            attempt()


def test_play_goes_on_when_the_clock_has_lost_the_date(monkeypatch):
    class Reset(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(1970, 1, 1, 12)

    campaign = saved(script="strike 1 4")
    monkeypatch.setattr("saves.records.datetime", Reset)
    campaign.do("pass")
    assert lines(campaign.folder) == ["strike 1 4", "pass"]


@pytest.mark.parametrize("shelves", [["archive"], ["archive", "campaigns"], ["trash", "campaigns"]])
def test_steps_overwritten_straight_after_a_move_to_another_shelf_are_kept(shelves):
    library, campaign = Library(), saved()
    older = campaign.history.path.read_bytes()
    campaign.do("note important")
    listing = library.named(campaign.name)
    for shelf in shelves:
        listing = library.named(library.shelve(listing, shelf), shelf)
    (listing.folder / "history.toml").write_bytes(older)
    Campaign(listing.folder)
    assert "note important" in (listing.folder / spare.REPLACED).read_text("utf-8")


def test_steps_overwritten_in_a_new_copy_are_kept():
    library, campaign = Library(), saved()
    older = campaign.history.path.read_bytes()
    campaign.do("note important")
    folder = library.copy(library.named(campaign.name), "Second").folder
    (folder / "history.toml").write_bytes(older)
    Campaign(folder)
    assert "note important" in (folder / spare.REPLACED).read_text("utf-8")
