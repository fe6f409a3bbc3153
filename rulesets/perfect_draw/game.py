"""Perfect Draw!, as the rest of Tableside meets it."""

from collections.abc import Iterator, Sequence

from rulesets.core import party
from rulesets.core.game import Game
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
from rulesets.perfect_draw.state import Rules, Table

_SHEET = (moves, baggage, advancement, abilities, tracks, deck, forge, editing, questions)


class PerfectDraw(Game[Table]):
    table_type = Table
    rules_type = Rules
    modules = (*(module.actions for module in _SHEET), party.actions)
    fewest_players = 0
    most_players = MOST_PLAYERS
    has_starter = False
    can_deal = True
    referee = "judge"

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        table = Table(rules=rules, players=[])
        for name in names:
            table.seat(table.new_member(name))
        return table

    def waiting_for(self, table: Table) -> Player | None:
        return table.current

    def status(self, table: Table) -> str:
        return view.status(table.current)

    def standing(self, table: Table) -> str:
        return counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterator[Reading]:
        yield from readings.readings(table)

    def sections(self, table: Table, viewer: str) -> list[Section]:
        return view.party_sections(table)

    def oddities(self, table: Table) -> Iterator[str]:
        yield from readings.oddities(table)

    def contradictions(self, table: Table) -> Iterator[str]:
        yield from readings.contradictions(table)


GAME = PerfectDraw()
