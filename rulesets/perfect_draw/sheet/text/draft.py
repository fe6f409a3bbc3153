"""A character being read, with remarks on whatever had to be assumed or put in the notes."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from rulesets.core.actions.options import LINE_BREAK
from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_NAME, LONGEST_TEXT
from rulesets.core.text import one_line, quoted
from rulesets.perfect_draw.state.character import Character

MOST_ENTRIES = 500

T = TypeVar("T")


def limited(entries: Iterable[T]) -> Iterator[T]:
    """The entries, refused as soon as there are too many, since some are slow to read."""
    for count, entry in enumerate(entries, 1):
        _need_room(count)
        yield entry


def _need_room(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise Invalid(f"That sheet lists too much: the limit is {MOST_ENTRIES} entries.")


def _with_breaks(text: str) -> str:
    return "\n".join(line.strip() for line in text.split(LINE_BREAK)).strip()


class Draft(Struct):
    character: Character
    remarks: list[str] = []

    def need_room(self) -> None:
        lists = (getattr(self.character, field) for field in self.character.__struct_fields__)
        _need_room(sum(len(each) for each in lists if isinstance(each, list)))

    def keep(self, text: str, why: str = "") -> None:
        """Put text that fits nowhere else in the notes, and say so."""
        if text := one_line(text).strip(" •|"):
            self.note(text)
            self.remarks.append(f"Kept in the notes{f', {why}' if why else ''}: {quoted(text)}")

    def note(self, text: str) -> None:
        text = _with_breaks(text)
        starts = range(0, len(text), LONGEST_TEXT)
        self.character.notes += [text[start : start + LONGEST_TEXT] for start in starts]
        _need_room(len(self.character.notes))

    def fitted(self, text: str, longest: int = LONGEST_NAME) -> str:
        text = _with_breaks(one_line(text))
        text = text if longest == LONGEST_TEXT else one_line(text)
        if len(text) <= longest:
            return text
        self.keep(text, "as it is too long to use whole")
        return f"{text[: longest - 1]}…"
