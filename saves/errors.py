"""What can go wrong with a save."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulesets.core.errors import Refusal
from rulesets.core.text import clean


class SaveError(Refusal):
    """A file could not be read or written."""


class Damaged(SaveError):
    """A campaign's files are broken in a way that `repair` mends."""


class Inaccessible(SaveError):
    """The operating system refused access. The file itself may be fine."""


class Overtaken(Refusal):
    """The table changed between being shown and being acted on."""

    def __init__(self, change: str = "The table has just changed elsewhere.") -> None:
        super().__init__(f"{change} Look again, then retry.")


def need_folder(folder: Path) -> None:
    if not folder.exists():
        raise SaveError("This campaign's folder has been moved or deleted. Open it again.")


@contextmanager
def reporting(doing: str, path: Path) -> Iterator[None]:
    """Turns the system's errors into a sentence: "Could not write X: no space left on device"."""
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        if isinstance(error, PermissionError) and sys.platform == "win32":
            cause += ". Another program may have it open"
        raise Inaccessible(clean(f"Could not {doing} {path}: {cause}.")) from None
