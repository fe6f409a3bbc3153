"""Steps on the distance, Concentration and Time."""

from rulesets.fight.changes import change_time, push_within_limits, shift_counters
from rulesets.fight.doing import Doing, do
from rulesets.fight.state import ADJACENT, MOST_TOTAL, Answer, Fighter, Place, Slot, Task
from rulesets.fight.text import meanings as m


@do.register
def _travel(step: m.Travel, doing: Doing) -> bool:
    table, direction = doing.table, int(step.direction)
    if not direction:
        ways = [Answer("closer", "Closer", "<")] * (table.distance > ADJACENT)
        word = doing.ask("which way?", [*ways, Answer("away", "Away", ">")])
        direction = 1 if word == "away" else -1
    steps = min(step.n, MOST_TOTAL if direction > 0 else table.distance - ADJACENT)
    if step.is_up_to:
        steps = doing.ask_amount(
            f"how many steps {'away' if direction > 0 else 'closer'}?", steps, noun="step"
        )
    if steps > 0 and step.who is None:
        push_within_limits(table, doing.play, steps * direction)
    elif steps > 0:
        walker, task = doing.fighters(step.who)[0], doing.task
        table.tasks.insert(
            0, Task(walker.id, task.card, walk=steps * direction, is_early=task.is_early)
        )
    return steps > 0


@do.register
def _set_distance(step: m.SetDistance, doing: Doing) -> bool:
    push_within_limits(doing.table, doing.play, step.distance - doing.table.distance)
    return True


def sources_for(step: m.Shift, doing: Doing) -> list[tuple[Fighter, Place]]:
    least = step.n if doing.is_cost else 1
    return [
        (owner, at)
        for owner, at in doing.places(step.source)
        if owner.counters_in(at) >= least and _targets(step, doing, owner, at)
    ]


def _targets(
    step: m.Shift, doing: Doing, owner: Fighter, source: Place
) -> list[tuple[Fighter, Place]]:
    return [(who, at) for who, at in doing.places(step.target) if who is owner and at != source]


@do.register
def _shift(step: m.Shift, doing: Doing) -> bool:
    sources = sources_for(step, doing)
    is_each = step.source.how == "each" or (step.source.owner == "both" and not step.source.cards)
    moves = []
    for owner, source in (
        sources if is_each else doing.pick("move Concentration from where?", sources)
    ):
        targets = _targets(step, doing, owner, source)
        if step.target.how != "each":
            targets = doing.pick("move Concentration to where?", targets)
        most = min(step.n, doing.task.concentration) if step.is_from_this else step.n
        if step.is_up_to:
            question = f"move how much Concentration to {doing.named(*targets[0])}?"
            most = doing.ask_amount(question, min(most, owner.counters_in(source)))
        moves += [(owner, source, target, most) for _, target in targets]
    return any([shift_counters(doing.play, *each) for each in moves])  # noqa: C419


@do.register
def _change_time(step: m.ChangeTime, doing: Doing) -> bool:
    least = 0 if step.n > 0 else -step.n if doing.is_cost else 1
    slots = [(owner, slot) for owner, slot in doing.slots(step.places) if slot.time >= least]
    sign, how = (1, "add Time to") if step.n > 0 else (-1, "take Time from")
    amount = abs(step.n)
    if step.places.how == "one":
        slots = doing.pick(f"{how} which card?", slots)
    if slots and sign < 0:
        times = [slot.time for _, slot in slots]
        amount = min(amount, sum(times) if step.places.how == "shared" else max(times))
    if slots and step.is_up_to:
        amount = doing.ask_amount(f"{how.split()[0]} how much Time?", amount)
    amounts = (
        _shared_out(doing, slots, amount) if step.places.how == "shared" else [amount] * len(slots)
    )
    for (owner, slot), each in zip(slots, amounts, strict=True):
        if each:
            change_time(doing.table, doing.play, owner, slot, sign * each)
    return any(amounts)


def _shared_out(doing: Doing, slots: list[tuple[Fighter, Slot]], time: int) -> list[int]:
    """How much each card loses, asked card by card."""
    amounts, beyond = [], sum(slot.time for _, slot in slots)
    for owner, slot in slots:
        beyond -= slot.time
        question = f"take how much Time from {doing.named(owner, slot)}?"
        most = min(time, slot.time, MOST_TOTAL)
        amounts.append(doing.ask_amount(question, most, min(most, max(0, time - beyond))))
        time -= amounts[-1]
    return amounts


@do.register
def _move_time(step: m.MoveTime, doing: Doing) -> bool:
    targets = doing.slots(step.target)
    sources = [
        (who, at)
        for who, at in doing.slots(step.source)
        if at.time and any(to is not at for _, to in targets)
    ]
    for owner, source in doing.pick("move Time from which card?", sources):
        others = [each for each in targets if each[1] is not source]
        ((taker, target),) = doing.pick("move Time to which card?", others)
        time = min(step.n, source.time)
        if time := doing.ask_amount("move how much Time?", time) if step.is_up_to else time:
            change_time(doing.table, doing.play, owner, source, -time)
            change_time(doing.table, doing.play, taker, target, time)
            return True
    return False
