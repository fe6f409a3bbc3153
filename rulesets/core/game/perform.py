"""The one way a table changes. It works on a copy, so a refusal needs no rollback."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, convert, to_builtins

from rulesets.core.actions.kinds import Picked, Scope
from rulesets.core.actions.parsing import Arguments, split, take_actor, take_verb
from rulesets.core.actions.play import Play, Request
from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.loading import load_table
from rulesets.core.table.chance import Chance
from rulesets.core.table.state import Tree
from rulesets.core.text import Value


class Outcome(Struct):
    table: Any
    tree: Tree
    said: list[str]
    line: str = ""
    by: str = ""
    value: Value = None
    is_question: bool = False
    is_secret: bool = False
    chance: list[str] = []
    broken: list[str] = []
    highlights: list[int] = []
    bookmark: str = ""
    request: Request | None = None
    picked: dict[str, Picked] = {}

    @property
    def text(self) -> str:
        return "\n".join(self.said)


def scope_of(game: AnyGame, table: Any, seat: str = "", viewer: str = "") -> Scope:
    """The scope of a line with no `@WHO`: `seat` acts, or else whoever the game is waiting for."""
    seated = [each.value for each in game.seats(table) if each.id == seat] if seat else []
    return Scope(game, table, seated[0] if seated else game.waiting_for(table), viewer=viewer)


def perform(
    game: AnyGame,
    tree: Tree,
    line: str,
    *,
    seat: str = "",
    viewer: str = "",
    chance: Sequence[str] = (),
    dry: bool = False,
) -> Outcome:
    """Perform a typed line. A `dry` run leaves questions unanswered, since some take a while."""
    table = convert(tree, game.table_type)
    scope = scope_of(game, table, seat, viewer)
    words = split(line)
    actor, rest = take_actor(words, scope)
    scope.actor = actor or scope.actor
    action, forced, rest = take_verb(rest, scope)
    if action.secret == "referee" and viewer not in ("", game.referee):
        raise Invalid(f"That is for the {game.referee}'s window, or the shared one.")
    arguments = Arguments(action, scope)
    arguments.read(rest)
    arguments.require_all()
    play: Play[Any] = Play(game, scope.actor, Chance(table, chance), forced, viewer)
    play.is_preview = dry
    if not (dry and action.is_question):
        action.function(table, play, **scope.given)
    if action.is_question:
        return Outcome(table, tree, play.said, value=play.value, is_question=True)
    outcome = _outcome(game, table, play, " ".join(words))
    outcome.is_secret, outcome.picked = bool(action.secret), scope.picked
    return outcome


def alter(game: AnyGame, tree: Tree, change: Callable[[Any, Play[Any]], None]) -> Outcome:
    """Make a change that no typed line can express, such as an import."""
    table = convert(tree, game.table_type)
    play: Play[Any] = Play(game, game.waiting_for(table), Chance(table))
    change(table, play)
    return _outcome(game, table, play)


def _outcome(game: AnyGame, table: Any, play: Play[Any], line: str = "") -> Outcome:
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
        value=play.value,
        chance=play.chance.gave,
        broken=play.broken,
        highlights=play.highlights,
        bookmark=play.bookmark,
        request=play.request,
    )
