"""Carrying out the abilities in the queue, until a player must choose or answer a hit."""

from typing import Any

from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import Ability, Clause, Step
from rulesets.core.text import digit_key
from rulesets.fight.cards import BOX
from rulesets.fight.changes import distance_shown
from rulesets.fight.damage import settle
from rulesets.fight.doing import Doing, Waiting
from rulesets.fight.in_play import follows_text, why_no_step
from rulesets.fight.requirements import can_pay
from rulesets.fight.state import ADJACENT, SECTIONS, Answer, Deed, Fighter, KnownCard, Table, Task
from rulesets.fight.text import meanings as m
from rulesets.fight.text.numbers import restates
from rulesets.fight.triggers import happen, note_deeds, set_off
from rulesets.fight.turns import pass_turn

MOST_STEPS = 1_000
YES, NO = Answer("yes", "Yes", "y"), Answer("no", "No", "n")


def carry_on(table: Table, play: Play[Fighter]) -> None:
    """The end of every action that can set an ability off."""
    follows_text(play)  # so that the step is played again in the same way
    table.question, said = None, len(play.said)
    try:
        for _ in range(MOST_STEPS):
            if table.over or not _do_next(table, play):
                return
    except Waiting as waiting:
        table.question = waiting.question
        play.say(f"{table.name_of(waiting.question.to)}, for {waiting.question.text}")
        return
    del play.said[said + 5 :]
    play.say("These abilities would set each other off for ever, so they stop here.")
    table.tasks = []
    carry_on(table, play)


def _do_next(table: Table, play: Play[Fighter]) -> bool:
    hit = table.hit
    if early := next((each for each in table.tasks if each.is_early), None):
        _advance(table, play, early)
    elif hit and hit.is_changing:
        settle(table, play, hit)
    elif table.awaits_block:
        return False
    elif hit and hit.through and hit.section and not hit.has_had_effects:
        hit.has_had_effects = True
        happen(table, play, table.attacker, "hit")
        table.tasks += set_off(table, play, table.defender, "is hit", early=False)
    elif table.tasks:
        _advance(table, play, table.tasks[0])
    elif table.is_ending:
        pass_turn(table, play)
    else:
        return False
    return True


def _drop(table: Table, task: Task) -> None:
    table.tasks = [each for each in table.tasks if each is not task]


def _advance(table: Table, play: Play[Fighter], task: Task) -> None:
    """By one step. A card that is rewritten while its ability waits may leave nothing to do."""
    if task.walk:
        _walk(table, play, task)
        return
    card, you = BOX.find(table, task.card), table.player(task.by)
    abilities = BOX.abilities(card)[task.ability :]
    clauses = m.clauses_of(abilities[0])[task.clause :] if abilities else ()
    if not (card and clauses):
        _drop(table, task)
        return
    event = next((each for each in you.events if task.event and each.serial == task.event), None)
    doing = Doing(table, you, event, task=task, play=play)
    if task.choice:
        _do_step(doing, card, abilities[0], clauses[0])
    elif task.is_early and _waits_for_the_hit(doing, card, abilities[0], clauses):
        task.is_early = False
    elif not task.clause and not _applies(doing, abilities[0]):
        _drop(table, task)
    else:
        task.choice = _choice(doing, abilities[0], clauses[0])
        task.answers = []
        if not task.choice:
            task.clause, task.was_done = task.clause + 1, False
        elif event and abilities[0].is_once_a_turn and task.ability not in event.used:
            event.used.append(task.ability)


def _waits_for_the_hit(
    doing: Doing, card: KnownCard, ability: Ability, clauses: tuple[Clause, ...]
) -> bool:
    """A maneuver deals its damage before it does anything that leaves the damage alone."""
    hit = doing.table.hit
    if hit is None or hit.landed or ability.trait or ability.moment == m.BEFORE_DAMAGE:
        return False
    if ability.moment == m.ON_HIT or m.needs_outcome(ability.conditions, clauses[0]):
        return True
    return card.kind in SECTIONS and hit.by == doing.you.id and not m.changes_hit(*clauses)


def _applies(doing: Doing, ability: Ability) -> bool:
    hit, task = doing.table.hit, doing.task
    is_missed = {m.ON_HIT: not (hit and hit.through), m.OVERCHARGED: not task.over}
    if is_missed.get(ability.moment) or (task.event and not doing.event):
        return False
    return doing.meets(ability.conditions)


def _choice(doing: Doing, ability: Ability, clause: Clause) -> int:
    """Which of its choices is done, counted from 1; or 0 for none."""
    from rulesets.fight import steps  # not at launch

    if not clause.follows(doing.task.was_done):
        return 0
    if not (doing.meets(clause.conditions) and all(can_pay(doing, c) for c in clause.costs)):
        return 0
    possible = [
        Answer(str(n), f"The {_ORDINALS[min(n, len(_ORDINALS)) - 1]}", digit_key(n))
        for n, choice in enumerate(clause.choices, 1)
        if not choice or any(steps.has_a_target(each.does, doing) for each in choice)
    ]
    if not possible:
        return 0
    if clause.is_optional and doing.ask(f"“{ability.text}” Will you?", [YES, NO]) == NO.word:
        return 0
    return int(doing.ask(f"“{ability.text}” Which?", possible))


_ORDINALS = ("first", "second", "third", "fourth", "fifth", "next")


def _do_step(doing: Doing, card: KnownCard, ability: Ability, clause: Clause) -> None:
    from rulesets.fight import steps

    task = doing.task
    todo = clause.costs_and_steps(task.choice)
    if task.step >= len(todo):
        task.clause, task.choice, task.step = task.clause + 1, 0, 0
        return
    step, doing.is_cost = todo[task.step], task.step < len(clause.costs)
    if (
        task.is_amount_given and isinstance(next(m.doings(Clause(((step,),)))), m.Bonus | m.Prevent)
    ) or restates(card, ability, clause, step):
        is_done = True
    else:
        does = _scaled(doing, step)
        is_done = does is not None and steps.do(does, doing)
    task.was_done = is_done or (task.was_done and task.step > 0)
    task.step, task.answers = task.step + 1, []


def _scaled(doing: Doing, step: Step) -> Any:
    """None if it is done for each of nothing."""
    scaled = m.Scaled(step.does, step.each) if step.each else step.does
    if not isinstance(scaled, m.Scaled):
        return scaled
    most = min(scaled.most, m.ALL - 1)
    n = max(-most, min(most, scaled.does.n * doing.count(scaled.quantity)))
    return replace(scaled.does, n=n) if n else None


def _walk(table: Table, play: Play[Fighter], task: Task) -> None:
    """One step at a time, since an event may count each and forbid the next."""
    walker, direction = table.player(task.by), 1 if task.walk > 0 else -1
    reason = why_no_step(table, walker, direction)
    if reason or table.distance + direction < ADJACENT:
        task.walk = 0
    else:
        task.walk -= direction
        table.distance += direction
        deeds: tuple[Deed, ...] = ("step", "away" if direction > 0 else "closer")
        note_deeds(walker, *deeds)
        tasks = set_off(table, play, walker, *deeds)
        table.tasks[:0] = [replace(each, is_early=task.is_early) for each in tasks]
    if not task.walk:
        _drop(table, task)
        play.say(f"{reason} The fighters are {distance_shown(table)}.".lstrip())
