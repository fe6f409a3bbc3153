"""Files in a campaign's folder that hold play which its history lacks.

A sync tool leaves them as conflicted copies, and Tableside when it finds a file overwritten.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from rulesets.core.text import clean
from saves import files, spare, state_file
from saves.errors import SaveError, reporting
from saves.history import FILE_NAME, History, tip_of

OTHER_STATE = "state-other.toml"
_IMPORTED = ".imported"
"""Lists the seals of the copies that have become campaigns of their own."""

_COPY = re.compile(r"(?i)(?!\.)(?!.*-broken)(?:.*\b)?(history|state)(?![a-z]).*\.toml(?:.*[^~])?")
_OURS = re.compile(r"(history-replaced|state-other)(-\d+)?\.toml")


class OtherCopy(Struct, frozen=True):
    path: Path
    seal: str
    is_history: bool

    @property
    def warning(self) -> str:
        name = clean(self.path.name)
        if not self.is_history:
            return (
                f"A table came without the steps that led to it, and is kept as {name}. "
                "If this folder is being synced, wait for the rest."
            )
        if _OURS.fullmatch(name):
            return (
                "This campaign's files were replaced by older ones or another machine's. "
                f"The steps that they lack are kept in {name}."
            )
        return f"{name} holds steps that this campaign lacks, as after play on two machines."


def found_beside(history: History) -> list[OtherCopy]:
    """The copies not yet imported. A state file is left out if a history there leads to it."""
    copies = [each for each in _copies(history.path.parent) if not _is_within(each, history)]
    imported = _imported(history.path.parent) if copies else []
    histories = [each for each in copies if each.is_history]
    found = {
        each.seal: each
        for each in copies
        if each.seal not in imported
        and (each.is_history or not any(_leads_to(other.path, each) for other in histories))
    }
    return list(found.values())


def histories_beside(history: History) -> Iterator[History]:
    for copy in _copies(history.path.parent):
        if copy.is_history and not _is_within(copy, history):
            with suppress(SaveError):
                yield History(copy.path)


def keep_state(folder: Path) -> None:
    """Copy `state.toml`, unless that has been done."""
    path = folder / state_file.FILE_NAME
    with reporting("read", path):
        data = files.retrying(path.read_bytes)
        if all(each.read_bytes() != data for each in folder.glob("state-other*.toml")):
            files.replace(files.unused(folder / OTHER_STATE), data, durable=True)


def remove_needless(history: History) -> None:
    """Delete the copies that Tableside kept during a sync, once the history has their steps."""
    for copy in _copies(history.path.parent):
        if _OURS.fullmatch(copy.path.name) and _is_within(copy, history) and not _is_edited(copy):
            with reporting("remove", copy.path):
                copy.path.unlink()


def mark_imported(path: Path) -> None:
    """Record that a copy was imported, so that its campaign stops warning about it."""
    if (path.parent / FILE_NAME).exists():
        with suppress(SaveError):
            seals = [each.seal for each in _copies(path.parent) if each.path.name == path.name]
            if seals:
                listed = "\n".join([*_imported(path.parent), *seals])
                files.replace(path.parent / _IMPORTED, listed.encode())


def later_history(history: History, state: state_file.State) -> bool:
    """Whether a kept copy shows that this table follows on from the history."""
    assert history.last
    for path in history.path.parent.glob(f"{Path(spare.REPLACED).stem}*.toml"):
        with suppress(SaveError):
            kept = History(path)
            if kept.holds(history.last.tip) and _has_record(kept, state):
                return True
    return False


def _copies(folder: Path) -> Iterator[OtherCopy]:
    with reporting("read", folder):
        paths = sorted(folder.iterdir())
    for path in paths:
        named = _COPY.fullmatch(path.name)
        if named and path.name not in (FILE_NAME, state_file.FILE_NAME) and path.is_file():
            with suppress(SaveError):
                if named[1].lower() == "history":
                    if tip := tip_of(path):
                        yield OtherCopy(path, tip.seal, is_history=True)
                elif heading := state_file.read_heading(path):
                    yield OtherCopy(path, heading.history.seal, is_history=False)


def _is_within(copy: OtherCopy, history: History) -> bool:
    if copy.is_history:
        return bool((tip := tip_of(copy.path)) and history.holds(tip))
    return bool((heading := state_file.read_heading(copy.path)) and _has_record(history, heading))


def _leads_to(path: Path, table: OtherCopy) -> bool:
    with suppress(SaveError):
        return _is_within(table, History(path))
    return False


def _has_record(history: History, heading: state_file.Heading) -> bool:
    placed = history.find(heading.history.offset)
    return bool(placed and placed.seal == heading.history.seal)


def _is_edited(copy: OtherCopy) -> bool:
    state = None if copy.is_history else state_file.read(copy.path)
    return bool(state and state.is_edited)


def _imported(folder: Path) -> list[str]:
    with suppress(OSError):
        return (folder / _IMPORTED).read_text("ascii", "replace").split()
    return []
