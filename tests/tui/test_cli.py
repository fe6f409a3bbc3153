"""The command line."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rulesets.core.game.catalog import game_keys
from tests.support.games import saved
from tests.support.processes import TABLESIDE, run, tableside
from tui.main import main


def test_a_game_is_made_played_shown_logged_and_listed():
    made = run("new", "Witches’ Revel", "night", "--players", "Ann, Bo", "--rule", "TIEBREAK=raw")
    assert made.exit_code == 0
    assert run("do", "night", "strike 1 4", "boost! 1 -1").exit_code == 1
    assert "Lane 1. Ann: Power 4; Bo: empty; Winning: Ann by 4" in run("show", "night").stdout
    assert "1. Ann strikes lane 1 for 4." in run("log", "night").stdout
    assert run("list").stdout.startswith("night: Witches' Revel with Ann and Bo. Round 1.")
    shown = json.loads(run("show", "night", "--json").stdout)
    assert (shown["readings"]["Ann.power"], shown["rules"]["tiebreak"]) == (4, "raw")


def test_json_gives_one_answer_for_each_line_read():
    lines = "get Ann.lives\n\ndance\nget winner\nget Ann.surge\n"
    done = run("do", saved().name, "--json", "--keep-going", stdin=lines)
    answers = [(each["ok"], each["value"]) for each in map(json.loads, done.stdout.splitlines())]
    assert answers == [(True, 2), (True, None), (False, None), (True, None), (True, False)]
    assert done.exit_code == 1


def test_do_stops_at_the_first_refusal_and_says_how_to_force_it():
    campaign = saved()
    done = run("do", campaign.name, "@Bo pass", "gain passion")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "put ! after the verb" in done.stderr
    assert not campaign.refresh()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_may_be_saved_any_way(ending):
    lines = ending.join(["# My game", "", "  STRIKE 1 4 “Witch’s Lash”", "get ann.power"])
    done = tableside("do", saved().name, stdin=lines.encode("utf-8-sig"))
    assert done.stdout == "Ann strikes lane 1 for 4 with Witch's Lash.\nAnn.power is 4.\n"


def test_a_line_that_is_not_utf8_is_refused_and_not_misread():
    done = tableside("do", saved().name, stdin="rename Zoë".encode("cp1252"))
    assert (done.returncode, "not UTF-8" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["new", "witch-revel", "x"], 1, "Did you mean witches-revel"),
        (["new", "witches-revel", "FRIDAY NIGHT"], 1, "already a campaign"),
        (["new", "witches-revel", " "], 1, "needs a name"),
        (["new", "witches-revel", "x", "--players", "A,B,C"], 1, "takes 2 players, not 3"),
        (["new", "witches-revel", "x", "--rule", "tiebreak"], 1, "KEY=VALUE"),
        (["new", "witches-revel", "x", "--rule", "tiebreak=x"], 1, "net or raw"),
        (["new", "witches-revel", "x", "--rule", "tiebrake=raw"], 1, "Did you mean tiebreak"),
        (["new", "toss-of-war", "x", "--dealt"], 1, "real cards only"),
        (["new", "witches-revel", "x", "--seed", "9" * 30], 1, "too large"),
        (["show", "nothing"], 1, "no campaign"),
        (["show", "Friday night", "--as", "Cy"], 1, "Ann or Bo"),
        (["export", "Friday night", "out.pdf"], 1, "should end in"),
        (["export", "Friday night", "no/such/folder.md"], 1, "no such file"),
        (["import", "missing.toml"], 1, "no such file"),
        (["restore", "Friday night"], 1, "in the archive or the trash"),
        (["new"], 2, "Missing argument"),
        (["dance"], 2, "No such command"),
    ],
)
def test_a_mistake_gets_a_sentence_and_changes_nothing(library, arguments, status, message):
    saved()
    done = run(*arguments)
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr
    assert len(library.listings()) == 1


def test_the_board_is_not_started_without_a_terminal():
    assert "needs a terminal" in tableside("open", saved().name).stderr


def test_an_export_never_lands_on_a_campaigns_own_files():
    campaign = saved()
    assert run("export", campaign.name, campaign.history.path).exit_code == 1
    assert run("show", campaign.name).exit_code == 0


def test_a_broken_save_says_how_to_repair_it():
    campaign = saved(script="strike 1 4")
    (campaign.folder / "state.toml").write_text("[")
    assert "tableside repair" in run("do", campaign.name, "pass").stderr
    assert "state-broken.toml" in run("repair", campaign.name).stdout
    assert run("do", campaign.name, "get Ann.power").stdout == "Ann.power is 4.\n"


def test_campaigns_are_renamed_copied_archived_deleted_and_restored():
    saved(name="a")
    for line in ("rename a b", "copy b c", "copy b d", "archive b", "delete c"):
        assert run(*line.split()).exit_code == 0
    shelves = [run("list", *option).stdout[0] for option in ([], ["--archive"], ["--trash"])]
    assert shelves == ["d", "b", "c"]
    run("restore", "b"), run("restore", "c")
    assert len(run("list").stdout.splitlines()) == 3


def test_the_log_finds_a_card_as_it_is_typed():
    name = saved("tarrasque", "encounter 1; flip 4d").name
    assert "4♦" in run("log", name, "--search", "4d").stdout


def test_the_log_is_searched_and_shortened():
    name = saved(script="note the cat; pass; note the dog; pass").name
    assert run("log", name, "--search", "CAT").stdout.splitlines()[1:] == ["  1. Note: the cat"]
    assert run("log", name, "--last", "1").stdout.splitlines()[1:] == ["  4. Bo passes."]


@pytest.mark.parametrize("key", game_keys())
def test_every_games_example_exports_and_comes_back_the_same(library, tmp_path, key):
    assert run("demo", key, "--no-open").exit_code == 0
    name = library.listings()[0].name
    for suffix in ("toml", "md", "html"):
        assert run("export", name, tmp_path / f"out.{suffix}").exit_code == 0
    assert run("import", tmp_path / "out.toml", "--name", "again").exit_code == 0
    assert library.open("again").tree == library.open(name).tree
    assert run("log", "again").stdout == run("log", name).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
@pytest.mark.parametrize("name", ["Bo's night", 'Cats & "Dogs"!', "魔女: $x *"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_bash_completes_any_name_as_one_word(name, quote):
    saved(name=name)
    script = """
        eval "$(_TABLESIDE_COMPLETE=bash_source "$0")"
        COMP_LINE="tableside open $1$2" COMP_POINT=99
        _tableside_completion "$0" "$2"
        eval "printf '<%s>' $1${COMPREPLY[0]}"
    """
    command = ["bash", "-c", script, TABLESIDE, quote, name[0].lower()]
    assert subprocess.check_output(command, encoding="utf-8") == f"<{name}>"


def test_a_folder_copied_by_hand_is_told_apart_and_reached():
    folder = saved(script="gain passion").folder
    shutil.copytree(folder, folder.with_name("spare copy"))
    assert "Friday night (spare copy): " in run("list").stdout
    run("do", "spare copy", "undo"), run("rename", "spare copy", "Spare")
    passions = [run("do", name, "get Ann.passion").stdout for name in ("Friday night", "Spare")]
    assert passions == ["Ann.passion is 1.\n", "Ann.passion is 0.\n"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_an_answer_that_cannot_be_written_gets_a_sentence():
    with Path("/dev/full").open("w") as full:
        command = [TABLESIDE, "show", saved().name]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr


def test_windows_is_not_let_loose_on_the_wildcards_in_a_line(monkeypatch):
    options = {}
    monkeypatch.setattr("tui.cli.commands.cli", lambda **given: options.update(given))
    monkeypatch.setattr("gc.disable", lambda: None)
    main()
    assert options["windows_expand_args"] is False


def test_one_line_loads_no_screen_library_and_no_other_game():
    code = f"import sys; from tui.cli.commands import cli; cli(['do', {saved().name!r}, 'pass'])"
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", f"{report}; {code}"], text=True).split()
    games = {name.split(".")[1] for name in loaded if name.startswith("rulesets.")}
    assert games == {"core", "witches_revel"}
    assert not {"textual", "rich", "jinja2"} & set(loaded)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_do_is_a_plain_prompt_that_outlasts_a_refusal():
    ours, theirs = os.openpty()
    os.write(ours, b"dance\nrename Zo\xeb\nstrike 1 4\nquit\n")
    command = [TABLESIDE, "do", saved(script="note hello").name]
    strict = os.environ | {"PYTHONIOENCODING": "utf-8:strict"}  # as in most locales
    done = subprocess.run(
        command, stdin=theirs, capture_output=True, text=True, env=strict, check=True
    )
    os.close(ours), os.close(theirs)
    assert "Last time: Note: hello" in done.stdout
    assert "Ann strikes lane 1 for 4.\nBo's turn" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_broken_save_gives_the_command_that_repairs_it():
    (saved().folder / "state.toml").write_text("lives = ")
    name = '"Friday night"' if sys.platform == "win32" else "'Friday night'"
    assert f"tableside repair {name}" in tableside("show", "Friday night").stderr
