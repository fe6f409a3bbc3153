"""What cards do, recorded by hand. Either fighter may do so at any time, and no Time is added."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick, Text
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.common.dealing import dealt_hand
from rulesets.core.text import counted
from rulesets.fight.arguments import Anywhere, OwnSection, OwnSlot, Target, name_of
from rulesets.fight.card_arguments import PlacedName, TrueName, keyed_options, own_cards
from rulesets.fight.cards import BOX
from rulesets.fight.changes import change_distance, change_time, end_event, shift_counters
from rulesets.fight.damage import knock_out, lose_health
from rulesets.fight.face_down import give_up, lay_card
from rulesets.fight.resolving import carry_on
from rulesets.fight.state import MOST_DAMAGE, SECTIONS, Event, Fighter, FightScope, Slot, Table
from rulesets.fight.triggers import count_on
from rulesets.fight.turns import draw_cards

actions = Actions()


def event_id(owner: Fighter, number: int) -> str:
    return f"{owner.id}.{number}"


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
HeldCard = Annotated[
    str,
    Text(
        known=lambda scope: keyed_options(
            scope.table, own_cards(scope, scope.actor, *SECTIONS, "modifier", "event"), ()
        )
    ),
    Asked("Card"),
]


@actions.action(key="k")
def tally(
    table: Table,
    play: Play[Fighter],
    event: EventInPlay,
    change: Annotated[Change, Asked("Counters added", _OR_FEWER)] = 1,
) -> None:
    """Change the count on an event."""
    table.need_unfinished(play)
    owner, card = event
    play.need_own(owner)
    play.need(card.counters + change >= 0, f"{card.name} has {counted(card.counters, 'counter')}.")
    count_on(table, play, owner, card, change)
    carry_on(table, play)


@actions.action(key="V")
def dismiss(table: Table, play: Play[Fighter], event: EventInPlay) -> None:
    """Take an event out of play."""
    table.need_unfinished(play)
    owner, card = event
    play.need_own(owner)
    end_event(play, owner, card)


@actions.action(key="s")
def shift(
    table: Table,
    play: Play[Fighter],
    source: Annotated[Anywhere, Asked("From")],
    target: Annotated[Anywhere, Asked("To")],
    counters: Annotated[int, Number(1, 99, "The number of counters")] = 1,
) -> None:
    """Move your Concentration between the pool, sections and cards."""
    table.need_unfinished(play)
    fighter = play.actor
    held = fighter.counters_in(source)
    play.need(source != target, "Name two different places.")
    play.need(counters <= held, f"{fighter.name}'s {name_of(source)} has {held} Concentration.")
    shift_counters(play, fighter, source, target, counters)


@actions.action(key="T", label="Change Time")
def charge(
    table: Table,
    play: Play[Fighter],
    slot: OwnSlot,
    change: Annotated[Change, Asked("Time added", _OR_FEWER)] = 1,
) -> None:
    """Add Time to your card by an effect. A negative number takes it off."""
    table.need_unfinished(play)
    change_time(table, play, play.actor, slot, change)


@actions.action(key="X", label="Give up")
def discard(table: Table, play: Play[Fighter], target: Target) -> None:
    """Give up a face-down card unseen, or a section's counters. The Concentration returns."""
    table.need_unfinished(play)
    fighter = play.actor
    counters = fighter.counters_in(target)
    if isinstance(target, Slot):
        give_up(play, fighter, target)
    else:
        play.need(counters, f"{fighter.name} has no Concentration in the {target} section.")
        fighter.invest(target, -counters)
    play.say(f"{fighter.name} gives up {name_of(target)}; {counters} Concentration returns.")


@actions.action(label="Place a card by an effect", secret="actor", hand_of=dealt_hand)
def lay(table: Table, play: Play[Fighter], section: OwnSection, name: PlacedName = "") -> None:
    """Put a card face down by an effect."""
    table.need_unfinished(play)
    lay_card(table, play, section, name)


@actions.action(label="Correct which card it is", secret="actor")
def identify(table: Table, play: Play[Fighter], slot: OwnSlot, name: TrueName) -> None:
    """Correct the name of a real face-down card. It keeps its counters."""
    table.need_unfinished(play)
    play.need(not table.dealt, "A dealt card is the one that was placed. Undo or amend that step.")
    card = BOX.recall(table, play, name, "write it up first")
    play.need(card.kind == slot.section, f"{card.name} does not belong in {slot.section}.")
    if card.timing == "hold":
        slot.time = slot.time_if_held_at(card.time or 0)
    slot.name, slot.cap, slot.setbacks = card.name, 0, []
    play.say(f"{play.actor.name} corrects which card {slot.label} is. Check its Time.")


@actions.action(label="Draw by an effect", hand_of=dealt_hand)
def draw(
    table: Table,
    play: Play[Fighter],
    cards: Annotated[int, Number(1, 99, "The number of cards")] = 1,
) -> None:
    """Draw dealt cards by an effect."""
    _need_dealt(table, play)
    play.say(
        f"{play.actor.name} draws {counted(draw_cards(table, play, play.actor, cards), 'card')}."
    )


@actions.action(label="Discard from the hand", hand_of=dealt_hand)
def shed(table: Table, play: Play[Fighter], card: HeldCard) -> None:
    """Discard a dealt card by an effect."""
    _need_dealt(table, play)
    piles.take_from_hand(play, play.actor, card)
    piles.discard(play, play.actor, card)
    play.say(f"{play.actor.name} discards {card}.")


def _need_dealt(table: Table, play: Play[Fighter]) -> None:
    table.need_unfinished(play)
    play.need(table.dealt, "This bout is played with real cards, so there is nothing to record.")


@actions.action(label="Change the distance")
def push(
    table: Table,
    play: Play[Fighter],
    steps: Annotated[Change, Asked("Steps further apart", "A negative number brings them closer.")],
) -> None:
    """Move the fighters apart by an effect, or closer with a negative number."""
    table.need_unfinished(play)
    change_distance(table, play, steps)


@actions.action(label="Regain health")
def heal(table: Table, play: Play[Fighter], health: Health) -> None:
    """Regain health by an effect."""
    table.need_unfinished(play)
    play.actor.health += health
    play.say(f"{play.actor.name} regains {health} health, and has {play.actor.health}.")


@actions.action(label="Lose health")
def hurt(table: Table, play: Play[Fighter], health: Health) -> None:
    """Lose health by an effect, with no block and no Distraction."""
    table.need_unfinished(play)
    lose_health(table, play, [play.actor], health)


@actions.action(label="Win by a knock-out", who=_may_claim_the_bout)
def knockout(table: Table, play: Play[Fighter]) -> None:
    """Win the bout by an effect.

    From your own seat, the opponent must have no health left; otherwise they concede.
    """
    table.need_unfinished(play)
    knock_out(table, play, table.opponent(play.actor))
