"""`python -m bench [PART…]` prints a Markdown table. A part is a game's key, or `saves`."""

import compileall
import os
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from bench.measure import Row, case_rows
from rulesets.core.catalog import game_keys


def rows_of(part: str) -> Iterator[Row]:
    if part not in game_keys():
        yield from import_module(f"bench.{part}").rows()
        return
    module = import_module(f"bench.games.{part.replace('-', '_')}")
    for case in module.CASES:
        yield from case_rows(case)
    yield from getattr(module, "comparisons", tuple)()


def main() -> None:
    for package in ("rulesets", "saves", "tui"):  # as an install does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    os.environ.pop("TABLESIDE_HOME", None)
    print("| Work | Tableside | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    for part in sys.argv[1:] or [*game_keys(), "saves"]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["XDG_DATA_HOME"] = home  # found as users find it, through platformdirs
            for row in rows_of(part):
                ratio = f"{row.ours / row.baseline:.3g}" if row.baseline else ""
                target = f"≤ {row.most:.3g}{' **missed**' * row.is_missed}" if row.most else ""
                figures = f"{row.ours:.4g} {row.unit} | {row.baseline:.4g} {row.unit}"
                print(f"| {row.work} | {figures} | {ratio} | {target} |", flush=True)


main()
