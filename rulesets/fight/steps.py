"""Carrying out one step of a card's text. Each gives whether it did anything.

A step asks all its questions before it changes anything, since it starts again with each answer.
"""

from collections.abc import Sequence
from functools import singledispatch
from typing import Any, TypeVar

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.text import counted, digit_key, fold, listed, signed
from rulesets.fight.arguments import key_of, name_of
from rulesets.fight.cards import BOX
from rulesets.fight.conditions import FORBIDDEN, Viewpoint, hits_shown, is_among, why_banned
from rulesets.fight.damage import knock_out, lose_health, reopen
from rulesets.fight.face_down import gain_time, give_up, is_hidden
from rulesets.fight.requirements import hits_wanted
from rulesets.fight.state import (
    ADJACENT,
    MOST_TOTAL,
    Answer,
    Event,
    Fighter,
    Hit,
    Hits,
    Lasting,
    Place,
    Question,
    Slot,
    Table,
    Task,
)
from rulesets.fight.text import meanings as m
from rulesets.fight.triggers import push_apart, reached
from rulesets.fight.turns import draw_cards

P = TypeVar("P", bound=Place)


class Waiting(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Doing(Viewpoint, kw_only=True):
    """One attempt at a task's next step."""

    task: Task
    play: Play[Fighter]
    is_cost: bool = False
    asked: int = 0

    def ask(self, text: str, answers: Sequence[Answer], to: Fighter | None = None) -> str:
        """The only possible answer is taken."""
        words = [each.word for each in answers]
        return words[0] if len(words) == 1 else self._answer(text, answers, words, to or self.you)

    def ask_card(self, holder: Fighter, hand: Sequence[str]) -> str:
        return self._answer("discard which card?", (), hand, holder)

    def _answer(
        self, text: str, answers: Sequence[Answer], words: Sequence[str], to: Fighter
    ) -> str:
        given, at = self.task.answers, self.asked
        self.asked += 1
        if at < len(given) and given[at] in words:
            return given[at]
        del given[at:]  # a correction may have taken away what was chosen
        raise Waiting(Question(to.id, f"{self.task.card}: {text}", list(answers)))

    def ask_amount(self, text: str, most: int, least: int = 0, noun: str = "counter") -> int:
        answers = [
            Answer(str(n), counted(n, noun) if n else "None", digit_key(n))
            for n in range(min(most, MOST_TOTAL), least - 1, -1)
        ]
        return int(self.ask(text, answers))

    def pick(
        self,
        text: str,
        places: Sequence[tuple[Fighter, P]],
        to: Fighter | None = None,
    ) -> list[tuple[Fighter, P]]:
        """One of them, if there are any."""
        if len(places) < 2:
            return list(places)
        is_mixed = len({owner.id for owner, _ in places}) > 1
        answers = [
            Answer(f"{owner.id}.{name_of(at)}", self.named(owner, at), digit_key(n))
            if is_mixed
            else Answer(name_of(at), self.named(owner, at), _key_of(at))
            for n, (owner, at) in enumerate(places, 1)
        ]
        word = self.ask(text, answers, to)
        return [each for each, answer in zip(places, answers, strict=True) if answer.word == word]

    def named(self, owner: Fighter, place: Place) -> str:
        return name_of(place) if owner is self.you else f"{owner.name}'s {name_of(place)}"

    def say(self, sentence: str) -> bool:
        self.play.say(sentence)
        return True

    def open_hit(self) -> Hit | None:
        if not self.table.can_answer_hit:
            self.say(f"{self.task.card} has no hit to change.")
            return None
        return reopen(self.table, self.play)


def _key_of(place: Place) -> str:
    return key_of(place) if isinstance(place, Slot) else "0" if place == "pool" else place[0]


@singledispatch
def do(step: Any, doing: Doing) -> bool:
    raise AssertionError(step)


# Health and cards


@do.register
def _health(step: m.Health, doing: Doing) -> bool:
    table, fighters = doing.table, doing.fighters(step.who)
    if step.n < 0:
        lose_health(table, doing.play, fighters, -step.n)
        return True
    for fighter in fighters:
        if reason := why_banned(table, fighter, "heal"):
            doing.say(reason)
            continue
        gain = max(0, min(step.n, table.rules.health - fighter.health))
        fighter.health += gain
        doing.say(f"{fighter.name} regains {gain} health, and has {fighter.health}.")
    return True


@do.register
def _draw(step: m.Draw, doing: Doing) -> bool:
    for fighter in doing.fighters(step.who):
        drawn = draw_cards(doing.table, doing.play, fighter, step.n)
        doing.say(f"{fighter.name} draws {counted(drawn, 'card')}.")
    return True


@do.register
def _discard_from_hand(step: m.DiscardFromHand, doing: Doing) -> bool:
    play, fighters = doing.play, doing.fighters(step.who)
    if not doing.table.dealt or play.is_preview:
        cards = "the whole hand" if step.n == m.ALL else counted(step.n, "card")
        for fighter in fighters:
            doing.say(f"{fighter.name} discards {cards}{' at random' * step.is_random}.")
        return True
    chosen = [_cards_to_discard(step, doing, fighter) for fighter in fighters]
    for fighter, names in zip(fighters, chosen, strict=True):
        for name in names:
            fighter.hand.remove(name)
        piles.discard(play, fighter, *names)
        play.has_revealed |= fighter is not doing.you or step.is_random
        doing.say(f"{fighter.name} discards {listed(names) or 'nothing'}.")
    return any(chosen)


def _cards_to_discard(step: m.DiscardFromHand, doing: Doing, fighter: Fighter) -> list[str]:
    hand, names = list(fighter.hand), []
    if len(hand) <= step.n:
        return hand
    for _ in range(step.n):
        names.append(
            doing.play.chance.pick(hand) if step.is_random else doing.ask_card(fighter, hand)
        )
        hand.remove(names[-1])
    return names


@do.register
def _reveal(step: m.Reveal, doing: Doing) -> bool:
    """With two players, what the opponent is shown is no secret from anyone."""
    play, opponent = doing.play, doing.table.opponent(doing.you)
    is_known = not play.is_preview
    if step.places is None:
        cards = f": {listed(opponent.hand) or 'no cards'}" if doing.table.dealt and is_known else ""
        play.has_revealed |= bool(cards)
        return doing.say(f"{opponent.name} shows the hand{cards}.")
    slots = doing.slots(step.places)
    slots = slots if step.places.how == "each" else doing.pick("look at which card?", slots)
    for owner, slot in slots:
        _show(doing, owner, slot)
    return bool(slots)


def _show(doing: Doing, owner: Fighter, slot: Slot) -> None:
    name = f": it is {slot.name}" if slot.name and not doing.play.is_preview else ""
    doing.play.has_revealed |= bool(name)
    doing.say(f"{owner.name} shows {slot.label}{name}.")


@do.register
def _take_back(step: m.TakeBack, doing: Doing) -> bool:
    slots = doing.slots(step.places)
    slots = slots if step.places.how == "each" else doing.pick("take back which card?", slots)
    for owner, slot in slots:
        owner.slots.remove(slot)
        if doing.table.dealt and slot.name:
            owner.hand.append(slot.name)
        doing.say(
            f"{owner.name} takes back {slot.label}; {slot.concentration} Concentration returns."
        )
    return bool(slots)


@do.register
def _keep(step: m.Keep, doing: Doing) -> bool:
    you, card = doing.you, doing.task.card
    if copies := [each for each in you.discards if fold(each) == fold(card)]:
        you.discards.remove(copies[0])
        you.hand.append(copies[0])
    return doing.say(f"{you.name} takes {card} back into the hand.")


@do.register
def _discard_face_down(step: m.DiscardFaceDown, doing: Doing) -> bool:
    slots = doing.slots(step.places)
    if step.places.how != "each":
        slots = doing.pick("discard which card?", slots, doing.fighters(step.chooser)[0])
    for owner, slot in slots:
        if step.is_shown:
            _show(doing, owner, slot)
        give_up(doing.play, owner, slot)
        doing.say(
            f"{owner.name} discards {slot.label}; {slot.concentration} Concentration returns."
        )
    return bool(slots)


@do.register
def _win(step: m.Win, doing: Doing) -> bool:
    doing.say(f"{doing.task.card} wins the bout.")
    knock_out(doing.table, doing.play, doing.table.opponent(doing.you))
    return True


# Events


def end_event(play: Play[Fighter], owner: Fighter, event: Event) -> None:
    owner.events = [each for each in owner.events if each is not event]
    piles.discard(play, owner, event.name)
    play.say(f"{owner.name}'s event {event.name} is over.")


@do.register
def _end_this(step: m.EndThis, doing: Doing) -> bool:
    if doing.event:
        end_event(doing.play, doing.you, doing.event)
    return doing.event is not None


@do.register
def _end_events(step: m.EndEvents, doing: Doing) -> bool:
    events = [each for each in doing.events(step.owner) if each[1] is not doing.event]
    if events and not step.is_all:
        labels = (f"{owner.name}'s {event.name}" for owner, event in events)
        answers = [Answer(str(n), each, digit_key(n)) for n, each in enumerate(labels, 1)]
        events = [events[int(doing.ask("end which event?", answers)) - 1]]
    for owner, event in events:
        end_event(doing.play, owner, event)
    return bool(events)


@do.register
def _counters(step: m.Counters, doing: Doing) -> bool:
    if not (event := doing.event) or not (event.counters or step.n > 0):
        return False
    count_on(doing.table, doing.play, doing.you, event, step.n)
    return True


def count_on(table: Table, play: Play[Fighter], owner: Fighter, event: Event, change: int) -> None:
    before, event.counters = event.counters, max(0, event.counters + change)
    play.say(f"{event.name} has {counted(event.counters, 'counter')}.")
    table.tasks += reached(table, play, owner, event, before)


# Distance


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
        push_apart(table, doing.play, steps * direction)
    elif steps > 0:
        walker, task = doing.fighters(step.who)[0], doing.task
        table.tasks.insert(
            0, Task(walker.id, task.card, walk=steps * direction, is_early=task.is_early)
        )
    return steps > 0


@do.register
def _set_distance(step: m.SetDistance, doing: Doing) -> bool:
    push_apart(doing.table, doing.play, step.distance - doing.table.distance)
    return True


# Concentration and Time


def _sources(step: m.Shift, doing: Doing) -> list[tuple[Fighter, Place]]:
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
    sources = _sources(step, doing)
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
    is_unsure = slot.name and change > 0 and is_hidden(play, owner)
    play.say(
        f"{owner.name}'s {slot.label} "
        + ("gains Time." if is_unsure else f"now has {slot.time} Time.")
    )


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


# Damage


@do.register
def _bonus(step: m.Bonus, doing: Doing) -> bool:
    table, card = doing.table, doing.task.card
    if table.hit is None or (doing.event and not table.can_answer_hit):
        known = BOX.find(table, card)
        hits = step.hits or (hits_wanted(known) if known else None) or m.ANY_HIT
        return do(m.Lingering(step.n, "you", "this turn", hits=hits, is_for_one_hit=True), doing)
    is_own = doing.you is table.attacker or doing.event
    if not (is_own and is_among(table.hit, step.hits, True) and (hit := doing.open_hit())):
        return False
    hit.modifiers.append(step.n)
    return doing.say(f"{card} gives {signed(step.n)} damage.")


def _is_against_you(hits: Hits | None, doing: Doing) -> bool:
    table = doing.table
    return bool(table.hit and doing.you is table.defender and is_among(table.hit, hits, True))


@do.register
def _prevent(step: m.Prevent, doing: Doing) -> bool:
    if not (_is_against_you(step.hits, doing) and (hit := doing.open_hit())):
        return False
    if step.n == m.ALL:
        hit.is_stopped = True
        return doing.say(f"{doing.task.card} stops all the damage.")
    hit.interrupts.append(step.n)
    return doing.say(f"{doing.task.card} stops {step.n} damage.")


@do.register
def _alter(step: m.Alter, doing: Doing) -> bool:
    if step.hits and not _is_against_you(step.hits, doing):
        return False
    if not (hit := doing.open_hit()):
        return False
    left = max(0, hit.damage - sum(hit.interrupts))
    match step.how:
        case "double":
            hit.modifiers.append(hit.damage)
        case "set":
            hit.base, hit.basis = step.n, ""
        case "stop half up":
            hit.interrupts.append((left + 1) // 2)
        case "stop half down":
            hit.interrupts.append(left // 2)
        case "unblockable":
            defender = doing.table.defender
            defender.defense += min(hit.blocks, defender.pool)
            hit.is_unblockable, hit.blocks = True, 0
            return doing.say("The hit cannot be blocked.")
        case "uninterruptible":
            hit.is_uninterruptible = True
            return doing.say("The hit cannot be interrupted.")
        case "block":
            hit.block_stops = step.n
            return doing.say(f"Each block stops {step.n} damage.")
        case "distraction":
            hit.extra_distraction += step.n
        case "no distraction":
            hit.has_no_distraction = True
    return True


# What lasts


def _span(doing: Doing, until: m.Until, fighter: Fighter) -> tuple[int, int]:
    """In how many changes of turn it starts and ends."""

    def next_turn(whose: Fighter) -> int:
        return 2 if whose is doing.table.active else 1

    yours, theirs = next_turn(doing.you), next_turn(fighter)
    return {
        "this turn": (0, 1),
        "your next turn": (yours, yours + 1),
        "their next turn": (theirs, theirs + 1),
        "your turn starts": (0, yours),
        "their turn ends": (0, theirs + 1),
        "used": (0, 0),
    }[until]


def _leave(doing: Doing, who: m.Who, until: m.Until, **effect: Any) -> bool:
    for fighter in doing.fighters(who):
        starts, ends = _span(doing, until, fighter)
        fighter.lasting.append(Lasting(doing.task.card, starts_in=starts, ends_in=ends, **effect))
        doing.say(f"{fighter.name}: {lasting_shown(fighter.lasting[-1])}.")
    return True


def lasting_shown(effect: Lasting) -> str:
    hit = f"{'the next' if effect.is_for_one_hit else 'each'} {hits_shown(effect.hits)}"
    what = (
        f"{signed(effect.dealt)} on {hit}" if effect.dealt else f"{signed(effect.taken)} from {hit}"
    )
    what = f"cannot {FORBIDDEN[effect.forbids]}" if effect.forbids else what
    when = " next turn" if effect.starts_in else " this turn" if effect.ends_in == 1 else ""
    return f"{what}{when} ({effect.card})"


@do.register
def _linger(step: m.Lingering, doing: Doing) -> bool:
    change = {"taken" if step.is_taken else "dealt": step.n}
    return _leave(
        doing, step.who, step.until, hits=step.hits, is_for_one_hit=step.is_for_one_hit, **change
    )


@do.register
def _ban(step: m.Ban, doing: Doing) -> bool:
    return _leave(doing, step.who, step.until, forbids=step.deed)


def has_a_target(step: Any, doing: Doing) -> bool:
    """Nobody is asked whether to do what would do nothing."""
    match step:
        case m.Shift():
            return bool(_sources(step, doing))
        case m.ChangeTime():
            return any(step.n > 0 or slot.time for _, slot in doing.slots(step.places))
        case m.MoveTime():
            return any(slot.time for _, slot in doing.slots(step.source))
        case m.DiscardFaceDown() | m.TakeBack():
            return bool(doing.slots(step.places))
        case m.EndEvents():
            return any(event is not doing.event for _, event in doing.events(step.owner))
        case m.Travel(direction=-1):
            return doing.table.distance > ADJACENT
        case m.Prevent():
            return doing.table.can_answer_hit and doing.you is doing.table.defender
    return True
