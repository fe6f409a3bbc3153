"""Keeping processes that write from one another."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from saves.errors import SaveError, need_folder, reporting

PATIENCE = 20  # seconds
_RETRY = 0.002
_held: set[Path] = set()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """It may be entered again from within, as a repair does."""
    from fasteners import InterProcessLock  # only a writer pays for this import

    if folder in _held:
        yield
        return
    lock = InterProcessLock(folder / ".lock")
    with reporting("save in", folder):
        need_folder(folder)  # the lock would otherwise bring a deleted folder back
        try:
            is_ours = lock.acquire(delay=_RETRY, max_delay=_RETRY, timeout=PATIENCE)
        except RuntimeError as error:  # its way to say that this disk has no locks
            raise OSError(str(error)) from None
    if not is_ours:
        raise SaveError("Another Tableside has been saving here too long. Try again.")
    _held.add(folder)
    try:
        yield
    finally:
        _held.remove(folder)
        lock.release()
