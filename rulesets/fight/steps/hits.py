"""Steps on health and hits, and those whose effect lasts."""

from typing import Any

from rulesets.core.text import signed
from rulesets.fight.cards import BOX
from rulesets.fight.damage import knock_out, lose_health
from rulesets.fight.doing import Doing, do
from rulesets.fight.in_play import lasting_shown, why_banned
from rulesets.fight.requirements import hits_wanted
from rulesets.fight.state import Fighter, Hits, Lasting
from rulesets.fight.text import meanings as m
from rulesets.fight.text.context import is_among


@do.register
def _health(step: m.Health, doing: Doing) -> bool:
    table, fighters = doing.table, doing.fighters(step.who)
    event = doing.event.name if doing.event else ""  # any other card has just been named
    if step.n < 0:
        lose_health(table, doing.play, fighters, -step.n, event)
        return True
    for fighter in fighters:
        if reason := why_banned(table, fighter, "heal"):
            doing.say(reason)
            continue
        gain = max(0, min(step.n, table.rules.health - fighter.health))
        fighter.health += gain
        cause = event and f" from {event}"
        doing.say(f"{fighter.name} regains {gain} health{cause}, and has {fighter.health}.")
    return True


@do.register
def _win(step: m.Win, doing: Doing) -> bool:
    doing.say(f"{doing.task.card} wins the bout.")
    knock_out(doing.table, doing.play, doing.table.opponent(doing.you))
    return True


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


def _add_lasting(doing: Doing, who: m.Who, until: m.Until, **effect: Any) -> bool:
    for fighter in doing.fighters(who):
        starts, ends = _span(doing, until, fighter)
        fighter.lasting.append(Lasting(doing.task.card, starts_in=starts, ends_in=ends, **effect))
        doing.say(f"{fighter.name}: {lasting_shown(fighter.lasting[-1])}.")
    return True


@do.register
def _lingering(step: m.Lingering, doing: Doing) -> bool:
    change = {"taken" if step.is_taken else "dealt": step.n}
    return _add_lasting(
        doing, step.who, step.until, hits=step.hits, is_for_one_hit=step.is_for_one_hit, **change
    )


@do.register
def _ban(step: m.Ban, doing: Doing) -> bool:
    return _add_lasting(doing, step.who, step.until, forbids=step.deed)
