"""Perfect Draw!, as the rest of Tableside meets it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rulesets.core.actions.action import Action
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading
from rulesets.core.common import moves as common_moves
from rulesets.core.common import party
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.perfect_draw import duel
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
    recuperating,
    tracks,
    view,
)
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.exportable import Characters
from rulesets.perfect_draw.state import Rules, Table

_SHEET = [
    module.actions
    for module in (
        moves,
        baggage,
        advancement,
        abilities,
        tracks,
        deck,
        recuperating,
        forge,
        editing,
        questions,
    )
]


class PerfectDraw(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = "judge"
    exportable = Characters()

    def modules(self) -> Sequence[Actions]:
        return (*_SHEET, *duel.hooks.MODULES, party.actions, *common_moves.MODULES)

    def action(self, verb: str) -> Action | None:
        """A verb of the sheet is found without importing the duel."""
        light = (each for module in (*_SHEET, *common_moves.MODULES) for each in module.declared)
        return next((each for each in light if each.verb == verb), None) or super().action(verb)

    def waiting_for(self, table: Table) -> Player | None:
        if table.is_duelling:
            return duel.hooks.waiting_for(table) or table.current
        return table.current

    def actors(self, table: Table) -> Iterable[Option]:
        if table.duel:
            return [*super().actors(table), *duel.hooks.actors(table)]
        return super().actors(table)

    def carry_on(self, table: Table, play: Play[Any]) -> None:
        for character in table.players:
            tracks.meet_destiny(play, character)
        if table.is_duelling:
            duel.hooks.carry_on(table, play)

    def status(self, table: Table) -> str:
        if table.is_duelling:
            return duel.hooks.status(table)
        is_unfinished = bool(table.current and gaps(table.current))
        return view.status(table.current) + (
            " Type guide for the choices." if is_unfinished else ""
        )

    def standing(self, table: Table) -> str:
        if table.is_duelling:
            return duel.hooks.standing(table)
        return counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterable[Reading]:
        return [*readings.readings(table), *duel.hooks.readings(table)]

    def sections(self, table: Table, seat: Seat) -> list[Section]:
        sheets, fields = view.party_sections(table), duel.hooks.sections(table, seat.id)
        return [*fields, *sheets] if table.is_duelling else [*sheets, *fields]

    def oddities(self, table: Table) -> Iterator[str]:
        yield from readings.oddities(table)

    def load_errors(self, table: Table) -> Iterator[str]:
        yield from readings.load_errors(table)
        if table.duel or table.opponents:
            yield from duel.checks.load_errors(table)

    def appendices(self) -> list[Section]:
        return duel.hooks.appendices()


GAME = PerfectDraw()
