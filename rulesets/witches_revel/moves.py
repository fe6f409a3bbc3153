"""What a witch can do now, and with each thing on the table."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards import box_view
from rulesets.core.common import match
from rulesets.core.common.actions import set_
from rulesets.witches_revel import actions, effects
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.state import LANES, Table, Witch
from rulesets.witches_revel.view import spot_id, ward_id


def moves(table: Table, witch: Witch) -> Iterator[ListedMove]:
    if table.over:
        yield Move(match.rematch).listed()
        return
    if witch is table.active:
        yield from _turn(table, witch)
    yield from _effects(witch, rare=not table.awaits_end)
    if not table.kept_open and witch is table.active:
        yield Move(actions.keep).listed(rare=True)
    yield Move(actions.score).listed(rare=True)


def moves_on(table: Table, thing: str) -> Iterator[ListedMove]:
    yield from box_view.moves_on(BOX, table, thing)
    for witch in [] if table.over else table.players:
        if thing == ward_id(witch):
            if witch.ward is not None:
                yield Move(effects.discard, lane="ward").by(witch).listed()
            elif _can_act(table, witch) and not witch.has_warded:
                yield Move(actions.ward).asking().by(witch).listed()
        for lane in LANES:
            if thing == spot_id(witch, lane):
                yield from _on_spot(table, witch, lane)


def _can_act(table: Table, witch: Witch) -> bool:
    has_action = witch.stamina if table.final_turn else not table.acted
    return witch is table.active and bool(has_action)


def _lanes_for(witch: Witch) -> Iterator[tuple[Move, list[int]]]:
    """Each way to play a spell, and where it can go."""
    spots = {lane: witch.spot(lane) for lane in LANES}
    bare = witch.bare_lanes
    beside = [n for n in LANES if not spots[n].spells and (n - 1 in bare or n + 1 in bare)]
    yield Move(actions.strike), [lane for lane, spot in spots.items() if not spot.has("strike")]
    yield Move(actions.shield), [lane for lane, spot in spots.items() if not spot.spells]
    yield Move(actions.stitch), sorted(bare + beside)


def _turn(table: Table, witch: Witch) -> Iterator[ListedMove]:
    if table.awaits_end:
        yield Move(actions.end).listed()
        return
    if _can_act(table, witch):
        yield from (move.among(lane=lanes).listed() for move, lanes in _lanes_for(witch) if lanes)
        if witch.ward is None and not witch.has_warded:
            yield Move(actions.ward).asking().listed()
    yield Move(actions.pass_).listed()


def _effects(witch: Witch, rare: bool) -> Iterator[ListedMove]:
    if lanes := [lane for lane in LANES if witch.spot(lane).spells]:
        for action in (effects.boost, effects.discard, effects.move):
            yield Move(action).among(lane=lanes).listed(rare=rare)
    yield Move(effects.gain, resource="passion").listed("Passion +1", rare=rare)
    yield Move(effects.gain).listed(rare=rare)
    if witch.passion:
        yield Move(effects.spend, resource="passion").listed("Passion −1", rare=True)
    if not witch.has_gained_grace:
        yield Move(effects.gain, resource="grace").listed("Grace", rare=True)
    yield Move(effects.gain, resource="offering").listed("Offering", rare=True)


def _on_spot(table: Table, witch: Witch, lane: int) -> Iterator[ListedMove]:
    spot = witch.spot(lane)
    for move, lanes in _lanes_for(witch) if _can_act(table, witch) else ():
        if lane in lanes:
            yield move.given(lane=lane).asking().by(witch).listed()
    if spot.spells:
        for move in (Move(effects.boost).asking(), Move(effects.move), Move(effects.discard)):
            yield move.given(lane=lane).by(witch).listed()
        path = spot_id(witch, lane).replace(".spot", ".lane") + (".1" if spot.is_stitched else "")
        yield Move(set_, path=path).by(witch).listed("Correct its number", rare=True)
