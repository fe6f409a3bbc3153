"""The TOML that ships inside a game's folder."""

from pathlib import Path
from typing import TypeVar

import tomli
from msgspec import Struct, convert

T = TypeVar("T")


def read_content(path: Path, shape: type[T]) -> T:
    return convert(tomli.loads(path.read_text(encoding="utf-8")), shape)


class Guide(Struct, forbid_unknown_fields=True):
    """A game's `guide.toml`: the source of its help screen and its page of the manual."""

    credit: str
    start: str
    """How to begin, in a paragraph."""
    rules: list[str]
    rulings: list[str]
    """What Tableside decides where the published rules are silent, house rules aside."""
    left_to_players: list[str]
    demo_players: list[str]
    demo: list[str]
    """Typed lines that bring a new campaign to the middle of play."""
