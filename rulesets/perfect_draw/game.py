"""The `Game` for Perfect Draw!"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading
from rulesets.core.common import dealing, party
from rulesets.core.common import moves as common_moves
from rulesets.core.common.actions import note
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.core.view import Section
from rulesets.perfect_draw.duel import checks as duel_checks
from rulesets.perfect_draw.duel import from_sheet
from rulesets.perfect_draw.duel import listed_moves as duel_moves
from rulesets.perfect_draw.duel import questions as duel_questions
from rulesets.perfect_draw.duel import view as duel_view
from rulesets.perfect_draw.duel.actions import (
    advantage,
    beginning,
    by_hand,
    clashes,
    playing,
    responses,
)
from rulesets.perfect_draw.duel.actions import opponents as summoning
from rulesets.perfect_draw.duel.engine.choices import owed_by_another
from rulesets.perfect_draw.duel.engine.reader import opponents_met, running
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.duel.readings import readings as duel_readings
from rulesets.perfect_draw.duel.sections import sections as duel_sections
from rulesets.perfect_draw.judge import decks, opponents, writings
from rulesets.perfect_draw.judge import listed_moves as judge_moves
from rulesets.perfect_draw.judge import view as judge_view
from rulesets.perfect_draw.judge.exportable import Opponents
from rulesets.perfect_draw.sheet import (
    abilities,
    advancement,
    baggage,
    checks,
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
from rulesets.perfect_draw.state.table import JUDGE, PerfectDrawScope, Rules, Table

_MODULES = (
    *(moves, baggage, advancement, abilities, tracks, deck),
    *(recuperating, forge, editing, questions),
    *(playing, clashes, responses, advantage, summoning, by_hand, beginning, duel_questions),
    *(opponents, decks, writings, judge_view, party, dealing),
)


class PerfectDraw(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = JUDGE
    exportable = Characters()
    referees_exportable = Opponents()
    duel_hooks: DuelHooks = from_sheet
    follow_ups = staticmethod(duel_moves.follow_ups)

    def oddities(self, table: Table) -> list[str]:
        return checks.oddities(table)

    def modules(self) -> Sequence[Actions]:
        return (*(each.actions for each in _MODULES), *common_moves.MODULES)

    def switch_cards(self, table: Table, play: Play[Player]) -> None:
        play.need(not table.is_duelling, "Finish the duel first.")

    def waiting_for(self, table: Table) -> Player | None:
        reader = running(table)
        return reader.person(reader.waited_for) if reader else table.current

    def actors(self, table: Table) -> Iterator[Option]:
        yield from super().actors(table)
        if duel := table.duel:
            for each in opponents_met(table):
                if duel.holds(each.id):
                    yield Option(each, each.name, each.id, offered=not duel.over)

    def carry_on(self, table: Table, play: Play[Player]) -> None:
        for character in table.players:
            tracks.meet_destiny(play, character)
        if table.is_duelling:
            corrected = play.scope.given.get("path")
            if isinstance(corrected, Reading) and corrected.name == "hand":
                play.has_revealed |= table.dealt  # it may have taken cards from the deck
            with acting(table, play, answers=True):
                pass  # leaving the block resolves whatever the correction set off

    def status(self, table: Table) -> str:
        if reader := running(table):
            return duel_view.status_with_hint(reader)
        hint = " Type guide for the choices." if table.current and gaps(table.current) else ""
        return view.status(table.current) + hint

    def status_for(self, table: Table, seat: Seat) -> str:
        if seat.is_shared:
            return self.status(table)
        if table.is_duelling:
            return duel_view.shared_status(table)
        if seat.is_referee:
            return judge_view.status(table)
        return view.status(table.player(seat.id) if seat.is_player else table.current)

    def is_turn_of(self, table: Table, seat: Seat) -> bool:
        if not (reader := running(table)):
            return False
        duel, waited_for = reader.duel, reader.waited_for
        is_held_up = reader.dying or duel.clash or duel.declared
        if not is_held_up and (offer := owed_by_another(reader, reader.active)):
            waited_for = reader.duelist(offer.owner)
        return seat.id == (waited_for.id if reader.sheet(waited_for) else JUDGE)

    def standing(self, table: Table) -> str:
        if table.duel and table.is_duelling:
            return f"{table.duel.stakes.capitalize()}, turn {table.duel.turns}"
        return counted(len(table.players), "character")

    def readings(self, table: Table) -> Iterable[Reading]:
        return [*readings.readings(table), *duel_readings(table)]

    def sections(self, table: Table, seat: Seat) -> list[Section]:
        sheets, prep = view.party_sections(table), judge_view.sections(table, seat)
        rest = [*sheets, *prep] if seat.is_shared else [*prep, *sheets]
        return [*duel_sections(table, seat), *rest]

    def moves(self, scope: PerfectDrawScope) -> Iterable[ListedMove]:
        duel, sheet = duel_moves.moves(scope), sheet_moves.moves(scope)
        if scope.seat.is_referee:  # a character's moves are on their sheet
            joining = Move(party.join).listed("Add a character", rare=bool(scope.table.players))
            return [*duel, *judge_moves.moves(scope), joining]
        return [*duel, *sheet] if scope.table.is_duelling else [*sheet, *duel]

    def moves_on(self, scope: PerfectDrawScope, thing: str) -> Iterable[ListedMove]:
        parts = (duel_moves, sheet_moves, judge_moves)
        return [each for part in parts for each in part.moves_on(scope, thing)]

    def forecast(self, scope: PerfectDrawScope, action: Callable[..., None]) -> list[Section]:
        from rulesets.perfect_draw.forecasts import forecast

        return forecast(scope, action)

    def in_place_of(self, scope: PerfectDrawScope, action: Callable[..., None]) -> Move | None:
        is_private = action is note and scope.seat.is_referee
        return Move(writings.private_note, text=scope.given["text"]) if is_private else None

    def load_errors(self, table: Table) -> Iterator[str]:
        yield from checks.load_errors(table)
        yield from duel_checks.load_errors(table)


GAME = PerfectDraw()
