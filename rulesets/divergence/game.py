"""The `Game` for Divergence Mechanism."""

from collections.abc import Callable, Iterator, Sequence

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH, Number
from rulesets.core.actions.moves import ListedMove
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.cards.pack import all_shown, shown
from rulesets.core.common import dealing, party
from rulesets.core.common import moves as common_moves
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import fold, named
from rulesets.divergence import (
    actions,
    aims,
    building,
    builds,
    combat,
    combat_view,
    damage,
    draw_moves,
    effects,
    piles,
    questions,
    sheet,
    status,
    thing_moves,
    trumps,
    view,
)
from rulesets.divergence.arguments import STRENGTH, TRAUMA
from rulesets.divergence.exportable import Characters
from rulesets.divergence.forecasts import forecast
from rulesets.divergence.house_rules import Rules
from rulesets.divergence.moves import moves
from rulesets.divergence.state import (
    MOST_HEALTH,
    STAT_SUITS,
    SWAPS,
    Character,
    DivergenceScope,
    Result,
    Table,
    may_leave,
)


class Divergence(party.PartyGame[Table]):
    table_type = Table
    rules_type = Rules
    referee = "gm"
    exportable = Characters()

    switch_cards = staticmethod(piles.switch_cards)
    sections = staticmethod(view.sections)
    moves = staticmethod(moves)
    moves_on = staticmethod(thing_moves.moves_on)
    forecast = staticmethod(forecast)

    def modules(self) -> Sequence[Actions]:
        return (
            actions.actions,
            damage.actions,
            combat.actions,
            effects.actions,
            trumps.actions,
            building.actions,
            aims.actions,
            questions.actions,
            builds.actions,
            sheet.actions,
            party.actions,
            dealing.actions,
            *common_moves.MODULES,
        )

    def set_up(self, table: Table, play: Play[Player]) -> None:
        for character in table.players:
            table.welcome(character, play)

    def carry_on(self, table: Table, play: Play[Player]) -> None:
        combat.carry_on(table)

    def waiting_for(self, table: Table) -> Character | None:
        return table.active

    def actors(self, table: Table) -> list[Option]:
        return [Option(each, each.name, each.id, offered=not each.away) for each in table.players]

    def status(self, table: Table) -> str:
        return status.of_table(table, table.active)

    def standing(self, table: Table) -> str:
        fight = f", in combat, round {table.round}" if table.combat else ""
        return f"Party of {len(table.present)}{fight}"

    def status_for(self, table: Table, seat: Seat) -> str:
        """There are no turns, so a player's status is that of their own character."""
        if seat.is_player:
            return status.of_player(table, table.player(seat.id))
        return status.of_referee(table) if seat.is_referee else self.status(table)

    def is_turn_of(self, table: Table, seat: Seat) -> bool:
        own = table.player(seat.id) if seat.is_player else None
        return bool(own and (own.draw or status.duties(table, own)))

    def follow_ups(self, scope: DivergenceScope, made: Callable[..., None]) -> Iterator[ListedMove]:
        if made in (actions.draw, actions.play_) and not (scope.actor and scope.actor.draw):
            for each in scope.table.present:  # the line may have named another character
                if each.last and each.last.result == scope.table.last:
                    yield from draw_moves.consequence(each)

    def readings(self, table: Table) -> Iterator[Reading]:
        for character in table.players:
            yield from _character_readings(character)
        last = table.last or Result()
        for field in ("value", "success", "extra", "points", "level", "damage"):
            yield Reading(f"last.{field}", getattr(last, field) if table.last else None)
        yield Reading("last.cards", all_shown(last.cards) or None)
        yield stored(table, "combat", SWITCH)
        yield from _combat_readings(table)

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
        for key, foes in (("foes", table.foes), ("ready_foes", table.ready_foes)):
            for index, foe in enumerate(foes):
                if not fold(foe.name) or named(foes, foe.name) is not foe:
                    yield f"{key}[{index}].name: each needs a name of its own"
                if foe.target and table.person_in(foe.target) is None:
                    yield f"{key}[{index}].target: nobody has that seat"


def _combat_readings(table: Table) -> Iterator[Reading]:
    def set_round(number: int) -> None:
        table.rounds_done = number - 1

    if table.combat:
        yield Reading("round", table.round, kind=Number(1, 9_999, "The round"), store=set_round)
    else:
        yield Reading("round", None, why_fixed="There is no fight, so there are no rounds.")
    kinds = {"health": Number(0, MOST_HEALTH, "The health"), "strength": STRENGTH, "trauma": TRAUMA}
    for foe in table.foes:
        name = combat_view.reading_name(table, foe)
        yield from (stored(foe, key, kind, name=f"{name}.{key}") for key, kind in kinds.items())


def _character_readings(character: Character) -> Iterator[Reading]:
    for stat in STAT_SUITS:
        yield stored(character, stat, sheet.SCORE)
    yield stored(character, "points")
    yield stored(character, "protection", sheet.PROTECTION)
    yield stored(character, "tapped", sheet.PROTECTION)
    for pile, cards in character.piles.items():
        yield Reading(pile, len(cards), character)
    yield Reading("swaps", len(character.swaps), character)
    yield Reading("acted", character.acted, character)
    for weapon in character.weapons:
        yield stored(weapon, "trauma", sheet.WEAPON, name=f"weapon.{weapon.name}", owner=character)
    for skill in character.skills:
        yield stored(skill, "cards", sheet.SKILL, name=f"skill.{skill.name}", owner=character)


GAME = Divergence()
