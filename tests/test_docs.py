"""The manual is true."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from manual.pages import pages
from rulesets.core.game.catalog import game_keys, load_game
from tui.cli.commands import cli

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def commands_in(page):
    blocks = re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    lines = [shlex.split(line, comments=True) for block in blocks for line in block.splitlines()]
    return [words[1:] for words in lines if words[:1] == ["tableside"]]


@pytest.mark.parametrize("page", list(filter(commands_in, DOCS)), ids=lambda page: page.stem)
def test_the_commands_that_a_page_shows_work_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for arguments in commands_in(page):
        done = CliRunner().invoke(cli, arguments, obj=lambda *opened: None, catch_exceptions=False)
        assert done.exit_code == 0, (arguments, done.output)


def test_the_generated_pages_are_current(library):
    stale = [path.name for path, text in pages(library) if path.read_text("utf-8") != text]
    assert stale == [], "run: make docs"


def test_every_link_leads_somewhere():
    for page in DOCS:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                assert anchor in [title.replace(" ", "-") for title in titles], (page.name, anchor)


@pytest.mark.parametrize("game", game_keys())
def test_each_game_is_credited_on_its_page(game):
    page = " ".join((ROOT / f"docs/games/{game}.md").read_text("utf-8").split())
    assert " ".join(load_game(game).guide.credit.split()) in page


def test_every_command_is_in_the_manual():
    page = (ROOT / "docs/command-line.md").read_text("utf-8")
    assert [name for name in cli.commands if f"`{name} " not in page] == []
