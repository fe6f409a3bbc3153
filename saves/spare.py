"""A second copy of each history, outside the campaign's folder.

A backup or a sync tool overwrites a folder's files without asking. The steps that they held are
then still here. A copy is named after its last seal, so restoring the whole data folder does not
overwrite it either.
"""

import shutil
from contextlib import suppress
from pathlib import Path

from saves import files
from saves.errors import Damaged, SaveError, reporting
from saves.history import FILE_NAME, History, tip_of
from saves.locking import locked

FOLDER_NAME = "spare"
REPLACED = "history-replaced.toml"
_SHELVES_PLAYED = ("campaigns", "archive")


def copies(folder: Path) -> list[Path]:
    place = _place_for(folder)
    with reporting("read", place or folder):
        return sorted(place.glob("*.toml")) if place else []


def has_lost_steps(history: History) -> bool:
    tips = map(tip_of, copies(history.path.parent))
    return any(tip and not history.holds(tip) for tip in tips)


def is_current(history: History) -> bool:
    assert history.last
    folder = history.path.parent
    return not _place_for(folder) or [each.stem for each in copies(folder)] == [history.last.seal]


def rescue(history: History) -> dict[Path, int]:
    """Move any copy with steps that the history lacks into the campaign's folder.

    Gives the other copies, and how much of the history each has. The caller holds the lock.
    """
    folder, lengths = history.path.parent, {}
    for copy in copies(folder):
        tip = tip_of(copy)
        if tip and not history.holds(tip):
            with reporting("move", copy):
                shutil.move(copy, files.unused(folder / REPLACED))
        else:
            lengths[copy] = tip.end if tip else 0
    return lengths


def update(history: History) -> None:
    """Leave one copy, which has every record. The caller holds the lock."""
    place = _place_for(history.path.parent)
    if not (place and history.last):
        return
    lengths, target = rescue(history), place / f"{history.last.seal}.toml"
    longest = max(lengths, key=lengths.__getitem__, default=target)
    with reporting("write", target):
        if not lengths:
            place.parent.parent.mkdir(mode=0o700, exist_ok=True)
            place.mkdir(parents=True, exist_ok=True)
            target.touch()
        with files.open_binary(history.path) as source, files.open_binary(longest, "r+b") as copy:
            copy.seek(source.seek(lengths.get(longest, 0)))
            shutil.copyfileobj(source, copy)
            copy.truncate(history.end)
        for shorter in lengths.keys() - {longest}:
            shorter.unlink()
        files.move(longest, target, durable=False)


def before_moving(folder: Path) -> None:
    """Move any steps that only a spare copy has into the campaign, and delete the copies."""
    try:
        rescue(History(folder / FILE_NAME))
    except Damaged:
        for copy in copies(folder):
            shutil.move(copy, files.unused(folder / REPLACED))
    discard(folder)


def after_moving(folder: Path) -> None:
    """Make a spare copy now, since the folder may be overwritten before its next step."""
    with suppress(SaveError), locked(folder):  # the next step tries again
        history = History(folder / FILE_NAME)
        for placed in history.after(history.checkpoint_before(history.size).start):
            history.stand_after(placed)
        update(history)


def discard(folder: Path) -> None:
    if place := _place_for(folder):
        with suppress(FileNotFoundError):
            shutil.rmtree(place)


def _place_for(folder: Path) -> Path | None:
    shelf = folder.parent
    is_played = shelf.name in _SHELVES_PLAYED
    return shelf.parent / FOLDER_NAME / shelf.name / folder.name if is_played else None
