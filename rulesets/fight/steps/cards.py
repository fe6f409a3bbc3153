"""Steps on hands, face-down cards and events."""

from rulesets.core.cards import piles
from rulesets.core.text import counted, digit_key, fold, listed
from rulesets.fight.changes import end_event
from rulesets.fight.doing import Doing, do
from rulesets.fight.face_down import give_up
from rulesets.fight.state import Answer, Fighter, Slot
from rulesets.fight.text import meanings as m
from rulesets.fight.triggers import count_on
from rulesets.fight.turns import draw_cards


@do.register
def _draw(step: m.Draw, doing: Doing) -> bool:
    for fighter in doing.fighters(step.who):
        drawn = draw_cards(doing.table, doing.play, fighter, step.n)
        doing.say(f"{fighter.name} draws {counted(drawn, 'card')}.")
    return True


@do.register
def _discard_from_hand(step: m.DiscardFromHand, doing: Doing) -> bool:
    play, fighters = doing.play, doing.fighters(step.who)
    if not doing.table.dealt or play.is_preview:
        cards = "the whole hand" if step.n == m.ALL else counted(step.n, "card")
        for fighter in fighters:
            doing.say(f"{fighter.name} discards {cards}{' at random' * step.is_random}.")
        return True
    chosen = [_cards_to_discard(step, doing, fighter) for fighter in fighters]
    for fighter, names in zip(fighters, chosen, strict=True):
        for name in names:
            fighter.hand.remove(name)
        piles.discard(play, fighter, *names)
        play.has_revealed |= fighter is not doing.you or step.is_random
        doing.say(f"{fighter.name} discards {listed(names) or 'nothing'}.")
    return any(chosen)


def _cards_to_discard(step: m.DiscardFromHand, doing: Doing, fighter: Fighter) -> list[str]:
    hand, names = list(fighter.hand), []
    if len(hand) <= step.n:
        return hand
    for _ in range(step.n):
        names.append(
            doing.play.chance.pick(hand) if step.is_random else doing.ask_card(fighter, hand)
        )
        hand.remove(names[-1])
    return names


@do.register
def _reveal(step: m.Reveal, doing: Doing) -> bool:
    """With two players, what the opponent is shown is no secret from anyone."""
    play, opponent = doing.play, doing.table.opponent(doing.you)
    is_known = not play.is_preview
    if step.places is None:
        cards = f": {listed(opponent.hand) or 'no cards'}" if doing.table.dealt and is_known else ""
        play.has_revealed |= bool(cards)
        return doing.say(f"{opponent.name} shows the hand{cards}.")
    slots = doing.slots(step.places)
    slots = slots if step.places.how == "each" else doing.pick("look at which card?", slots)
    for owner, slot in slots:
        _show(doing, owner, slot)
    return bool(slots)


def _show(doing: Doing, owner: Fighter, slot: Slot) -> None:
    name = f": it is {slot.name}" if slot.name and not doing.play.is_preview else ""
    doing.play.has_revealed |= bool(name)
    doing.say(f"{owner.name} shows {slot.label}{name}.")


@do.register
def _take_back(step: m.TakeBack, doing: Doing) -> bool:
    slots = doing.slots(step.places)
    slots = slots if step.places.how == "each" else doing.pick("take back which card?", slots)
    for owner, slot in slots:
        owner.slots.remove(slot)
        if doing.table.dealt and slot.name:
            owner.hand.append(slot.name)
        doing.say(
            f"{owner.name} takes back {slot.label}; {slot.concentration} Concentration returns."
        )
    return bool(slots)


@do.register
def _keep(step: m.Keep, doing: Doing) -> bool:
    you, card = doing.you, doing.task.card
    if copies := [each for each in you.discards if fold(each) == fold(card)]:
        you.discards.remove(copies[0])
        you.hand.append(copies[0])
    return doing.say(f"{you.name} takes {card} back into the hand.")


@do.register
def _discard_face_down(step: m.DiscardFaceDown, doing: Doing) -> bool:
    slots = doing.slots(step.places)
    if step.places.how != "each":
        slots = doing.pick("discard which card?", slots, doing.fighters(step.chooser)[0])
    for owner, slot in slots:
        if step.is_shown:
            _show(doing, owner, slot)
        give_up(doing.play, owner, slot)
        doing.say(
            f"{owner.name} discards {slot.label}; {slot.concentration} Concentration returns."
        )
    return bool(slots)


@do.register
def _end_this(step: m.EndThis, doing: Doing) -> bool:
    if doing.event:
        end_event(doing.play, doing.you, doing.event)
    return doing.event is not None


@do.register
def _end_events(step: m.EndEvents, doing: Doing) -> bool:
    events = [each for each in doing.events(step.owner) if each[1] is not doing.event]
    if events and not step.is_all:
        labels = (f"{owner.name}'s {event.name}" for owner, event in events)
        answers = [Answer(str(n), each, digit_key(n)) for n, each in enumerate(labels, 1)]
        events = [events[int(doing.ask("end which event?", answers)) - 1]]
    for owner, event in events:
        end_event(doing.play, owner, event)
    return bool(events)


@do.register
def _counters(step: m.Counters, doing: Doing) -> bool:
    if not (event := doing.event) or not (event.counters or step.n > 0):
        return False
    count_on(doing.table, doing.play, doing.you, event, step.n)
    return True
