"""Keeping writers from one another, whether they are processes or threads."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from saves.errors import SaveError, need_folder, reporting

PATIENCE = 20  # seconds
_RETRY = 0.002
_BUSY = "Another Tableside has been saving here too long. Try again."


class _FolderLock:
    """The system's lock belongs to the whole process, so its threads take turns first."""

    def __init__(self) -> None:
        self.turn = RLock()
        self.is_held = False


_locks: dict[Path, _FolderLock] = {}


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A thread may enter it again from within, as a repair does."""
    lock = _locks.setdefault(folder.resolve(), _FolderLock())
    if not lock.turn.acquire(timeout=PATIENCE):
        raise SaveError(_BUSY)
    try:
        if lock.is_held:
            yield
        else:
            with _locked_on_disk(folder, lock):
                yield
    finally:
        lock.turn.release()


@contextmanager
def _locked_on_disk(folder: Path, lock: _FolderLock) -> Iterator[None]:
    from fasteners import InterProcessLock  # only a writer pays for this import

    on_disk = InterProcessLock(folder / ".lock")
    with reporting("save in", folder):
        need_folder(folder)  # the lock would otherwise bring a deleted folder back
        try:
            lock.is_held = on_disk.acquire(delay=_RETRY, max_delay=_RETRY, timeout=PATIENCE)
        except RuntimeError as error:  # its way to say that this disk has no locks
            raise OSError(str(error)) from None
    if not lock.is_held:
        raise SaveError(_BUSY)
    try:
        yield
    finally:
        lock.is_held = False
        on_disk.release()
