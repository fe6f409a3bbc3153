"""What a fighter can do now, with each thing on the table, and by a digit."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards import box_view, own_decks
from rulesets.core.common import dealing, match
from rulesets.core.common.actions import set_
from rulesets.core.errors import Invalid
from rulesets.fight import actions, answers, deck_moves, effects, from_hand
from rulesets.fight.arguments import counters_on, key_of
from rulesets.fight.cards import BOX
from rulesets.fight.damage import most_blocks
from rulesets.fight.in_play import why_banned, why_no_step
from rulesets.fight.state import (
    ADJACENT,
    MOST_FACE_DOWN,
    SECTIONS,
    Event,
    Fighter,
    FightScope,
    Place,
    Section,
    Slot,
    Table,
)
from rulesets.fight.view import DISTANCE, HIT, face_down_id, place_id

_MOST_LISTED_BLOCKS = 8
_SPENT_BY = {"attack": actions.attack, "defense": answers.block, "movement": actions.step}


def moves(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    """Those of `fighter`, and whatever either fighter can do about the hit."""
    table = scope.table
    if table.over:
        yield Move(match.rematch).listed()
        yield Move(match.record).listed()
        yield from _answers(scope, fighter)
        yield from deck_moves.playing(scope, fighter)
        yield from _between_bouts(table, fighter)
        return
    if table.question:
        yield from deck_moves.answering(scope)
        yield from _answers(scope, fighter) if fighter is not table.waited_for else ()
        yield from deck_moves.playing(scope, fighter) if fighter is not table.waited_for else ()
        yield Move(match.concede).by(fighter).listed(rare=True)
        return
    is_hit_open = table.awaits_block or table.can_distract
    if is_hit_open:
        yield from _answers(scope, fighter)
    if fighter is table.active and not table.awaits_block:
        yield from _turn(scope, fighter)
    if not is_hit_open:
        yield from _answers(scope, fighter)
    yield from _from_hand(scope, fighter)
    if not fighter.has_begun:
        yield from _between_bouts(table, fighter)
    yield from _effects(table, fighter)


def _between_bouts(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    yield Move(own_decks.bring).by(fighter).listed(rare=bool(fighter.deck))
    if table.over or not any(each.has_begun for each in table.players):
        yield dealing.switch(table)


def _turn(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    table = scope.table
    targets = deck_moves.focus_targets(scope, fighter) if table.can_focus else []
    can_place = not table.timed and deck_moves.can_place(scope, fighter)
    if not targets:
        yield from deck_moves.turning_over(scope, fighter)
        yield Move(actions.end).by(fighter).listed()
    if fighter.deck and can_place:
        yield from deck_moves.placing(scope, fighter)
    if _plays_first(table, fighter):
        yield from _own_cards(scope, fighter)
    if targets and fighter.deck:
        yield from deck_moves.focusing(scope, fighter)
        yield Move(actions.focus).among(target=targets).by(fighter).listed(_KEEP_TURN, rare=True)
    elif targets:
        yield Move(actions.focus).among(target=targets).by(fighter).listed()
    for section in SECTIONS if can_place and not fighter.deck else ():
        yield Move(actions.place, section=section).by(fighter).listed(f"Place {section}")
    if not table.timed:
        yield Move(actions.wait).by(fighter).listed()
    if targets:
        yield from deck_moves.turning_over(scope, fighter)
    if not why_banned(table, fighter, "unleash"):
        yield from _unleashing(table, fighter)


_KEEP_TURN = "Focus, and keep the turn"


def _unleashing(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    unnamed = [slot for slot in fighter.slots if not slot.name]
    if unnamed and not why_banned(table, fighter, "fire"):
        yield Move(actions.fire).asking().among(slot=unnamed).by(fighter).listed()
    is_banned = why_banned(table, fighter, "attack", "basic attack")
    if fighter.attack and table.distance <= ADJACENT and not is_banned:
        yield Move(actions.attack).by(fighter).listed()
    for direction, label in ((-1, "Step closer"), (1, "Step away")) if fighter.movement else ():
        if table.distance + direction >= ADJACENT and not why_no_step(table, fighter, direction):
            yield Move(actions.step, direction=direction).by(fighter).listed(label)


def _answers(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    table, defender = scope.table, scope.table.defender
    if table.awaits_block and not table.question:
        block = Move(answers.block).by(defender)
        if defender.deck and most_blocks(table) <= _MOST_LISTED_BLOCKS:
            yield from _blocks(table, block)
        else:
            yield block.among(counters=range(most_blocks(table) + 1)).listed()
    if table.can_distract and not table.question:
        yield from _distracting(table)
    if table.can_answer_hit and table.hit:
        can_interrupt = not table.hit.is_uninterruptible
        is_by_hand = deck_moves.sees_cards(scope, fighter)
        if can_interrupt and is_by_hand and not why_banned(table, defender, "modifier"):
            yield Move(answers.interrupt).asking().by(defender).listed(rare=bool(defender.deck))
        yield from deck_moves.turning_over(scope, defender, is_parry=True) if can_interrupt else ()
        cards = [slot for slot in defender.slots if slot.section == "defense" and not slot.name]
        if cards and can_interrupt and not why_banned(table, defender, "fire"):
            yield Move(answers.parry).asking().among(slot=cards).by(defender).listed()
        if is_by_hand and not why_banned(table, fighter, "modifier"):
            yield Move(answers.modify).asking().by(fighter).listed(rare=bool(fighter.deck))


def _distracting(table: Table) -> Iterator[ListedMove]:
    attacker, with_time = table.attacker, [slot for slot in table.defender.slots if slot.time]
    distract, total = Move(answers.distract).by(attacker), sum(slot.time for slot in with_time)
    if len(with_time) > 1 and total <= table.distraction:
        yield Move(answers.distract_all).by(attacker).listed(f"Take all {total} Time", key="0")
    else:
        most_dangerous_first = sorted(with_time, key=lambda slot: -slot.concentration)
        for slot in most_dangerous_first if attacker.deck else ():
            label = f"Take {min(slot.time, table.distraction)} Time from {slot.label}"
            yield distract.given(slot=slot).listed(label, hint=counters_on(slot))
    yield distract.among(slot=with_time).listed(rare=bool(attacker.deck))


def _blocks(table: Table, block: Move) -> Iterator[ListedMove]:
    for count in range(most_blocks(table), -1, -1):
        label = f"Block with {count}" if count else "Take the hit"
        yield block.given(counters=count).listed(label, key=str(count))


def _plays_first(table: Table, fighter: Fighter) -> bool:
    """Focusing may end this fighter's turn, so the hand comes before it."""
    return bool(fighter.deck) and fighter is table.active and not table.timed


