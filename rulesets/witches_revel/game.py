"""Witches' Revel, as the rest of Tableside meets it."""

from collections.abc import Iterator, Sequence

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH, Number
from rulesets.core.actions.moves import ListedMove
from rulesets.core.actions.parsing import ACTOR
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.actions.scope import Scope
from rulesets.core.cards import deck_lists
from rulesets.core.common import match
from rulesets.core.common import moves as common_moves
from rulesets.core.game.base import Game
from rulesets.core.table.seats import Seat
from rulesets.core.text import listed
from rulesets.core.view import Section
from rulesets.witches_revel import actions, cards, effects, moves, view
from rulesets.witches_revel.scoring import lanes_won
from rulesets.witches_revel.state import (
    LANES,
    OFFERINGS_TO_SURGE,
    Rules,
    Table,
    Witch,
    new_witch,
)


class WitchesRevel(Game[Table]):
    table_type = Table
    rules_type = Rules
    exportable = cards.BOX

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            effects.actions,
            cards.actions,
            deck_lists.actions,
            match.actions,
            *common_moves.MODULES,
        )

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        witches = [new_witch(f"p{seat}", name) for seat, name in enumerate(names, 1)]
        return Table(rules=rules, players=witches, round=1, turn="p1")

    def waiting_for(self, table: Table) -> Witch:
        return table.active

    def status(self, table: Table) -> str:
        return view.status(table)

    def standing(self, table: Table) -> str:
        return table.with_score("Game over" if table.over else f"Round {table.round}")

    def period(self, table: Table) -> str:
        return f"round {table.round}"

    def sections(self, table: Table, seat: Seat) -> list[Section]:
        return view.sections(table)

    def moves(self, scope: Scope[Table, Witch]) -> Iterator[ListedMove]:
        return moves.moves(scope.table, scope.actor)

    def moves_on(self, scope: Scope[Table, Witch], thing: str) -> Iterator[ListedMove]:
        return moves.moves_on(scope.table, thing)

    def appendices(self) -> list[Section]:
        return cards.BOX.appendix()

    def readings(self, table: Table) -> Iterator[Reading]:
        def give_turn(witch: Witch) -> None:
            table.turn = witch.id
            table.acted = table.kept_open = False

        for witch in table.players:
            yield from _witch_readings(table, witch)
        yield stored(table, "round", Number(1, 9_999, "The round"))
        yield Reading("turn", table.active.name, kind=ACTOR, store=give_turn)
        yield stored(table, "final_turn", SWITCH, name="final-turn")
        yield from table.match_readings()

    def oddities(self, table: Table) -> Iterator[str]:
        for witch in table.players:
            for lane, spot in zip(LANES, witch.lanes, strict=True):
                if len(spot.spells) > 2:
                    yield f"{witch.name}'s lane {lane} has {len(spot.spells)} spells stitched."
                if spot.boosts < 0:
                    yield f"{witch.name}'s lane {lane} has {spot.boosts} +1s."
            if witch.offerings >= OFFERINGS_TO_SURGE:
                yield f"{witch.name} has {witch.offerings} offerings; the fourth starts a Surge."

    def load_errors(self, table: Table) -> Iterator[str]:
        return table.unknown_seats("turn", "last_turn")


def _witch_readings(table: Table, witch: Witch) -> Iterator[Reading]:
    def set_surge(surging: bool) -> None:
        witch.surge_turns = 0
        if surging:
            effects.start_surge(table, witch)

    for field in ("lives", "stamina", "passion", "offerings", "grace"):
        yield stored(witch, field)
    yield Reading("surge", bool(witch.surge_turns), witch, SWITCH, set_surge)
    for lane, spot in zip(LANES, witch.lanes, strict=True):
        for place, spell in enumerate(spot.spells, 1):
            name = f"lane{lane}" + (f".{place}" if spot.is_stitched else "")
            yield stored(spell, "value", Number(0, 999), name=name, owner=witch)
        if spot.spells:
            yield stored(spot, "boosts", name=f"lane{lane}.boosts", owner=witch)
    for counter in witch.counters:
        yield stored(counter, "count", name=counter.name, owner=witch)
    yield Reading("lanes", lanes_won(table, witch), witch)
    yield Reading("power", witch.power, witch)
    yield Reading("ward", view.ward_name(witch), witch)
    yield Reading("fatigued", listed(witch.fatigue) or None, witch)


GAME = WitchesRevel()
