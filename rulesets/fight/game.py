"""The `Game` for Fight!"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH, Number
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.parsing import ACTOR
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards import deck_lists, own_decks, piles
from rulesets.core.common import dealing, match
from rulesets.core.common import moves as common_moves
from rulesets.core.game.base import ShortGame
from rulesets.core.table.state import Player
from rulesets.fight import actions, answers, cards, choices, effects, from_hand, moves, view
from rulesets.fight.state import (
    ADJACENT,
    OPENING_HAND,
    SECTIONS,
    Fighter,
    FightScope,
    Rules,
    Slot,
    Table,
)


class Fight(own_decks.DeckGame[Table]):
    table_type = Table
    rules_type = Rules
    exportable = cards.BOX
    short_game = ShortGame("25 health each", ["health=25"])

    status = staticmethod(view.status)
    status_for = staticmethod(view.status_for)
    sections = staticmethod(view.sections)
    moves_on = staticmethod(moves.moves_on)

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            answers.actions,
            from_hand.actions,
            choices.actions,
            effects.actions,
            cards.actions,
            own_decks.actions,
            deck_lists.actions,
            match.actions,
            dealing.actions,
            *common_moves.MODULES,
        )

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        fighters = [Fighter(id=f"p{seat}", name=name) for seat, name in enumerate(names, 1)]
        table = Table(rules=rules, players=fighters, starter="p1", turn="p1")
        table.lay_out_bout(fighters[0])
        return table

    def deal(self, table: Table, play: Play[Player], holder: Fighter) -> None:
        piles.draw(play, holder, OPENING_HAND)

    def has_begun(self, table: Table, holder: Fighter) -> bool:
        return holder.has_begun

    def face_down(self, table: Table, holder: Fighter) -> list[str]:
        named = (slot for slot in holder.slots if slot.name)
        return [f"{slot.label} is {view.card_shown(table, slot.name)}." for slot in named]

    def waiting_for(self, table: Table) -> Fighter:
        return table.waited_for

    def standing(self, table: Table) -> str:
        return table.with_score(f"Bout {table.bout}" + (" over" if table.over else ""))

    def public_part(self, move: Move) -> Move | None:
        if move.action.function not in (actions.place, effects.lay):
            return None
        public = Move(move.action, section=move.arguments["section"].text).by(move.actor).asking()
        return public.forced() if move.is_forced else public

    def moves(self, scope: FightScope) -> Iterator[ListedMove]:
        return moves.moves(scope, scope.actor)

    def readings(self, table: Table) -> Iterator[Reading]:
        for fighter in table.players:
            yield from _fighter_readings(fighter)
        yield stored(table, "distance", Number(ADJACENT, 999, "The distance"))
        if table.hit and table.hit.landed:
            yield replace(stored(table.hit, "distraction"), keeper=table.attacker)
        else:
            yield Reading("distraction", 0)
        yield Reading("turn", table.active.name, kind=ACTOR, store=partial(_correct_turn, table))
        yield stored(table, "bout", Number(1, 9_999, "The bout"))
        yield from table.match_readings()

    def oddities(self, table: Table) -> Iterator[str]:
        for fighter in table.players:
            if not fighter.health and not table.over:
                yield f"{fighter.name} has no health left. The winner can type knockout."

    def load_errors(self, table: Table) -> Iterator[str]:
        yield from table.unknown_seats("turn", "starter")
        if table.hit and table.hit.by not in (fighter.id for fighter in table.players):
            yield "hit.by: must be the id of a player"
        seats = [fighter.id for fighter in table.players]
        if any(task.by not in seats or task.subject not in ("", *seats) for task in table.tasks):
            yield "tasks: by and subject must be ids of players"
        if table.question and not (table.question.to in seats and table.tasks):
            yield "question: must be to a player, and needs a task"
        if table.hit and table.hit.is_changing and not (table.question or table.over):
            yield "hit.is_changing: needs a question"
        for n, fighter in enumerate(table.players):
            if fighter.pool < 0:
                yield f"players[{n}].concentration: less than is on the sections and cards"
            labels, keys = {s.label for s in fighter.slots}, {s.key for s in fighter.slots}
            if not len(labels) == len(keys) == len(fighter.slots):
                yield f"players[{n}].slots: two cards have the same key or number"


def _fighter_readings(fighter: Fighter) -> Iterator[Reading]:
    pool = fighter.pool

    def from_pool(held: int) -> Number:
        """A correction moves counters to or from the pool, so it can take no more than is there."""
        return Number(0, held + pool, f"With {pool} in the pool, it")

    yield stored(fighter, "health")
    yield Reading("pool", pool, fighter)
    for section in SECTIONS:
        yield stored(fighter, section, from_pool(fighter.counters_in(section)))
    for slot in fighter.slots:
        kind, name = from_pool(slot.concentration), f"{slot.label}.concentration"
        yield stored(slot, "concentration", kind, name=name, owner=fighter)
        yield Reading(f"{slot.label}.time", slot.time, fighter, _TIME, partial(_correct_time, slot))
        yield Reading(f"{slot.label}.held", bool(slot.cap), fighter, SWITCH, partial(_hold, slot))
    invested = fighter.concentration - pool
    yield stored(fighter, "concentration", Number(invested, max(99, invested), "The total"))


def _correct_turn(table: Table, fighter: Fighter) -> None:
    if fighter is not table.active:  # or the turn would start again, and add its Time twice
        table.give_turn(fighter)


def _correct_time(slot: Slot, time: int) -> None:
    slot.time, slot.setbacks = time, []


def _hold(slot: Slot, is_held: bool) -> None:
    slot.cap = (slot.cap or slot.time) * is_held


_TIME = Number(0, 999, "The Time")
GAME = Fight()
