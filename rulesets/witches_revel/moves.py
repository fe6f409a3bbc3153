"""What a witch can do now, and with each thing on the table."""

from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards import box_view, own_decks
from rulesets.core.common import dealing, match
from rulesets.core.common.actions import set_
from rulesets.core.text import fold
from rulesets.witches_revel import actions, choices, effects
from rulesets.witches_revel.arguments import names_to_play
from rulesets.witches_revel.cards import BOX, recycles
from rulesets.witches_revel.in_play import CardsInPlay
from rulesets.witches_revel.state import (
    LANES,
    VALUE_WORDS,
    KnownCard,
    Ready,
    RevelScope,
    Table,
    Witch,
)
from rulesets.witches_revel.view import brought_resources, card_id, spot_id, ward_id

_PLAYS = (actions.strike, actions.shield, actions.stitch, actions.ward, choices.use, choices.choose)


def moves(scope: RevelScope) -> Iterator[ListedMove]:
    table, witch = scope.table, scope.actor
    if table.over:
        yield from (Move(match.rematch).listed(), Move(match.record).listed())
        yield from (Move(own_decks.bring).listed(rare=True), dealing.switch(table))
        return
    if table.question:
        yield from _answers(scope, table.player(table.question.to))
    elif witch is table.active:
        yield from _turn(scope, witch)
        uses = list(_uses(table, witch))
        yield from (replace(each, key="i" * (len(uses) == 1), hint="") for _, each in uses)
    yield from _effects(table, witch, rare=bool(table.question) or not table.awaits_end)
    if not (table.kept_open or table.question) and witch is table.active:
        yield Move(actions.keep).listed(rare=True)
    if not (table.dealt and table.has_begun(witch)):
        yield Move(own_decks.bring).listed(rare=bool(witch.deck) or table.has_begun(witch))
    if not table.question:
        yield Move(actions.score).listed(rare=True)


def moves_on(scope: RevelScope, thing: str) -> Iterator[ListedMove]:
    table = scope.table
    yield from box_view.moves_on(BOX, table, thing)
    for witch in [] if table.over else table.players:
        if thing.startswith(own_decks.hand_id(witch, "")):
            names = names_to_play(table, witch, scope.seat)
            for name in (each for each in names if own_decks.hand_id(witch, each) == thing):
                yield from _on_card(CardsInPlay(table), witch, name)
        elif thing.startswith(card_id(witch, "")):
            yield from (
                each for task, each in _uses(table, witch) if card_id(witch, task.card) == thing
            )
        elif thing == ward_id(witch):
            yield from _on_ward(scope, witch)
        for lane in LANES:
            if thing == spot_id(witch, lane):
                yield from (each for task, each in _uses(table, witch) if task.place.lane == lane)
                yield from _on_spot(scope, witch, lane)


def follow_ups(scope: RevelScope, made: Callable[..., None]) -> Iterator[ListedMove]:
    """What her own play asks of her, since she may have scrolled away to pick its card."""
    question = scope.table.question
    if question and made in _PLAYS and scope.seat.owns(question.to):
        for place, each in enumerate(_answers(scope, scope.table.player(question.to))):
            hint = "Discard it" if question.is_from_hand else "" if place else question.text
            yield replace(each, hint=hint)


def _answers(scope: RevelScope, witch: Witch) -> Iterator[ListedMove]:
    is_from_hand = scope.table.question and scope.table.question.is_from_hand
    may_answer = scope.seat.may_look_at if is_from_hand else scope.seat.acts_for
    for each in choices.answers(scope) if may_answer(witch.id) else ():
        if each.offered:
            move = Move(choices.choose, answer=each.value).by(witch)
            yield move.listed(each.title or each.label, key=each.key)


def _uses(table: Table, witch: Witch) -> Iterator[tuple[Ready, ListedMove]]:
    """A deck may have been edited since these were found."""
    in_play = CardsInPlay(table).of(witch) if table.ready and witch is table.active else []
    for each in table.ready:
        if (each.card, each.place) in in_play and BOX.find(table, each.card):
            move = Move(choices.use, card=each.label).by(witch)
            yield each, move.listed(f"Use {each.label}", hint=each.text)


