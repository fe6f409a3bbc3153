"""The published keywords, staples and premade cards, each read when it is first wanted."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.content import read_content
from rulesets.perfect_draw.cards.records import Card, Keyword, Staple
from rulesets.perfect_draw.cards.wording import plain

C = TypeVar("C", Card, Staple)


class Premade(Struct, forbid_unknown_fields=True):
    card: Card
    printed_ep: int
    """The EP that the book gives this card to spend, which may differ from the house rule."""
    costs: str = ""
    """What each EP pays for, as a guide to rating a similar card."""

    @property
    def left(self) -> int:
        card = self.card
        return self.printed_ep + card.weakness - card.powerful - card.versatile - card.consistent


def _path(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.toml")


@cache
def keywords() -> list[Keyword]:
    return [Keyword(*each) for each in read_content(_path("keywords"), dict[str, str]).items()]


@cache
def _staple_lists() -> dict[str, dict[str, Staple]]:
    lists = read_content(_path("staples"), dict[str, dict[str, Staple]])
    return {
        name: {key: replace(staple, base=key) for key, staple in each.items()}
        for name, each in lists.items()
    }


def generic_staples() -> dict[str, Staple]:
    return _staple_lists()["generic"]


def playbook_staples() -> dict[str, Staple]:
    """Each playbook's own staple, by the playbook's id."""
    return _staple_lists()["playbook"]


def staples() -> dict[str, Staple]:
    return generic_staples() | playbook_staples()


@cache
def premades() -> dict[str, Premade]:
    found = read_content(_path("premades"), dict[str, Premade])
    return {key: replace(each, card=replace(each.card, premade=key)) for key, each in found.items()}


def fresh(card: C) -> C:
    """A copy that a sheet or a duel may keep and change."""
    return replace(card, effects=list(card.effects))


def _premade_options(scope: AnyScope) -> Iterator[Option]:
    for key, each in premades().items():
        card = each.card
        yield Option(fresh(card), card.name, key, hint=f"{card.kind}. {plain(card.text)}".strip())


PREMADE = Pick("premade card", _premade_options)
