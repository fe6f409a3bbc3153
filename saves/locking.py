"""The lock that lets one writer at a time, process or thread, change a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from saves.errors import SaveError, need_folder, reporting

if TYPE_CHECKING:
    from filelock import BaseFileLock

_TIMEOUT = 20  # seconds
_RETRY = 0.002


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock. A thread that holds it may take it again, as a repair does."""
    from filelock import Timeout  # it takes 30 ms to import, and reading needs no lock

    with reporting("save in", folder):
        need_folder(folder)  # the lock would otherwise bring a deleted folder back
        lock = _lock_in(folder.resolve())
        try:
            lock.acquire(_TIMEOUT, _RETRY)
        except Timeout:
            raise SaveError("Another Tableside has been saving here too long. Try again.") from None
    try:
        yield
    finally:
        lock.release()


@lru_cache(maxsize=8)
def _lock_in(folder: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(folder / ".lock", is_singleton=True)
