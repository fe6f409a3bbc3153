"""The one way a table changes. It works on a copy, so a refusal needs no rollback."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from msgspec import Struct, convert, to_builtins

from rulesets.core.actions.action import Action
from rulesets.core.actions.parsing import read_line, split
from rulesets.core.actions.permissions import PLAYER_HAS_LEFT
from rulesets.core.actions.play import Play, Request
from rulesets.core.actions.scope import AnyScope, Picked, Scope
from rulesets.core.actions.writing import line_of
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.loading import load_table
from rulesets.core.table.chance import Chance
from rulesets.core.table.seats import ONLOOKER, SHARED, Seat
from rulesets.core.table.state import Player, Tree
from rulesets.core.text import Value


class Outcome(Struct):
    table: Any
    tree: Tree
    said: list[str]
    line: str = ""
    by: str = ""
    value: Value = None
    action: Action | None = None
    seat: str = ""
    has_revealed: bool = False
    is_secret: bool = False
    chance: list[str] = []
    broken: list[str] = []
    highlights: list[int] = []
    bookmark: str = ""
    request: Request | None = None
    picked: dict[str, Picked] = {}

    @property
    def is_question(self) -> bool:
        return bool(self.action and self.action.is_question)

    @property
    def text(self) -> str:
        return "\n".join(self.said)


def scope_of(game: AnyGame, table: Any, seat: Seat = SHARED, actor: str = "") -> AnyScope:
    """A scope whose actor is `actor`, or else the seat's player, or else whoever is waited for."""
    scope = Scope(game, table, None, seat.at(table))
    return scope.afresh(scope.actor_with(actor or scope.seat.id) or game.waiting_for(table))


def perform(
    game: AnyGame,
    tree: Tree,
    line: str,
    *,
    seat: Seat = SHARED,
    actor: str = "",
    chance: Sequence[str] = (),
    recorded: Sequence[str] | None = None,
    dry: bool = False,
    day: date | None = None,
) -> Outcome:
    """Perform a typed line. A `dry` run leaves questions unanswered, since some take a while.

    `chance` holds dice and cards to reuse. For a line from the history, pass them as `recorded`,
    with the `day` on which it was made.
    """
    table = convert(tree, game.table_type)
    scope = scope_of(game, table, seat, actor)
    scope.is_recorded, scope.is_performed = recorded is not None, not dry
    words = split(line)
    action, forced = read_line(line, scope)
    if recorded is None and (other := game.in_place_of(scope, action.function)):
        return perform(game, tree, line_of(other, scope), seat=seat, actor=actor, dry=dry, day=day)
    play: Play[Player] = Play(scope, Chance(table, recorded or chance), forced)
    play.is_preview, play.is_actor_named = dry, words[0].startswith("@")
    play.today = day or play.today
    if not (dry and action.is_question):
        action.function(table, play, **scope.given)
    if action.is_question:
        return Outcome(table, tree, play.said, value=play.value, action=action)
    outcome = _outcome(game, table, play, " ".join(words))
    outcome.action, outcome.picked = action, scope.picked
    outcome.is_secret = bool(action.secret) and not play.holds_no_secret
    return outcome


def alter(
    game: AnyGame, tree: Tree, change: Callable[[Any, Play[Player]], None], seat: Seat = SHARED
) -> Outcome:
    """Make a change that no typed line can express, such as an import."""
    table = convert(tree, game.table_type)
    play: Play[Player] = Play(scope_of(game, table, seat), Chance(table))
    if play.seat is ONLOOKER:
        raise Forbidden(PLAYER_HAS_LEFT)
    change(table, play)
    return _outcome(game, table, play)


def _outcome(game: AnyGame, table: Any, play: Play[Player], line: str = "") -> Outcome:
    tree = to_builtins(table)
    try:
        table = load_table(game, tree)
    except Invalid as fault:
        raise Invalid(f"A table cannot hold that: {fault}") from None
    return Outcome(
        table,
        tree,
        play.said + [f"Forced, against the rules: {reason}" for reason in play.broken],
        line,
        by=play.maybe_actor.id if play.maybe_actor else "",
        seat=play.seat.id,
        has_revealed=play.has_revealed,
        value=play.value,
        chance=play.chance.gave,
        broken=play.broken,
        highlights=play.highlights,
        bookmark=play.bookmark,
        request=play.request,
    )
