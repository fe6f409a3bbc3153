"""Keeping writers from one another, whether they are processes or threads."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from saves.errors import SaveError, need_folder, reporting

PATIENCE = 20  # seconds
_RETRY = 0.002


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A thread may enter it again from within, as a repair does."""
    from filelock import FileLock, Timeout  # it takes 30 ms to import, and reading needs no lock

    with reporting("save in", folder):
        need_folder(folder)  # the lock would otherwise bring a deleted folder back
        lock = FileLock(folder.resolve() / ".lock", is_singleton=True)
        try:
            lock.acquire(PATIENCE, _RETRY)
        except Timeout:
            raise SaveError("Another Tableside has been saving here too long. Try again.") from None
    try:
        yield
    finally:
        lock.release()
