"""The HTML templates and their text filters."""

import re
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from rulesets.core.cards.pack import JOKER, SUIT_SIGNS, is_red, read_card, shown
from rulesets.core.text import clean, spelled
from rulesets.core.view import Cell

_RED_CARD = re.compile(r"(?:\b(?:10|[2-9AJQK]))?[♦♥]")
_KEY = r"(?:[^\s()]|Space|Enter|Esc|Tab|its digit|an arrow key)"
# A bracket of keys, or the key that opens one, as in "(1, Passion)".
_KEY_HINT = re.compile(
    rf" \({_KEY}(?:(?:, then|,| or| and) {_KEY})*(?: for More| on the sheet)?\)|(?<=\()\d, "
)


def html(template: str, macro: str, *arguments: Any, **named: Any) -> str:
    return str(_macro(template, macro)(*arguments, **named))


remembered_html = lru_cache(maxsize=256)(html)
"""A cached `html`, for parts that many seats share or that most steps do not change."""


def card_called(label: str) -> str | None:
    """The card of the standard pack that this label shows, if any."""
    card = read_card(label) if len(label) < 6 else None
    return card if card and shown(card) == label else None


@lru_cache(maxsize=512, typed=True)
def _worded(value: Cell) -> Markup:
    text = str(escape(clean(spelled(value))))
    return Markup(_RED_CARD.sub(r'<span class="red">\g<0></span>', text))


def _without_keys(text: str) -> str:
    return _KEY_HINT.sub("", text)


def _rank_and_suit(card: str) -> tuple[str, str]:
    # The selector keeps a phone from drawing the suit as an emoji.
    return ("JK", "★") if card == JOKER else (card[:-1].upper(), f"{SUIT_SIGNS[card[-1]]}\ufe0e")


@cache
def _macro(template: str, name: str) -> Any:
    return getattr(_templates().get_template(f"{template}.html").module, name)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"worded": _worded, "card": card_called, "rank_and_suit": _rank_and_suit}
    templates.filters["without_keys"] = _without_keys
    templates.tests["red"] = is_red
    return templates
