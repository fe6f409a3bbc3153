"""What a column holds, and a cell's text both ways."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from rulesets.core.errors import Invalid
from rulesets.core.text import clean, listed, one_line, quoted, spelled, unaccented
from rulesets.core.view import Cell

UNCALCULATED = "#UNCALCULATED!"
"""Stands for a formula that was saved without its result."""

_FAILED_FORMULA = re.compile(
    r"#(?:(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR|WERT|BEZUG)!|NAME\?|N/A)"
)
_LIKE_A_FORMULA = re.compile(r"'*\s*[-=+@#–—]")
# Line breaks and styles, as CardMaker, nanDECK and Dextrous write them.
_MARKUP = r"(\\n|\\13\\|(?i:<br ?/?>))|(&nbsp;)|(?i:</?[biu]>)"
_DASHES = ("-", "–", "—")
# 1.000 is refused, since it may be a thousand.
_NUMBER = re.compile(r"[x×▲●]? ?([-+]?\d{1,9}(?:\.00?|(?:\.\d{1,9})?e\+0?\d)?) ?[x×]?")
_SWITCH = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "✔", "ja", "wahr", "oui", "si"), True),
    **dict.fromkeys(("no", "n", "false", "0", "nein", "falsch", "non"), False),
}


class Column(Struct, frozen=True):
    field: str
    label: str
    """Its heading in an export."""
    type: Literal["name", "text", "number", "switch", "choice"]
    headings: str = ""
    """Others that mean it, with commas between, the surest first."""
    least: int = 0
    most: int = 0
    """A number's range, or the length of a name or a text."""
    choices: Mapping[str, str] = {}
    """What each word means."""


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", unaccented(text))


def choices_in(column: Column, text: str) -> set[str]:
    """`Spell – Strike` has a kind in it, and so has `Strikes`."""
    forms = (form for word in words_of(text) for form in (word, word.removesuffix("s")))
    return {column.choices[form] for form in forms if form in column.choices}


def read_cell(column: Column, cell: str) -> Cell:
    """None if it is blank."""
    if cell == UNCALCULATED:
        raise Invalid("is a formula with no saved result. Open the sheet and save it again")
    if _FAILED_FORMULA.fullmatch(cell):
        raise Invalid(f"is {cell}, from a formula that failed")
    if not cell:
        return None
    if column.type in ("name", "text"):
        text = "" if cell in _DASHES else _unescaped(cell)
        return (one_line(text) if column.type == "name" else text) or None
    word = unaccented(cell.replace(",", ".")).replace("−", "-").replace("–", "-").lstrip("'")
    if word in (*_DASHES, "n/a", "none") and column.field != "copies":  # where blank means 1
        return None
    if column.type == "number":
        number = _NUMBER.fullmatch(word)
        exact = Fraction(number[1]) if number else None
        if exact is not None and exact.denominator == 1 and column.least <= exact <= column.most:
            return int(exact)
        wanted = f"a whole number from {column.least} to {column.most}"
    elif column.type == "switch":
        if word in _SWITCH or word == column.field:
            return _SWITCH.get(word, True)
        wanted = "yes or no"
    else:
        if len(found := choices_in(column, cell)) == 1:
            return found.pop()
        wanted = f"one of {listed(dict.fromkeys(column.choices.values()), 'or')}"
    raise Invalid(f"is {quoted(one_line(cell))}, and should be {wanted}")


def _unescaped(cell: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return found[0][1:] if found[1] else "\n" if found[2] else " " if found[3] else ""

    if cell.startswith("'") and _LIKE_A_FORMULA.match(cell):
        cell = cell[1:]
    return clean(re.sub(rf"(\\)?(?:{_MARKUP})", plain, cell)).strip()


def written_cell(value: Cell) -> str:
    """A spreadsheet takes text after an apostrophe as text, and never as a formula."""
    if not isinstance(value, str):
        return "" if value is None or value is False else spelled(value)
    text = re.sub(_MARKUP, r"\\\g<0>", value)
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text
