"""Playing without the board: typed lines in, plain answers out."""

import gc
import io
import re
import sys
from collections.abc import Iterable, Iterator
from shlex import quote

import click

from rulesets.core.actions.parsing import LONGEST_LINE
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.text import Value, one_line
from saves.errors import Damaged
from saves.session import AnySession
from tui.cli.text import answer_json


def answer_all(session: AnySession, lines: Iterable[str], as_json: bool, keep_going: bool) -> bool:
    """Answer the lines, or else standard input. False if a script's line was refused."""
    is_prompt, ok = False, True
    if not lines:
        gc.enable()  # it was paused during the launch, and a script can be long
        assert isinstance(sys.stdin, io.TextIOWrapper)
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
        is_prompt = sys.stdin.isatty() and not as_json
        lines = _prompted(session) if is_prompt else _piped()
    try:
        for line in lines:
            if not _answer(session, line, as_json) and not is_prompt:
                ok = False
                if not keep_going:
                    break
    except Invalid as fault:  # a fault in the input as a whole
        _print(False, str(fault), None, as_json)
        return False
    return ok


def explained(refusal: Refusal, campaign: str) -> str:
    if isinstance(refusal, Illegal):
        return f"{refusal} To do it anyway, put ! after the verb."
    if isinstance(refusal, Damaged):
        command = repair_command(campaign, is_windows=sys.platform == "win32")
        return f"{refusal} Correct the file, or rebuild it with: {command}"
    return str(refusal)


def repair_command(campaign: str, is_windows: bool) -> str:
    """The command that repairs a campaign, given for both Windows shells if they differ."""
    name = one_line(campaign)
    command = "tableside repair --" if name.startswith("-") else "tableside repair"
    if not is_windows:
        return f"{command} {quote(name)}"
    # Names match without their quotes. A space stops a last backslash escaping the closing quote.
    name = name.replace('"', "") + " " * name.rstrip('"').endswith("\\")
    if not re.search("[%$`]", name):
        return f'{command} "{name}"'
    for_cmd = re.sub(r"(\\*)%", r'\1\1"^%"', name)
    for_powershell = re.sub("['‛]", r"\g<0>\g<0>", name)
    return f"{command} \"{for_cmd}\" in cmd, or {command} '{for_powershell}' in PowerShell"


def _answer(session: AnySession, line: str, as_json: bool) -> bool:
    ok, text, value = True, "", None
    if line.strip() and not line.lstrip().startswith("#"):
        try:
            outcome = session.do(line)
            text, value = outcome.text, outcome.value
        except Refusal as refusal:
            ok, text = False, explained(refusal, session.name)
    _print(ok, text, value, as_json)
    return ok


def _print(ok: bool, text: str, value: Value, as_json: bool) -> None:
    if as_json:
        click.echo(answer_json(ok, text, value))
    elif text:
        click.echo(text, err=not ok)


def _piped() -> Iterator[str]:
    has_begun = False
    while line := sys.stdin.readline(LONGEST_LINE + 2):
        if not has_begun and re.match(".?\0|\udcff\udcfe|\udcfe\udcff", line):
            raise Invalid("Those lines are UTF-16 text, so none was performed. Save them as UTF-8.")
        has_begun = has_begun or bool(line.strip())
        yield line.rstrip("\n")
        while len(line) > LONGEST_LINE and not line.endswith("\n"):  # the rest of a refused line
            line = sys.stdin.readline(LONGEST_LINE + 2)


def _prompted(session: AnySession) -> Iterator[str]:

    click.echo(f"{session.name}. Type help for the lines, show for the table, quit to leave.")
    if recap := session.last_time():
        click.echo(f"Last time: {' '.join(recap)}")
    status = ""
    while True:
        if status != (status := session.game.status(session.table)):
            click.echo(status)
        try:
            line = input("> ")
        except (EOFError, KeyboardInterrupt):
            return
        if line.strip().casefold() in ("quit", "exit"):
            return
        yield line
