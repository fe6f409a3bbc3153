"""What the events in play, and the effects that cards have left, forbid."""

from collections.abc import Iterator
from typing import TypeVar

from rulesets.core.actions.play import Play
from rulesets.core.text import signed
from rulesets.fight.cards import BOX, traits
from rulesets.fight.state import Deed, Event, Fighter, Lasting, Table
from rulesets.fight.text import meanings as m
from rulesets.fight.text.context import Context, hits_shown

T = TypeVar("T")
_BY_TEXT, _BY_HAND = "card text", "no card text"


def follows_text(play: Play[Fighter]) -> bool:
    """False for a step saved before cards were carried out, whose effects are later steps."""
    memo = play.scope.memo
    if _BY_TEXT not in memo:
        memo[_BY_TEXT] = play.follows_new_rule(_BY_TEXT, _BY_HAND)
    return bool(memo[_BY_TEXT])


def traits_in_play(table: Table, kind: type[T]) -> Iterator[tuple[Context, Event, T]]:
    """The traits of this kind on the events in play."""
    for owner in table.players:
        for event in owner.events:
            for trait in traits(BOX.find(table, event.name), kind):
                yield Context(table, owner, event), event, trait


def why_banned(table: Table, fighter: Fighter, *deeds: Deed) -> str:
    for effect in fighter.lasting:
        if effect.forbids in deeds and not effect.starts_in:
            return f"{effect.card} means that {fighter.name} cannot {FORBIDDEN[effect.forbids]}."
    for context, event, ban in traits_in_play(table, m.Forbids):
        if (
            ban.deed in deeds
            and context.speaks_of(ban.who, fighter)
            and context.meets(ban.conditions)
        ):
            return f"{event.name} means that {fighter.name} cannot {FORBIDDEN[ban.deed]}."
    return ""


def why_no_step(table: Table, fighter: Fighter, direction: int) -> str:
    if direction > 0:
        for _, event, limit in traits_in_play(table, m.Farthest):
            if table.distance >= limit.distance:
                return f"{event.name} keeps the distance to {limit.distance}."
    return why_banned(table, fighter, "step", "away" if direction > 0 else "closer")


def obey(play: Play[Fighter], reason: str) -> None:
    """`reason` is why card text forbids the move, or nothing."""
    play.rule(not (reason and follows_text(play)), reason)


FORBIDDEN: dict[Deed | None, str] = {
    "place": "place a card",
    "focus": "focus",
    "unleash": "unleash anything",
    "fire": "fire a maneuver",
    "attack": "attack",
    "grapple": "grapple",
    "basic attack": "make a basic attack",
    "hit": "hit",
    "step": "step",
    "closer": "step closer",
    "away": "step away",
    "block": "block",
    "modifier": "play a modifier",
    "event": "play an event",
    "draw": "draw",
    "heal": "regain health",
}


def lasting_shown(effect: Lasting) -> str:
    hit = f"{'the next' if effect.is_for_one_hit else 'each'} {hits_shown(effect.hits)}"
    what = (
        f"{signed(effect.dealt)} on {hit}" if effect.dealt else f"{signed(effect.taken)} from {hit}"
    )
    what = f"cannot {FORBIDDEN[effect.forbids]}" if effect.forbids else what
    when = " next turn" if effect.starts_in else " this turn" if effect.ends_in == 1 else ""
    return f"{what}{when} ({effect.card})"