def _on_card(cards: CardsInPlay, witch: Witch, name: str) -> Iterator[ListedMove]:
    """Each whole way to play a card of hers."""
    table = cards.table
    question, card = table.question, cards.index.get(fold(name))
    if question and question.is_from_hand and question.to == witch.id:
        yield Move(choices.choose, answer=name).by(witch).listed("Discard it")
    if card is None:
        yield box_view.add_card(BOX, name).listed("Write it up")
    elif _can_act(table, witch):
        if not any(cards.why_not_playable(witch, card.name)):
            for move, label in _ways_to_play(cards, witch, card):
                deeds = (card.kind, move.action.verb)
                if not any(cards.why_banned(witch, move.arguments.get("lane", 0), *deeds)):
                    yield move.given(name=card.name).by(witch).listed(label)
        if card.kind == "ward" and recycles(card) and not witch.has_lost(card.name):
            yield Move(actions.recycle, name=card.name).by(witch).listed()


def _ways_to_play(cards: CardsInPlay, witch: Witch, card: KnownCard) -> Iterator[tuple[Move, str]]:
    if card.kind == "ward":
        if _can_ward(witch) and not witch.has_lost(card.name):
            yield Move(actions.ward), "Play the ward"
        return
    action = actions.strike if card.kind == "strike" else actions.shield
    for lane, spot in zip(LANES, witch.lanes, strict=True):
        label = f"{card.kind.capitalize()} in lane {lane}"
        can_replace = card.kind == "strike" and not spot.has("strike")
        if not spot.spells:
            yield Move(action, lane=lane), label
        elif can_replace and not any(cards.why_not(spot.names, "replaced")):
            yield Move(action, lane=lane), f"{label}, over the shield"
    for origin in witch.bare_lanes:
        spot = witch.spot(origin)
        if cards.table.rules.mixed_stitch == "never" and spot.spells[0].kind != card.kind:
            continue
        for lane in (origin, origin - 1, origin + 1):
            is_free = lane == origin or (lane in LANES and not witch.spot(lane).spells)
            if is_free and not any(cards.why_no_stitch(card.name, spot.names, lane != origin)):
                move = Move(actions.stitch, lane=lane, kind=card.kind)
                if lane == origin:
                    yield move, f"Stitch in lane {lane}"
                else:
                    yield move.given(from_=origin), f"Stitch in lane {lane}, from lane {origin}"


def _plays(scope: RevelScope, witch: Witch) -> list[Move]:
    """All that a dealt hand allows, in its owner's seat."""
    names, cards = names_to_play(scope.table, witch, scope.seat), CardsInPlay(scope.table)
    return [each.move for name in names for each in _on_card(cards, witch, name)]


def _can_ward(witch: Witch) -> bool:
    return witch.ward is None and not witch.has_warded


def _can_act(table: Table, witch: Witch) -> bool:
    has_action = witch.stamina if table.final_turn else not table.acted
    return witch is table.active and bool(has_action) and not (table.question or table.stage)


def _lanes_for(witch: Witch) -> Iterator[tuple[Move, list[int]]]:
    """Each way to play a spell, and where it can go."""
    spots = {lane: witch.spot(lane) for lane in LANES}
    bare = witch.bare_lanes
    beside = [n for n in LANES if not spots[n].spells and (n - 1 in bare or n + 1 in bare)]
    yield Move(actions.strike), [lane for lane, spot in spots.items() if not spot.has("strike")]
    yield Move(actions.shield), [lane for lane, spot in spots.items() if not spot.spells]
    yield Move(actions.stitch), sorted(bare + beside)


