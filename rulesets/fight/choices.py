"""Answering what a card asks, and using an ability that waits to be used."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards import own_decks
from rulesets.core.cards.questions import asked_hand, asked_player, need_no_question
from rulesets.core.errors import Invalid
from rulesets.core.text import counted, digit_key
from rulesets.fight.cards import BOX
from rulesets.fight.effects import EventInPlay
from rulesets.fight.in_play import obey
from rulesets.fight.reminders import remind
from rulesets.fight.requirements import usable, why_not_used
from rulesets.fight.resolving import YES, carry_on
from rulesets.fight.state import Answer, Fighter, FightScope, Table
from rulesets.fight.triggers import task_for

actions = Actions()


def answers(scope: FightScope) -> list[Answer]:
    table, question = scope.table, scope.table.question
    if not question or table.over:
        return []
    if not question.is_from_hand:
        return question.answers
    holder = table.waited_for
    deck = own_decks.deck_of(table, holder)
    names = (
        holder.hand if scope.seat.owns(holder.id) else [c.name for c in deck.cards] if deck else []
    )
    return [Answer(name, name, digit_key(n)) for n, name in enumerate(dict.fromkeys(names), 1)]


def _options(scope: FightScope) -> list[Option]:
    return [
        Option(each.word, each.word, aliases=(each.label,), key=each.key, title=each.label)
        for each in answers(scope)
    ]


@actions.action(who=asked_player, hand_of=asked_hand)
def choose(
    table: Table,
    play: Play[Fighter],
    answer: Annotated[str, Pick("choice", _options), Asked("Choice")],
) -> None:
    """Answer a card's question."""
    question, fighter = table.question, table.waited_for
    if not (question and table.tasks):
        raise Invalid("No card is waiting for a choice.")
    if question.is_from_hand:
        if play.is_blind_to(fighter.id):
            return
        play.need(answer in fighter.hand, f"{fighter.name} does not hold that card.")
    task = table.current_task
    task.answers.append(answer)
    carry_on(table, play)
    if not play.said:
        play.say(f"{fighter.name} does nothing with {task.card}.")


@actions.action(key="U", label="Use an event")
def use(
    table: Table,
    play: Play[Fighter],
    card: EventInPlay,
    ability: Annotated[int, Number(1, 99, "The ability"), Asked("Which of its abilities")] = 1,
) -> None:
    """Use an event's ability."""
    need_no_question(table, play)
    owner, event = card
    play.need_own(owner)
    known = BOX.find(table, event.name)
    numbers = play.need(usable(known), f"{event.name} has no ability to use.")
    play.need(
        ability <= len(numbers),
        f"{event.name} has {counted(len(numbers), 'ability', 'abilities')} to use.",
    )
    obey(play, why_not_used(table, owner, event, number := numbers[ability - 1]))
    play.say(f"{owner.name} uses {event.name}.")
    used, task = BOX.abilities(known)[number], task_for(owner, event, number)
    if used.is_automatic:
        task.is_early, task.answers = True, [YES.word] * used.clauses[0].is_optional
        table.tasks.insert(0, task)
    else:
        remind(table, play, event.name, used.text)
    carry_on(table, play)
