"""Divergence Mechanism, as the rest of Tableside meets it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from rulesets.core import party
from rulesets.core.actions import Actions
from rulesets.core.cards import all_shown, in_order, shown
from rulesets.core.game import Game
from rulesets.core.kinds import SWITCH, Number, Option
from rulesets.core.play import Play
from rulesets.core.portable import Portable
from rulesets.core.readings import Reading, stored
from rulesets.core.table import MOST_PLAYERS
from rulesets.core.text import one_line
from rulesets.core.view import Section, View
from rulesets.divergence import actions, building, sheet, trumps, view
from rulesets.divergence.state import (
    MOST_DRAWN,
    STAT_SUITS,
    SWAPS,
    Character,
    Result,
    Rules,
    Table,
    may_leave,
)

_everywhere = Actions()
_everywhere.shortcut("j", "join ", "Join")
_SKILL = Number(1, MOST_DRAWN, "A skill")


class Characters(Portable[Table, Character]):
    noun = "character"
    piece_type = Character

    def pieces(self, table: Table) -> Iterator[Option]:
        for each in table.players:
            yield Option(replace(each, deck=in_order(each.deck)), each.name, each.id)

    def add(self, table: Table, play: Play[Any], piece: Character) -> None:
        piece.name = one_line(piece.name)
        play.need(piece.name, "character.name: a character needs a name.")
        if not any(piece.piles.values()):
            piece.deck = list(piece.cards)
        for fault in piece.contradictions():
            play.need(False, f"character.{fault}.")
        party.admit(table, play, piece)
        table.welcome(piece, play)

    def sheet(self, table: Table, piece: Character) -> View:
        return view.sheet(table, piece)


class Divergence(Game[Table]):
    table_type = Table
    rules_type = Rules
    modules = (
        actions.actions,
        trumps.actions,
        building.actions,
        sheet.actions,
        party.actions,
        _everywhere,
    )
    fewest_players = 0
    most_players = MOST_PLAYERS
    has_starter = False
    can_deal = True
    portable = Characters()

    def new_table(self, names: Sequence[str], rules: Rules) -> Table:
        table = Table(rules=rules, players=[])
        for name in names:
            table.seat(table.new_member(name))
        return table

    def set_up(self, table: Table, play: Play[Any]) -> None:
        for character in table.players:
            table.welcome(character, play)

    def waiting_for(self, table: Table) -> Character | None:
        return table.active

    def seats(self, table: Table) -> list[Option]:
        return [Option(each, each.name, each.id, offered=not each.away) for each in table.players]

    def status(self, table: Table) -> str:
        return view.status(table, table.active)

    def standing(self, table: Table) -> str:
        return f"Party of {len(table.present)}" + ", in combat" * table.combat

    def sections(self, table: Table, viewer: str) -> list[Section]:
        return view.sections(table)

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

    def contradictions(self, table: Table) -> Iterator[str]:
        for index, character in enumerate(table.players):
            yield from (f"players[{index}].{fault}" for fault in character.contradictions())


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
        yield stored(skill, "cards", _SKILL, name=f"skill.{skill.name}", owner=character)


GAME = Divergence()
