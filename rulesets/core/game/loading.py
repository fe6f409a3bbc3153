"""Plain data into typed records, with faults named in TOML's words."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec import ValidationError, convert

from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.table.state import AnyTable, Tree
from rulesets.core.text import clean

T = TypeVar("T")

_TOML_WORDS = {
    r"`(\w+) \| null`": r"`\1`",
    r"^Object missing required field `(.*)`": r"the key \1 is missing",
    r"^Object contains unknown field `(.*)`": r"the key \1 is not one that Tableside knows",
    r"^Invalid (?:enum )?value (.*)": r"\1 is not one of the choices",
    "^Expected": "expected",
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "of length <=": "no longer than",
    "of length >=": "no shorter than",
    "<=": "of at most",
    ">=": "of at least",
}


def load_record(data: object, shape: type[T], where: str = "") -> T:
    """Convert plain data to a record. `where` is the data's key, which begins a fault's path."""
    try:
        return convert(data, shape)
    except ValidationError as error:
        fault, _, path = str(error).partition(" - at `$")
        for pattern, words in _TOML_WORDS.items():
            fault = re.sub(pattern, words, fault)
        path = (where + path.rstrip("`")).lstrip(".")
        raise Invalid(clean(f"{path}: {fault}." if path else f"{fault}.")) from None


def load_table(game: AnyGame, tree: Tree) -> Any:
    """Convert plain data to a table, refusing one that has any load error."""
    table = load_record(tree, game.table_type, "table")
    for faults in (_bad_seats(game, table), game.load_errors(table)):
        for fault in faults:
            raise Invalid(f"table.{fault.rstrip('.')}.")
    return table


def _bad_seats(game: AnyGame, table: AnyTable) -> Iterator[str]:
    seats = [player.id for player in table.players]
    if len(set(seats)) < len(seats) or not all(re.fullmatch(r"p\d{1,6}", seat) for seat in seats):
        yield "players: each needs an id of its own, such as p1 or p2"
    if not game.fewest_players <= len(seats) <= game.most_players:
        yield f"players: {game.title} cannot seat {len(seats)}"
    if not all(player.name.strip() for player in table.players):
        yield "players: each needs a name"