def _is_banned(cards: CardsInPlay, witch: Witch, move: Move, lane: int) -> bool:
    """Whatever card she plays."""
    verb = move.action.verb
    kinds = VALUE_WORDS if verb == "stitch" else [verb]
    return all(any(cards.why_banned(witch, lane, verb, kind)) for kind in kinds)


def _open_plays(scope: RevelScope, witch: Witch) -> Iterator[tuple[Move, list[int]]]:
    """Each action that she could take, with its lanes. The card is still to be asked for.

    In a dealt game only her own seat knows which she has the cards for.
    """
    table = scope.table
    if not _can_act(table, witch) or (table.dealt and not scope.seat.owns(witch.id)):
        return
    ways = [*_lanes_for(witch), *([(Move(actions.ward), [0])] if _can_ward(witch) else [])]
    cards = CardsInPlay(table)
    ways = [
        (move, [n for n in lanes if not _is_banned(cards, witch, move, n)]) for move, lanes in ways
    ]
    if table.dealt:
        held = {(each.action, each.arguments.get("lane", 0)) for each in _plays(scope, witch)}
        ways = [(move, [n for n in lanes if (move.action, n) in held]) for move, lanes in ways]
    yield from ((move.asking(), lanes) for move, lanes in ways if lanes)


def _turn(scope: RevelScope, witch: Witch) -> Iterator[ListedMove]:
    if scope.table.awaits_end:
        yield Move(actions.end).listed()
        return
    # In her own seat she plays by picking one of her cards.
    is_by_card = bool(witch.deck) and scope.seat.owns(witch.id)
    for move, lanes in _open_plays(scope, witch):
        yield (move if lanes == [0] else move.among(lane=lanes)).listed(rare=is_by_card)
    if is_by_card:
        cards = CardsInPlay(scope.table)
        for name in names_to_play(scope.table, witch, scope.seat):
            for first in islice(_on_card(cards, witch, name), 1):
                yield replace(first, thing=own_decks.hand_id(witch, name))
    yield Move(actions.pass_).listed()


def _effects(table: Table, witch: Witch, rare: bool) -> Iterator[ListedMove]:
    if lanes := [lane for lane in LANES if witch.spot(lane).spells]:
        for action in (effects.boost, effects.discard, effects.move):
            yield Move(action).among(lane=lanes).listed(rare=rare)
    hers = brought_resources(table, witch) if witch.deck else "passion grace offering"
    if "passion" in hers:
        yield Move(effects.gain, resource="passion").listed("Passion +1", rare=rare)
    yield Move(effects.gain).listed(rare=rare)
    if witch.passion:
        yield Move(effects.spend, resource="passion").listed("Passion −1", rare=True)
    if "grace" in hers and not witch.has_gained_grace:
        yield Move(effects.gain, resource="grace").listed("Grace", rare=True)
    if "offering" in hers:
        yield Move(effects.gain, resource="offering").listed("Offering", rare=True)
    if witch.stamina:
        yield Move(effects.spend).listed(rare=True)
    if table.dealt:
        yield Move(effects.draw).listed(rare=rare)
        if witch.hand and not table.question:
            yield Move(effects.drop).listed(rare=rare)


def _on_ward(scope: RevelScope, witch: Witch) -> Iterator[ListedMove]:
    if witch.ward is not None:
        yield Move(effects.discard, lane="ward").by(witch).listed()
    yield from (move.by(witch).listed() for move, at in _open_plays(scope, witch) if at == [0])


def _on_spot(scope: RevelScope, witch: Witch, lane: int) -> Iterator[ListedMove]:
    spot = witch.spot(lane)
    for move, lanes in _open_plays(scope, witch):
        if lane in lanes:
            yield move.given(lane=lane).by(witch).listed()
    if spot.spells:
        for move in (Move(effects.boost).asking(), Move(effects.move), Move(effects.discard)):
            yield move.given(lane=lane).by(witch).listed()
        path = spot_id(witch, lane).replace(".spot", ".lane") + (".1" if spot.is_stitched else "")
        yield Move(set_, path=path).by(witch).listed("Correct its number", rare=True)
