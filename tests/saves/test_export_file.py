"""An export destroys nothing."""

import shutil
import stat
import sys

import pytest

from rulesets.core.errors import Refusal
from tests.support.games import saved
from tui.exports import export

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses links and modes")


def test_each_file_that_is_replaced_is_kept_and_named(library, tmp_path):
    campaign, path = saved(), tmp_path / "notes.md"
    path.write_text("my own notes")
    assert str(library.root / "replaced" / "notes.md") in export(library, campaign, path)
    first = path.read_bytes()
    campaign.do("note later")
    export(library, campaign, path)
    assert "later" in path.read_text("utf-8")
    assert export(library, campaign, path) == f"Replaced {path}."
    kept = {each.read_bytes() for each in (library.root / "replaced").iterdir()}
    assert kept == {b"my own notes", first}


def test_nothing_is_replaced_if_it_cannot_be_kept(library, tmp_path):
    campaign, path = saved(), tmp_path / "notes.md"
    path.write_text("my own notes")
    (library.root / "replaced").touch()
    with pytest.raises(Refusal, match="keep the earlier file"):
        export(library, campaign, path)
    assert path.read_text() == "my own notes"
    assert sorted(each.name for each in tmp_path.iterdir()) == ["home", "notes.md"]


@posix
def test_a_private_file_stays_private(library, tmp_path):
    campaign, path = saved(), tmp_path / "secrets.toml"
    path.write_text("old")
    state = campaign.folder / "state.toml"
    for each in (path, state):
        each.chmod(0o600)
    export(library, campaign, path)
    campaign.do("pass")
    for each in (path, state, library.root / "replaced" / path.name):
        assert stat.S_IMODE(each.stat().st_mode) == 0o600


@posix
@pytest.mark.parametrize("name", ["history.toml", "state.toml", "history-broken.toml"])
def test_a_campaign_kept_elsewhere_through_a_link_is_no_target(library, tmp_path, name):
    other = saved(name="other").folder
    synced = other.rename(tmp_path / "synced")
    other.symlink_to(synced)
    before = {each.name: each.read_bytes() for each in synced.iterdir()}
    campaign = saved()
    for folder in (other, synced):
        with pytest.raises(Refusal, match="own files"):
            export(library, campaign, folder / name)
    assert {each.name: each.read_bytes() for each in synced.iterdir()} == before


def test_a_backup_is_no_target(library, tmp_path):
    campaign = saved()
    backup = shutil.copytree(campaign.folder, tmp_path / "backup")
    with pytest.raises(Refusal, match="own files"):
        export(library, campaign, backup / "history.toml")


def test_a_folder_is_no_target(library, tmp_path):
    (tmp_path / "folder.md").mkdir()
    with pytest.raises(Refusal, match="not a file"):
        export(library, saved(), tmp_path / "folder.md")
