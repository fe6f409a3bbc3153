"""What an effect does to the table, whether it is read from a card or recorded by hand."""

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.fight.arguments import name_of
from rulesets.fight.face_down import gain_time
from rulesets.fight.in_play import traits_in_play
from rulesets.fight.state import ADJACENT, Event, Fighter, Place, Slot, Table
from rulesets.fight.text import meanings as m


def distance_shown(table: Table) -> str:
    return f"at distance {table.distance}" + (", adjacent" if table.distance == ADJACENT else "")


def change_distance(table: Table, play: Play[Fighter], steps: int) -> None:
    table.distance = max(ADJACENT, table.distance + steps)
    play.say(f"The fighters are {distance_shown(table)}.")


def push_within_limits(table: Table, play: Play[Fighter], steps: int) -> None:
    """By a card, and so no further than the events allow."""
    room = (
        max(0, each.distance - table.distance) for _, _, each in traits_in_play(table, m.Farthest)
    )
    change_distance(table, play, min([steps, *room]))


def end_event(play: Play[Fighter], owner: Fighter, event: Event) -> None:
    owner.events = [each for each in owner.events if each is not event]
    piles.discard(play, owner, event.name)
    play.say(f"{owner.name}'s event {event.name} is over.")


def shift_counters(
    play: Play[Fighter], fighter: Fighter, source: Place, target: Place, most: int
) -> bool:
    if not (counters := min(most, fighter.counters_in(source))):
        return False
    fighter.invest(source, -counters)
    fighter.invest(target, counters)
    play.say(
        f"{fighter.name} moves {counters} Concentration from {name_of(source)} "
        f"to {name_of(target)}, which has {fighter.counters_in(target)}."
    )
    return True


def change_time(table: Table, play: Play[Fighter], owner: Fighter, slot: Slot, change: int) -> None:
    if change < 0:
        slot.lose_time(-change)
    else:
        gain_time(table, play, owner, slot, change)
    is_unsure = slot.name and change > 0 and play.is_blind_to(owner.id)
    play.say(
        f"{owner.name}'s {slot.label} "
        + ("gains Time." if is_unsure else f"now has {slot.time} Time.")
    )
