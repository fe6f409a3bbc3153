"""Tab in a real shell, set up with the line that the manual gives and nothing else."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.games import saved
from tests.support.processes import TABLESIDE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

SHELLS = {
    "bash": ("--norc", 'eval "$(_TABLESIDE_COMPLETE=bash_source tableside)"'),
    "zsh": ("--no-rcs", 'eval "$(_TABLESIDE_COMPLETE=zsh_source tableside)"'),
    "fish": ("--no-config", "_TABLESIDE_COMPLETE=fish_source tableside | source"),
}
TO_LINE_START = "\x01"


@pytest.fixture(params=SHELLS)
def completes(request, tmp_path, monkeypatch):
    """Types a line, presses Tab, and waits for the shell to print the words it then holds."""
    from bench.terminal import Terminal

    program = shutil.which(request.param)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"There is no `{request.param}` on PATH.")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8")
    monkeypatch.setenv("PATH", str(Path(TABLESIDE).parent), prepend=os.pathsep)
    for editor in ("EDITOR", "VISUAL"):  # zsh would take vi's keys from these
        monkeypatch.delenv(editor, raising=False)
    option, set_up = SHELLS[request.param]

    def check(typed, *words):
        keys = f"tableside {typed}\t{TO_LINE_START}printf '<%s>' \r"
        os.write(terminal._screen, keys.encode())
        terminal.launch_time("".join(f"<{word}>" for word in ("tableside", *words)))

    with Terminal([program, option, "-i"], (200, 24)) as terminal:
        os.write(terminal._screen, f"{set_up}; printf '<%s>' ready\r".encode())
        terminal.launch_time("<ready>")
        yield check


def test_a_name_is_completed_as_one_word(completes):
    for name in ("Bo's night", "Friday, again", "Friday, late", 'Cats & "Dogs"!', "魔女: $x *"):
        saved(name=name)
    completes("open B", "open", "Bo's night")
    completes("open bo", "open", "Bo's night")
    completes(r"open Bo\'s\ n", "open", "Bo's night")
    completes('open "Bo', "open", "Bo's night")
    completes(r"show Friday,\ a", "show", "Friday, again")
    completes("show 'Friday, l", "show", "Friday, late")
    completes("show F\ta", "show", "Friday, again")
    completes("log C", "log", 'Cats & "Dogs"!')
    completes("log 魔", "log", "魔女: $x *")
    completes("import x --into B", "import", "x", "--into", "Bo's night")
    completes("import x --into=B", "import", "x", "--into=Bo's night")


def test_commands_options_games_and_files_are_completed(completes, tmp_path):
    (tmp_path / "my deck, new.toml").touch()
    completes("expo", "export")
    completes("show x --js", "show", "x", "--json")
    completes("demo tar", "demo", "tarrasque")
    completes("import my", "import", "my deck, new.toml")
    completes(r"import my\ d", "import", "my deck, new.toml")
    completes("import ~/my", "import", tmp_path / "my deck, new.toml")
