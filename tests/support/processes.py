"""Running the real `tableside` command."""

import os
import subprocess
import sys
from pathlib import Path

TABLESIDE = str(Path(sys.executable).with_name("tableside"))


def tableside(*arguments, stdin=b"", before=(), **options):
    done = subprocess.run(
        [*before, TABLESIDE, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=120,
        check=False,
        **options,
    )
    done.stdout, done.stderr = (
        output.decode().replace(os.linesep, "\n") for output in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def run(*arguments, stdin=b""):
    """The same in this process, which is quicker."""
    from click.testing import CliRunner

    from tui.cli.commands import cli

    return CliRunner().invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)
