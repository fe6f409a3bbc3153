"""Real processes: killed, racing, out of disk, out of permission and under a cap."""

import json
import os
import random
import subprocess
import sys
import time

import pytest

from saves.campaign import Campaign
from saves.packing import LARGEST_CAMPAIGN
from tests.support.games import saved
from tests.support.processes import TABLESIDE, tableside

KILLS = int(os.environ.get("TABLESIDE_KILLS", "20"))
linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and permissions")


def writer(lines, path):
    path.write_text(lines)
    with path.open() as stdin:
        command = [TABLESIDE, "do", "Friday night", "--json"]
        return subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE)


def limit(resource_name, most):
    import resource

    return lambda: resource.setrlimit(getattr(resource, resource_name), (most, most))


def test_no_step_that_was_shown_is_lost_to_a_kill(tmp_path):
    folder, rng, passion, records_before = saved().folder, random.Random(8), 0, 0
    moves = ["gain passion", "gain passion", "gain passion", "undo", "undo", "redo"] * 400
    rises = [-1 if move == "undo" else 1 for move in moves]
    for _ in range(KILLS):
        with writer("\n".join(moves), tmp_path / "lines") as process:
            shown = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.02))
            process.kill()
            shown += process.stdout.read()
        count, records = shown.count(b"\n"), Campaign(folder).history.last.entry.serial
        assert all(json.loads(line)["ok"] for line in shown.splitlines()[:count])
        # The step in hand may have been saved and not yet shown.
        saved_now = records - records_before
        assert saved_now in (count, count + 1)
        passion, records_before = passion + sum(rises[:saved_now]), records
        assert Campaign(folder).table.players[0].passion == passion
    assert len(list(Campaign(folder).story())) == passion + 1


def test_three_writers_at_once_lose_nothing(tmp_path):
    folder = saved().folder
    scripts = {who: "".join(f"note {who}{n}\ngain passion\n" for n in range(60)) for who in "abc"}
    for process in [writer(lines, tmp_path / who) for who, lines in scripts.items()]:
        process.communicate()
        assert process.returncode == 0
    campaign = Campaign(folder)
    steps = list(campaign.story())[::-1]
    assert campaign.table.players[0].passion == 180
    assert [step.number for step in steps] == list(range(361))
    for who in "abc":
        notes = [step.line for step in steps if step.line.startswith(f"note {who}")]
        assert notes == [f"note {who}{n}" for n in range(60)]


def test_only_one_of_three_gets_a_new_name(library):
    command = [TABLESIDE, "new", "witches-revel", "same"]
    racers = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(3)]
    assert sorted(racer.wait() for racer in racers) == [0, 1, 1]
    assert len(library.listings()) == 1


@linux
def test_a_disk_that_fills_in_mid_record_is_said_at_once_and_loses_nothing():
    campaign = saved(script="strike 1 4")
    before = campaign.history.path.read_bytes()
    full = limit("RLIMIT_FSIZE", len(before) + 40)
    lines = ["strike 2 2", "get Bo.power"]
    no_caches = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = tableside("do", campaign.name, "--keep-going", *lines, preexec_fn=full, env=no_caches)
    assert done.returncode == 1
    assert done.stderr.startswith("Could not save to")
    assert done.stdout == "Bo.power is 0.\n"
    assert campaign.history.path.read_bytes() == before
    assert tableside("do", campaign.name, "strike 2 2").returncode == 0


def without_privilege():
    """Root may write anywhere, so a test run as root gives that up."""
    dropped = ["--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    return ["setpriv", *dropped] if os.geteuid() == 0 else []


@linux
def test_a_campaign_that_cannot_be_written_can_still_be_read():
    campaign = saved(script="strike 1 4")
    for path in (*campaign.folder.iterdir(), campaign.folder):
        path.chmod(0o555)
    done = tableside("do", campaign.name, "pass", before=without_privilege())
    assert (done.returncode, "permission denied" in done.stderr) == (1, True)
    asked = tableside("do", campaign.name, "get Ann.power", before=without_privilege())
    assert (asked.stdout, asked.stderr) == ("Ann.power is 4.\n", "")
    assert "Power 4" in tableside("show", campaign.name, before=without_privilege()).stdout
    campaign.folder.chmod(0o755)
    assert Campaign(campaign.folder).version == campaign.version


@linux
def test_a_folder_that_cannot_be_read_hides_no_other_campaign():
    saved(name="sound")
    shut = saved(name="shut").folder
    shut.chmod(0)
    listed = tableside("list", before=without_privilege())
    shown = tableside("show", "shut", before=without_privilege())
    shut.chmod(0o755)
    assert "sound: Witches' Revel" in listed.stdout
    assert "permission denied" in shown.stderr


@linux
def test_a_step_stands_if_only_the_state_file_cannot_be_written():
    campaign = saved(script="gain passion")
    (campaign.folder / ".lock").touch()
    campaign.folder.chmod(0o555)
    done = tableside("do", campaign.name, "strike 1 4", before=without_privilege())
    campaign.folder.chmod(0o755)
    assert "safe in the history" in done.stdout
    assert Campaign(campaign.folder).table.players[0].power == 4


def capped():
    limit("RLIMIT_AS", 400 * 2**20)()
    limit("RLIMIT_CPU", 10)()


@linux
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = " + "[" * 200_000, "nested too deeply"),
        ("a = " + "{b = " * 100_000, "nested too deeply"),
        ("a = " + "[" * 40 + "]" * 40, "nested too deeply"),
        ("a." * 300_000 + "a = 1", "nested too deeply"),
        ("[" + '"a".' * 200_000 + "a]", "nested too deeply"),
        ("a = {" + "b." * 300_000 + "b = 1}", "nested too deeply"),
        ("a = " + "9" * 500_000, "not valid TOML"),
        ('a = "' + ".," * 400_000, "not valid TOML"),
        ("\n" * 500_000 + "." * 500_000, "not valid TOML"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_file_past_a_limit_is_refused_within_a_cap(tmp_path, text, message):
    (tmp_path / "big.toml").write_text(text)
    done = tableside("import", tmp_path / "big.toml", preexec_fn=capped)
    assert (done.returncode, message in done.stderr) == (1, True), done.stderr[:200]


@linux
def test_a_huge_file_is_refused_unread(tmp_path):
    campaign = saved()
    for path in (tmp_path / "huge.toml", campaign.folder / "state.toml"):
        with path.open("ab") as file:
            file.truncate(10 * LARGEST_CAMPAIGN)
    for arguments in (["import", tmp_path / "huge.toml"], ["show", campaign.name]):
        assert "too large" in tableside(*arguments, preexec_fn=capped).stderr


@linux
def test_an_endless_line_is_refused_and_the_next_is_read():
    lines = b"note " + b"x" * 50_000_000 + b"\nget round\n"
    done = tableside("do", saved().name, "--keep-going", stdin=lines, preexec_fn=capped)
    assert (done.stderr.count("too long"), done.stdout) == (1, "round is 1.\n")
