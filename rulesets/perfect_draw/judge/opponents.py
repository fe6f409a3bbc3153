"""Preparing opponents. Every line here is secret, and the log says only that prep was done."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Pick
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import NewName, Sentence
from rulesets.core.table.state import Player, copied, free_name
from rulesets.core.text import fold
from rulesets.perfect_draw.duel.actions.opponents import (
    STARTING_LIFE,
    find_or_add,
    keep_opponent,
    opponent_options,
)
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="judge")

OpponentName = Annotated[str, KnownOrNew(known=opponent_options)]
AnyOpponent = Annotated[Opponent, Pick("opponent", opponent_options)]


def _prefilled(field: str, label: str, about: str = "") -> Asked:
    def default(scope: PerfectDrawScope) -> object:
        is_shown = scope.seat.is_referee or field == "name"
        return getattr(scope.given["opponent"], field) or None if is_shown else None

    return Asked(label, about, default=default)


def _change(play: Play[Player], opponent: Opponent, field: str, value: object) -> None:
    """Set a field. Only the Judge's window may clear one, since no other can see what is lost."""
    play.need(value or play.seat.is_referee, "To clear it, use the Judge's window.")
    setattr(opponent, field, value)
    play.say("The Judge works on an opponent.")


@actions.action(key="o", label="New opponent", secret="referee")
def opponent(table: Table, play: Play[Player], name: OpponentName) -> None:
    """Make an opponent, in secret. Cards that you prepare next are theirs."""
    chosen = find_or_add(table, play, name, [])
    table.opponents.remove(chosen)
    table.opponents.append(chosen)
    play.say("The Judge readies an opponent.")


@actions.action(label="Describe an opponent", secret="referee")
def describe(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    text: Annotated[Sentence, _prefilled("description", "Description")] = "",
) -> None:
    """Write how an opponent looks and behaves."""
    _change(play, opponent, "description", text)


@actions.action(label="Notes on an opponent", secret="referee")
def opponent_notes(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    text: Annotated[Sentence, _prefilled("notes", "Notes")] = "",
) -> None:
    """Write notes on an opponent."""
    _change(play, opponent, "notes", text)


_LIFE = _prefilled("life", "Life", "Left empty, it is the same as the players'.")


@actions.action(label="An opponent's life", secret="referee")
def opponent_life(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    life: Annotated[int | None, STARTING_LIFE, _LIFE] = None,
) -> None:
    """Set an opponent's starting life."""
    _change(play, opponent, "life", life or 0)


@actions.action(label="Rename an opponent", secret="referee")
def rename_opponent(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    name: Annotated[NewName, _prefilled("name", "New name")],
) -> None:
    """Rename an opponent. The table is told only if it has met them."""
    others = [each.value for each in opponent_options(play.scope) if each.value is not opponent]
    is_free = all(fold(each.name) != fold(name) for each in (*others, *table.players))
    play.need(is_free, f"Someone is called {name} already.")
    if opponent.met:
        play.say(f"{opponent.name} is now called {name}.")
    else:
        play.say("The Judge works on an opponent.")
    opponent.name = name


def unplayed(opponent: Opponent) -> Opponent:
    """A copy that nobody has met."""
    made = replace(opponent, met=False, wins=0, losses=0, cards=[], keywords=[])
    made.secret_cards, made.secret_keywords = opponent.deck, opponent.all_keywords
    return copied(made, Opponent)


def add_opponent(table: Table, play: Play[Player], new: Opponent) -> None:
    new.name = free_name(new.name, (each.name for each in (*table.opponents, *table.players)))
    keep_opponent(table, play, new)
    play.say("The Judge readies an opponent.")


@actions.action(label="Copy an opponent", secret="referee")
def copy_opponent(
    table: Table,
    play: Play[Player],
    opponent: AnyOpponent,
    name: Annotated[NewName, Asked("Name of the copy")] = "",
) -> None:
    """Copy an opponent and their deck, in secret."""
    add_opponent(table, play, replace(unplayed(opponent), name=name or opponent.name))
