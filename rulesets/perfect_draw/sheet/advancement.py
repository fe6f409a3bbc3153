"""XP, and the advancements that it buys."""

from collections.abc import Iterator
from typing import Annotated, Any

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import counted, signed
from rulesets.perfect_draw.sheet.abilities import learn
from rulesets.perfect_draw.sheet.arguments import ABILITY, NOTHING, STAPLE, STAT, character_in
from rulesets.perfect_draw.sheet.content import Advancement, growth
from rulesets.perfect_draw.sheet.staples import add_staple
from rulesets.perfect_draw.state.character import XP_BOXES, Character
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table, sheet_of

actions = Actions(page="sheet")

ADVANCES_BEFORE_MAJOR = 3
_DETAILS: dict[str, Kind] = {"stat": STAT, "ability": ABILITY, "staple": STAPLE}
_SORTS = [
    Option("stat", "stat", hint="+1 to a stat"),
    Option("ability", "ability", hint="from your playbook or another"),
    Option("staple", "staple", hint="a new staple"),
    Option("ace", "ace", hint="major: another Ace"),
    Option("retire", "retire", hint="major: reach your last goal"),
]


def gain_xp(play: Play[Player], character: Character, count: int) -> None:
    advances, character.xp = divmod(character.xp + count, XP_BOXES)
    if advances:
        gain_advances(play, character, advances)
    else:
        play.say(f"{character.name} has {character.xp} XP of {XP_BOXES}.")


def gain_advances(play: Play[Player], character: Character, count: int) -> None:
    character.advances += count
    play.announce(f"{character.name} earns {counted(count, 'advance')}.")


def times_left(character: Character, advancement: Advancement, major: bool) -> int:
    allowed = advancement.major_times if major else advancement.times
    return allowed - character.taken.count(advancement.taken_as(major))


def may_take_major(character: Character) -> bool:
    return character.advanced >= ADVANCES_BEFORE_MAJOR


def open_picks(character: Character, with_major: bool) -> Iterator[tuple[Advancement, bool]]:
    """Each advancement that can still be taken, and whether it would be a major one."""
    for is_major in (False, True) if with_major else (False,):
        for each in growth().advancement:
            if times_left(character, each, is_major) > 0:
                yield each, is_major


@actions.action(label="Mark XP")
def xp(
    table: Table, play: Play[Player], count: Annotated[int, Number(1, 9, "The XP"), Asked("XP")] = 1
) -> None:
    """Mark XP. Three make an advance."""
    gain_xp(play, sheet_of(table, play), count)


def _detail(scope: PerfectDrawScope) -> Kind:
    return _DETAILS.get(scope.given["sort"], NOTHING)


@actions.action(label="Spend an advance")
def advance(
    table: Table,
    play: Play[Player],
    sort: Annotated[str, Pick("advancement", _SORTS), Asked("Advancement")],
    which: Annotated[
        Any, Depends(_detail), Asked(lambda scope: scope.given["sort"].capitalize())
    ] = None,
    *,
    major: Annotated[
        bool, Asked("From the major list", when=lambda scope: may_take_major(character_in(scope)))
    ] = False,
) -> None:
    """Spend an advance on a stat, ability or staple.

    After three, major opens the major list, with ace and retire.
    """
    character = sheet_of(table, play)
    play.rule(character.advances, f"{character.name} has no advance to spend.")
    play.need(which or sort not in _DETAILS, f"Which {sort}?", "which")
    is_foreign = sort == "ability" and which.playbook != character.playbook
    advancement = next(a for a in growth().advancement if a.id == "other-" * is_foreign + sort)
    major = major or not advancement.times
    is_ready = not major or may_take_major(character)
    play.rule(is_ready, f"Major advancements open after {ADVANCES_BEFORE_MAJOR} advances.")
    is_left_as_major = not major and times_left(character, advancement, major=True) > 0
    play.rule(
        times_left(character, advancement, major) > 0,
        f"No {'major ' if major else ''}pick is left for: {advancement.text}."
        + (" It is on the major list too." if is_left_as_major else ""),
    )
    character.advances = max(0, character.advances - 1)
    character.advanced += 1
    character.taken.append(advancement.taken_as(major))
    play.announce(f"{character.name} reaches level {character.level}.")
    if sort == "stat":
        setattr(character, which, character.stat(which) + 1)
        play.announce(f"{which.capitalize()} is now {signed(character.stat(which))}.")
    elif sort == "ability":
        learn(play, character, which)
    elif sort == "staple":
        add_staple(play, character, which)
    elif sort == "ace":
        play.announce(f"{character.name} may make another Ace.")
    else:
        table.release(character, play)
        character.away = True
        play.announce(f"{character.name} reaches their last goal, and retires.")
