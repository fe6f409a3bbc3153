"""The `tableside` command."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from typing import Any


def main() -> None:
    gc.disable()  # collecting while modules load finds nothing, and slows the launch
    atexit.register(gc.freeze)  # skips the collection at exit, which only takes time
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if "_TABLESIDE_COMPLETE" in os.environ:
            import tui.cli.completion  # noqa: F401
        from tui.cli.commands import cli

        # Click would otherwise read the * and % of a note as wildcards and variables on Windows.
        cli(obj=_run_app, prog_name="tableside", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit("Aborted!")
    except OSError as error:  # such as an answer redirected to a full disk
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(f"Tableside had to stop: {error}.")


def _run_app(*arguments: Any) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        from rulesets.core.errors import Invalid

        raise Invalid(
            "The board needs a terminal. Without one, use tableside do or tableside show."
        )
    from tui.app import run

    run(*arguments)
