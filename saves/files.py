"""Reading, writing and moving files on any system, never leaving one partly written."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Literal, TypeVar

from rulesets.core.text import clean
from saves.errors import SaveError, reporting

T = TypeVar("T")

MEBIBYTE = 2**20
_RETRY_DELAYS = (0.001, 0.004, 0.015, 0.03, 0.05, 0.1, 0.2, 0.3, 0.3)  # seconds
_WINDOWS_DEVICE = r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?"

Stamp = tuple[int, int, int] | None


def stamp(path: Path) -> Stamp:
    """A value that changes whenever the file does. None if the file cannot be found."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def retrying(attempt: Callable[[], T]) -> T:
    """Retry for a second, since Windows denies access while another program has a file open."""
    for delay in _RETRY_DELAYS:
        with suppress(PermissionError):
            return attempt()
        time.sleep(delay)
    return attempt()


def open_binary(path: Path, mode: Literal["rb", "r+b"] = "rb", buffering: int = -1) -> BinaryIO:
    return retrying(lambda: path.open(mode, buffering))


def read_bytes(path: Path, limit: int) -> bytes:
    need_ordinary_name(path)
    with reporting("read", path), open_binary(path) as file:
        is_too_large = os.fstat(file.fileno()).st_size > limit
        data = b"" if is_too_large else file.read(limit + 1)  # a pipe has no size
    if is_too_large or len(data) > limit:
        raise too_large(path, limit)
    return data


def too_large(path: Path, limit: int) -> SaveError:
    return SaveError(f"{clean(path.name)} is too large: the limit is {limit // MEBIBYTE} MiB.")


def is_windows_device(name: str) -> bool:
    return bool(re.fullmatch(_WINDOWS_DEVICE, name))


def need_ordinary_name(path: Path) -> None:
    if sys.platform == "win32" and is_windows_device(path.name):
        raise SaveError(f"Windows keeps the name {clean(path.name)} for a device. Choose another.")


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # a network share does not have it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def move(source: Path, target: Path, durable: bool = True) -> Path:
    retrying(lambda: source.replace(target))
    if durable:
        sync_folder(target.parent)
    return target


def sync_folder(folder: Path) -> None:
    """Flush a folder, so that a new or changed name survives a power cut."""
    with suppress(OSError):  # Windows, and some other disks, cannot sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def write_draft(draft: Path, parts: Iterable[bytes], like: Path, durable: bool) -> None:
    """Write a file that will replace `like`, with the same permissions from the start."""
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # there is none yet, or this disk has no permissions
                draft.chmod(stat.S_IMODE(like.stat().st_mode) | stat.S_IWUSR)
            file.writelines(parts)
            if durable:
                file.flush()
                sync(file.fileno())
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def replace(path: Path, data: bytes, durable: bool = False) -> Stamp:
    """Replace a file atomically. The caller must keep other writers out."""
    draft = path.with_name(f".{path.name}.new")
    with reporting("write", path):
        write_draft(draft, [data], path, durable)
        written = stamp(draft)
        move(draft, path, durable)
    return written


def unused(path: Path, tag: str = "") -> Path:
    """`path`, or the first numbered variant of it that does not exist."""
    names = (f"{path.stem}{tag}{f'-{n}' if n > 1 else ''}{path.suffix}" for n in count(1))
    return next(free for name in names if not os.path.lexists(free := path.with_name(name)))
