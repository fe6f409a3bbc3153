"""Divergence Mechanism, as the rest of Tableside meets it."""

from collections.abc import Callable, Iterator, Sequence

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH
from rulesets.core.actions.moves import ListedMove
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards.pack import all_shown, shown
from rulesets.core.common import moves as common_moves
from rulesets.core.common import party
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import Player
from rulesets.core.view import Section, View
from rulesets.divergence import (
    actions,
    building,
    damage,
    effects,
    moves,
    questions,
    sheet,
    thing_moves,
    trumps,
    view,
)
from rulesets.divergence.arguments import CharacterScope
from rulesets.divergence.exportable import Characters
from rulesets.divergence.state import (
    STAT_SUITS,
    SWAPS,
    Character,
    Result,
    Rules,
    Table,
    may_leave,
)


class Divergence(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = "gm"
    exportable = Characters()

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            damage.actions,
            effects.actions,
            trumps.actions,
            building.actions,
            questions.actions,
            sheet.actions,
            party.actions,
            *common_moves.MODULES,
        )

    def set_up(self, table: Table, play: Play[Player]) -> None:
        for character in table.players:
            table.welcome(character, play)

    def waiting_for(self, table: Table) -> Character | None:
        return table.active

    def actors(self, table: Table) -> list[Option]:
        return [Option(each, each.name, each.id, offered=not each.away) for each in table.players]

    def status(self, table: Table) -> str:
        return view.status(table, table.active)

    def standing(self, table: Table) -> str:
        return f"Party of {len(table.present)}" + (", in combat" if table.combat else "")

    def sections(self, table: Table, seat: Seat) -> list[Section]:
        return view.sections(table, seat)

    def view(self, table: Table, seat: Seat = SHARED) -> View:
        """There are no turns, so a player's status is that of their own character."""
        whole = super().view(table, seat)
        if seat.is_player:
            whole.status = view.status(table, table.player(seat.id))
        return whole

    def moves(self, scope: CharacterScope) -> Iterator[ListedMove]:
        return moves.moves(scope)

    def moves_on(self, scope: CharacterScope, thing: str) -> Iterator[ListedMove]:
        return thing_moves.moves_on(scope, thing)

    def follow_ups(self, scope: CharacterScope, made: Callable[..., None]) -> Iterator[ListedMove]:
        if made is building.swap and scope.actor:
            yield from moves.next_swap(scope.table, scope.actor)

    def readings(self, table: Table) -> Iterator[Reading]:
        for character in table.players:
            yield from _character_readings(character)
        last = table.last or Result()
        for field in ("value", "success", "extra", "points", "level"):
            yield Reading(f"last.{field}", getattr(last, field) if table.last else None)
        yield Reading("last.cards", all_shown(last.cards) or None)
        yield stored(table, "combat", SWITCH)

    def oddities(self, table: Table) -> Iterator[str]:
        for character in table.players:
            if len(character.swaps) > SWAPS:
                yield f"{character.name} has {len(character.swaps)} swaps, not {SWAPS}."
            for swap in character.swaps:
                if not may_leave(swap.out, table.rules):
                    yield f"{character.name} has swapped out {shown(swap.out)}."
            if character.tapped > character.protection:
                yield f"{character.name} has more Protection cards tapped than owned."

    def load_errors(self, table: Table) -> Iterator[str]:
        for index, character in enumerate(table.players):
            yield from (f"players[{index}].{fault}" for fault in character.load_errors())


def _character_readings(character: Character) -> Iterator[Reading]:
    for stat in STAT_SUITS:
        yield stored(character, stat, sheet.SCORE)
    yield stored(character, "points")
    yield stored(character, "protection", sheet.PROTECTION)
    yield stored(character, "tapped", sheet.PROTECTION)
    for pile, cards in character.piles.items():
        yield Reading(pile, len(cards), character)
    yield Reading("swaps", len(character.swaps), character)
    for skill in character.skills:
        yield stored(skill, "cards", sheet.SKILL, name=f"skill.{skill.name}", owner=character)


GAME = Divergence()
