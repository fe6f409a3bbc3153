"""What cards do. Either witch may record these at any time, and the turn stays open."""

import re
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option, known_name
from rulesets.core.actions.play import Play
from rulesets.core.cards.questions import need_no_question
from rulesets.core.common.actions import NewName
from rulesets.core.common.dealing import dealt_hand
from rulesets.core.text import fold, named
from rulesets.witches_revel import changes
from rulesets.witches_revel.arguments import LANE, Lane
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.resolving import discard_task
from rulesets.witches_revel.state import LANES, Counter, Place, RevelScope, Table, Witch
from rulesets.witches_revel.text.context import Moment
from rulesets.witches_revel.turns import carry_on

actions = Actions()

_RESOURCES = [
    Option("passion", "passion", title="Passion"),
    Option("offering", "offering", aliases=("offerings",), title="Offerings"),
    Option("grace", "grace", title="Grace"),
    Option("stamina", "stamina", title="Stamina"),
    Option("life", "life", aliases=("lives",), title="Lives"),
]


def _resources(scope: RevelScope) -> list[Option]:
    return _RESOURCES + [Option(counter.name, counter.name) for counter in scope.actor.counters]


Resource = Annotated[str, Pick("resource", _resources), Asked("What")]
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


def _is_counted(scope: RevelScope) -> bool:
    return bool(known_name(scope.given["name"], (each.name for each in scope.actor.counters)))


@actions.action(key="b")
def boost(table: Table, play: Play[Witch], lane: Lane, amount: Boost = 1) -> None:
    """Put +1s on your spell. A negative number takes them off."""
    place, spot = _spell_in(table, play, lane), play.actor.spot(lane)
    play.need(amount, "A boost of 0 changes nothing.")
    play.rule(amount > 0 or spot.boosts >= -amount, f"That spell has only {spot.boosts} +1s.")
    changes.boost(table, play, play.actor, place, amount)
    carry_on(table, play)


@actions.action(key="x")
def discard(table: Table, play: Play[Witch], lane: LaneOrWard) -> None:
    """Discard your spell in a lane, or your ward."""
    witch = play.actor
    if isinstance(lane, int):
        names = witch.spot(lane).names
        changes.discard(table, play, witch, _spell_in(table, play, lane))
        play.say(f"{witch.name}'s spell in lane {lane} is discarded.")
        _mention_offerings(table, play, names)
    else:
        table.need_unfinished(play)
        play.need(witch.ward is not None, f"{witch.name} has no ward in play.")
        changes.discard_ward(play, witch, witch)
    carry_on(table, play)


@actions.action(key="m")
def move(
    table: Table,
    play: Play[Witch],
    lane: Annotated[Lane, Asked("From lane")],
    to: Annotated[Lane, Asked("To lane")],
) -> None:
    """Move your spell to another lane, swapping with any that is there."""
    place = _spell_in(table, play, lane)
    play.need(lane != to, f"That spell is already in lane {to}.")
    changes.move(table, play, play.actor, place, to)
    carry_on(table, play)


@actions.action(key="C", label="Clear board")
def clear(table: Table, play: Play[Witch], side: Side = "both") -> None:
    """Discard every spell on the board, or on one side of it."""
    table.need_unfinished(play)
    sides = {"mine": [play.actor], "theirs": [table.opponent(play.actor)], "both": table.players}
    for witch in sides[side]:
        if play.actor is not table.active:  # in her own turn, it is her card's effect
            play.need_own(witch)
        for lane in (lane for lane in LANES if witch.spot(lane).spells):
            changes.discard(table, play, play.actor, Place(witch.id, lane))
    whose = "Every spell" if side == "both" else f"Every spell of {sides[side][0].name}'s"
    play.say(f"{whose} is discarded.")
    carry_on(table, play)


@actions.action(key="a", label="Gain")
def gain(table: Table, play: Play[Witch], resource: Resource, amount: Amount = 1) -> None:
    """Gain Passion, an offering, Grace, Stamina, a life or a counter of your own."""
    table.need_unfinished(play)
    if resource == "grace":
        is_first = amount == 1 and not play.actor.has_gained_grace
        play.rule(is_first, "Grace can be gained only once a turn.")
    changes.gain(table, play, play.actor, resource, amount)
    carry_on(table, play)


@actions.action(key="z", label="Spend")
def spend(table: Table, play: Play[Witch], resource: Resource, amount: Amount = 1) -> None:
    """Spend or lose anything that can be gained."""
    table.need_unfinished(play)
    witch, what = play.actor, changes.amount_of(resource, amount)
    held = changes.held(witch, resource)
    play.rule(held >= amount, f"{witch.name} cannot spend {what} from {held}.")
    changes.spend(play, witch, resource, amount)
    carry_on(table, play)


@actions.action(key="D", label="Draw a card", hand_of=dealt_hand)
def draw(table: Table, play: Play[Witch], count: Amount = 1) -> None:
    """Draw dealt cards for an effect."""
    _need_dealt(table, play)
    changes.draw(table, play, play.actor, count)
    carry_on(table, play)


@actions.action(key="X", label="Discard a card", hand_of=dealt_hand)
def drop(table: Table, play: Play[Witch]) -> None:
    """Discard a dealt card for an effect. You are asked which."""
    _need_dealt(table, play)
    need_no_question(table, play)
    play.need(play.actor.hand, f"{play.actor.name} holds no cards.")
    play.say(f"{play.actor.name} is to discard a card.")
    table.tasks.append(discard_task(play.actor))
    carry_on(table, play)


def _need_dealt(table: Table, play: Play[Witch]) -> None:
    table.need_unfinished(play)
    play.need(table.dealt, "This game is played with real cards, so Tableside holds no hand.")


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
    same = named(witch.counters, name)
    if remove:
        same = play.need(same, f"{witch.name} has no counter called {name}.")
        witch.counters.remove(same)
        play.say(f"{witch.name} stops counting {same.name}.")
        carry_on(table, play)
        return
    is_reading = fold(name) in changes.READING_NAMES or re.match(r"lane[1-4](\.|$)", fold(name))
    play.need(not (same or is_reading), f"{name} is already being counted.")
    witch.counters.append(Counter(name))
    play.say(f"{witch.name} starts counting {name}.")


def _mention_offerings(table: Table, play: Play[Witch], names: list[str]) -> None:
    """By hand, nothing says what a spell was discarded for."""
    for name in names:
        for ability in BOX.abilities(BOX.find(table, name)):
            if isinstance(ability.moment, Moment) and "offered" in ability.moment.kinds:
                play.say(f"Record by hand, if it applies. {name}: {ability.text}")


def _spell_in(table: Table, play: Play[Witch], lane: int) -> Place:
    table.need_unfinished(play)
    play.need(play.actor.spot(lane).spells, f"{play.actor.name} has no spell in lane {lane}.")
    return Place(play.actor.id, lane)
