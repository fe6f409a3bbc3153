"""Taking and swapping staples."""

from typing import Any

from rulesets.core.actions.play import Play
from rulesets.perfect_draw.cards.records import Staple
from rulesets.perfect_draw.sheet.abilities import follow_rename
from rulesets.perfect_draw.state.character import PLAYBOOKS, Character

STARTING_STAPLES = 3


def staples_due(character: Character) -> int:
    """A place is kept for the playbook's own."""
    held = len(character.staples) + (character.playbook is None)
    return STARTING_STAPLES + character.times_taken("staple") - held


def is_foreign(character: Character, staple: Staple) -> bool:
    """Whether it is another playbook's."""
    return staple.base in PLAYBOOKS and staple.base != character.playbook


def has_hidden_power_to_take(character: Character) -> bool:
    has_one = any(is_foreign(character, each) for each in character.staples)
    return character.has("hidden-power") and not has_one


def _hold_to_new(play: Play[Any], character: Character, staple: Staple) -> None:
    is_held = any(each.base == staple.base for each in character.staples)
    play.rule(not is_held, f"{character.name} already has the staple {staple.name}.")


def add_staple(play: Play[Any], character: Character, staple: Staple) -> None:
    _hold_to_new(play, character, staple)
    is_allowed = not is_foreign(character, staple) or has_hidden_power_to_take(character)
    play.rule(is_allowed, f"{staple.name} is another playbook's staple.")
    character.staples.append(staple)
    play.announce(f"{character.name} takes the staple {staple.name}.")


def swap_staple(play: Play[Any], character: Character, old: Staple, new: Staple) -> None:
    _hold_to_new(play, character, new)
    play.rule(old.base != character.playbook, f"{old.name} comes with the playbook, and stays.")
    may_be_foreign = is_foreign(character, old) or has_hidden_power_to_take(character)
    is_allowed = may_be_foreign or not is_foreign(character, new)
    play.rule(is_allowed, f"{new.name} is another playbook's staple.")
    is_given_up = character.has("hidden-power") and is_foreign(character, old)
    why = "Hidden Power's staple is swapped only for another playbook's."
    play.rule(not is_given_up or is_foreign(character, new), why)
    character.staples = [new if each is old else each for each in character.staples]
    follow_rename(character, "staples", old.name)
    play.announce(f"{character.name} swaps the staple {old.name} for {new.name}.")
