"""Opening a page in the browser, from a folder that only this user can read."""

import webbrowser
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from saves.errors import reporting


@cache
def _folder() -> "TemporaryDirectory[str]":
    """A temporary folder, which is removed when Tableside ends."""
    return TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)


def open_in_browser(page: str) -> bool:
    """Open a page in the browser. False if there is no browser."""
    folder = Path(_folder().name)
    with (
        reporting("write in", folder),
        NamedTemporaryFile(dir=folder, suffix=".html", delete=False) as file,
    ):
        file.write(page.encode())
    return webbrowser.open(Path(file.name).as_uri())
