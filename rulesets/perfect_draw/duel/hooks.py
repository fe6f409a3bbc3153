"""What the duel adds to the game as a whole."""

from collections.abc import Iterator
from typing import Any

from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.view import Section
from rulesets.perfect_draw.duel import (
    actions,
    beginning,
    by_hand,
    clashes,
    moves,
    opponents,
    questions,
    responses,
    view,
)
from rulesets.perfect_draw.duel.readings import readings
from rulesets.perfect_draw.duel.scene import running
from rulesets.perfect_draw.duel.turns import acting
from rulesets.perfect_draw.duel.view import sections
from rulesets.perfect_draw.state import Table

__all__ = ["MODULES", "readings", "sections"]

MODULES = (
    actions.actions,
    clashes.actions,
    responses.actions,
    moves.actions,
    opponents.actions,
    by_hand.actions,
    beginning.actions,
    questions.actions,
)


def waiting_for(table: Table) -> Player | None:
    scene = running(table)
    return scene.person(scene.waited_for) if scene else None


def actors(table: Table) -> Iterator[Option]:
    """The Judge's duelists."""
    for each in table.opponents:
        if table.duel and table.duel.holds(each.id):
            yield Option(each, each.name, each.id, offered=not table.duel.over)


def status(table: Table) -> str:
    scene = running(table)
    return view.spoken_status(scene) if scene else ""


def standing(table: Table) -> str:
    scene = running(table)
    return f"{scene.duel.stakes.capitalize()}, turn {scene.duel.turns}" if scene else ""


def carry_on(table: Table, play: Play[Any]) -> None:
    if running(table):
        with acting(table, play, answers=True):
            pass  # what a correction leads to is settled on the way out


def appendices() -> list[Section]:
    from rulesets.perfect_draw.duel import automation  # only the manual needs it

    return [*automation.appendices()]
