"""What cards do. Either witch may record these at any time, and the turn stays open."""

import re
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option, known_name
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import Scope
from rulesets.core.common.actions import NewName
from rulesets.core.text import fold
from rulesets.witches_revel.actions import LANE, Lane
from rulesets.witches_revel.scoring import totals
from rulesets.witches_revel.state import (
    OFFERINGS_TO_SURGE,
    PASSION_THRESHOLD,
    Counter,
    Spot,
    Table,
    Witch,
)

actions = Actions()

_RESOURCES = [
    Option("passion", "passion", title="Passion"),
    Option("offering", "offering", aliases=("offerings",), title="Offerings"),
    Option("grace", "grace", title="Grace"),
    Option("stamina", "stamina", title="Stamina"),
    Option("life", "life", aliases=("lives",), title="Lives"),
]
_FIELDS = {"offering": "offerings", "life": "lives"}
_TAKEN_NAMES = {"lanes", "power", "surge", "wins", "ward", "fatigued"} | {
    name for option in _RESOURCES for name in (option.label, *option.aliases)
}


def _resources(scope: Scope[Table, Witch]) -> list[Option]:
    return _RESOURCES + [Option(counter, counter.name) for counter in scope.actor.counters]


Resource = Annotated[str | Counter, Pick("resource", _resources), Asked("What")]
Amount = Annotated[int, Number(1, 999, "The amount"), Asked("How many")]
Boost = Annotated[int, Number(-99, 99), Asked("+1s added", "A negative number takes them off.")]
LaneOrWard = Annotated[
    int | str,
    Either(LANE, Pick("spot", [Option("ward", "ward", key="w")])),
    Asked("Lane", "Give 1 to 4 for a spell, or ward for your ward."),
]
_SIDES = {"mine": "Mine", "theirs": "My opponent's", "both": "Both witches'"}
Side = Annotated[
    str,
    Pick("side", [Option(side, side, title=title) for side, title in _SIDES.items()]),
    Asked("Whose spells"),
]


def _is_counted(scope: Scope[Table, Witch]) -> bool:
    return bool(known_name(scope.given["name"], (each.name for each in scope.actor.counters)))


@actions.action(key="b")
def boost(table: Table, play: Play[Witch], lane: Lane, amount: Boost = 1) -> None:
    """Put +1s on your spell in a lane. A negative number takes them off."""
    witch, spot = play.actor, _spell_in(table, play, lane)
    play.need(amount, "A boost of 0 changes nothing.")
    play.rule(amount > 0 or spot.boosts >= -amount, f"That spell has only {spot.boosts} +1s.")
    spot.boosts += amount
    play.say(f"{witch.name}'s lane {lane} gets {amount:+}: {totals(table, spot)}.")


@actions.action(key="x")
def discard(table: Table, play: Play[Witch], lane: LaneOrWard) -> None:
    """Discard your spell in a lane, or your ward."""
    witch = play.actor
    if isinstance(lane, int):
        _spell_in(table, play, lane)
        witch.put(lane, Spot())
        play.say(f"{witch.name}'s spell in lane {lane} is discarded.")
    else:
        table.need_unfinished(play)
        play.need(witch.ward is not None, f"{witch.name} has no ward in play.")
        witch.ward = None
        play.say(f"{witch.name}'s ward is discarded.")


@actions.action(key="m")
def move(
    table: Table,
    play: Play[Witch],
    lane: Annotated[Lane, Asked("From lane")],
    to: Annotated[Lane, Asked("To lane")],
) -> None:
    """Move your spell to another lane. If one is there already, they change places."""
    witch, spot = play.actor, _spell_in(table, play, lane)
    play.need(lane != to, f"That spell is already in lane {to}.")
    other = witch.spot(to)
    witch.put(lane, other)
    witch.put(to, spot)
    if other.spells:
        play.say(f"{witch.name}'s spells in lanes {lane} and {to} change places.")
    else:
        play.say(f"{witch.name}'s spell moves from lane {lane} to lane {to}.")


@actions.action(key="C", label="Clear board")
def clear(table: Table, play: Play[Witch], side: Side = "both") -> None:
    """Discard every spell on the board, or on one side of it."""
    table.need_unfinished(play)
    sides = {"mine": [play.actor], "theirs": [table.opponent(play.actor)], "both": table.players}
    for witch in sides[side]:
        if play.actor is not table.active:  # in her own turn, it is her card's effect
            play.need_own(witch)
        witch.clear_lanes()
    whose = "Every spell" if side == "both" else f"Every spell of {sides[side][0].name}'s"
    play.say(f"{whose} is discarded.")


