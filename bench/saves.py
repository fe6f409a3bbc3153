"""Long campaigns, many campaigns, and the commands that every game shares."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path

from bench.measure import (
    FLOOR,
    TABLESIDE,
    Row,
    board_launch,
    command,
    floor_launch,
    interleaved,
    launch,
)
from bench.terminal import Terminal
from rulesets.core.game.catalog import load_game
from rulesets.core.game.perform import perform
from rulesets.core.game.start import Setup
from saves.campaign import Campaign
from saves.library import Library
from saves.packing import LARGEST_CAMPAIGN, campaign_toml
from saves.records import Entry, now, step_fields

LONG = 100_000
MANY = 500
_ROUNDS = ["strike 1 4", "strike 2 3 Pyre", "gain passion", "strike 3 1", "pass", "pass", "concede"]
_ROUNDS += ["note That was close.", "rematch p1", "pass", "pass"]


def campaign_of(name: str, steps: int) -> Campaign:
    """Whole games over and over, ending where a new one would be able to strike."""
    game = load_game("witches-revel")
    campaign = Library().create(game, name, Setup(["Ann", "Bo"], seed=1))
    tree, steps = campaign.tree, steps + -steps % len(_ROUNDS)
    for number, line in enumerate(islice(cycle(_ROUNDS), steps), 1):
        outcome = perform(game, tree, line)
        entry = Entry(kind="step", number=number, when=now(), **step_fields(outcome, tree))
        campaign.history.append(entry, name, tree := outcome.tree, durable=False)
    os.sync()
    campaign = Campaign(campaign.folder)
    campaign.refresh()  # which makes its spare copy, as its steps would have
    return campaign


def opened(name: str) -> Terminal:
    terminal = Terminal([TABLESIDE, "open", name])
    terminal.launch_time("? Help")
    terminal.settle(1)
    return terminal


def long_campaign() -> Iterator[Row]:
    campaign_of("new", 40)
    campaign_of("long", LONG)
    at = f"at {LONG:,} steps, beside a new campaign"
    yield Row(f"Resume {at}", *interleaved(board_launch("long"), board_launch("new")), 1.15)
    lines = [command("do", name, "gain passion") for name in ("long", "new")]
    yield Row(f"One `do` {at}", *interleaved(*lines), 1.15)
    with opened("long") as long, opened("new") as new:

        def pressed(terminal: Terminal, key: str, then: str) -> Callable[[], float]:
            return lambda: (terminal.key_time(key), terminal.key_time(then))[0]

        for what, key, then in (
            ("A step", "+", "u"),
            ("Undo", "u", "r"),
            ("The log", "l", "escape"),
        ):
            times = interleaved(pressed(long, key, then), pressed(new, key, then), runs=21)
            yield Row(f"{what} {at}", *times, 1.15)


def many_campaigns() -> Iterator[Row]:
    def home(folder: str) -> Callable[[], float]:
        def timer() -> float:
            os.environ["XDG_DATA_HOME"] = folder
            return launch([TABLESIDE], "q Quit")

        return timer

    usual = os.environ["XDG_DATA_HOME"]
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as many:
        source = Library().named("new").folder
        for folder, count in ((one, 1), (many, MANY)):
            for number in range(count):
                shutil.copytree(source, Path(folder, "tableside", "campaigns", str(number)))
        with_many, with_one, floor = interleaved(home(many), home(one), floor_launch)
    os.environ["XDG_DATA_HOME"] = usual
    yield Row("Home screen: launch", with_one, floor, 1.3)
    yield Row(f"Home screen with {MANY} campaigns, beside one", with_many, with_one, 1.5)


def idle() -> Iterator[Row]:
    with opened("new") as board, Terminal(FLOOR) as floor:
        floor.launch_time("ready")
        floor.settle(1)
        for terminal, key in ((board, "+"), (floor, "x")):  # so that both have played
            terminal.key_time(key)
        board.settle(2)
        ours, floors = board.idle_cpu(), floor.idle_cpu()
        yield Row("Idle CPU: Textual's thread that waits for keys", ours[0], floors[0], None, "%")
        yield Row("Idle CPU: all other threads", sum(ours[1:]), sum(floors[1:]), 0, "%")


def whole_histories() -> Iterator[Row]:
    """These read every step, so what matters is that ten times the steps costs ten times."""
    with tempfile.TemporaryDirectory() as folder:
        sizes = {"year": 10_000, "month": 1_000}
        for name, steps in sizes.items():
            campaign_of(name, steps)
        work = {
            "`export`": lambda name: command("export", name, f"{folder}/{name}.toml"),
            "`import`": lambda name: command("import", f"{folder}/{name}.toml"),
            "`log`": lambda name: command("log", name),
            "`repair`": lambda name: command("repair", name),
        }
        for what, timer in work.items():
            times = interleaved(*map(timer, sizes), runs=3)
            yield Row(f"{what} of 10,000 steps, beside 1,000", *times, 10)


def largest_import() -> Iterator[Row]:
    """Long notes reach the limit in few steps. Memory does not depend on how many there are."""
    campaign = campaign_of("wordy", 1)
    campaign.do(f"note {'word ' * 1000}")
    *top, step, end = campaign_toml(campaign)
    first, copies = next(campaign.story()).number, LARGEST_CAMPAIGN // (len(step) + 10)
    steps = (step.replace(f"number = {first}", f"number = {first + n}") for n in range(copies))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "largest.toml")
        with path.open("w", encoding="utf-8") as file:
            file.writelines(chain(top, steps, [end]))
        with subprocess.Popen([TABLESIDE, "import", path], stdout=subprocess.PIPE) as process:
            assert process.stdout.read().startswith(b"Imported")
            peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        size = path.stat().st_size / 2**20
    yield Row("Memory to import the largest campaign, beside its file", peak, size, 4, "MiB")


def rows() -> Iterator[Row]:
    yield from long_campaign()
    yield from many_campaigns()
    yield from idle()
    yield from whole_histories()
    yield from largest_import()
