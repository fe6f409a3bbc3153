"""The moves that Tableside can finish for a fighter whose cards it knows."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.cards.own_decks import hand_id
from rulesets.fight import actions, answers, choices, effects, from_hand
from rulesets.fight.card_arguments import own_cards
from rulesets.fight.cards import BOX
from rulesets.fight.in_play import why_banned
from rulesets.fight.requirements import (
    could_be,
    needs_no_warning,
    usable,
    why_not_fired,
    why_not_used,
    why_set_back,
    why_unready,
)
from rulesets.fight.state import (
    MOST_FACE_DOWN,
    SECTIONS,
    Fighter,
    FightScope,
    KnownCard,
    Place,
    Slot,
)
from rulesets.fight.view import progress


def seen_card(scope: FightScope, owner: Fighter, slot: Slot) -> KnownCard | None:
    """What a face-down card is, if this seat knows."""
    return BOX.find(scope.table, slot.name) if slot.name and scope.seat.owns(owner.id) else None


def sees_cards(scope: FightScope, fighter: Fighter) -> bool:
    """A move is listed only if it would be accepted, so none is for a hand that is not in view."""
    return not scope.table.dealt or scope.seat.owns(fighter.id)


def answering(scope: FightScope) -> Iterator[ListedMove]:
    fighter = scope.table.waited_for
    names = _own_card_names(scope, fighter)
    for each in choices.answers(scope):
        move = Move(choices.choose, answer=each.word).by(fighter)
        yield move.listed(each.label, key=each.key, hint=names.get(each.label, ""))


def _own_card_names(scope: FightScope, fighter: Fighter) -> dict[str, str]:
    """By their labels in a question, which both fighters read and so cannot name them."""
    if not (scope.table.tasks and scope.seat.owns(fighter.id)):
        return {}
    whose = "" if scope.table.current_task.by == fighter.id else f"{fighter.name}'s "
    return {whose + slot.label: slot.name for slot in fighter.slots}


def focus_targets(scope: FightScope, fighter: Fighter) -> list[Place]:
    if why_banned(scope.table, fighter, "focus"):
        return []
    slots = [
        slot
        for slot in fighter.slots
        if fighter.can_focus_on(slot) or needs_no_warning(seen_card(scope, fighter, slot))
    ]
    return [*slots, *SECTIONS]


def focus_on(fighter: Fighter, target: Place) -> Move:
    return Move(actions.focus_and_end if fighter.deck else actions.focus, target=target).by(fighter)


def focusing(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    """A move for each place. A card that has all it needs is rarely worth more."""
    targets = focus_targets(scope, fighter)
    for target in targets:
        move = focus_on(fighter, target)
        if target == "grapple" and any(each not in targets for each in fighter.slots):
            yield move.listed("Focus on grapple", key="g", hint="Needed before a grapple card")
        elif not isinstance(target, Slot):
            yield move.listed(f"Focus on {target}", key=target[0])
        elif card := seen_card(scope, fighter, target):
            is_full = target.concentration >= (card.concentration or 0)
            hint = f"{target.label}: {progress(target, card)}"
            yield move.listed(f"Focus on {card.name}", hint=hint, rare=is_full)
        else:
            yield move.listed(f"Focus on {target.label}")


def can_place(scope: FightScope, fighter: Fighter) -> bool:
    return len(fighter.slots) < MOST_FACE_DOWN and not why_banned(scope.table, fighter, "place")


def placing(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    """Each section's key opens a picker. In the fighter's own seat, each card has its move too."""
    is_own = scope.seat.owns(fighter.id)
    for section in SECTIONS if sees_cards(scope, fighter) else ():
        move, cards = (
            Move(actions.place, section=section).by(fighter),
            own_cards(scope, fighter, section),
        )
        for card in cards if is_own else ():
            yield move.given(name=card.name).listed(
                "Place face down", thing=hand_id(fighter, card.name)
            )
        if cards:
            picker = move.asking().among(name=cards) if scope.table.dealt else move.asking()
            yield picker.listed(f"Place {section}", key=section[0].upper(), rare=is_own)
        elif not scope.table.dealt:
            yield move.listed(f"Place {section}", rare=True)


def identifying(scope: FightScope, owner: Fighter, slot: Slot) -> Iterator[ListedMove]:
    """For a real card that was placed under the wrong name."""
    if slot.name and not (scope.table.dealt or scope.table.over):
        cards = own_cards(scope, owner, slot.section)
        if len(cards) > 1:
            yield Move(effects.identify, slot=slot).among(name=cards).by(owner).listed(rare=True)


def ready_as(scope: FightScope, owner: Fighter, slot: Slot) -> list[KnownCard]:
    """The cards that it could be turned over as now, for all that this seat knows."""
    table = scope.table
    due = int(
        owner is table.active and not table.timed and not (slot.cap and slot.time >= slot.cap)
    )
    if slot.name and scope.seat.owns(owner.id):
        card = seen_card(scope, owner, slot)
        cards = (
            [card]
            if card and card.kind == slot.section and not why_unready(slot, card, due)
            else []
        )
    else:
        cards = could_be(table, owner, slot, due)
    return [
        card
        for card in cards
        if not (why_set_back(slot, card, due) or why_not_fired(table, owner, slot, card))
    ]


def turning_over(scope: FightScope, owner: Fighter, is_parry: bool = False) -> Iterator[ListedMove]:
    """A finished move for each named card that may be ready."""
    action, verb = (answers.parry, "Parry with") if is_parry else (actions.fire, "Fire")
    slots = [s for s in owner.slots if s.name and (s.section == "defense" or not is_parry)]
    is_blind = not (owner.deck or scope.seat.owns(owner.id))
    slots = [slot for slot in slots if is_blind or ready_as(scope, owner, slot)]
    for slot in slots:
        card = seen_card(scope, owner, slot)
        label = f"{verb} {f'{card.name} ({slot.label})' if card else f'{slot.label}, if ready'}"
        key = "fy"[is_parry] if len(slots) == 1 and all(s.name for s in owner.slots) else ""
        yield Move(action, slot=slot).by(owner).listed(label, key=key)


def turning_over_as(scope: FightScope, owner: Fighter, slot: Slot) -> Iterator[ListedMove]:
    """For a card that was not named: one for each card of the deck that it could be."""
    is_parry = scope.table.hit is not None and owner is scope.table.defender
    action, verb = (answers.parry, "Parry with") if is_parry else (actions.fire, "Fire")
    for card in () if slot.name else ready_as(scope, owner, slot):
        move = Move(action, slot=slot, name=card.name).by(owner)
        yield move.listed(f"{verb} {card.name}", hint=BOX.described(card))


def playing(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    table = scope.table
    cards = from_hand.playable(scope, fighter) if sees_cards(scope, fighter) else []
    is_own = bool(fighter.deck) and scope.seat.owns(fighter.id)
    for card in cards if is_own else ():
        move = Move(from_hand.play_, name=card.name).by(fighter)
        is_urgent = table.hit and from_hand.use_of(table, fighter, card) != "other"
        yield move.listed(
            f"Play {card.name}", thing="" if is_urgent else hand_id(fighter, card.name)
        )
    if cards:
        yield Move(from_hand.play_).among(name=cards).by(fighter).listed(rare=is_own)


def using(scope: FightScope, fighter: Fighter) -> Iterator[ListedMove]:
    table = scope.table
    for place, event in enumerate(fighter.events, 1):
        card = BOX.find(table, event.name)
        for n, number in enumerate(numbers := usable(card), 1):
            if not why_not_used(table, fighter, event, number):
                move = Move(choices.use, card=effects.event_id(fighter, place), ability=n)
                label = f"Use {event.name}" + (f" ({n})" if len(numbers) > 1 else "")
                yield move.by(fighter).listed(label, hint=BOX.abilities(card)[number].text)
