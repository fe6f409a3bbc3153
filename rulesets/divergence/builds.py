"""Builds kept under a name, and any two of them side by side."""

from collections.abc import Iterator
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import KnownOrNew, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import all_shown, in_order
from rulesets.core.text import named, percent, quoted
from rulesets.core.view import Cell, Rows
from rulesets.divergence import aims, building, sheet
from rulesets.divergence.house_rules import Rules
from rulesets.divergence.state import STAT_SUITS, Build, Character, DivergenceScope, Table

actions = Actions(page="builds")

PLAIN = Build("Plain deck")


def swaps_in_words(build: Build) -> str:
    faces, outs = (all_shown(in_order(cards)) for cards in (build.faces, build.outs))
    return f"{faces} for {outs}" if faces else "no swaps"


def comparable(character: Character) -> list[Build]:
    return [character.build, *character.builds, PLAIN]


def _kept(scope: DivergenceScope) -> Iterator[Option]:
    for each in scope.actor.builds if scope.actor else ():
        yield Option(each, each.name, hint=swaps_in_words(each))


def _comparable(scope: DivergenceScope) -> Iterator[Option]:
    if scope.actor:
        current = scope.actor.build
        yield Option(current, current.name, aliases=["current"], hint=swaps_in_words(current))
        yield from _kept(scope)
        yield Option(PLAIN, PLAIN.name, aliases=["plain"], hint=swaps_in_words(PLAIN))


Kept = Annotated[Build, Pick("build", _kept), Asked("Build")]
Compared = Annotated[Build, Pick("build", _comparable)]


@actions.action(key="k", label="Keep this deck")
def keep(
    table: Table, play: Play[Character], name: Annotated[str, KnownOrNew(known=_kept)]
) -> None:
    """Save your swaps as a build, replacing any of that name."""
    character = play.actor
    taken = [character.build, PLAIN, Build("current"), Build("plain")]
    play.need(not named(taken, name), f"{quoted(name)} means something already. Use another name.")
    kept = Build(name, list(character.swaps))
    how = "replaces" if named(character.builds, name) else "keeps"
    sheet.write(play, character.builds, kept)
    play.say(f"{character.name} {how} the build {name}: {swaps_in_words(kept)}.")


@actions.action(label="Use a build")
def use(table: Table, play: Play[Character], build: Kept) -> None:
    """Change your deck to a kept build."""
    pull = building.pull_list(build.faces, build.outs)
    play.announce(f"{play.actor.name} uses the build {build.name}. {pull}")
    building.set_swaps(table, play, list(build.swaps))


@actions.action(label="Drop a build")
def drop(table: Table, play: Play[Character], build: Kept) -> None:
    """Delete a kept build. Your deck stays as it is."""
    play.actor.builds.remove(build)
    play.say(f"{play.actor.name} drops the build {build.name}.")


@actions.action(question=True, label="Compare two builds")
def compare(
    table: Table,
    play: Play[Character],
    first: Annotated[Compared, Asked("Build")],
    second: Annotated[Compared | None, Asked("Beside", "If empty, the current deck.")] = None,
) -> None:
    """Compare two builds, or one with your deck. Either may be current or plain."""
    aims.goal_asked(table, play)
    second = second or play.actor.build
    for each in (first, second):
        play.say(f"{each.name}: {swaps_in_words(each)}.")
    for label, one, other, change in side_by_side(play.actor, table.rules, first, second).rows:
        play.say(f"{label}: {first.name} {one}, {second.name} {other} ({change}).")


def side_by_side(character: Character, rules: Rules, first: Build, second: Build) -> Rows:
    """Over all the Draws aimed at, and then stat by stat."""
    wanted = aims.aims_of(character)
    groups = {"All Draws": wanted} | {
        stat.title(): [aim for aim in wanted if aim.stat == stat] for stat in STAT_SUITS
    }
    rows: list[list[Cell]] = []
    for label, group in groups.items():
        for match in (False, True) if group else ():
            goal = aims.Goal(character, rules, group, match)
            one, other = goal.chance(first), goal.chance(second)
            change = (
                f"{float(other - one) * 100:+.1f}".replace("-", "−") if one != other else "same"
            )
            what = f"{label}, {'successful suit match' if match else 'success'}"
            rows.append([what, percent(one, 1), percent(other, 1), change])
    title = f"For {aims.aims_in_words(character)}"
    return Rows(title, ["Draw", first.name, second.name, "Change"], rows)
