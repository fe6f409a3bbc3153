"""What an argument could be, and how each is spelt in a typed line."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from rulesets.core.errors import Invalid
from rulesets.core.text import fold, listed, one_line, quoted, unaccented

LINE_BREAK = "↵"
"""Stands for a line break in a typed line."""


class Option(Struct):
    value: Any
    label: str
    id: str = ""
    """A spelling that no other option has. It is matched before any label."""
    aliases: Sequence[str] = ()
    hint: str = ""
    key: str = ""
    """The key that picks this option on a board."""
    offered: bool = True
    """False keeps it off menus; it can still be typed."""
    is_playing_card: bool = False
    title: str = ""
    """What a form calls the option, if its label is only a word for typing."""


def spellings(options: Iterable[Option]) -> dict[str, list[Option]]:
    """The options that each folded spelling could mean."""
    index: dict[str, list[Option]] = {}
    by_id = {}
    for option in options:
        label = fold(option.label)
        for name in {label, *map(fold, option.aliases)} if option.aliases else (label,):
            index.setdefault(name, []).append(option)
        if option.id:
            by_id[fold(option.id)] = [option]
    return index | by_id


def meanings(typed: str, index: dict[str, list[Option]]) -> list[Option]:
    """The options spelt this way, or else those that differ from it only in accents."""
    if exact := index.get(fold(typed)):
        return exact
    bare = unaccented(typed)
    alike = [
        name for name in index if name == bare or (not name.isascii() and unaccented(name) == bare)
    ]
    return [option for name in alike for option in index[name]]


def known_spelling(typed: str, options: Iterable[Option]) -> str | None:
    """The label that was meant, if any was. A spelling that could mean two is refused."""
    index = spellings(options)
    labels = {fold(each.label): each.label for each in meanings(typed, index)[::-1]}
    if len(labels) > 1 and fold(typed) not in index:
        both = listed(sorted(labels.values()), "or")
        raise Invalid(f"{quoted(typed)} could be {both}. Type its accents.")
    return next(reversed(labels.values()), None)


def known_name(typed: str, names: Iterable[str]) -> str | None:
    return known_spelling(typed, (Option(name, name) for name in names))


@lru_cache(maxsize=4096)
def as_word(name: str) -> str:
    """A name written so that a typed line reads it as one argument."""
    name = name.replace('"', "")
    return f'"{name}"' if re.search(r"[\s,=]", name) else name


def as_text(text: str) -> str:
    """Free text as one argument. Between quotes, a doubled quote stands for a quote."""
    lines = map(one_line, text.strip().splitlines())
    return '"{}"'.format(LINE_BREAK.join(lines).replace('"', '""'))


def word_for(option: Option, index: dict[str, list[Option]]) -> str:
    """What to type for an option: its label, or its id if the label means something else too."""
    found = index.get(fold(option.label), [])
    is_plain = len(found) == 1 and found[0] is option and fold(option.label)
    return as_word(option.label if is_plain or not option.id else option.id)
