"""Timing Tableside beside its baseline, turn and turn about."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from bench.terminal import Terminal
from rulesets.core.game.catalog import load_game
from rulesets.core.game.start import Setup
from saves.library import Library

TABLESIDE = str(Path(sys.executable).with_name("tableside"))
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
RUNS = int(os.environ.get("RUNS", 9))


@dataclass
class Row:
    work: str
    ours: float
    baseline: float
    most: float | None
    """The target: ours over the baseline, at most. None where there is no target."""
    unit: str = "ms"
    case: str = ""
    """Rows of one case are printed side by side."""

    @property
    def is_missed(self) -> bool:
        return self.most is not None and self.ours > self.most * self.baseline


@dataclass
class Case:
    """A campaign in mid-play, and what a player does with it."""

    title: str
    game: str
    players: Sequence[str]
    lines: Sequence[str]
    """What brings the campaign to that point."""
    keys: str
    """A routine move, parted by spaces, then the undos that take it back. Each key must paint."""
    typed: str
    """One step as a typed line, which can be undone and repeated."""
    key_target: float = 3
    fills_in_later: bool = False
    """A key starts background work, whose paint is not the key's."""
    dealt: bool = False
    screens: str = ""
    """Keys that open and close the game's own dialogs and screens. They have no target."""

    def make(self) -> None:
        setup = Setup(self.players, dealt=self.dealt, seed=1)
        campaign = Library().create(load_game(self.game), self.title, setup)
        for line in self.lines:
            campaign.do(line)


def interleaved(*timers: Callable[[], float], runs: int = RUNS) -> list[float]:
    """The median of each."""
    return [
        median(times) for times in zip(*([t() for t in timers] for _ in range(runs)), strict=True)
    ]


def timed(work: Callable[[], object]) -> Callable[[], float]:
    def timer() -> float:
        began = perf_counter()
        work()
        return (perf_counter() - began) * 1000

    return timer


def command(*arguments: str) -> Callable[[], float]:
    return timed(lambda: subprocess.run([TABLESIDE, *arguments], check=True, capture_output=True))


def launch(arguments: Sequence[str], marker: str, size: tuple[int, int] = (80, 24)) -> float:
    with Terminal(arguments, size) as terminal:
        return terminal.launch_time(marker)


def floor_launch() -> float:
    return launch(FLOOR, "ready")


def board_launch(name: str) -> Callable[[], float]:
    return lambda: launch([TABLESIDE, "open", name], "? Help")


def key_times(
    board: Terminal, floor: Terminal, keys: Sequence[str], first_paint: bool = False
) -> tuple[float, float]:
    """The median of the slowest of these keys, and the floor's."""
    floors, ours = [], [[] for _ in keys]
    for _ in range(RUNS):
        for key, times in zip(keys, ours, strict=True):
            times.append(board.key_time(key, first_paint))
            floors.append(floor.key_time("x"))
    return max(map(median, ours)), median(floors)


def case_rows(case: Case) -> Iterator[Row]:
    case.make()
    name, row = case.title, partial(Row, case=case.title)
    step, undo = command("do", name, case.typed), command("do", name, "undo")
    ours, done, _, floor = interleaved(board_launch(name), step, undo, floor_launch)
    yield row("Launch", ours, floor, 1.3)
    yield row("`do`", done, floor, 0.6)
    with tempfile.TemporaryDirectory() as folder:
        files = {
            "Export": command("export", name, f"{folder}/out.toml"),
            "Import": command("import", f"{folder}/out.toml"),
            "Print": command("export", name, f"{folder}/out.html"),
        }
        *times, floor = interleaved(*files.values(), floor_launch, runs=3)
    typed = [":", *("space" if char == " " else char for char in case.typed), "enter", "u"]
    with Terminal([TABLESIDE, "open", name]) as board, Terminal(FLOOR) as floor_app:
        board.launch_time("? Help")
        floor_app.launch_time("ready")
        board.settle(1)
        for what, keys in (("Key", case.keys.split()), ("Typed key", typed)):
            yield row(
                what, *key_times(board, floor_app, keys, case.fills_in_later), case.key_target
            )
        yield row("Memory", board.memory(), floor_app.memory(), 1.4, "MiB")
        opening = key_times(board, floor_app, case.screens.split()) if case.screens else (0, 1)
        yield row("Dialog", *opening, None)
    yield from (row(what, time, floor, None) for what, time in zip(files, times, strict=True))
