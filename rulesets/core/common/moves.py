"""The moves that a seat is offered: the game's own, and those that every game has."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.permissions import why_forbidden
from rulesets.core.actions.scope import AnyScope
from rulesets.core.actions.writing import scope_for
from rulesets.core.common import actions, corrections, secrets
from rulesets.core.game.base import SECRET, game_of

MODULES = (corrections.actions, actions.actions, secrets.actions)
"""Every game's `modules` ends with these."""


def main_moves(scope: AnyScope) -> list[ListedMove]:
    moves = game_of(scope).moves(scope)
    return permitted((each for each in moves if scope.wants_rare or not each.is_rare), scope)


def follow_ups(scope: AnyScope, made: Move) -> list[ListedMove]:
    return permitted(game_of(scope).follow_ups(scope, made.action.function), scope)


def moves_on(scope: AnyScope, thing: str) -> list[ListedMove]:
    """What can be done with one thing in the view, correcting it included."""
    own = game_of(scope).moves_on(scope, thing)
    moves = permitted([*own, *_on_secret(scope, thing), *_on_reading(scope, thing)], scope)
    return [replace(each, thing=thing) for each in moves]


def notes(scope: AnyScope) -> list[ListedMove]:
    moves = [Move(actions.note), *([] if scope.seat.is_shared else [Move(secrets.secret)])]
    return permitted((each.listed(rare=True) for each in moves), scope)


def permitted(moves: Iterable[ListedMove], scope: AnyScope) -> list[ListedMove]:
    if scope.seat.is_shared and not scope.seat.on_phones:
        return list(moves)
    return [each for each in moves if not _is_forbidden(each.move, scope)]


def _is_forbidden(move: Move, scope: AnyScope) -> bool:
    if move.action.who == "anyone" and not move.actor and scope.seat.is_player:
        return False
    return bool(why_forbidden(move.action, scope_for(move, scope)))


def _on_secret(scope: AnyScope, thing: str) -> Iterator[ListedMove]:
    for number, note in enumerate(scope.table.secrets_of(scope.seat.id), 1):
        if thing == f"{SECRET}{number}":
            yield Move(secrets.edit_secret, number=note).listed("Edit")
            yield Move(secrets.delete_secret, number=note).listed("Delete")


def _on_reading(scope: AnyScope, thing: str) -> Iterator[ListedMove]:
    if "readings" not in scope.memo:
        readings = game_of(scope).readings(scope.table)
        scope.memo["readings"] = {each.seat_path: each for each in readings}
    reading = scope.memo["readings"].get(thing)
    if reading and reading.may_be_set_from(scope.seat):
        yield Move(actions.set_, path=thing).listed("Correct", rare=True)
