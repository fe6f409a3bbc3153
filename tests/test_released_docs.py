"""A habit or a script that follows an earlier release's manual keeps working."""

import shlex
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulesets.core.game.catalog import load_game
from tui.cli.commands import cli

RELEASED = tomllib.loads(Path(__file__).with_name("released_docs.toml").read_text("utf-8"))


@pytest.mark.parametrize("page", RELEASED["commands"])
def test_its_commands_still_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in RELEASED["commands"][page]:
        arguments = shlex.split(line, comments=True)[1:]
        done = CliRunner().invoke(cli, arguments, obj=lambda *opened: None, catch_exceptions=False)
        assert done.exit_code == 0, (line, done.output)


@pytest.mark.parametrize("game", RELEASED["lines"])
def test_its_typed_lines_keep_their_verbs_keys_and_flags(game):
    for usage in RELEASED["lines"][game]:
        verb, *words = (word.strip("[]").partition("=")[0] for word in usage.split())
        params = load_game(game).actions[verb].params
        assert {each for each in words if each.islower()} <= {each.word for each in params}, usage
