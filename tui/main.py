"""The `tableside` command."""

import gc
import io
import sys
from typing import Any


def main() -> None:
    gc.disable()  # collecting while modules load finds nothing, and slows the launch
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    from tui.cli import cli

    cli(obj=_run_app, prog_name="tableside")


def _run_app(*arguments: Any) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        from rulesets.core.errors import Invalid

        raise Invalid(
            "The board needs a terminal. Without one, use tableside do or tableside show."
        )
    from tui.app import run

    run(*arguments)
