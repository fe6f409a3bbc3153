"""Perfect Draw!, as the rest of Tableside meets it.

The duel is half of the code, so it is imported only where it is needed, and a line that is only
about a sheet goes without it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rulesets.core import common, party
from rulesets.core.actions import Action, Actions
from rulesets.core.game import Game
from rulesets.core.kinds import Option
from rulesets.core.play import Play
from rulesets.core.readings import Reading
from rulesets.core.table import MOST_PLAYERS, Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.perfect_draw.sheet import (
    abilities,
    advancement,
    baggage,
    deck,
    editing,
    forge,
    moves,
    questions,
    readings,
    tracks,
    view,
)
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.portable import PortableCharacter
from rulesets.perfect_draw.state import Rules, Table

_SHEET = [
    module.actions
    for module in (moves, baggage, advancement, abilities, tracks, deck, forge, editing, questions)
]


class PerfectDraw(Game[Table]):
    table_type = Table
    rules_type = Rules
    fewest_players = 0
    most_players = MOST_PLAYERS
    has_starter = False
    can_deal = True
    referee = "judge"
    portable = PortableCharacter()

    @property
    def modules(self) -> Sequence[Actions]:  # type: ignore[override]
        from rulesets.perfect_draw.duel import hooks

        return (*_SHEET, *hooks.MODULES, party.actions)

    def action(self, verb: str) -> Action | None:
        light = (each for module in (*_SHEET, common.actions) for each in module.declared)
        return next((each for each in light if each.verb == verb), None) or super().action(verb)

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        table = Table(rules=rules, players=[])
        for name in names:
            table.seat(table.new_member(name))
        return table

    def waiting_for(self, table: Table) -> Player | None:
        if table.is_duelling:
            from rulesets.perfect_draw.duel import hooks

            return hooks.waiting_for(table) or table.current
        return table.current

    def seats(self, table: Table) -> Iterable[Option]:
        if table.duel:
            from rulesets.perfect_draw.duel import hooks

            return [*super().seats(table), *hooks.seats(table)]
        return super().seats(table)

    def carry_on(self, table: Table, play: Play[Any]) -> None:
        for character in table.players:
            tracks.meet_destiny(play, character)
        if table.is_duelling:
            from rulesets.perfect_draw.duel import hooks

            hooks.carry_on(table, play)

    def status(self, table: Table) -> str:
        if table.is_duelling:
            from rulesets.perfect_draw.duel import hooks

            return hooks.status(table)
        is_unfinished = bool(table.current and gaps(table.current))
        return view.status(table.current) + " Type guide for the choices." * is_unfinished

    def standing(self, table: Table) -> str:
        if table.is_duelling:
            from rulesets.perfect_draw.duel import hooks

            return hooks.standing(table)
        return counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterable[Reading]:
        from rulesets.perfect_draw.duel import hooks

        return [*readings.readings(table), *hooks.readings(table)]

    def sections(self, table: Table, viewer: str) -> list[Section]:
        from rulesets.perfect_draw.duel import hooks

        sheets, duel = view.party_sections(table), hooks.sections(table, viewer)
        return [*duel, *sheets] if table.is_duelling else [*sheets, *duel]

    def oddities(self, table: Table) -> Iterator[str]:
        yield from readings.oddities(table)

    def contradictions(self, table: Table) -> Iterator[str]:
        yield from readings.contradictions(table)
        if table.duel or table.opponents:
            from rulesets.perfect_draw.duel import checks

            yield from checks.contradictions(table)

    def appendices(self) -> list[Section]:
        from rulesets.perfect_draw.duel.automation import appendices

        return [*appendices()]


GAME = PerfectDraw()
