"""A deck as lines such as `2x Spark Hymn`."""

import re
from collections.abc import Iterable

from rulesets.core.cards.box import MOST_COPIES
from rulesets.core.cards.sheets.columns import Row
from rulesets.core.cards.sheets.store import Batch, Entry, for_each, some
from rulesets.core.errors import Invalid
from rulesets.core.table.state import LONGEST_NAME
from rulesets.core.text import fold, one_line, quoted, unaccented

_LONGEST_LINE = 200
_TITLE = re.compile(r"(?i)(?:deck(?: name)?|name) ?: ?(.+)")
_ASIDE = re.compile(r"(?i)(?:side ?board|maybe ?board)\W*(?:\d+\W*)?")
_NOT_A_CARD = re.compile(r"(?i)(?:#|//).*|.*:|\d+ cards\W*(?:total)?|total\b\W*\d+.*|[-=_*~` ]+")
_COUNTED = [
    re.compile(r"(?i)(?P<copies>\d{1,9})(?: ?[x×*] | ?×|(?-i:x(?=[A-Z]))|[,;:]? )(?P<name>.+)"),
    re.compile(r"(?i)[x×](?P<copies>\d{1,9}) (?P<name>.+)"),
    re.compile(r"(?i)(?P<name>.+?),? \(?[x×] ?(?P<copies>\d{1,9})\)?"),
]
# `Strikes (12)` is a heading and `Room 101` is a name, so this needs a card that is known.
_KNOWN_AND_COUNTED = re.compile(r"(?P<name>.+?)(?:[,;:] ?| - | \(?)(?P<copies>\d{1,9})\)?")


def read_list(text: str, name: str, known_names: Iterable[str]) -> Batch:
    """Where lines have counts, one with neither a count nor a known name is not a card."""
    known = set(map(unaccented, known_names))
    lines = [
        Row(f"line {number}", [re.sub(r"^[-*•] ", "", line)])
        for number, line in enumerate(map(one_line, text.splitlines()), 1)
        if line
    ]
    ends = [n for n, line in enumerate(lines) if _ASIDE.fullmatch(line.cells[0].lstrip("#/ "))]
    lines, aside = (lines[: ends[0]], lines[ends[0] :]) if ends else (lines, [])
    found = for_each(lines, lambda line: _entry(line, known))
    if not any(found):
        raise Invalid("That is not a deck list, which has lines such as: 2x Spark Hymn")
    has_counts = any(e and e.name != line.cells[0] for e, line in zip(found, lines, strict=True))
    batch, skipped = Batch(name, []), list[Row]()
    for entry, line in zip(found, lines, strict=True):
        words = line.cells[0]
        title = _TITLE.fullmatch(words)
        if entry:
            batch.entries.append(entry)
        elif title and not batch.entries:
            batch.name = title[1][:LONGEST_NAME]
        elif batch.entries and not has_counts and not _NOT_A_CARD.fullmatch(words):
            batch.entries += for_each([line], lambda each: _checked(each, each.cells[0], 1))
        else:
            skipped.append(line)
    if not batch.name and skipped and skipped[0] is lines[0]:
        batch.name = skipped[0].cells[0].strip("#/*=-: ")[:LONGEST_NAME]
    if unread := [f"{each.where} ({quoted(each.cells[0])})" for each in skipped + aside]:
        batch.remarks.append(f"Not read as cards: {some(unread)}.")
    return batch


def _entry(line: Row, known: set[str]) -> Entry | None:
    words = line.cells[0]
    if unaccented(words) in known:
        return _checked(line, words, 1)
    if len(words) > _LONGEST_LINE:
        raise Invalid("it is too long to be a card's name")
    if re.match(r"[-−]\d|\d+[.,]\d", words):
        raise Invalid(f"{quoted(words)} should begin with a whole number of copies")
    found = next(filter(None, (pattern.fullmatch(words) for pattern in _COUNTED)), None)
    is_ours = found and re.match(r"\d+x ", words)  # as exported, whatever the name looks like
    if _NOT_A_CARD.fullmatch(words) and not is_ours:
        return None
    if not found:
        found = _KNOWN_AND_COUNTED.fullmatch(words)
        found = found if found and unaccented(found["name"]) in known else None
    return _checked(line, found["name"], int(found["copies"])) if found else None


def _checked(line: Row, name: str, copies: int) -> Entry:
    if copies > MOST_COPIES:
        raise Invalid(f"a deck holds {MOST_COPIES} copies of a card at most")
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Invalid(f"a card's name has from 1 to {LONGEST_NAME} characters")
    return Entry(name, copies, where=line.where)
