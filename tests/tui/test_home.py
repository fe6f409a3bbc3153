"""Looking after campaigns from the home screen."""

import os

import pytest

from tests.support.games import saved
from tests.support.processes import run
from tests.support.screens import window


def test_the_selection_follows_a_renamed_campaign_to_the_top(library):
    os.utime(saved(name="old").history.path, (86_400,) * 2)
    os.utime(saved(name="new").history.path, (2 * 86_400,) * 2)
    with window() as screen:
        screen.press("down e").type("er").press("enter x")
    assert [each.name for each in library.listings()] == ["new"]


@pytest.mark.skipif(os.sep != "/", reason="a backslash parts folders there")
def test_a_file_dropped_on_the_terminal_may_have_its_spaces_escaped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("export", saved().name, "Bo's night.toml")
    with window() as screen:
        screen.press("i").type(r"Bo\'s\ night.toml ").press("enter")
        assert "Imported Friday night 2." in screen.text
