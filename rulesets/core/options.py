"""What an argument could be, and how each is spelt in a typed line."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from rulesets.core.text import fold, one_line


class Option(Struct):
    value: Any
    label: str
    id: str = ""
    """A spelling that no other option has. It outranks every label."""
    aliases: Sequence[str] = ()
    hint: str = ""
    key: str = ""
    """Picks it with one key on a board."""
    offered: bool = True
    """False keeps it off menus; it can still be typed."""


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


@lru_cache(maxsize=4096)
def as_word(name: str) -> str:
    """A name written so that a typed line reads it as one argument."""
    name = name.replace('"', "")
    return f'"{name}"' if re.search(r"[\s,=]", name) else name


def as_text(text: str) -> str:
    """Free text as one argument. Between quotes, a doubled quote stands for a quote."""
    return '"{}"'.format(one_line(text).replace('"', '""'))


def word_for(option: Option, index: dict[str, list[Option]]) -> str:
    """What to type for an option: its label, or its id if the label means something else too."""
    found = index.get(fold(option.label), [])
    is_plain = len(found) == 1 and found[0] is option and fold(option.label)
    return as_word(option.label if is_plain or not option.id else option.id)
