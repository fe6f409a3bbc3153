"""Reading TOML that anyone may have written, and writing files that are never half there."""

import os
import re
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any

import tomli

from rulesets.core.table import Tree
from rulesets.core.text import clean, quoted
from saves.errors import SaveError, reporting

FORMAT = 1
MEBIBYTE = 2**20
DEEPEST = 32
END = "\n[end]\n"
"""Closes a file, since one that is cut short can be valid TOML."""

# The parser takes quadratic time and memory over a long dotted key.
_LONG_KEY = (
    rf"""(?:^|[{{,])[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.){{0,200}}+"|'[^'\n]{{0,200}}+')"""
    rf"[ \t]*+\.[ \t]*+){{{DEEPEST * 8}}}"
)
_TOO_DEEP = f"is nested too deeply: the limit is {DEEPEST} levels"


Stamp = tuple[int, int, int] | None


def stamp(path: str | Path) -> Stamp:
    """What changes when a file does. None if it cannot be seen."""
    try:
        found = os.stat(path)  # noqa: PTH116 (a polling window should not spend time on Paths)
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def read_text(path: Path, limit: int) -> str:
    with reporting("read", path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        data = file.read(limit + 1) if size <= limit else b""
    if max(size, len(data)) > limit:
        raise SaveError(f"{clean(path.name)} is too large: the limit is {limit // MEBIBYTE} MiB.")
    try:
        return StringIO(data.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        fault = f"is not UTF-8 text (line {line}). Save it as UTF-8"
        raise SaveError(f"{clean(path.name)} {fault}.") from None


def parse_toml(text: str, name: str) -> Tree:
    """Every string comes back clean."""
    try:
        if text.count(".") > DEEPEST * 8 and re.search(_LONG_KEY, text, re.MULTILINE):
            raise RecursionError
        tree: Tree = _cleaned(tomli.loads(text), DEEPEST)
    except RecursionError:
        raise SaveError(f"{clean(name)} {_TOO_DEEP}.") from None
    except ValueError as error:
        raise SaveError(clean(f"{name} is not valid TOML: {error}.{_hint(text, error)}")) from None
    return tree


def _hint(text: str, error: ValueError) -> str:
    at = re.search(r"line (\d+)", str(error))
    line = text.split("\n")[int(at[1]) - 1] if at else ""
    for pattern, cause in (("[“”‘’]", "curly quotes"), ("\xa0", "a no-break space")):
        if re.search(pattern, line):
            return f" That line has {cause}, which TOML does not take there."
    return f" That line reads {quoted(line.strip())}." if line.strip() else ""


def _cleaned(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return clean(value)
    if not isinstance(value, dict | list):
        return value
    if not depth:
        raise RecursionError
    if isinstance(value, list):
        return [_cleaned(item, depth - 1) for item in value]
    return {clean(key): _cleaned(item, depth - 1) for key, item in value.items()}


class NewerFormat(SaveError):
    """Never damage, so never repaired."""


def check_format(tree: Tree, name: str) -> None:
    found = tree.get("format")
    if type(found) is not int or found < 1:
        raise SaveError(f"{name}: the key format is missing or is not a whole number from 1 up.")
    refuse_newer(tree, name)


def without_end(tree: Tree, name: str) -> Tree:
    if "end" not in tree:
        raise SaveError(f"{name} has been cut short: its last line, [end], is missing.")
    if tree["end"]:
        raise SaveError(f"{name}: no key belongs under [end]. Move it up to its own table.")
    return {key: value for key, value in tree.items() if key != "end"}


def refuse_newer(tree: Tree, name: str) -> None:
    if type(found := tree.get("format")) is int and found > FORMAT:
        raise NewerFormat(
            f"{name} has format {found}, and this Tableside reads up to {FORMAT}. "
            "Upgrade Tableside to open it; the file has not been touched."
        )


def replace(path: Path, data: bytes, durable: bool = False) -> Stamp:
    """A reader sees the old file or the new one. The caller keeps other writers away."""
    draft = path.with_name(f".{path.name}.new")
    with reporting("write", path):
        try:
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            written = stamp(draft)
            draft.replace(path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise
    return written


def unused(path: Path, tag: str = "") -> Path:
    """`path`, or the first numbered variant of it that does not exist."""
    names = (f"{path.stem}{tag}{f'-{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    return next(free for name in names if not (free := path.with_name(name)).exists())
