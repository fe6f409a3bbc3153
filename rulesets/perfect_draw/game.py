"""Perfect Draw!, as the rest of Tableside meets it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rulesets.core import party
from rulesets.core.game import Game
from rulesets.core.kinds import Option
from rulesets.core.play import Play
from rulesets.core.readings import Reading
from rulesets.core.table import MOST_PLAYERS, Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.perfect_draw.duel import hooks as duel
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
from rulesets.perfect_draw.sheet.portable import PortableCharacter
from rulesets.perfect_draw.state import Rules, Table

_SHEET = (moves, baggage, advancement, abilities, tracks, deck, forge, editing, questions)


class PerfectDraw(Game[Table]):
    table_type = Table
    rules_type = Rules
    modules = (*(module.actions for module in _SHEET), *duel.MODULES, party.actions)
    fewest_players = 0
    most_players = MOST_PLAYERS
    has_starter = False
    can_deal = True
    referee = "judge"
    portable = PortableCharacter()

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        table = Table(rules=rules, players=[])
        for name in names:
            table.seat(table.new_member(name))
        return table

    def waiting_for(self, table: Table) -> Player | None:
        return duel.waiting_for(table) or table.current

    def seats(self, table: Table) -> Iterable[Option]:
        return [*super().seats(table), *duel.seats(table)]

    def carry_on(self, table: Table, play: Play[Any]) -> None:
        duel.carry_on(table, play)

    def status(self, table: Table) -> str:
        return duel.status(table) or view.status(table.current)

    def standing(self, table: Table) -> str:
        return duel.standing(table) or counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterator[Reading]:
        yield from readings.readings(table)
        yield from duel.readings(table)

    def sections(self, table: Table, viewer: str) -> list[Section]:
        return [*view.party_sections(table), *duel.sections(table, viewer)]

    def oddities(self, table: Table) -> Iterator[str]:
        yield from readings.oddities(table)

    def contradictions(self, table: Table) -> Iterator[str]:
        yield from readings.contradictions(table)
        yield from duel.contradictions(table)

    def appendices(self) -> list[Section]:
        from rulesets.perfect_draw.duel.automation import appendices

        return [*appendices()]


GAME = PerfectDraw()
