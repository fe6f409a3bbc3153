"""Laying out a new table."""

import os
from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct, to_builtins

from rulesets.core.actions.house_rules import options_for
from rulesets.core.actions.kinds import Kind, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.parsing import need_utf8, split
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope, Scope
from rulesets.core.errors import Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.game.perform import Outcome, alter
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import LONGEST_NAME, AnyTable, HouseRules, Player
from rulesets.core.text import counted, listed, one_line, quoted

LARGEST_SEED = 2**53


class Setup(Struct):
    players: Sequence[str] = ()
    """The players' names. The first starts, unless a coin is flipped."""
    rules: Sequence[str] = ()
    """Each as `KEY=VALUE`."""
    dealt: bool = False
    seed: int | None = None
    coin: bool = False
    decks: Sequence[str] = ()
    """Starter decks, in the order of `players`. An empty name is no deck."""
    short: bool = False
    """Begin from the game's short rules, which `rules` can override."""


def start(game: AnyGame, setup: Setup) -> Outcome:
    seed = int.from_bytes(os.urandom(6)) if setup.seed is None else setup.seed
    if abs(seed) > LARGEST_SEED:
        raise Invalid(f"The seed is too large: the limit is {LARGEST_SEED}.")
    names = _names(game, setup.players)
    decks = decks_for(game, setup.decks, len(names), setup.dealt)
    opening = f"{game.title}, with {listed(names)}." if names else f"{game.title} begins."
    if setup.coin and game.has_starter:
        for each in (names, decks):  # the same shuffle, so that each player keeps their deck
            Random(seed).shuffle(each)
        opening += f" The coin says {names[0]} starts."
    table = game.new_table(
        names, house_rules_from(game, [*_short_rules(game, setup), *setup.rules])
    )
    if setup.dealt and not (game.can_deal or table.dealt):
        raise Invalid(f"{game.title} is played with real cards only, so it cannot be dealt.")
    table.dealt, table.seed = setup.dealt or table.dealt, seed

    def set_up(table: Any, play: Play[Player]) -> None:
        play.say(opening)
        game.bring_decks(table, play, decks)
        game.set_up(table, play)

    return alter(game, to_builtins(table), set_up)


def decks_for(game: AnyGame, given: Sequence[str], players: int, is_dealt: bool) -> list[str]:
    """Each player's deck. In a dealt game, whoever names none gets an unused starter deck."""
    given = [one_line(each) for each in given]
    if not (any(given) or is_dealt):
        return [""] * players
    starters = game.starter_decks()
    if any(given) and not starters:
        raise Invalid(f"{game.title} has no decks for players to bring.")
    if any(given[players:]):
        raise Invalid(f"There are more decks than the {counted(players, 'player')}.")
    kind, scope = Pick("starter deck", starters), Scope(game, None, None)
    decks = [each and read_value(kind, each, scope).name for each in given[:players]]
    decks += [""] * (players - len(decks))
    spare = (each.label for each in starters if is_dealt and each.label not in decks)
    return [each or next(spare, "") for each in decks]


def _short_rules(game: AnyGame, setup: Setup) -> Sequence[str]:
    if setup.short and not game.short_game:
        raise Invalid(f"{game.title} has no short game.")
    return game.short_game.rules if setup.short and game.short_game else ()


def checked_name(name: str, what: str) -> str:
    need_utf8(name, "name")
    name = one_line(name)
    if not name:
        raise Invalid(f"{what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise Invalid(f"{quoted(name)} is too long: a name holds {LONGEST_NAME} characters.")
    return name


def read_value(kind: Kind, text: str, scope: AnyScope) -> Any:
    """Read one argument by itself, such as a command-line option's value."""
    value, rest = kind.take(split(text) or ['""'], scope)
    if rest:
        raise Invalid(f"{quoted(' '.join(rest))} does not belong after {quoted(text.split()[0])}.")
    return value


def seat_named(game: AnyGame, table: AnyTable, who: str | None) -> Seat:
    """The seat that `--as WHO` means."""
    if who is None:
        return SHARED
    seats = [Option(player.id, player.name, player.id) for player in table.players]
    if game.referee:
        seats.append(Option(game.referee, game.referee, game.referee))
    return Seat(read_value(Pick("seat", seats), who, Scope(game, table, None)))


def _names(game: AnyGame, players: Sequence[str]) -> list[str]:
    fewest, most = game.fewest_players, game.most_players
    names = [checked_name(name, "Each player") for name in players]
    names = names or [f"Player {n + 1}" for n in range(fewest)]
    if not fewest <= len(names) <= most:
        wanted = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
        raise Invalid(f"{game.title} takes {wanted}, not {len(names)}.")
    return names


def house_rules_from(game: AnyGame, settings: Sequence[str]) -> HouseRules:
    rules, scope = game.rules_type(), Scope(game, None, None)
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise Invalid(f"A house rule is written KEY=VALUE, not {quoted(one_line(setting))}.")
        rule = read_value(Pick("house rule", options_for(rules)), key, scope)
        setattr(rules, rule.field, read_value(rule.kind, value, scope))
    return rules
