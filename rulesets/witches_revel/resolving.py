"""Carrying abilities out, in order, until one of them needs an answer."""

from collections.abc import Sequence
from itertools import takewhile
from string import ascii_lowercase
from typing import Any, NamedTuple

from rulesets.core.actions.play import Play
from rulesets.core.cards.text.abilities import Ability, Clause, Step
from rulesets.core.text import capitalised, digit_key, fold, listed
from rulesets.witches_revel.in_play import CardsInPlay
from rulesets.witches_revel.state import Answer, Place, Question, Ready, Table, Task, Witch
from rulesets.witches_revel.text.context import Context, Moment, Way
from rulesets.witches_revel.triggers import set_off

LONGEST_CHAIN = 30
"""Abilities, each set off by the one before."""
MOST_AT_ONCE = 200
YES, NO = "Yes", "No"
KEYS = "123456789" + ascii_lowercase.translate(str.maketrans("", "", "lnqruy"))
"""For answers. The keys for undo, redo, notes, the log and quitting are left out."""


class Opening(NamedTuple):
    """A way to begin a clause."""

    label: str
    choice: int
    way: Way | None = None


class Resolver:
    """It lasts for one step of the history."""

    def __init__(self, table: Table, play: Play[Any], answer: str = "") -> None:
        """`answer` is to the question that was waiting."""
        self.table, self.play, self.cards = table, play, CardsInPlay(table)
        self._answer, self._named, self._said = answer, "", -1

    def run(self) -> bool:
        """Gives whether nothing is left waiting."""
        table, begun, depth, self._said = self.table, 0, 0, -1
        while True:
            if self._said != len(self.play.said):  # whatever changes the table says so
                self._said = len(self.play.said)
                self.cards.apply_ongoing()
            set_off(self.cards, self.play, depth)
            if not table.tasks:
                return True
            if not table.tasks[0].has_begun:
                begun += 1
                if self._is_endless(begun):
                    return True
                if not self._begin_next():
                    return False
            task = table.tasks[0]
            depth = task.depth + 1
            if not self._advance(task):
                return False

    def ready(self) -> list[Ready]:
        cards = self.cards
        return [
            Ready(label, task.card, task.text, task.place)
            for label, (ability, task) in cards.to_use(self.table.active).items()
            if not cards.is_used(task)
            and (not ability.is_automatic or can_begin(cards, ability, task))
        ]

    def _is_endless(self, begun: int) -> bool:
        tasks = self.table.tasks
        if max(begun, len(tasks)) <= MOST_AT_ONCE and tasks[0].depth < LONGEST_CHAIN:
            return False
        names = listed(list(dict.fromkeys(each.card for each in tasks))[:3])
        self.play.say(f"The abilities keep setting each other off, so they stop here, at {names}.")
        tasks.clear()
        return True

    def _begin_next(self) -> bool:
        tasks = self.table.tasks
        first = tasks[0]
        together = takewhile(
            lambda each: (each.place.witch, each.depth) == (first.place.witch, first.depth), tasks
        )
        named = {f"{each.card}: {each.text}": each for each in together if each.card}
        if self.table.rules.effect_order == "ask" and first.card and len(named) > 1:
            answer = self._ask(first, "Which happens next?", _keyed(list(named)))
            if answer is None:
                return False
            tasks.insert(0, tasks.pop(next(n for n, t in enumerate(tasks) if t is named[answer])))
        tasks[0].has_begun = True
        return True

    def _advance(self, task: Task) -> bool:
        """By one decision or one step. Gives False if it waits for an answer."""
        ability = _read_again(task)
        clause = ability.clauses[task.clause] if task.clause < len(ability.clauses) else None
        if clause is None or task.choice > len(clause.choices):
            self.table.tasks.pop(0)
            return True
        if not task.choice:
            return self._decide(ability, clause, task)
        steps = _steps(clause, task.choice)
        if task.step >= len(steps):
            task.clause, task.choice, task.step = task.clause + 1, 0, 0
            return True
        return self._take_step(clause, task, steps[task.step])

    def _decide(self, ability: Ability, clause: Clause, task: Task) -> bool:
        if not task.clause and self.cards.is_used(task):
            task.clause = len(ability.clauses)
            return True
        openings = _openings(self.cards, clause, task)
        picked = openings[0] if openings else None
        if len(openings) > 1 or (openings and clause.is_optional):
            by_label = {each.label: each for each in openings}
            answers = _answers([each.label for each in openings], [each.way for each in openings])
            answers += [Answer(NO, "n")] if clause.is_optional else []
            if self._answer == YES and len(clause.choices) == 1:  # the target is asked next
                self._answer, by_label[YES] = "", Opening(YES, 1)
                answer: str | None = YES
            elif (answer := self._ask(task, _question(ability, task), answers)) is None:
                return False
            picked = by_label.get(answer or "")
            if picked is None:
                self._say_for(task, f"{self.table.name_of(task.place.witch)} chooses not to.")
        self._begin_clause(ability, task, picked)
        return True

    def _begin_clause(self, ability: Ability, task: Task, picked: Opening | None) -> None:
        task.has_failed = picked is None
        if picked or (isinstance(ability.moment, Moment) and ability.moment.is_first_time):
            self.cards.mark_used(ability, task)
        if picked is None:
            task.clause += 1
            return
        task.choice, task.step = picked.choice, 0
        self._answer = capitalised(picked.way.label) if picked.way else ""

    def _take_step(self, clause: Clause, task: Task, step: Step) -> bool:
        context = _step_context(self.cards, clause, task, task.choice, task.step)
        effect, target = step.does, None
        ways = effect.ways(context)
        if ways and (holder := effect.from_hand_of(context)):
            target, self._answer = self._answer, ""
            if not target:
                text = f"{task.card}: discard a card." if task.card else "Discard a card."
                self.table.question = Question(holder.id, text, is_from_hand=True)
                return False
        elif len(ways) > 1:
            by_label = {capitalised(each.label): each for each in ways}
            text = f"{task.card}: {effect}."
            if (answer := self._ask(task, text, _answers(list(by_label), ways))) is None:
                return False
            target = by_label[answer].target
        elif ways:
            target = ways[0].target
        self._answer, said = "", len(self.play.said)
        task.step += 1
        if ways:
            effect.do(context, self.play, target)
            self._name(task, said)
        else:
            task.has_failed = True
            task.amount *= not effect.is_measured
            task.it = effect.it_after_failing(context)
            if task.step <= cost_count(clause):  # an earlier cost took what this one needed
                task.clause, task.choice, task.step = task.clause + 1, 0, 0
        return True

    def _ask(self, task: Task, text: str, answers: list[Answer]) -> str | None:
        answer, self._answer = self._answer, ""
        if any(each.label == answer for each in answers):
            return answer
        self.table.question = Question(task.place.witch, text, answers)
        return None

    def _say_for(self, task: Task, sentence: str) -> None:
        self.play.say(sentence)
        self._name(task, len(self.play.said) - 1)

    def _name(self, task: Task, index: int) -> None:
        """Put the card's name before the first of a run of sentences about it."""
        if task.card and fold(task.card) != self._named and index < len(self.play.said):
            self.play.said[index] = f"{task.card}: {self.play.said[index]}"
        self._named = fold(task.card)


