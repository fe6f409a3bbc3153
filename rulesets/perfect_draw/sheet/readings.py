"""A sheet's numbers, for `get` and `set`."""

from collections.abc import Iterator

from rulesets.core.actions.kinds import Number
from rulesets.core.actions.readings import Reading, stored
from rulesets.perfect_draw.sheet.content import rules_of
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
    """The reading of an ability's marks. Homebrew gets a prefix, so that its name cannot clash."""
    track = rules_of(ability).track
    return track.what if track and ability.playbook else f"marks.{ability.id}"
