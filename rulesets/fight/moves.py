"""What a fighter can do now, with each thing on the table, and by a digit."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards import box_view
from rulesets.core.common import match
from rulesets.core.common.actions import set_
from rulesets.core.errors import Invalid
from rulesets.fight import actions, answers, effects
from rulesets.fight.arguments import key_of
from rulesets.fight.cards import BOX
from rulesets.fight.state import (
    ADJACENT,
    MOST_FACE_DOWN,
    SECTIONS,
    Fighter,
    FightScope,
    KnownCard,
    Place,
    Section,
    Slot,
    Table,
)
from rulesets.fight.view import DISTANCE, HIT, face_down_id, place_id

_MOST_LISTED_BLOCKS = 8
_SPENT_BY = {"attack": actions.attack, "defense": answers.block, "movement": actions.step}


def moves(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    """Those of `fighter`, and whatever either fighter can do about the hit."""
    if table.over:
        yield Move(match.rematch).listed()
        yield from _answers(table, fighter)
        return
    is_hit_open = table.awaits_block or table.can_distract
    if is_hit_open:
        yield from _answers(table, fighter)
    if fighter is table.active and not table.awaits_block:
        yield from _turn(table, fighter)
    if not is_hit_open:
        yield from _answers(table, fighter)
    yield from _from_hand(table, fighter)
    yield from _effects(table, fighter)


def _turn(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    if table.can_focus:
        places: list[Place] = [*fighter.slots, *SECTIONS]
        yield (
            Move(actions.focus)
            .among(target=filter(fighter.can_focus_on, places))
            .by(fighter)
            .listed()
        )
    else:
        yield Move(actions.end).by(fighter).listed()
    if not table.timed:
        for section in SECTIONS if len(fighter.slots) < MOST_FACE_DOWN else ():
            yield Move(actions.place, section=section).by(fighter).listed(f"Place {section}")
        yield Move(actions.wait).by(fighter).listed()
    if fighter.slots:
        yield Move(actions.fire).asking().among(slot=fighter.slots).by(fighter).listed()
    if fighter.attack and table.distance <= ADJACENT:
        yield Move(actions.attack).by(fighter).listed()
    if fighter.movement:
        if table.distance > ADJACENT:
            yield Move(actions.step, direction=-1).by(fighter).listed("Step closer")
        yield Move(actions.step, direction=1).by(fighter).listed("Step away")


def _answers(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    defender = table.defender
    if table.awaits_block:
        counters = range(defender.defense + 1)
        yield Move(answers.block).among(counters=counters).by(defender).listed()
    if table.can_distract:
        with_time = [slot for slot in defender.slots if slot.time]
        yield Move(answers.distract).among(slot=with_time).by(table.attacker).listed()
    if table.can_answer_hit:
        yield Move(answers.interrupt).asking().by(defender).listed()
        if cards := [slot for slot in defender.slots if slot.section == "defense"]:
            yield Move(answers.parry).asking().among(slot=cards).by(defender).listed()
        yield Move(answers.modify).asking().by(fighter).listed()


def _from_hand(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    if cards := [card for card in table.cards if _can_play(table, fighter, card)]:
        yield Move(effects.play_).among(name=cards).by(fighter).listed()
    if not table.can_answer_hit:
        modify = Move(answers.modify, next_=True) if table.hit else Move(answers.modify)
        yield modify.asking().by(fighter).listed("Modifier for the next hit", rare=True)
    yield (
        Move(effects.event)
        .by(fighter)
        .listed(rare=fighter is not table.active or table.awaits_block)
    )


def _can_play(table: Table, fighter: Fighter, card: KnownCard) -> bool:
    if card.kind != "modifier":
        return card.kind == "event"
    if effects.is_interrupt(table, fighter, card):
        return table.can_answer_hit and fighter is table.defender
    return not (card.damage and table.hit) or table.can_answer_hit


def _effects(table: Table, fighter: Fighter) -> Iterator[ListedMove]:
    """A card's Time is minded on its owner's turn. The rest is rarely needed."""
    is_own_turn = fighter is table.active and not table.awaits_block
    with_time = [slot for slot in fighter.slots if slot.time]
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
    for move, label in _rare_effects(fighter):
        yield move.by(fighter).listed(label, rare=True)


def _rare_effects(fighter: Fighter) -> Iterator[tuple[Move, str]]:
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
    if len(fighter.slots) < MOST_FACE_DOWN:
        yield Move(effects.lay), ""
    for action in (effects.push, effects.heal, effects.hurt, effects.knockout, match.concede):
        yield Move(action), ""


# Things on the table. Each offers those of the moves above that concern it.


def moves_on(table: Table, actor: Fighter, thing: str) -> Iterator[ListedMove]:
    yield from box_view.moves_on(BOX, table, thing)
    if thing == HIT:
        yield from _on_hit(table, actor)
    elif thing == DISTANCE:
        yield from _only(moves(table, actor), actions.step, effects.push)
    for fighter in table.players:
        if thing.startswith(f"{fighter.id}."):
            yield from _on_own(table, fighter, thing)


def _on_own(table: Table, owner: Fighter, thing: str) -> Iterator[ListedMove]:
    if thing == face_down_id(owner):
        yield from _only(moves(table, owner), actions.place, effects.lay)
    elif thing == f"{owner.id}.health":
        yield from _only(moves(table, owner), effects.heal, effects.hurt)
    elif thing == place_id(owner, "pool"):
        yield from _on_place(table, owner, "pool")
        yield _correction(owner, f"{owner.id}.concentration", "Correct the total")
    for section in SECTIONS:
        if thing == place_id(owner, section):
            yield from _on_section(table, owner, section)
    for slot in owner.slots:
        if thing == place_id(owner, slot):
            yield from _on_place(table, owner, slot)
            yield _correction(owner, f"{thing}.concentration", "Correct its Concentration")
            yield _correction(owner, f"{thing}.time", "Correct its Time")
    for number, event in enumerate([] if table.over else owner.events, 1):
        if thing == effects.event_id(owner, number):
            yield Move(effects.tally, event=thing).by(owner).listed("Add a counter")
            if event.counters:
                yield Move(effects.tally, event=thing, change=-1).by(owner).listed("Take a counter")
            yield Move(effects.dismiss, event=thing).by(owner).listed()


def _on_hit(table: Table, actor: Fighter) -> Iterator[ListedMove]:
    most = table.defender.defense
    for each in _answers(table, actor):
        if each.move.action.function is answers.block and most <= _MOST_LISTED_BLOCKS:
            for count in range(most, -1, -1):
                yield each.move.given(counters=count).listed(f"Block with {count}")
        else:
            yield each


def _on_section(table: Table, owner: Fighter, section: Section) -> Iterator[ListedMove]:
    for each in moves(table, owner):
        move = each.move
        is_spent = move.action.function is _SPENT_BY.get(section) and move.actor == owner.id
        if is_spent or move.arguments.get("section") == section:
            yield each
        else:
            yield from _narrowed(each, section)


def _on_place(table: Table, owner: Fighter, place: Place) -> Iterator[ListedMove]:
    for each in (each for listed in moves(table, owner) for each in _narrowed(listed, place)):
        if each.move.action.function is answers.distract:
            yield each.move.listed("Take all the Time you can")
            yield each.move.asking().listed("Take some Time")
        else:
            yield each


def _narrowed(listed: ListedMove, place: Place) -> Iterator[ListedMove]:
    """The move made on this place, if it offers it. Both fighters can have an equal card."""
    for name, values in listed.move.limits.items():
        if any(each is place if isinstance(place, Slot) else each == place for each in values):
            yield listed.move.given(**{name: place}).listed(listed.label, rare=listed.is_rare)


def _only(listed: Iterator[ListedMove], *functions: object) -> Iterator[ListedMove]:
    return (each for each in listed if each.move.action.function in functions)


def _correction(owner: Fighter, path: str, label: str) -> ListedMove:
    return Move(set_, path=path).by(owner).listed(label, rare=True)


# The digits. One may mean a move that breaks a rule, so that it can be forced.


def digits_pick(scope: FightScope) -> Fighter | None:
    """Whose face-down cards the digits stand for. While a block is awaited, they are counts."""
    table = scope.table
    if table.over or table.awaits_block:
        return None
    return table.defender if _is_distracting(scope) else scope.actor


def for_digit(scope: FightScope, digit: str) -> Move:
    table = scope.table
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
        return Move(actions.focus, target=slot)
    return Move(actions.fire, slot=slot).asking()


def _is_distracting(scope: FightScope) -> bool:
    return scope.table.can_distract and scope.seat.acts_for(scope.table.attacker.id)
