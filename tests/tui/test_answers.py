"""Lines on standard input in the wrong encoding, and the hint to repair a campaign."""

import json

import pytest

from tests.support.games import saved
from tests.support.processes import run
from tui.cli.answers import repair_command


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("opening", ["", "\r\n", "\ufeff", "\ufeff\r\n"])
def test_no_line_of_utf16_is_performed(encoding, opening):
    campaign = saved()
    lines = f"{opening}strike 1 4 Épée\r\nshield 1 3\r\n".encode(encoding)
    done = run("do", campaign.name, "--keep-going", stdin=lines)
    assert (done.exit_code, done.stdout, done.stderr.count("UTF-16")) == (1, "", 1)
    answer = run("do", campaign.name, "--json", stdin=lines).stdout.splitlines()[-1]
    assert (json.loads(answer)["ok"], "UTF-16" in answer) == (False, True)
    assert not campaign.refresh()


def test_a_stray_nul_is_not_taken_for_utf16():
    assert run("do", saved().name, stdin="note hello\0\n").stdout == "Note: hello\n"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Witches' Revel & co", '"Witches\' Revel & co"'),
        ('The "big" one\\', '"The big one\\ "'),
        ("-1", '-- "-1"'),
        ("Bo's $5", "\"Bo's $5\" in cmd, or tableside repair 'Bo''s $5' in PowerShell"),
        ("%OS%", '""^%"OS"^%"" in cmd, or tableside repair \'%OS%\' in PowerShell'),
    ],
)
def test_the_repair_hint_is_quoted_for_the_shells_of_windows(name, arguments):
    assert repair_command(name, is_windows=True) == f"tableside repair {arguments}"


def test_a_campaign_is_found_by_the_name_in_the_windows_hint(library):
    campaign = saved(name='The "big" one\\')
    assert library.named("The big one\\ ").folder == campaign.folder
