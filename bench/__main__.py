"""`python -m bench [PART…]` prints Markdown tables.

A part is a game, cards, dialogs, phones or saves.
"""

import compileall
import os
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from itertools import groupby
from pathlib import Path
from statistics import median

from bench.measure import Row, case_rows
from rulesets.core.game.catalog import game_keys


def rows_of(part: str) -> Iterator[Row]:
    if part not in game_keys():
        yield from import_module(f"bench.{part}").rows()
        return
    module = import_module(f"bench.games.{part.replace('-', '_')}")
    for case in module.CASES:
        yield from case_rows(case)
    yield from getattr(module, "comparisons", tuple)()


def ratio(row: Row) -> str:
    if not row.ours:
        return ""
    return (
        f"{row.ours / row.baseline:.2f}"
        if row.ours > row.baseline / 10
        else f"1/{row.baseline / row.ours:.0f}"
    )


def print_cases(rows: list[Row]) -> None:
    columns = list(dict.fromkeys(row.work for row in rows))
    print(f"| Times the floor | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for case, group in groupby(rows, lambda row: row.case):
        found = list(group)
        cells = [f"**{ratio(row)} missed**" if row.is_missed else ratio(row) for row in found]
        print(f"| {case}{' †' * any(row.most == 6 for row in found)} | {' | '.join(cells)} |")
    launch, key, memory = (
        median(row.baseline for row in rows if row.work == work)
        for work in ("Launch", "Key", "Memory")
    )
    print(f"\nThe floor: launch {launch:.0f} ms, key {key:.1f} ms, memory {memory:.0f} MiB.\n")


def print_others(rows: list[Row]) -> None:
    print("| Work | Tableside | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    for row in rows:
        target = f"≤ {row.most:.3g}" if row.most else "none at all" if row.most == 0 else ""
        target += " **missed**" * row.is_missed
        figures = " | ".join(f"{float(f'{n:.3g}'):g} {row.unit}" for n in (row.ours, row.baseline))
        print(f"| {row.work} | {figures} | {'' if row.unit == '%' else ratio(row)} | {target} |")


def main() -> None:
    for package in ("rulesets", "saves", "tui"):  # as an install does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    os.environ.pop("TABLESIDE_HOME", None)
    rows: list[Row] = []
    for part in sys.argv[1:] or [*game_keys(), "cards", "dialogs", "phones", "saves"]:
        print(f"Timing {part}…", file=sys.stderr)
        with tempfile.TemporaryDirectory() as home:
            os.environ["XDG_DATA_HOME"] = home  # found as users find it, through platformdirs
            for row in rows_of(part):
                print(f"  {row.case} {row.work}: {ratio(row)}", file=sys.stderr)
                rows.append(row)
    if cases := [row for row in rows if row.case]:
        print_cases(cases)
    if others := [row for row in rows if not row.case]:
        print_others(others)


main()
