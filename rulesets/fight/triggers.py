"""Queueing the abilities of a card that is played, and of the events that something sets off."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import USED, Ability
from rulesets.core.text import counted
from rulesets.fight.cards import BOX, traits
from rulesets.fight.changes import change_distance, push_within_limits
from rulesets.fight.in_play import follows_text
from rulesets.fight.reminders import remind
from rulesets.fight.state import Deed, Event, Fighter, KnownCard, Lasting, Table, Task
from rulesets.fight.text import meanings as m
from rulesets.fight.text.context import Context, is_among


def follow_card(table: Table, play: Play[Fighter], card: KnownCard, start: Task) -> None:
    """`start` says who played it, and how. `resolving.carry_on` then does what it says."""
    if not follows_text(play):
        if card.distance:
            change_distance(table, play, card.distance)
        if card.text:
            play.say(f"“{card.text}”")
        return
    owner, start = table.player(start.by), replace(start, is_early=True)
    tasks = list(_distance(table, play, owner, card))
    for limit in traits(card, m.Farthest):
        if table.distance > limit.distance:
            change_distance(table, play, limit.distance - table.distance)
    for number, ability in enumerate(BOX.abilities(card)):
        if card.kind == "event" and (ability.moment == USED or isinstance(ability.moment, m.When)):
            continue
        if not ability.is_automatic:
            remind(table, play, card.name, ability.text)
        elif m.clauses_of(ability):
            tasks.append(replace(start, ability=number, answers=[]))
        elif forgone := getattr(ability.trait, "forgoes", None):
            owner.lasting.append(Lasting(card.name, forgone, ends_in=1))
    table.tasks[:0] = tasks


def _distance(table: Table, play: Play[Fighter], owner: Fighter, card: KnownCard) -> Iterator[Task]:
    """A movement card's is its owner's steps. Any other's is a push."""
    is_opponents = traits(card, m.CountsAsStep)
    if card.distance > 0 and is_opponents:
        yield Task(table.opponent(owner).id, card.name, walk=card.distance, is_early=True)
    elif card.distance and card.kind == "movement":
        yield Task(owner.id, card.name, walk=card.distance, is_early=True)
    elif card.distance:
        push_within_limits(table, play, card.distance)
    if is_opponents and card.distance <= 0:
        happen(table, play, table.opponent(owner), "step", "away")


def task_for(owner: Fighter, event: Event, ability: int = 0) -> Task:
    event.serial = event.serial or 1 + max(each.serial for each in owner.events)
    return Task(owner.id, event.name, ability, event.serial)


def abilities_awaiting(
    table: Table, fighter: Fighter, *whats: str
) -> Iterator[tuple[Fighter, Event, int, Ability]]:
    """The events' abilities that wait for this fighter to do one of these."""
    for owner in (table.active, table.opponent(table.active)):
        for event in owner.events:
            for number, ability in enumerate(BOX.abilities(BOX.find(table, event.name))):
                when = ability.moment
                if not (isinstance(when, m.When) and when.what in whats):
                    continue
                is_the_hit = not when.hits or (table.hit and is_among(table.hit, when.hits))
                is_enough = (table.hit.through if table.hit else 0) >= when.least_damage
                if is_the_hit and is_enough and Context(table, owner).speaks_of(when.who, fighter):
                    yield owner, event, number, ability


def is_before_landing(ability: Ability) -> bool:
    return m.changes_hit(*ability.clauses) and not m.needs_outcome(ability)


def set_off(
    table: Table, play: Play[Fighter], fighter: Fighter, *whats: str, early: bool | None = None
) -> list[Task]:
    """With `early`, only those that do, or do not, change a hit before it lands."""
    tasks = []
    for owner, event, number, ability in abilities_awaiting(table, fighter, *whats):
        if early not in (None, is_before_landing(ability)) or not follows_text(play):
            continue
        if not ability.is_automatic:
            remind(table, play, event.name, ability.text)
        elif not (ability.is_once_a_turn and number in event.used):
            task = task_for(owner, event, number)
            task.subject = fighter.id if ability.moment.who == "both" else ""
            task.is_early = is_before_landing(ability) and ability.moment.what != "hit"
            tasks.append(task)
    return tasks


def _set_off_by_counters(
    table: Table, play: Play[Fighter], owner: Fighter, event: Event, before: int
) -> list[Task]:
    """The event's own abilities that waited for the counters that it has just gained."""
    tasks = []
    for number, ability in enumerate(BOX.abilities(BOX.find(table, event.name))):
        if before < getattr(ability.moment, "counters", 0) <= event.counters and follows_text(play):
            if ability.is_automatic:
                tasks.append(task_for(owner, event, number))
            else:
                remind(table, play, event.name, ability.text)
    return tasks


def note_deeds(fighter: Fighter, *deeds: Deed) -> None:
    fighter.deeds += [each for each in deeds if each not in fighter.deeds]


def happen(table: Table, play: Play[Fighter], fighter: Fighter, *deeds: Deed) -> None:
    note_deeds(fighter, *deeds)
    table.tasks += set_off(table, play, fighter, *deeds)


def count_on(table: Table, play: Play[Fighter], owner: Fighter, event: Event, change: int) -> None:
    before, event.counters = event.counters, max(0, event.counters + change)
    play.say(f"{event.name} has {counted(event.counters, 'counter')}.")
    table.tasks += _set_off_by_counters(table, play, owner, event, before)
