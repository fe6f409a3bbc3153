"""Importing many cards, and what their pictures cost afterwards."""

import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import openpyxl
from PIL import Image

from bench.measure import TABLESIDE, Row, board_launch, command, interleaved
from rulesets.core.game.catalog import load_game
from rulesets.core.game.start import Setup
from saves.library import Library
from saves.session import Session

FEW, MANY = 200, 2_000
_numbers = count()


def spells(cards: int, power: int = 3) -> list[list[object]]:
    text = "When played, gain {} Passion. When stitched, draw a card."
    rows = ([f"Spell {n}", 1, "strike", power, text.format(n), n // 20] for n in range(cards))
    return [["Name", "Qty", "Type", "Power", "Text", "Deck"], *rows]


def write_csv(path: Path, rows: list[list[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def write_workbook(path: Path, cards: int) -> None:
    book = openpyxl.Workbook()
    for row in spells(cards):
        book.active.append(row)
    book.save(path)


def write_perf(path: Path, cards: int) -> None:
    card = {"type": "warrior", "strength": "weak", "effect": "{Blocker}\nDraw 1 card."}
    group = {str(n): card | {"name": f"Heron {n}"} for n in range(cards)}
    path.write_text(json.dumps({"warriors": {"cards": group}}), "utf-8")


def new_campaign(game: str = "witches-revel") -> str:
    players = ["Ann"] if game == "perfect-draw" else ["Ann", "Bo"]
    return Library().create(load_game(game), f"cards {next(_numbers)}", Setup(players)).name


def cost(*arguments: object) -> tuple[float, float]:
    """Milliseconds and peak MiB. A child's peak starts at its parent's size, so that is small."""
    watch = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    began = perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", watch, TABLESIDE, *map(str, arguments)])
    return (perf_counter() - began) * 1000, int(peak) / 1024


def growth(what: str, measure: Callable[[int], tuple[float, float]]) -> Iterator[Row]:
    runs = [(*measure(MANY), *measure(FEW)) for _ in range(3)]
    time, memory, few_time, few_memory = map(median, zip(*runs, strict=True))
    yield Row(f"{what}: {MANY:,} cards, beside {FEW}", time, few_time, MANY / FEW)
    yield Row(f"{what}: memory, likewise", memory, few_memory, MANY / FEW, "MiB")


def imports(folder: Path) -> Iterator[Row]:
    def importing(file: str, write: Callable[[Path, int], None], game: str = "witches-revel"):
        def measure(cards: int) -> tuple[float, float]:
            write(folder / file, cards)
            return cost("import", folder / file, "--into", new_campaign(game))

        return measure

    def updating(cards: int) -> tuple[float, float]:
        name, path = new_campaign(), folder / "again.csv"
        write_csv(path, spells(cards))
        Session(Library().open(name)).bring_in(path)
        write_csv(path, spells(cards, power=4))
        return cost("import", path, "--into", name, "--update")

    yield from growth("Importing a CSV", importing("a.csv", lambda p, n: write_csv(p, spells(n))))
    yield from growth("Updating from a CSV", updating)
    yield from growth("Importing an .xlsx", importing("a.xlsx", write_workbook))
    yield from growth("Importing a save.perf", importing("a.perf", write_perf, "perfect-draw"))


def with_pictures(folder: Path) -> Iterator[Row]:
    header, *cards = spells(40)
    for n in range(len(cards)):
        Image.frombytes("RGB", (800, 600), Random(n).randbytes(1_440_000)).save(folder / f"{n}.bmp")
    names = [new_campaign(), new_campaign()]
    for name, heading in zip(names, ("Image", "Unused"), strict=True):
        rows = [[*header, heading], *([*row, f"{n}.bmp"] for n, row in enumerate(cards))]
        write_csv(folder / "art.csv", rows)
        Session(Library().open(name)).bring_in(folder / "art.csv")
    beside = f"with {len(cards)} pictures, beside none"
    yield Row(f"Launch {beside}", *interleaved(*map(board_launch, names)), 1.15)
    steps = (command("do", name, "gain passion") for name in names)
    yield Row(f"One `do` {beside}", *interleaved(*steps), 1.15)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from imports(Path(folder))
        yield from with_pictures(Path(folder))