def _own_cards(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    yield from deck_moves.playing(scope, fighter)
    yield from deck_moves.using(scope, fighter)
    if scope.table.dealt or any(slot.name for slot in fighter.slots):
        yield Move(own_decks.hand).by(fighter).listed("Hand", rare=not scope.seat.is_shared)


def _from_hand(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    table = scope.table
    if not _plays_first(table, fighter):
        yield from _own_cards(scope, fighter)
    if not (table.can_answer_hit or table.dealt or why_banned(table, fighter, "modifier")):
        modify = Move(answers.modify, next_=True) if table.hit else Move(answers.modify)
        yield modify.asking().by(fighter).listed("Modifier for the next hit", rare=True)
    if not (table.dealt or why_banned(table, fighter, "event")):
        is_rare = bool(fighter.deck) or fighter is not table.active or table.awaits_block
        yield Move(from_hand.event).by(fighter).listed(rare=is_rare)


def _effects(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    """A card's Time is minded on its owner's turn. The rest is rarely needed."""
    is_own_turn = fighter is table.active and not table.awaits_block
    with_time = [slot for slot in fighter.slots if slot.time and not slot.name]
    if not_held := [slot for slot in with_time if not slot.cap]:
        yield (
            Move(actions.hold)
            .among(slot=not_held)
            .by(fighter)
            .listed("Hold at this Time", rare=not is_own_turn)
        )
    if with_time:
        yield (
            Move(actions.reset)
            .among(slot=with_time)
            .by(fighter)
            .listed("Reset Time", rare=not is_own_turn)
        )
    for move, label in _rare_effects(table, fighter):
        yield move.by(fighter).listed(label, rare=True)


def _rare_effects(table: Table, fighter: Fighter) -> Iterator[tuple[Move, str]]:
    places: list[Place] = ["pool", *fighter.slots, *SECTIONS]
    if sources := [place for place in places if fighter.counters_in(place)]:
        yield Move(effects.shift).among(source=sources), "Move Concentration by an effect"
    if fighter.slots:
        yield Move(effects.charge).asking().among(slot=fighter.slots), "Change Time by an effect"
    if invested := [*fighter.slots, *filter(fighter.counters_in, SECTIONS)]:
        yield Move(effects.discard).among(target=invested), ""
    if events := [effects.event_id(fighter, n + 1) for n in range(len(fighter.events))]:
        yield Move(effects.tally).among(event=events), "Count on an event"
        yield Move(effects.dismiss).among(event=events), "Dismiss an event"
    if len(fighter.slots) < MOST_FACE_DOWN and not table.dealt:
        yield Move(effects.lay), ""
    if table.dealt:
        yield Move(effects.draw), ""
    for action in (effects.push, effects.heal, effects.hurt, effects.knockout, match.concede):
        yield Move(action), ""


# Things on the table. Each offers those of the moves above that concern it.


def moves_on(scope: FightScope, thing: str) -> Iterator[ListedMove]:
    table = scope.table
    yield from box_view.moves_on(BOX, table, thing)
    if thing == HIT:
        yield from _on_hit(scope)
    elif thing == DISTANCE:
        yield from _only(_moves_of(scope, scope.actor), actions.step, effects.push)
    for fighter in table.players:
        if thing.startswith(f"{fighter.id}."):
            yield from _on_own(scope, fighter, thing)


def _moves_of(scope: FightScope, fighter: Fighter) -> list[ListedMove]:
    """A phone asks for the moves on every thing at once."""
    if (key := f"moves of {fighter.id}") not in scope.memo:
        scope.memo[key] = list(moves(scope, fighter))
    found: list[ListedMove] = scope.memo[key]
    return found


def _on_own(scope: FightScope, owner: Fighter, thing: str) -> Iterator[ListedMove]:
    table, listed = scope.table, _moves_of(scope, owner)
    if thing == face_down_id(owner):
        yield from (each for each in _only(listed, actions.place, effects.lay) if not each.thing)
    elif thing == f"{owner.id}.health":
        yield from _only(listed, effects.heal, effects.hurt)
    elif thing == place_id(owner, "pool"):
        yield from _on_place(listed, "pool")
        yield _correction(owner, f"{owner.id}.concentration", "Correct the total")
    elif thing.startswith(own_decks.hand_id(owner, "")) and scope.seat.owns(owner.id):
        yield from _on_held(scope, owner, thing)
    for section in SECTIONS:
        if thing == place_id(owner, section):
            yield from _on_section(listed, owner, section)
    for slot in owner.slots:
        if thing == place_id(owner, slot):
            on_slot = list(_on_place(listed, slot))
            if any(_only(on_slot, actions.fire, answers.parry)):
                yield from deck_moves.turning_over_as(scope, owner, slot)
            yield from on_slot
            yield from deck_moves.identifying(scope, owner, slot)
            yield _correction(owner, f"{thing}.concentration", "Correct its Concentration")
            yield _correction(owner, f"{thing}.time", "Correct its Time")
    for number, event in enumerate([] if table.over else owner.events, 1):
        if thing == effects.event_id(owner, number):
            yield from (each for each in listed if each.move.arguments.get("card") == thing)
            yield from _on_event(owner, event, thing)


def _on_event(owner: Fighter, event: Event, thing: str) -> Iterator[ListedMove]:
    yield Move(effects.tally, event=thing).by(owner).listed("Add a counter")
    if event.counters:
        yield Move(effects.tally, event=thing, change=-1).by(owner).listed("Take a counter")
    yield Move(effects.dismiss, event=thing).by(owner).listed()


def _on_held(scope: FightScope, owner: Fighter, thing: str) -> Iterator[ListedMove]:
    """A card in the hand, or with real cards in the deck."""
    for each in _only(_moves_of(scope, owner), actions.place, from_hand.play_):
        if own_decks.hand_id(owner, each.move.arguments.get("name", "")) == thing:
            yield each
    held = next((name for name in owner.hand if own_decks.hand_id(owner, name) == thing), "")
    if held and not scope.table.over:
        yield Move(effects.shed, card=held).by(owner).listed("Discard by an effect", rare=True)


def _on_hit(scope: FightScope) -> Iterator[ListedMove]:
    for each in _answers(scope, scope.actor):
        if "counters" in each.move.limits and most_blocks(scope.table) <= _MOST_LISTED_BLOCKS:
            yield from _blocks(scope.table, each.move)
        else:
            yield each


def _on_section(listed: list[ListedMove], owner: Fighter, section: Section) -> Iterator[ListedMove]:
    for each in listed:
        move = each.move
        is_spent = move.action.function is _SPENT_BY.get(section) and move.actor == owner.id
        if is_spent or (move.arguments.get("section") == section and not each.thing):
            yield each
        else:
            yield from _narrowed(each, section)


def _on_place(listed: list[ListedMove], place: Place) -> Iterator[ListedMove]:
    for whole in listed:
        for each in _narrowed(whole, place):
            if each.move.action.function is not answers.distract:
                yield each
            elif whole.move.limits:
                yield each.move.listed("Take all the Time you can")
                yield each.move.asking().listed("Take some Time")


def _narrowed(listed: ListedMove, place: Place) -> Iterator[ListedMove]:
    """The move made on this place, if it offers it. Both fighters can have an equal card."""

    def is_it(value: object) -> bool:
        return value is place if isinstance(place, Slot) else value == place

    if any(is_it(listed.move.arguments.get(name)) for name in ("target", "slot")):
        yield listed
    for name, values in listed.move.limits.items():
        if any(map(is_it, values)):
            yield listed.move.given(**{name: place}).listed(listed.label, rare=listed.is_rare)


def _only(listed: list[ListedMove], *functions: object) -> Iterator[ListedMove]:
    return (each for each in listed if each.move.action.function in functions)


def _correction(owner: Fighter, path: str, label: str) -> ListedMove:
    return Move(set_, path=path).by(owner).listed(label, rare=True)


# The digits. One may mean a move that breaks a rule, so that it can be forced.


def digits_pick(scope: FightScope) -> Fighter | None:
    """Whose face-down cards the digits stand for. While a block is awaited, they are counts."""
    table = scope.table
    if table.over or table.awaits_block or table.question:
        return None
    return table.defender if _is_distracting(scope) else scope.actor


def for_digit(scope: FightScope, digit: str) -> Move:
    table = scope.table
    if table.question and not table.over:
        raise Invalid(f"{digit} is not one of the choices. {table.question.text}")
    if table.awaits_block:
        return Move(answers.block, counters=int(digit))
    owner = digits_pick(scope)
    if owner is None:
        raise Invalid(table.closing_status)
    slot = next((each for each in owner.slots if key_of(each) == digit), None)
    if slot is None:
        way_out = "t lists them all" if _is_distracting(scope) else "A, D, M or G places one"
        raise Invalid(f"{owner.name} has no card on {digit}. {way_out}.")
    if _is_distracting(scope):
        return Move(answers.distract, slot=slot)
    if table.can_focus and owner is table.active:
        return deck_moves.focus_on(owner, slot)
    return Move(actions.fire, slot=slot) if slot.name else Move(actions.fire, slot=slot).asking()


def for_unnamed(scope: FightScope, fire: Move) -> list[ListedMove]:
    """Which of the deck's cards a digit's move might turn over, if it has to be asked."""
    if fire.is_finished or not scope.actor.deck:
        return []
    known = list(deck_moves.turning_over_as(scope, scope.actor, fire.arguments["slot"]))
    return [*known, fire.listed("Another card")] if known else []


def _is_distracting(scope: FightScope) -> bool:
    return scope.table.can_distract and scope.seat.acts_for(scope.table.attacker.id)
