"""A hit, in the rulebook's order: modifiers, interrupts and blocks, health, Distraction."""

from collections.abc import Sequence

from rulesets.core.actions.play import Play
from rulesets.core.text import counted, listed, signed
from rulesets.fight.cards import BOX
from rulesets.fight.in_play import follows_text, traits_in_play, why_banned
from rulesets.fight.reminders import remind_of_damage
from rulesets.fight.requirements import could_answer, could_parry
from rulesets.fight.state import Fighter, Hit, Table
from rulesets.fight.text.context import is_among
from rulesets.fight.text.meanings import ON_HIT, Adjusts, needs_outcome
from rulesets.fight.triggers import abilities_awaiting, happen, set_off

_WAITS, _LANDS = "to wait for a parry", "not to wait for a parry"


def strike(table: Table, play: Play[Fighter], hit: Hit) -> None:
    """Put a hit on the table. `resolving.carry_on` lands it, once cards have changed it."""
    table.hit, hit.modifiers, hit.is_changing = hit, table.modifiers, True
    table.modifiers = []
    for card, change in _adjustments(table, hit) if follows_text(play) else ():
        hit.modifiers.append(change)
        play.say(f"{card} gives {signed(change)} damage.")
    if follows_text(play):
        remind_of_damage(table, play)
    happen(table, play, table.attacker, "attack")
    table.tasks += set_off(table, play, table.defender, "is hit", early=True)


def _adjustments(table: Table, hit: Hit) -> list[tuple[str, int]]:
    """By what cards have left on the fighters, and by the events in play."""
    found = []
    for fighter in table.players:
        for effect in list(fighter.lasting):
            change = effect.dealt if fighter is table.attacker else effect.taken
            if change and not effect.starts_in and is_among(hit, effect.hits):
                found.append((effect.card, change))
                if effect.is_for_one_hit:
                    fighter.lasting.remove(effect)
    for context, event, rule in traits_in_play(table, Adjusts):
        is_theirs = context.speaks_of(rule.who, table.defender if rule.is_taken else table.attacker)
        if is_theirs and is_among(hit, rule.hits) and context.meets(rule.conditions):
            found.append((event.name, rule.n * (context.count(rule.each) if rule.each else 1)))
    return [each for each in found if each[1]]


def why_no_block(table: Table) -> str:
    if table.hit and table.hit.is_unblockable:
        return "This hit cannot be blocked."
    return why_banned(table, table.defender, "block")


def most_blocks(table: Table) -> int:
    return 0 if why_no_block(table) else table.defender.defense


def settle(table: Table, play: Play[Fighter], hit: Hit) -> None:
    """Land the hit, unless the defender could answer it and has not yet accepted this much."""
    hit.is_changing, defender = False, table.defender
    if hit.is_stopped and hit.through:
        hit.interrupts.append(hit.through)
    blocks = most_blocks(table) if follows_text(play) else defender.defense
    if hit.through <= (hit.accepted or 0):
        land(table, play, hit)
    elif blocks:
        counters = counted(blocks, "counter")
        play.say(f"{through_shown(hit)} is coming. {defender.name} may block with {counters}.")
    elif _waits_for_a_card(table, play, hit):
        play.say(f"{through_shown(hit)} is coming. {defender.name} may answer it with a card.")
    else:
        land(table, play, hit)


def _waits_for_a_card(table: Table, play: Play[Fighter], hit: Hit) -> bool:
    if table.dealt or _sets_something_off(table, hit):
        return could_answer(table)
    # A saved step that did not wait is followed by no block, so it does not wait when played again.
    return could_parry(table) and play.follows_new_rule(_WAITS, _LANDS)


def _sets_something_off(table: Table, hit: Hit) -> bool:
    """Whether landing would set abilities off, which a late answer could not take back."""
    own = [BOX.abilities(BOX.find(table, each.card))[each.ability :][:1] for each in table.tasks]
    return not hit.has_had_effects and (
        any(each.moment == ON_HIT or needs_outcome(each) for found in own for each in found)
        or any(abilities_awaiting(table, table.attacker, "hit"))
        or any(abilities_awaiting(table, table.defender, "is hit"))
    )


