"""A character being read, with an account of whatever had to be assumed or set aside."""

from msgspec import Struct

from rulesets.core.table import LONGEST_NAME, LONGEST_TEXT
from rulesets.core.text import one_line, quoted
from rulesets.perfect_draw.sheet.character import Character


class Draft(Struct):
    character: Character
    remarks: list[str] = []

    def keep(self, text: str, why: str = "") -> None:
        """What has no place goes in the notes."""
        if text := one_line(text).strip(" •|"):
            self.note(text)
            self.remarks.append(f"Kept in the notes{f', {why}' if why else ''}: {quoted(text)}")

    def note(self, text: str) -> None:
        starts = range(0, len(text), LONGEST_TEXT)
        self.character.notes += [text[start : start + LONGEST_TEXT] for start in starts]

    def fitted(self, text: str, longest: int = LONGEST_NAME) -> str:
        text = one_line(text)
        if len(text) <= longest:
            return text
        self.keep(text, "being too long to use whole")
        return f"{text[: longest - 1]}…"
