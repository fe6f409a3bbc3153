"""Card text that is left to the players, shown again whenever it matters."""

from collections.abc import Iterator

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import UNSTATED, Ability
from rulesets.core.text import counted
from rulesets.fight.cards import BOX
from rulesets.fight.state import Event, Fighter, Table


def remind(table: Table, play: Play[Fighter], card: str, text: str) -> None:
    table.has_reminder = True
    play.say(f"{card}, to record by hand: “{text}”")


def _reminders(table: Table) -> Iterator[tuple[Fighter, Event, Ability]]:
    for owner in table.players:
        for event in owner.events:
            for ability in BOX.abilities(BOX.find(table, event.name)):
                if not ability.is_automatic:
                    yield owner, event, ability


def remind_of_damage(table: Table, play: Play[Fighter]) -> None:
    """An event's reminder that speaks of damage, and of no moment, may apply to any hit."""
    for _, event, ability in _reminders(table):
        if ability.moment == UNSTATED and "damage" in ability.text.casefold():
            remind(table, play, event.name, ability.text)


def count_turn(table: Table, play: Play[Fighter]) -> None:
    """Once the turn has passed, for each event that lasts some turns.

    "3 turns" may be anyone's or its owner's, so the players are given both counts, and end it.
    """
    done: list[Event] = []
    for owner, event, ability in _reminders(table):
        from rulesets.fight.text.durations import turns_in  # not at launch

        if not (turns := turns_in(ability)) or any(each is event for each in done):
            continue
        done.append(event)
        event.turns += 1
        if event.turns >= turns:
            own = (event.turns + (owner is not table.active)) // 2
            age = f"{counted(event.turns, 'turn')} ({own} of {owner.name}'s)"
            play.say(f"{event.name} has been in play for {age}.")
            remind(table, play, event.name, ability.text)
