"""What `get` and `set` reach on a sheet, and what can be wrong with one."""

from collections.abc import Iterator

from rulesets.core.actions.kinds import Number
from rulesets.core.actions.readings import Reading, stored
from rulesets.perfect_draw.cards.effects import faults
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.deck import aces
from rulesets.perfect_draw.state.character import STATS, XP_BOXES, Ability, Character
from rulesets.perfect_draw.state.table import Table

_STAT = Number(-9, 9, "A stat")


def readings(table: Table) -> Iterator[Reading]:
    for character in table.players:
        yield from _readings_of(character)
    last = table.last
    yield Reading("last.total", last.total if last else None)
    yield Reading("last.tier", last.tier if last else None)


def _readings_of(character: Character) -> Iterator[Reading]:
    def set_level(level: int) -> None:
        character.advanced = level - 1

    def set_xp(xp: int) -> None:
        earned, character.xp = divmod(xp, XP_BOXES)
        character.advances += earned

    yield from (stored(character, stat, _STAT) for stat in STATS)
    yield Reading("xp", character.xp, character, Number(0, XP_BOXES, "XP"), set_xp)
    yield Reading("level", character.level, character, Number(1, 99, "A level"), set_level)
    yield stored(character, "advances", Number(0, 99, "The advances"))
    yield stored(character, "forward", Number(-9, 9, "The bonus"), name="next-roll")
    if character.cards_owed:
        yield stored(character, "cards_owed", Number(0, 99, "The cards"), name="cards-owed")
    for ability in character.abilities:
        if track := rules_of(ability).track:
            marks = Number(0, track.most or 99, "The marks")
            yield stored(ability, "marks", marks, name=track_path(ability), owner=character)
    for pile in ("baggage", "abilities", "staples", "cards"):
        yield Reading(pile, len(getattr(character, pile)), character)


def track_path(ability: Ability) -> str:
    """A homebrew ability's name could be that of another reading, so it is filed apart."""
    track = rules_of(ability).track
    return track.what if track and ability.playbook else f"marks.{ability.id}"


def oddities(table: Table) -> Iterator[str]:
    for character in table.players:
        if (count := aces(character.cards)) > character.most_aces:
            yield f"{character.name}'s deck has {count} Aces."


def load_errors(table: Table) -> Iterator[str]:
    for n, character in enumerate(table.players):
        for fault in faults_of(character):
            yield f"players[{n}].{fault}"


def faults_of(character: Character) -> Iterator[str]:
    for n, section in enumerate(character.sections):
        if not section.name.strip():
            yield f"sections[{n}].name: it needs a title"
    for pile in ("cards", "sideboard", "persona_cards", "staples"):
        for n, each in enumerate(getattr(character, pile)):
            if not each.name.strip():
                yield f"{pile}[{n}].name: it needs a name"
            for fault in faults(each.effects):
                yield f"{pile}[{n}].effects: {fault}"
            if pile != "staples" and (each.type == "invocation") != (each.strength is None):
                yield f"{pile}[{n}].strength: warriors and items have one, and invocations none"
