"""What cards do. Either fighter may record these at any time, and no Time is added."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.text import counted
from rulesets.fight.answers import interrupt, modify
from rulesets.fight.arguments import Anywhere, OwnSection, OwnSlot, Target, name_of
from rulesets.fight.cards import BOX, name_among
from rulesets.fight.state import MOST_DAMAGE, Event, Fighter, FightScope, KnownCard, Slot, Table
from rulesets.fight.turns import follow_card, lay_card, part

actions = Actions()


def event_id(owner: Fighter, number: int) -> str:
    return f"{owner.id}.{number}"


def is_interrupt(table: Table, fighter: Fighter, card: KnownCard) -> bool:
    """A card that can both add damage and stop it stops it for the defender."""
    return bool(card.stops) and (not card.damage or fighter is table.defender)


def _may_claim_the_bout(scope: FightScope) -> list[Fighter]:
    """While the opponent has health, it is for them to concede."""
    return [each for each in scope.table.players if not scope.table.opponent(each).health]


def _events(scope: FightScope) -> list[Option]:
    """Both fighters' events, since the shared window may end either's. Each says whose it is."""
    return [
        Option(
            (owner, event),
            event.name,
            event_id(owner, n),
            hint=f"{owner.name}'s",
            offered=scope.seat.acts_for(owner.id),
        )
        for owner in scope.table.players
        for n, event in enumerate(owner.events, 1)
    ]


EventInPlay = Annotated[tuple[Fighter, Event], Pick("event in play", _events)]
_OR_FEWER = "A negative number takes some off."
Change = Annotated[int, Number(-99, 99, "The change")]
Health = Annotated[int, Number(1, MOST_DAMAGE, "The health")]
PlayedFromHand = Annotated[str, name_among("modifier", "event"), Asked("Card")]
EventName = Annotated[str, name_among("event"), Asked("Event")]


@actions.action(key="p", label="Play card")
def play_(table: Table, play: Play[Fighter], name: PlayedFromHand) -> None:
    """Play a remembered modifier, interrupt or event from your hand."""
    card = BOX.recall(table, play, name, "record it with modify, interrupt or event")
    play.need(card.kind in ("modifier", "event"), f"{card.name} is placed face down, then fired.")
    if card.kind == "event":
        event(table, play, card.name)
    elif is_interrupt(table, play.actor, card):
        if table.hit:
            play.need_own(table.defender)
        interrupt(table, play, name=card.name)
    elif card.damage:
        modify(table, play, name=card.name)
    else:
        table.need_unfinished(play)
        play.say(f"{play.actor.name} plays {card.name}.")
        follow_card(table, play, card)


@actions.action(key="v")
def event(table: Table, play: Play[Fighter], name: EventName) -> None:
    """Put an event face up at the side, where it stays until it is dismissed."""
    table.need_unfinished(play)
    card = BOX.look_up(table, play, name) or KnownCard(name, "event")
    play.need(card.kind == "event", f"{card.name} is not an event.")
    BOX.remember(table, card)
    play.actor.events.append(Event(card.name))
    play.say(f"{play.actor.name} plays the event {card.name}.")
    follow_card(table, play, card)


@actions.action(key="k")
def tally(
    table: Table,
    play: Play[Fighter],
    event: EventInPlay,
    change: Annotated[Change, Asked("Counters added", _OR_FEWER)] = 1,
) -> None:
    """Count something on an event, such as steps towards the edge of the ring."""
    table.need_unfinished(play)
    owner, card = event
    play.need_own(owner)
    play.need(card.counters + change >= 0, f"{card.name} has {counted(card.counters, 'counter')}.")
    card.counters += change
    play.say(f"{card.name} has {counted(card.counters, 'counter')}.")


@actions.action(key="V")
def dismiss(table: Table, play: Play[Fighter], event: EventInPlay) -> None:
    """Take an event out of play."""
    table.need_unfinished(play)
    owner, card = event
    play.need_own(owner)
    owner.events.remove(card)
    play.say(f"{owner.name}'s event {card.name} is over.")


@actions.action(key="s")
def shift(
    table: Table,
    play: Play[Fighter],
    source: Annotated[Anywhere, Asked("From")],
    target: Annotated[Anywhere, Asked("To")],
    counters: Annotated[int, Number(1, 99, "The number of counters")] = 1,
) -> None:
    """Move your Concentration between the pool, sections and cards, as a rush attack allows."""
    table.need_unfinished(play)
    fighter = play.actor
    held = fighter.counters_in(source)
    play.need(source != target, "Name two different places.")
    play.need(counters <= held, f"{fighter.name}'s {name_of(source)} has {held} Concentration.")
    fighter.invest(source, -counters)
    fighter.invest(target, counters)
    play.say(
        f"{fighter.name} moves {counters} Concentration from {name_of(source)} "
        f"to {name_of(target)}, which has {fighter.counters_in(target)}."
    )


@actions.action(key="T", label="Change Time")
def charge(
    table: Table,
    play: Play[Fighter],
    slot: OwnSlot,
    change: Annotated[Change, Asked("Time added", _OR_FEWER)] = 1,
) -> None:
    """Add Time to one of your cards by an effect. A negative number takes it off."""
    table.need_unfinished(play)
    time = max(0, slot.time + change)
    slot.time = min(time, max(slot.cap, slot.time)) if slot.cap else time
    play.say(f"{play.actor.name}'s {slot.label} now has {slot.time} Time.")


@actions.action(key="X", label="Give up")
def discard(table: Table, play: Play[Fighter], target: Target) -> None:
    """Give up a face-down card unseen, or a section's counters. The Concentration returns."""
    table.need_unfinished(play)
    fighter = play.actor
    counters = fighter.counters_in(target)
    if isinstance(target, Slot):
        fighter.slots.remove(target)
    else:
        play.need(counters, f"{fighter.name} has no Concentration in the {target} section.")
        fighter.invest(target, -counters)
    play.say(f"{fighter.name} gives up {name_of(target)}; {counters} Concentration returns.")


