"""Making people's text safe, comparing it as they mean it, and small pieces of English."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from typing import Protocol, TypeVar

Value = int | bool | str | Fraction | None

# Colour codes, controls, lone surrogates, byte-order marks, zero widths and direction overrides.
_UNSAFE = (
    r"\x1b\[[0-9;]{0,40}m|"
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_MOST_MARKS = 100
_SPACES = str.maketrans(dict.fromkeys("\t\u2028\u2029", " "))
_QUOTES = str.maketrans("‘’‚ʼ“”„", "''''\"\"\"")
# In other scripts a mark makes another letter or another word.
_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def clean(text: str) -> str:
    """Text that cannot drive a terminal. Line breaks stay."""
    if not text.isprintable():
        text = re.sub(_UNSAFE, "", text.translate(_SPACES))
    if unicodedata.is_normalized("NFC", text):
        return text
    return unicodedata.normalize("NFC", _with_marks_limited(text))


def _with_marks_limited(text: str) -> str:
    """Normalising takes quadratic time over the marks on one letter. No script needs a hundred."""
    marks = "".join(sorted(each for each in set(text) if unicodedata.category(each)[0] == "M"))
    if not marks or len(text) <= _MOST_MARKS:
        return text
    return re.sub(f"[{marks}]+", lambda run: run[0][:_MOST_MARKS], text)


def one_line(text: str) -> str:
    """Clean text with straight quotes and single spaces."""
    return " ".join(clean(text).translate(_QUOTES).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return one_line(one_line(text).casefold().replace('"', "").replace(",", " "))


@lru_cache(maxsize=4096)
def unaccented(text: str) -> str:
    """The folded form without accents on Latin and Greek letters, for finding a known name.

    Two names that differ only in accents are still two names, so look for the folded form first.
    """
    if (folded := fold(text)).isascii():
        return folded
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", folded))
    return unicodedata.normalize("NFC", bare).translate(_STROKED)


def named(things: Iterable[N], name: str) -> N | None:
    """The first that has this name, however it is spelt."""
    key = fold(name)
    return next((each for each in things if fold(each.name) == key), None)


def begins_a_word(typed: str, name: str) -> bool:
    return f" {unaccented(typed)}" in f" {unaccented(name)}"


def nearest(typed: str, names: Iterable[str]) -> str:
    """A closing question that offers the closest name, or nothing if none is close."""
    by_spelling = {unaccented(name): name for name in names}
    begun = [name for name in by_spelling if name.startswith(unaccented(typed))]
    close = begun or get_close_matches(unaccented(typed), by_spelling, n=1)
    return f" Did you mean {by_spelling[close[0]]}?" if close else ""


def quoted(text: str) -> str:
    """What somebody typed, short enough to repeat in a message."""
    return f"“{text}”" if len(text) <= 60 else f"“{text[:59]}…”"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def spelled(value: Value) -> str:
    """A value as a player would type or read it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


def percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance that never rounds to certain or impossible when it is neither."""
    least = 10.0**-places
    if 0 < chance * 100 < least:
        return f"<{least:.{places}f}%"
    if 100 - least < chance * 100 < 100:
        return f">{100 - least:.{places}f}%"
    return f"{float(chance) * 100:.{places}f}%"


def digit_key(number: int) -> str:
    """The key that picks something by its number. From 10 up there is none."""
    return str(number) if number < 10 else ""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def capitalised(phrase: str) -> str:
    """As it begins a sentence. Unlike `str.capitalize`, it leaves the names within it alone."""
    return phrase[:1].upper() + phrase[1:]


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
