"""The `Game` for Witches' Revel."""

from collections.abc import Iterator, Sequence

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH, Number
from rulesets.core.actions.parsing import ACTOR
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards import deck_lists, own_decks, piles
from rulesets.core.common import dealing, match
from rulesets.core.common import moves as common_moves
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.witches_revel import actions, cards, changes, choices, effects, turns, view
from rulesets.witches_revel.moves import follow_ups, moves, moves_on
from rulesets.witches_revel.scoring import lanes_won
from rulesets.witches_revel.state import (
    LANES,
    OFFERINGS_TO_SURGE,
    OPENING_HAND,
    Rules,
    Table,
    Witch,
    new_witch,
)


class WitchesRevel(own_decks.DeckGame[Table]):
    table_type = Table
    rules_type = Rules
    exportable = cards.BOX

    carry_on = staticmethod(turns.carry_on)
    status = staticmethod(view.status)
    status_for = staticmethod(view.status_for)
    sections = staticmethod(view.sections)
    moves = staticmethod(moves)
    moves_on = staticmethod(moves_on)
    follow_ups = staticmethod(follow_ups)

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            choices.actions,
            effects.actions,
            own_decks.actions,
            cards.actions,
            deck_lists.actions,
            match.actions,
            dealing.actions,
            *common_moves.MODULES,
        )

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        witches = [new_witch(f"p{seat}", name) for seat, name in enumerate(names, 1)]
        return Table(rules=rules, players=witches, round=1, turn="p1", reads_text=True)

    def set_up(self, table: Table, play: Play[Player]) -> None:
        for witch in table.players:
            turns.open_game(table, play, witch)
        turns.carry_on(table, play)

    def deck_brought(self, table: Table, play: Play[Player], holder: Witch) -> None:
        if not (table.dealt or table.over):
            self._open_for(table, play, holder)

    def deal(self, table: Table, play: Play[Player], holder: Witch) -> None:
        changes.fit_life_pile(table, play, holder)
        has_drawn = holder is table.active and table.last_turn and table.stage != "starting"
        piles.draw(play, holder, OPENING_HAND + bool(has_drawn))
        if all(each.draw_pile or each.hand for each in table.players):
            self._open_for(table, play, holder)

    def _open_for(self, table: Table, play: Play[Player], witch: Witch) -> None:
        if not self.has_begun(table, witch):
            turns.open_game(table, play, witch)
        turns.carry_on(table, play)

    def has_begun(self, table: Table, holder: Witch) -> bool:
        return table.has_begun(holder)

    def waiting_for(self, table: Table) -> Witch:
        return table.player(table.question.to) if table.question else table.active

    def standing(self, table: Table) -> str:
        return table.with_score("Game over" if table.over else f"Round {table.round}")

    def period(self, table: Table) -> str:
        return f"round {table.round}"

    def readings(self, table: Table) -> Iterator[Reading]:
        def give_turn(witch: Witch) -> None:
            table.turn = witch.id
            table.forget_turn()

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
        yield from table.unknown_seats("turn", "last_turn")
        seats, question = [witch.id for witch in table.players], table.question
        places = [place for task in table.tasks for place in (task.place, *task.it)]
        if any(place.witch not in seats for place in places):
            yield f"tasks: a place's witch must be {listed(seats, 'or')}"
        if question and question.to not in seats:
            yield f"question.witch: must be {listed(seats, 'or')}"
        if question and not (question.answers or question.is_from_hand):
            yield "question.answers: must not be empty"


def _witch_readings(table: Table, witch: Witch) -> Iterator[Reading]:
    def set_surge(surging: bool) -> None:
        witch.surge_turns = 0
        if surging:
            changes.start_surge(table, witch)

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
    yield Reading("deck", witch.deck or None, witch)
    yield Reading("fatigued", listed(witch.fatigue) or None, witch)


GAME = WitchesRevel()
