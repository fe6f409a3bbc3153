"""What the app remembers apart from campaigns: the theme."""

from contextlib import suppress
from pathlib import Path

import tomli_w

from rulesets.core.errors import Refusal
from saves import files, toml_files

_FILE_NAME = "settings.toml"


def prefers_light(root: Path) -> bool:
    with suppress(Refusal):  # a lost preference is no reason not to start
        text = toml_files.read_text(root / _FILE_NAME, files.MEBIBYTE)
        return toml_files.parse_toml(text, _FILE_NAME).get("theme") == "light"
    return False


def remember_theme(root: Path, is_light: bool) -> None:
    with suppress(Refusal, OSError):
        root.mkdir(parents=True, exist_ok=True)
        text = tomli_w.dumps({"theme": "light" if is_light else "dark"})
        files.replace(root / _FILE_NAME, text.encode())
