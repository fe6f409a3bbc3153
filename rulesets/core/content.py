"""The TOML that ships inside a game's folder."""

from pathlib import Path
from typing import Literal, TypeVar

import tomli
from msgspec import Struct, convert

T = TypeVar("T")


def read_content(path: Path, shape: type[T]) -> T:
    return convert(tomli.loads(path.read_text(encoding="utf-8")), shape)


class Lesson(Struct, forbid_unknown_fields=True):
    """A section of the help. A search shows it whole, so it is kept short."""

    title: str
    points: list[str]


class SetupStep(Struct, forbid_unknown_fields=True):
    """One step of setting up the real table."""

    title: str
    how: str
    cards: Literal["any", "real", "dealt"] = "any"

    def applies(self, is_dealt: bool) -> bool:
        return self.cards in ("any", "dealt" if is_dealt else "real")


class Guide(Struct, forbid_unknown_fields=True):
    """A game's `guide.toml`: the source of its help screen and its page of the manual."""

    credit: str
    start: str
    """How to begin at the keyboard, in a paragraph."""
    how_to_play: list[Lesson]
    """The whole game, for someone with no rulebook."""
    rulings: list[Lesson]
    """What Tableside decides where the published rules are silent, house rules aside."""
    left_to_players: list[str]
    demo_players: list[str]
    demo: list[str]
    """Typed lines that bring a new campaign to the middle of play."""
    setup: list[SetupStep] = []
