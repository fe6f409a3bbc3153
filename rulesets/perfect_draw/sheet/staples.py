"""Taking and swapping staples."""

from collections.abc import Iterator

from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards import content as card_content
from rulesets.perfect_draw.cards.records import Staple
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.sheet.arguments import character_in, published_staples
from rulesets.perfect_draw.state.character import PLAYBOOKS, Character
from rulesets.perfect_draw.state.table import PerfectDrawScope

STARTING_STAPLES = 3


def staples_due(character: Character) -> int:
    """How many staples are still to be taken. One place is kept for the playbook's own."""
    held = len(character.staples) + (character.playbook is None)
    return STARTING_STAPLES + character.times_taken("staple") - held


def is_foreign(character: Character, staple: Staple) -> bool:
    """Whether it is another playbook's."""
    return staple.base in PLAYBOOKS and staple.base != character.playbook


def has_hidden_power_to_take(character: Character) -> bool:
    has_one = any(is_foreign(character, each) for each in character.staples)
    return character.has("hidden-power") and not has_one


def choosable(character: Character, old: Staple | None = None) -> list[Staple]:
    """What could be added, or take the place of `old`."""
    held = [each.base for each in character.staples]
    free = (each for each in card_content.staples().values() if each.base not in held)
    return [each for each in free if not _objection(character, each, old)]


def replacement_for(argument: str) -> Pick:
    """Offers what could replace the staple that this argument names, once it is given."""

    def options(scope: PerfectDrawScope) -> Iterator[Option]:
        character, old = character_in(scope), scope.given.get(argument)
        for option in published_staples(scope):
            option.offered &= bool(old) and not _objection(character, option.value, old)
            yield option

    return Pick("staple", options)


def _objection(character: Character, new: Staple, old: Staple | None) -> str:
    if old and old.base == character.playbook:
        return f"{old.name} comes with the playbook, and stays."
    is_old_foreign = old is not None and is_foreign(character, old)
    if is_foreign(character, new):
        is_allowed = is_old_foreign or has_hidden_power_to_take(character)
        return "" if is_allowed else f"{new.name} is another playbook's staple."
    if is_old_foreign and character.has("hidden-power"):
        return "Hidden Power's staple is swapped only for another playbook's."
    return ""


def _check_choosable(
    play: Play[Player], character: Character, staple: Staple, old: Staple | None = None
) -> None:
    is_held = any(each.base == staple.base for each in character.staples)
    play.rule(not is_held, f"{character.name} already has the staple {staple.name}.")
    objection = _objection(character, staple, old)
    play.rule(not objection, objection)


def add_staple(play: Play[Player], character: Character, staple: Staple) -> None:
    _check_choosable(play, character, staple)
    character.staples.append(staple)
    play.announce(f"{character.name} takes the staple {staple.name}.")


def swap_staple(play: Play[Player], character: Character, old: Staple, new: Staple) -> None:
    _check_choosable(play, character, new, old)
    character.staples = [new if each is old else each for each in character.staples]
    follow_rename(character, "staples", old.name)
    play.announce(f"{character.name} swaps the staple {old.name} for {new.name}.")
