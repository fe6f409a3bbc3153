"""Keeping writers from one another."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from saves.errors import SaveError, need_folder, reporting

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 20  # seconds


@cache
def lock_of(folder: Path) -> "BaseFileLock":
    from filelock import FileLock  # slow to import, and showing a table does not need it

    return FileLock(folder / ".lock", timeout=PATIENCE)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    lock = lock_of(folder)
    with reporting("save in", folder):
        need_folder(folder)  # the lock would otherwise bring a deleted folder back
        try:
            lock.acquire(poll_interval=0.002)
        except TimeoutError:
            raise SaveError("Another Tableside has been saving here too long. Try again.") from None
    try:
        yield
    finally:
        lock.release()
