"""The `Game` for Perfect Draw!"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading
from rulesets.core.actions.scope import Scope
from rulesets.core.common import dealing, party
from rulesets.core.common import moves as common_moves
from rulesets.core.common.actions import note
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.perfect_draw.duel import checks, from_sheet, hooks
from rulesets.perfect_draw.duel import listed_moves as duel_moves
from rulesets.perfect_draw.judge import decks, opponents, writings
from rulesets.perfect_draw.judge import listed_moves as judge_moves
from rulesets.perfect_draw.judge import view as judge_view
from rulesets.perfect_draw.judge.exportable import Opponents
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
from rulesets.perfect_draw.sheet import listed_moves as sheet_moves
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.duel_hooks import DuelHooks
from rulesets.perfect_draw.sheet.exportable import Characters
from rulesets.perfect_draw.state.table import JUDGE, Rules, Table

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
_JUDGE = [module.actions for module in (opponents, decks, writings, judge_view)]


class PerfectDraw(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = JUDGE
    exportable = Characters()
    referees_exportable = Opponents()
    duel_hooks: DuelHooks = from_sheet

    def modules(self) -> Sequence[Actions]:
        common = (party.actions, dealing.actions, *common_moves.MODULES)
        return (*_SHEET, *hooks.MODULES, *_JUDGE, *common)

    def switch_cards(self, table: Table, play: Play[Player]) -> None:
        play.need(not table.is_duelling, "Finish the duel first.")

    def waiting_for(self, table: Table) -> Player | None:
        if table.is_duelling:
            return hooks.waiting_for(table) or table.current
        return table.current

    def actors(self, table: Table) -> Iterable[Option]:
        if table.duel:
            return chain(super().actors(table), hooks.actors(table))
        return super().actors(table)

    def carry_on(self, table: Table, play: Play[Player]) -> None:
        for character in table.players:
            tracks.meet_destiny(play, character)
        if table.is_duelling:
            hooks.carry_on(table, play)

    def status(self, table: Table) -> str:
        if table.is_duelling:
            return hooks.status(table)
        is_unfinished = bool(table.current and gaps(table.current))
        return view.status(table.current) + (
            " Type guide for the choices." if is_unfinished else ""
        )

    def status_for(self, table: Table, seat: Seat) -> str:
        if seat.is_shared:
            return self.status(table)
        if table.is_duelling:
            return hooks.seats_status(table)
        if seat.is_referee:
            return judge_view.status(table)
        return view.status(table.player(seat.id) if seat.is_player else table.current)

    def is_turn_of(self, table: Table, seat: Seat) -> bool:
        return hooks.is_turn_of(table, seat)

    def standing(self, table: Table) -> str:
        if table.is_duelling:
            return hooks.standing(table)
        return counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterable[Reading]:
        return [*readings.readings(table), *hooks.readings(table)]

    def sections(self, table: Table, seat: Seat) -> list[Section]:
        sheets, prep = view.party_sections(table), judge_view.sections(table, seat)
        rest = [*sheets, *prep] if seat.is_shared else [*prep, *sheets]
        return [*hooks.sections(table, seat), *rest]

    def moves(self, scope: Scope[Table, Player]) -> Iterable[ListedMove]:
        duel, sheet = duel_moves.moves(scope), sheet_moves.moves(scope)
        if scope.seat.is_referee:  # a character's moves are on their sheet
            joining = Move(party.join).listed("Add a character", rare=bool(scope.table.players))
            return [*duel, *judge_moves.moves(scope), joining]
        return [*duel, *sheet] if scope.table.is_duelling else [*sheet, *duel]

    def moves_on(self, scope: Scope[Table, Player], thing: str) -> Iterable[ListedMove]:
        parts = (duel_moves, sheet_moves, judge_moves)
        return [each for part in parts for each in part.moves_on(scope, thing)]

    def forecast(self, scope: Scope[Table, Player], action: Callable[..., None]) -> list[Section]:
        from rulesets.perfect_draw.forecasts import forecast

        return forecast(scope, action)

    def in_place_of(self, scope: Scope[Table, Player], action: Callable[..., None]) -> Move | None:
        is_private = action is note and scope.seat.is_referee
        return Move(writings.private_note, text=scope.given["text"]) if is_private else None

    def follow_ups(
        self, scope: Scope[Table, Player], made: Callable[..., None]
    ) -> Iterable[ListedMove]:
        return [*duel_moves.follow_ups(scope, made), *sheet_moves.follow_ups(scope, made)]

    def oddities(self, table: Table) -> Iterator[str]:
        yield from readings.oddities(table)

    def load_errors(self, table: Table) -> Iterator[str]:
        yield from readings.load_errors(table)
        if table.duel or table.opponents or table.writings:
            yield from checks.load_errors(table)


GAME = PerfectDraw()
