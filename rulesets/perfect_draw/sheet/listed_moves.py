"""The moves that make sense now on a sheet."""

from collections.abc import Callable, Iterable

from rulesets.core.actions.moves import ListedMove
from rulesets.core.actions.scope import Scope
from rulesets.core.table.state import Player
from rulesets.perfect_draw.state.table import Table


def moves(scope: Scope[Table, Player]) -> Iterable[ListedMove]:
    return ()


def moves_on(scope: Scope[Table, Player], thing: str) -> Iterable[ListedMove]:
    return ()


def follow_ups(scope: Scope[Table, Player], made: Callable[..., None]) -> Iterable[ListedMove]:
    return ()
