"""The lines that every game has."""

from typing import Annotated, Any

from rulesets.core.actions.declaring import Action, Actions
from rulesets.core.actions.house_rules import RULE_KEY, HouseRule
from rulesets.core.actions.kinds import Depends, Kind, Pick, Scope, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.parsing import LONGEST_LINE, SEAT
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, adjustable
from rulesets.core.errors import Invalid
from rulesets.core.table.state import AnyTable, Player
from rulesets.core.text import Value, spelled

actions = Actions()


def _readings(scope: Scope) -> list[Option]:
    return [reading.option() for reading in scope.game.readings(scope.table)]


def _stored_readings(scope: Scope) -> list[Option]:
    return [each.option(bool(each.store)) for each in scope.game.readings(scope.table)]


def _value_of_reading(scope: Scope) -> Kind:
    reading: Reading = scope.given["path"]
    if reading.store is None:
        usual = f"{reading.path} is worked out from the table, so correct what it counts."
        raise Invalid(reading.why_fixed or usual)
    return adjustable(reading.kind.settled(scope), reading.value)


def _value_of_rule(scope: Scope) -> Kind:
    rule: HouseRule = scope.given["key"]
    return adjustable(rule.kind, rule.value(scope.table.rules))


def _verbs(scope: Scope) -> list[Option]:
    return [Option(each, verb, hint=each.summary) for verb, each in scope.game.actions.items()]


Who = Annotated[Player, SEAT]
NewName = Annotated[str, Text()]
Sentence = Annotated[str, Text(LONGEST_LINE)]


@actions.action(question=True)
def get(
    table: AnyTable, play: Play[Any], path: Annotated[Reading, Pick("reading", _readings)]
) -> None:
    """Read any value on the table."""
    play.answer(path.value, f"{path.path} is {spelled(path.value)}.")


@actions.action(key="e", label="Correct")
def set_(
    table: AnyTable,
    play: Play[Any],
    path: Annotated[Reading, Pick("reading", _stored_readings)],
    value: Annotated[Any, Depends(_value_of_reading)],
) -> None:
    """Correct any stored value, to match the real table. On a count, +5 adds and -5 subtracts."""
    assert path.store
    path.store(value)
    now = next(
        (each.value for each in play.game.readings(table) if each.seat_path == path.seat_path),
        None,
    )
    if path.result:
        play.announce(f"Corrected: {path.result()}")
    else:
        play.say(f"{path.path} corrected from {spelled(path.value)} to {spelled(now)}.")
    play.game.carry_on(table, play)


@actions.action(key="n")
def note(table: AnyTable, play: Play[Any], text: Sentence) -> None:
    """Write in the journal."""
    play.announce(f"Note: {text}")


@actions.action()
def rule(
    table: AnyTable,
    play: Play[Any],
    key: Annotated[HouseRule, RULE_KEY],
    value: Annotated[Value, Depends(_value_of_rule)],
) -> None:
    """Change a house rule for this campaign."""
    setattr(table.rules, key.field, value)
    play.say(f"House rule {key.key} is now {spelled(value)}.")
    play.game.carry_on(table, play)


@actions.action()
def rename(table: AnyTable, play: Play[Any], name: NewName) -> None:
    """Give whoever acts a new name."""
    play.say(f"{play.actor.name} is now called {name}.")
    play.actor.name = name


@actions.action(question=True)
def show(table: AnyTable, play: Play[Any]) -> None:
    """Describe the whole table in words."""
    from rulesets.core.plain_text import view_as_text

    play.say(view_as_text(play.game.view(table, play.viewer)))


@actions.action(question=True)
def help_(
    table: AnyTable, play: Play[Any], verb: Annotated[Action | None, Pick("action", _verbs)] = None
) -> None:
    """List the typed lines, or explain one."""
    if verb:
        play.say(f"{verb.usage}: {verb.help}")
    else:
        for action in play.game.actions.values():
            play.say(f"{action.usage}: {action.summary}.")
