"""What the app remembers apart from campaigns: the theme."""

from contextlib import suppress
from pathlib import Path

import tomli_w

from rulesets.core.errors import Refusal
from saves import files, toml_files

_FILE_NAME = "settings.toml"


def theme_of(root: Path) -> str:
    with suppress(Refusal):  # a lost preference is no reason not to start
        text = toml_files.read_text(root / _FILE_NAME, files.MEBIBYTE)
        name = str(toml_files.parse_toml(text, _FILE_NAME).get("theme"))
        return f"tableside-{name}" if name in ("dark", "light") else name
    return ""


def remember_theme(root: Path, name: str) -> None:
    with suppress(Refusal, OSError):
        root.mkdir(parents=True, exist_ok=True)
        files.replace(root / _FILE_NAME, tomli_w.dumps({"theme": name}).encode())
