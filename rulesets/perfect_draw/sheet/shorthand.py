"""The short forms in a character's TOML that is written by hand, such as `baggage = ["text"]`."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from rulesets.core.table.state import Tree
from rulesets.perfect_draw.cards.content import premades, staples
from rulesets.perfect_draw.sheet import content
from rulesets.perfect_draw.state.character import PLAYBOOKS, STATS, slug


def written_out(character: Tree) -> Tree:
    abilities = {
        key: {"name": rules.name, "playbook": rules.playbook}
        for key, rules in content.abilities_by_id().items()
    }
    stock = {slug(each.name): to_builtins(each) for each in staples().values()}
    cards = {slug(each.card.name): to_builtins(each.card) for each in premades().values()}
    readers: dict[str, Callable[[Any], Any]] = {
        "baggage": lambda each: {"text": each} if isinstance(each, str) else each,
        "abilities": lambda each: _from_book(each, abilities),
        "staples": lambda each: _from_book(each, stock),
        "cards": lambda each: _from_book(each, cards),
        "sideboard": lambda each: _from_book(each, cards),
    }
    lists = {
        key: [read(each) for each in character[key]]
        for key, read in readers.items()
        if isinstance(character.get(key), list)
    }
    return character | lists | _playbooks_stats(character)


def _from_book(entry: Any, book: dict[str, Tree]) -> Any:
    """A name alone is the book's entry, if the book has one."""
    entry = {"name": entry} if isinstance(entry, str) else entry
    if isinstance(entry, dict) and set(entry) == {"name"}:
        return book.get(slug(str(entry["name"])), entry)
    return entry


def _playbooks_stats(character: Tree) -> Tree:
    """The playbook's stats, for a hand-written file that gives none. An export has an id."""
    if character.keys() & {"id", *STATS} or character.get("playbook") not in PLAYBOOKS:
        return {}
    book = content.playbook(character["playbook"])
    return {stat: getattr(book, stat) for stat in STATS}
