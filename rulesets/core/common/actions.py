"""The lines that every game has."""

from typing import Annotated, Any

from rulesets.core.actions.action import Action, Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.house_rules import HouseRule, options_for
from rulesets.core.actions.kinds import Depends, Kind, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.parsing import ACTOR
from rulesets.core.actions.permissions import only_for, referees_name
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, adjustable
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.game.base import game_of
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.state import LONGEST_TEXT, AnyTable, Player
from rulesets.core.text import Value, spelled

actions = Actions()


def _readings(scope: AnyScope) -> list[Option]:
    return [reading.option() for reading in game_of(scope).readings(scope.table)]


def _stored_readings(scope: AnyScope) -> list[Option]:
    readings = game_of(scope).readings(scope.table)
    return [each.option(each.may_be_set_from(scope.seat)) for each in readings]


def _value_of_reading(scope: AnyScope) -> Kind:
    reading: Reading = scope.given["path"]
    if reading.store is None:
        usual = f"{reading.path} is worked out from the table, so correct what it counts."
        raise Invalid(reading.why_fixed or usual)
    if not reading.may_be_set_from(scope.seat):
        keeper = reading.keeper or reading.owner
        raise Forbidden(only_for(*([keeper.name] if keeper else referees_name(scope))))
    return adjustable(reading.kind.settled(scope), reading.value)


def _value_of_rule(scope: AnyScope) -> Kind:
    rule: HouseRule = scope.given["key"]
    return adjustable(rule.kind, rule.value(scope.table.rules))


def _verbs(scope: AnyScope) -> list[Option]:
    return [Option(each, verb, hint=each.summary) for verb, each in scope.game.actions.items()]


NamedPlayer = Annotated[Player, ACTOR]
NewName = Annotated[str, Text()]
Sentence = Annotated[str, Text(LONGEST_TEXT)]


@actions.action(question=True)
def get(
    table: AnyTable,
    play: Play[Player],
    path: Annotated[Reading, Pick("reading", _readings), Asked("What")],
) -> None:
    """Read any value on the table."""
    play.answer(path.value, f"{path.path} is {spelled(path.value)}.")


@actions.action(key="e", label="Correct", who="anyone")
def set_(
    table: AnyTable,
    play: Play[Player],
    path: Annotated[Reading, Pick("reading", _stored_readings), Asked("What")],
    value: Annotated[Any, Depends(_value_of_reading), Asked("New value")],
) -> None:
    """Correct any stored value. On a count, +5 adds and -5 subtracts."""
    assert path.store
    path.store(value)
    now = next(
        (
            each.value
            for each in game_of(play.scope).readings(table)
            if each.seat_path == path.seat_path
        ),
        None,
    )
    if path.result:
        play.announce(f"Corrected: {path.result()}")
    else:
        what = path.called or path.path
        play.say(f"{what} corrected from {spelled(path.value)} to {spelled(now)}.")
    game_of(play.scope).carry_on(table, play)


@actions.action(key="n", who="anyone")
def note(table: AnyTable, play: Play[Player], text: Sentence) -> None:
    """Write in the journal."""
    play.announce(f"Note: {text}")


@actions.action(who="referee", label="Change a house rule")
def rule(
    table: AnyTable,
    play: Play[Player],
    key: Annotated[
        HouseRule,
        Pick("house rule", lambda scope: options_for(scope.table.rules)),
        Asked("House rule"),
    ],
    value: Annotated[Value, Depends(_value_of_rule), Asked("Change it to")],
) -> None:
    """Change a house rule for this campaign."""
    setattr(table.rules, key.field, value)
    play.say(f"House rule changed. {key.label}: {key.in_words(table.rules)}.")
    game_of(play.scope).carry_on(table, play)


@actions.action()
def rename(table: AnyTable, play: Play[Player], name: NewName) -> None:
    """Rename the acting player."""
    play.say(f"{play.actor.name} is now called {name}.")
    play.actor.name = name


@actions.action(question=True)
def show(table: AnyTable, play: Play[Player]) -> None:
    """Describe the whole table in words."""
    play.say(view_as_text(game_of(play.scope).view(table, play.seat)))


@actions.action(question=True)
def help_(
    table: AnyTable,
    play: Play[Player],
    verb: Annotated[Action | None, Pick("action", _verbs), Asked("Action")] = None,
) -> None:
    """List the typed lines, or explain one."""
    if verb:
        play.say(f"{verb.usage}: {verb.help}")
    else:
        for action in game_of(play.scope).actions.values():
            play.say(f"{action.usage}: {action.summary}.")