@actions.action(label="Place a card by an effect")
def lay(table: Table, play: Play[Fighter], section: OwnSection) -> None:
    """Put a card face down by an effect, such as a maneuver that is not discarded."""
    table.need_unfinished(play)
    lay_card(play, section)


@actions.action(label="Change the distance")
def push(
    table: Table,
    play: Play[Fighter],
    steps: Annotated[Change, Asked("Steps further apart", "A negative number brings them closer.")],
) -> None:
    """Part the fighters by an effect. A negative number brings them closer."""
    table.need_unfinished(play)
    part(table, play, steps)


@actions.action(label="Regain health")
def heal(table: Table, play: Play[Fighter], health: Health) -> None:
    """Regain health by an effect."""
    table.need_unfinished(play)
    play.actor.health += health
    play.say(f"{play.actor.name} regains {health} health, and has {play.actor.health}.")


@actions.action(label="Lose health")
def hurt(table: Table, play: Play[Fighter], health: Health) -> None:
    """Lose health by an effect that is not a hit, with no block and no Distraction."""
    table.need_unfinished(play)
    fighter = play.actor
    fighter.health = max(0, fighter.health - health)
    play.say(f"{fighter.name} loses {health} health, and has {fighter.health}.")
    if not fighter.health:
        _knock_out(table, play, fighter)


@actions.action(label="Win by a knock-out", who=_may_claim_the_bout)
def knockout(table: Table, play: Play[Fighter]) -> None:
    """Win the bout by an effect, such as throwing your opponent out of the ring. In a player's
    own window, the opponent must have no health left; otherwise they concede."""
    table.need_unfinished(play)
    _knock_out(table, play, table.opponent(play.actor))


def _knock_out(table: Table, play: Play[Fighter], loser: Fighter) -> None:
    table.hit = None
    play.say(f"{loser.name} is knocked out.")
    table.finish(play, table.opponent(loser))
