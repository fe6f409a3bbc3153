"""Queueing the abilities that events set off."""

from collections.abc import Iterator
from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import UNKNOWN, UNSTATED, Ability, Clause
from rulesets.witches_revel.events import Event, pending_events
from rulesets.witches_revel.in_play import CardsInPlay, new_task
from rulesets.witches_revel.state import Table, Task, Witch
from rulesets.witches_revel.text.context import Context, Moment, is_ongoing

MOST_REMINDERS = 20


def set_off(cards: CardsInPlay, play: Play[Any], depth: int) -> None:
    """Use up the pending events. `depth` is how many abilities in a row led to them."""
    table, events, found = cards.table, pending_events(play), list[tuple[Ability, Task]]()
    while events:
        event = events.pop(0)
        played = next((each for each in (event, *events) if "played" in each.kinds), None)
        for witch in (table.active, table.opponent(table.active)):
            found += _triggered(cards, witch, event, played)
    # Plain gains go first, so that the other abilities can count or spend them.
    found.sort(key=lambda each: (each[1].place.witch != table.turn, not _is_plain_gain(each[0])))
    for ability, task in found:
        if ability.is_automatic:
            task.depth = depth
            table.tasks.append(task)
        else:
            remind(table, play, task)


def _triggered(
    cards: CardsInPlay, witch: Witch, event: Event, played: Event | None
) -> Iterator[tuple[Ability, Task]]:
    """A card that is being `played` is not set off by what came before, such as paying for it."""
    hers = [(name, place, False) for name, place in cards.of(witch)]
    new = None
    if played and played.cards[-1]:
        new = max((n for n, each in enumerate(hers) if each[1] == played.place), default=None)
    if new is not None and played is not event:
        del hers[new]
        new = None
    if event.place and event.place.witch == witch.id and event.is_gone:
        hers += [(name, event.place, True) for name in event.cards]
    for index, (name, place, is_gone) in sorted(enumerate(hers), key=lambda c: c[0] != new):
        for ability in cards.abilities_of(name):
            if index != new and _awaits(ability).isdisjoint(event.kinds):
                continue
            task = new_task(name, ability, place)
            task.is_gone, task.amount = is_gone, event.amount
            if event.place and event.place.lane:
                task.it = [event.place]
            if _is_its_moment(cards.context(task), ability, event, index == new):
                yield ability, task


def _is_its_moment(context: Context, ability: Ability, event: Event, is_new: bool) -> bool:
    if isinstance(ability.moment, Moment):
        return ability.moment.is_met(context, event, is_new) and context.meets(ability.conditions)
    is_on_play = ability.moment in (UNSTATED, UNKNOWN) and ability.trait is None
    return is_new and is_on_play and not is_ongoing(ability)


def remind(table: Table, play: Play[Any], task: Task) -> None:
    reminder = f"{task.card}: {task.text}"
    play.say(f"Record by hand. {reminder}")
    table.reminders = [*table.reminders, reminder][-MOST_REMINDERS:]


def _awaits(ability: Ability) -> frozenset[str]:
    return ability.moment.kinds if isinstance(ability.moment, Moment) else frozenset()


def _is_plain_gain(ability: Ability) -> bool:
    return all(
        clause == Clause(clause.choices[:1])
        and all(step.each is None and step.does.is_gain for step in clause.steps)
        for clause in ability.clauses
    )