@actions.action(key="a", label="Gain")
def gain(table: Table, play: Play[Witch], resource: Resource, amount: Amount = 1) -> None:
    """Gain Passion, an offering, Grace, Stamina, a life or a counter of your own."""
    table.need_unfinished(play)
    witch = play.actor
    if resource == "offering":
        _offer(table, play, amount)
        return
    if resource == "grace":
        is_first = amount == 1 and not witch.has_gained_grace
        play.rule(is_first, "Grace can be gained only once a turn.")
        witch.has_gained_grace = True
    before = witch.passion
    _add(play, resource, amount, "gains")
    if before < PASSION_THRESHOLD <= witch.passion:
        play.say(f"That reaches the threshold of {PASSION_THRESHOLD}.")


@actions.action(key="z", label="Spend")
def spend(table: Table, play: Play[Witch], resource: Resource, amount: Amount = 1) -> None:
    """Spend or lose anything that can be gained."""
    table.need_unfinished(play)
    _add(play, resource, -amount, "spends")


actions.shortcut("+", Move(gain, resource="passion"), "Passion +1")
actions.shortcut("-", Move(spend, resource="passion"), "Passion −1")
actions.shortcut("o", Move(gain, resource="offering"), "Offering")
actions.shortcut("g", Move(gain, resource="grace"), "Grace")
actions.shortcut("]", Move(gain, resource="stamina"), "Stamina +1")
actions.shortcut("[", Move(spend, resource="stamina"), "Stamina −1")


@actions.action(label="A counter of your own")
def counter(
    table: Table,
    play: Play[Witch],
    name: Annotated[NewName, Asked("What it counts")],
    *,
    remove: Annotated[bool, Asked("Stop counting it", when=_is_counted)] = False,
) -> None:
    """Start a counter of your own to gain and spend, or remove it."""
    witch = play.actor
    name = known_name(name, (each.name for each in witch.counters)) or name
    same = [each for each in witch.counters if fold(each.name) == fold(name)]
    if remove:
        play.need(same, f"{witch.name} has no counter called {name}.")
        witch.counters.remove(same[0])
        play.say(f"{witch.name} stops counting {same[0].name}.")
        return
    is_reading = fold(name) in _TAKEN_NAMES or re.match(r"lane[1-4](\.|$)", fold(name))
    play.need(not (same or is_reading), f"{name} is already being counted.")
    witch.counters.append(Counter(name))
    play.say(f"{witch.name} starts counting {name}.")


def _spell_in(table: Table, play: Play[Witch], lane: int) -> Spot:
    table.need_unfinished(play)
    spot = play.actor.spot(lane)
    play.need(spot.spells, f"{play.actor.name} has no spell in lane {lane}.")
    return spot


def _add(play: Play[Witch], resource: str | Counter, amount: int, verb: str) -> None:
    witch = play.actor
    holder: object
    if isinstance(resource, Counter):
        holder, field, name = resource, "count", resource.name
    else:
        holder, field = witch, _FIELDS.get(resource, resource)
        name = resource.capitalize()
        if resource in _FIELDS:
            name = resource if abs(amount) == 1 else field
    held = getattr(holder, field)
    play.rule(held + amount >= 0, f"{witch.name} cannot spend {-amount} {name} from {held}.")
    setattr(holder, field, max(0, held + amount))
    play.say(f"{witch.name} {verb} {abs(amount)} {name}, and has {getattr(holder, field)}.")


def _offer(table: Table, play: Play[Witch], amount: int) -> None:
    witch = play.actor
    if witch.surge_turns:
        play.say(f"{witch.name}'s offering is ignored during the Eldritch Surge.")
    elif witch.offerings + amount < OFFERINGS_TO_SURGE:
        witch.offerings += amount
        play.say(f"{witch.name} has made {witch.offerings} of {OFFERINGS_TO_SURGE} offerings.")
    else:
        witch.offerings = 0
        start_surge(table, witch)
        play.say(f"A fourth offering: Eldritch Surge, until the end of {witch.name}'s next turn.")


def start_surge(table: Table, witch: Witch) -> None:
    # Begun on her own turn, it outlasts that turn and the next.
    witch.surge_turns = 2 if witch is table.active else 1