def land(table: Table, play: Play[Fighter], hit: Hit) -> None:
    defender = table.defender
    hit.landed, hit.health, hit.pool = True, defender.health, defender.pool
    defender.health = max(0, defender.health - hit.through)
    outcome = f"{through_shown(hit)}, leaving {defender.name} {defender.health} health"
    if hit.knocks_out:
        play.say(f"{outcome}: a knock-out.")
        table.finish(play, table.opponent(defender))
        return
    hit.distraction = hit.distraction_caused
    if hit.distraction:
        idle = "" if table.can_distract else ", with no Time to take"
        play.say(f"{outcome}; {distraction_shown(hit)} = {hit.distraction} Distraction{idle}.")
    else:
        why = "and" if hit.has_no_distraction else f"pool {hit.pool}, so"
        play.say(f"{outcome}; {why} no Distraction.")
    if hit.has_had_effects and not hit.through:
        play.say("What the hit set off has been done already. To take that back, undo.")


def reopen(table: Table, play: Play[Fighter]) -> Hit:
    """The hit on the table, as it was before it landed, so that a card can answer it.

    Nobody is asked for a card from the hand, so one may come after the arithmetic.
    """
    hit = table.hit
    if hit is None or not (hit.knocks_out and table.winner == hit.by):
        table.need_unfinished(play)
    hit = play.need(hit, "There is no hit to answer.")
    play.need(not hit.has_distracted, "This hit's Distraction has been spent. Undo that first.")
    if table.over:
        winner = table.player(hit.by)
        table.over, table.winner, winner.wins = False, "", max(0, winner.wins - 1)
        play.announce("The knock-out is set aside, and the hit is worked out again.")
    if hit.landed:
        table.defender.health += min(hit.health, hit.through)
        hit.accepted = hit.through
    hit.is_changing = True
    hit.landed, hit.health, hit.pool, hit.distraction = False, 0, 0, 0
    return hit


def lose_health(
    table: Table, play: Play[Fighter], fighters: Sequence[Fighter], health: int, event: str = ""
) -> None:
    """Not by a hit, so with no block and no Distraction."""
    for fighter in fighters:
        fighter.health = max(0, fighter.health - health)
        cause = event and f" to {event}"
        play.say(f"{fighter.name} loses {health} health{cause}, and has {fighter.health}.")
    if losers := [each for each in fighters if not each.health]:
        knock_out(table, play, *losers)


def knock_out(table: Table, play: Play[Fighter], *losers: Fighter) -> None:
    table.hit, is_draw = None, len(losers) > 1
    play.say(f"{listed(each.name for each in losers)} {'are' if is_draw else 'is'} knocked out.")
    table.finish(play, None if is_draw else table.opponent(losers[0]))


def move_on(table: Table, play: Play[Fighter]) -> None:
    """Whatever the attacker does next closes the hit."""
    if table.can_distract:
        play.say(f"{table.distraction} Distraction lapses.")
    table.hit = None


def damage_shown(hit: Hit) -> str:
    """The sum that gives the damage: "2 × 5 + 2"."""
    terms = (f"{'−' if each < 0 else '+'} {abs(each)}" for each in hit.modifiers)
    return " ".join([hit.basis or str(hit.base), *terms])


def through_shown(hit: Hit) -> str:
    """As in "2 × 5 = 10 damage − 4 blocked = 6"."""
    terms = damage_shown(hit)
    damage = (f"{terms} = " if terms != str(hit.damage) else "") + f"{hit.damage} damage"
    stopped = {"interrupted": sum(hit.interrupts), "blocked": hit.blocked}
    taken_off = "".join(f" − {amount} {how}" for how, amount in stopped.items() if amount)
    return f"{damage}{taken_off} = {hit.through}" if taken_off else damage


def distraction_shown(hit: Hit) -> str:
    """The sum that gives the Distraction: "10 − pool 4"."""
    over_pool = f"{hit.through} − pool {hit.pool}" if hit.through > hit.pool else "0"
    return over_pool + (f" + {hit.extra_distraction}" if hit.extra_distraction else "")