def _question(ability: Ability, task: Task) -> str:
    """Where both answers do something, it says which one is the yes."""
    clause, *later = ability.clauses[task.clause :]
    is_either = later and later[0].only_if == "not done" and len(clause.steps) == 1
    yes = f" {capitalised(str(clause.steps[0].does))}?" if is_either and not clause.costs else ""
    return f"{task.card}: {task.text}{yes}"


def _read_again(task: Task) -> Ability:
    from rulesets.core.cards.text.reader import read
    from rulesets.witches_revel.text.vocabulary import vocabulary_for

    abilities = read(vocabulary_for(""), task.text, task.card)
    return abilities[0] if abilities else Ability("")


def discard_task(witch: Witch, count: int = 1) -> Task:
    """For a discard that the rules or a cost call for."""
    return Task("", f"Discard {count} cards.", Place(witch.id, 0))


def _openings(cards: CardsInPlay, clause: Clause, task: Task) -> list[Opening]:
    """The ways to begin it now. "You may" and the first target are asked as one question."""
    if not (clause.follows(not task.has_failed) and cards.context(task).meets(clause.conditions)):
        return []

    def ways(choice: int, index: int) -> list[Way]:
        context = _step_context(cards, clause, task, choice, index)
        return list(_steps(clause, choice)[index].does.ways(context))

    if not all(ways(1, index) for index in range(cost_count(clause))):
        return []
    if len(clause.choices) > 1:
        possible = [n for n in range(1, len(clause.choices) + 1) if ways(n, cost_count(clause))]
        labels = {
            capitalised(listed(step.does for step in clause.choices[n - 1])): n for n in possible
        }
        if len(labels) < len(possible):  # two that would read alike
            labels = {f"Choice {n}": n for n in possible}
        return [Opening(label, n) for label, n in labels.items()]
    if not clause.is_optional:
        return [Opening(YES, 1)]
    first = ways(1, 0)
    if len(first) == 1:
        return [Opening(YES, 1)]
    return [Opening(capitalised(way.label), 1, way) for way in first]


def can_begin(cards: CardsInPlay, ability: Ability, task: Task) -> bool:
    is_timely = cards.context(task).meets(ability.conditions)
    return is_timely and bool(_openings(cards, ability.clauses[0], task))


def _step_context(
    cards: CardsInPlay, clause: Clause, task: Task, choice: int, index: int
) -> Context:
    context, step = cards.context(task), _steps(clause, choice)[index]
    is_cost = index < cost_count(clause)
    context.is_cost = is_cost or (clause.is_optional and not index) or len(clause.choices) > 1
    context.is_for_offering = is_cost and any(each.does.is_offering for each in clause.steps)
    context.times = 1 if step.each is None else step.each.count(context)
    return context


def _steps(clause: Clause, choice: int) -> list[Step]:
    steps = clause.costs_and_steps(choice)
    return [Step(part, step.each) for step in steps for part in step.does.parts()]


def cost_count(clause: Clause) -> int:
    return sum(len(cost.parts()) for cost in clause.costs)


def _keyed(labels: Sequence[str]) -> list[Answer]:
    return [Answer(label, KEYS[n : n + 1]) for n, label in enumerate(labels)]


def _answers(labels: list[str], ways: Sequence[Way | None]) -> list[Answer]:
    """A lane or an amount is its own key."""
    if labels == [YES]:
        return [Answer(YES, "y")]
    numbers = [way.number if way else 0 for way in ways]
    if len(set(numbers)) < len(numbers) or numbers == [0]:
        return _keyed(labels)
    return [Answer(label, digit_key(n)) for label, n in zip(labels, numbers, strict=True)]
