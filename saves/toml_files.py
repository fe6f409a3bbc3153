"""Reading text and TOML that anyone may have written."""

import os
import re
from collections.abc import Generator
from mimetypes import MimeTypes
from pathlib import Path
from typing import Any

import tomli

from rulesets.core.table.state import Tree
from rulesets.core.text import clean, quoted
from saves import files
from saves.errors import SaveError, reporting

FORMAT = 1
DEEPEST = 32
END = "\n[end]\n"
"""The last line of a file, since one that is cut short can still be valid TOML."""

# The parser takes quadratic memory over a long dotted key that begins a line. No text that
# Tableside writes can look like one, since none holds a raw line break.
_LONG_KEY = (
    r"""(?m)^[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+)"""
    rf"{{{DEEPEST * 8}}}"
)
_TOO_DEEP = f"is nested too deeply: the limit is {DEEPEST} levels"


def read_text(path: Path, limit: int) -> str:
    return "".join(read_lines(path, limit))


def read_lines(path: Path, limit: int) -> Generator[str, None, None]:
    """A UTF-8 file of at most `limit` bytes, whatever its line endings."""
    files.need_ordinary_name(path)
    with (
        reporting("read", path),
        files.retrying(lambda: path.open(encoding="utf-8-sig", errors="surrogateescape")) as file,
    ):
        if os.fstat(file.fileno()).st_size > limit:
            raise files.too_large(path, limit)
        room = limit  # a pipe has no size
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
            if (room := room - len(line)) < 0:
                raise files.too_large(path, limit)
            if not line.isascii() and re.search("[\udc80-\udcff]", line):
                raise SaveError(_not_text(path, number))
            yield line


def _not_text(path: Path, line: int) -> str:
    name, kind = clean(path.name), MimeTypes().guess_type(path.name)[0] or ""
    if kind.startswith("image/") or path.suffix.lower() == ".webp":
        return f"{name} is a picture. Give it to a card with --into NAME --card CARD."
    if path.suffix.lower() not in (".toml", ".txt", ".perf") and not kind.startswith("text/"):
        return f"{name} is not a text file. Save it as .toml, .txt or .csv in UTF-8, or as .xlsx."
    in_excel = ": Excel calls that CSV UTF-8. Or import the .xlsx" * (kind == "text/csv")
    return f"{name} is not UTF-8 text (line {line}). Save it as UTF-8{in_excel}."


def parse_toml(text: str, name: str) -> Tree:
    """Parse TOML, passing every string through `clean`."""
    try:
        if text.count(".") > DEEPEST * 8 and re.search(_LONG_KEY, text):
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
    """A file from a newer Tableside. It is not damaged, so it is never repaired."""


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
