"""What Windows and macOS do differently, by injected errors."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from saves import files
from saves.campaign import Campaign
from saves.errors import Inaccessible, SaveError
from saves.repair import repair
from tests.support.games import saved
from tui.exports import export


def hold_open(monkeypatch, method, name, refusals):
    """Deny `method` on a path of this name so many times, as while another program has it open."""
    real, left = getattr(Path, method), [refusals]

    def held(path, *arguments, **options):
        if name in (path.name, getattr(arguments and arguments[0], "name", "")) and left[0]:
            left[0] -= 1
            raise PermissionError(13, "Access is denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return left


@pytest.mark.parametrize("method", ["replace", "open"])
def test_a_state_file_held_for_a_moment_is_waited_for(monkeypatch, method):
    folder = saved().folder
    left = hold_open(monkeypatch, method, "state.toml", 5)
    assert Campaign(folder).do("pass").said == ["Ann passes."]
    assert left == [0]


def test_a_folder_held_for_a_moment_is_waited_for(monkeypatch, library):
    left = hold_open(monkeypatch, "replace", saved().folder.name, 5)
    library.shelve(library.named("Friday night"), "archive")
    assert (left, len(library.listings("archive"))) == ([0], 1)


@pytest.mark.parametrize("name", ["state.toml", "history.toml"])
def test_a_file_held_for_long_is_not_called_damaged_or_repaired(monkeypatch, name):
    folder = saved(script="pass").folder
    before = sorted(folder.iterdir())
    hold_open(monkeypatch, "open", name, 10**6)
    for attempt in (Campaign, repair):
        with pytest.raises(Inaccessible, match="access is denied"):
            attempt(folder)
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize("name", ["con.md", "NUL.toml", "com1.old.html"])
def test_a_name_that_windows_keeps_is_refused_in_words(monkeypatch, library, tmp_path, name):
    campaign = saved()
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(SaveError, match="for a device"):
        export(library, campaign, tmp_path / name)
    assert export(library, campaign, tmp_path / "console.md").startswith("Wrote")


def test_macos_is_asked_to_empty_the_drives_cache(monkeypatch):
    campaign, asked = saved(), []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    campaign.do("pass")
    assert asked == [51]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_folder_is_synced_after_something_is_moved_into_it(monkeypatch, library, tmp_path):
    synced = []
    monkeypatch.setattr(
        os, "fsync", lambda at: synced.append(Path(f"/proc/self/fd/{at}").resolve())
    )
    export(library, saved(), tmp_path / "out.toml")
    library.shelve(library.named("Friday night"), "trash")
    assert {library.root / "campaigns", library.root / "trash", tmp_path} <= set(synced)
