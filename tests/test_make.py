"""`make` finds a suitable Python and mends its own `.venv`. Nothing is downloaded."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MAKE = shutil.which("make")
pytestmark = pytest.mark.skipif(sys.platform == "win32" or not MAKE, reason="needs make and sh")

OLD_PYTHON = f"""#!/bin/sh
exec "{sys.executable}" -c 'import sys; sys.version_info = (3, 9, 6); exec(sys.argv[2])' "$@"
"""


def put_old_python(path):
    path.unlink(missing_ok=True)
    path.write_text(OLD_PYTHON, "utf-8")
    path.chmod(0o755)


@pytest.fixture
def clone(tmp_path):
    """Its PATH is the `bin` folder beside it, where `python3` is too old, as on macOS."""
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/rm").symlink_to(shutil.which("rm"))
    (tmp_path / "bin/python3.12").symlink_to(Path(sys.executable).resolve())
    put_old_python(tmp_path / "bin/python3")
    folder = tmp_path / "Bo's clone"
    folder.mkdir()
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(Path(__file__).parents[1] / name, folder)
    return folder


def make(clone, *arguments):
    only_path = {"PATH": str(clone.parent / "bin")}
    command = [MAKE, *arguments]
    return subprocess.run(command, cwd=clone, env=only_path, capture_output=True, text=True)


def test_with_no_suitable_python_one_line_says_what_is_needed_and_nothing_is_left(clone):
    (clone.parent / "bin/python3.12").unlink()
    done = make(clone, "run")
    [line] = (done.stdout + done.stderr).splitlines()
    assert "needs Python 3.11 or later" in line
    assert done.returncode != 0
    assert not (clone / ".venv").exists()


@pytest.mark.parametrize("fault", ["old Python", "Python removed", "no pip", "moved"])
def test_a_good_venv_is_kept_and_a_broken_one_is_made_again_and_installed_into(clone, fault):
    assert make(clone, ".venv/pyvenv.cfg").returncode == 0
    (clone / ".venv/run-ready").touch()
    assert make(clone, "--dry-run", "run").stdout == ".venv/bin/tableside\n"

    if fault == "old Python":
        put_old_python(clone / ".venv/bin/python")
    elif fault == "moved":
        clone = clone.rename(clone.with_name("moved"))
    else:
        (clone / ".venv/bin" / ("pip" if fault == "no pip" else "python3.12")).unlink()

    plan = make(clone, "--dry-run", "run").stdout
    assert 'rm -rf .venv\n"python3.12" -m venv .venv\n.venv/bin/python -m pip install' in plan
