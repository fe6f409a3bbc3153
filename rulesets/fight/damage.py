"""A hit, in the rulebook's order: modifiers, interrupts and blocks, health, Distraction."""

from rulesets.core.actions.play import Play
from rulesets.core.text import counted
from rulesets.fight.state import Fighter, Hit, Table


def strike(table: Table, play: Play[Fighter], name: str, base: int, basis: str = "") -> None:
    table.hit = Hit(play.actor.id, name, base, basis, table.modifiers)
    table.modifiers = []
    offer_block(table, play, table.hit)


def offer_block(table: Table, play: Play[Fighter], hit: Hit) -> None:
    """The hit waits only for a defender who has something to block with."""
    defender = table.defender
    if defender.defense and hit.through:
        counters = counted(defender.defense, "counter")
        play.say(f"{through_shown(hit)} is coming. {defender.name} may block with {counters}.")
    else:
        land(table, play, hit)


def land(table: Table, play: Play[Fighter], hit: Hit) -> None:
    defender = table.defender
    hit.landed, hit.health, hit.pool = True, defender.health, defender.pool
    defender.health = max(0, defender.health - hit.through)
    outcome = f"{through_shown(hit)}, leaving {defender.name} {defender.health} health"
    if hit.knocks_out:
        play.say(f"{outcome}: a knock-out.")
        table.finish(play, table.opponent(defender))
        return
    hit.distraction = max(0, hit.through - hit.pool)
    if hit.distraction:
        idle = "" if table.can_distract else ", with no Time to take"
        play.say(
            f"{outcome}; {hit.through} − pool {hit.pool} = {hit.distraction} Distraction{idle}."
        )
    else:
        play.say(f"{outcome}; pool {hit.pool}, so no Distraction.")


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
    hit.landed, hit.health, hit.pool, hit.distraction = False, 0, 0, 0
    return hit


def lessen(table: Table, play: Play[Fighter], amount: int) -> None:
    """The defender's interrupt. A block that has been answered is not asked for again."""
    is_waiting = table.awaits_block
    hit = reopen(table, play)
    hit.interrupts.append(amount)
    (offer_block if is_waiting else land)(table, play, hit)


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
