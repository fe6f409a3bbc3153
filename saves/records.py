"""The records of `history.toml`, and their bytes."""

import re
from datetime import datetime
from typing import Any, Literal, NamedTuple
from zlib import crc32

import tomli_w
from msgspec import Struct, to_builtins

from rulesets.core.errors import Refusal
from rulesets.core.game.loading import load_record
from rulesets.core.game.perform import Outcome
from rulesets.core.table.chance import has_dealt
from rulesets.core.table.state import Count, Record, Tree
from saves.patches import Change, diff
from saves.toml_files import parse_toml

SEAL = re.compile(rb"\n# end ([0-9a-f]{8})\n")
"""The checksum line that ends a record, since half of a record can be valid TOML.

It cannot occur in a string, because none holds a raw line break.
"""


class Step(Record, kw_only=True):
    """One thing that happened at the table."""

    number: int = 0
    """The step's place in the log. The start is 0."""
    when: datetime
    line: str = ""
    """Empty for what cannot be typed: a hand edit or an import."""
    by: str = ""
    """Who acted."""
    seat: str = ""
    """Whose window it was made in; empty for the shared one."""
    said: list[str] = []
    highlights: list[Count] = []
    """Which of those sentences are notes and results."""
    bookmark: str = ""
    forced: bool = False
    secret: bool = False
    """The line holds what the other seats should not see."""
    revealed: bool = False
    """The step showed hidden cards, other than by dealing them."""
    chance: list[str] = []
    changes: list[Change] = []

    def __post_init__(self) -> None:
        if not 1971 <= self.when.year <= 2999:
            raise ValueError("when: no clock can show that year")

    def as_fields(self) -> dict[str, Any]:
        """The fields of `Step`, without those that `Entry` adds."""
        return {name: getattr(self, name) for name in Step.__struct_fields__}

    @property
    def has_shown_cards(self) -> bool:
        return self.revealed or has_dealt(self.chance)

    @property
    def searchable(self) -> str:
        """The text and the typed line, so that a search finds a card as it is typed: 4d."""
        return f"{self.text} {self.line}"

    @property
    def highlighted(self) -> str:
        return " ".join(self.said[index] for index in self.highlights if index < len(self.said))

    @property
    def text(self) -> str:
        return " ".join(self.said)


class Entry(Step, kw_only=True):
    """One record. Applying every record's changes in file order gives the table."""

    kind: Literal["start", "step", "undo", "redo", "revise", "rename"]
    name: str = ""
    """The campaign's name: at the start, on a rename and in a checkpoint."""
    since: int = 0
    """A revision replaces the log from this step on…"""
    retold: list[Step] = []
    """…with these."""
    edit_of: str = ""
    """For a hand edit, the seal of the record that the edited file reflected."""
    serial: int = 0
    follows: str = ""
    """The previous record's seal, so that this record's seal checks the whole history."""
    done: int = 0
    """The byte offset of the record that undo would have taken back, just before this one."""
    undone: int = 0
    """The byte offset of the undo that redo would have taken back."""
    noted: int = 0
    """The byte offset of the nearest revision or highlighted step that undo would have reached."""
    table: dict[str, Any] | None = None
    """A checkpoint: the whole table after this record."""


class Placed(Struct):
    """A record and its place in the file."""

    entry: Entry
    start: int
    end: int
    seal: str

    @property
    def tip(self) -> "Tip":
        return Tip(self.end, self.seal)


class Tip(NamedTuple):
    """Where a history's last whole record ends, and its seal."""

    end: int
    seal: str


class Unreadable(Exception):
    """The bytes are not a whole record with a correct seal."""


def now() -> datetime:
    # A computer whose clock was reset says 1970, which `Step` would refuse.
    return max(datetime.now(), datetime(1971, 1, 1)).astimezone().replace(microsecond=0)


def step_fields(outcome: Outcome, before: Tree) -> dict[str, Any]:
    """What a step keeps of an outcome."""
    return {
        "line": outcome.line,
        "by": outcome.by,
        "said": outcome.said,
        "highlights": outcome.highlights,
        "bookmark": outcome.bookmark,
        "forced": bool(outcome.broken),
        "seat": outcome.seat,
        "secret": outcome.is_secret,
        "revealed": outcome.has_revealed,
        "chance": outcome.chance,
        "changes": diff(before, outcome.tree),
    }


def as_toml(entry: Entry) -> str:
    # Given a list, tomli-w would write a short record inline.
    text = tomli_w.dumps({"step": to_builtins(entry, builtin_types=[datetime])})
    return "\n[[step]]" + text.removeprefix("[step]").rstrip("\n")


def sealed(text: str) -> bytes:
    body = text.encode()
    return b"%s\n# end %08x\n" % (body, crc32(body))


def unsealed(data: bytes) -> Tree:
    """The TOML of bytes that end with a seal."""
    seal = SEAL.search(data)
    if not seal or int(seal[1], 16) != crc32(data[: seal.start()]):
        raise Unreadable
    return parse_record(data)


def parse_record(data: bytes) -> Tree:
    try:
        return parse_toml(data.decode("utf-8-sig"), "history.toml")
    except (Refusal, UnicodeDecodeError):
        raise Unreadable from None


def entry_of(tree: Tree) -> Entry:
    try:
        (entry,) = load_record(tree.get("step"), list[Entry])
    except (Refusal, ValueError):
        raise Unreadable from None
    return entry
