"""What the two fighters do about a hit."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.play import Play
from rulesets.core.text import counted, signed
from rulesets.fight.arguments import DefenseSlot, SlotWithTime
from rulesets.fight.cards import (
    BOX,
    Concentration,
    Damage,
    ManeuverName,
    Time,
    maneuver_in,
    name_among,
)
from rulesets.fight.damage import land, lessen, offer_block, reopen
from rulesets.fight.state import MOST_DAMAGE, Fighter, FightScope, KnownCard, Table
from rulesets.fight.turns import follow_card, reveal, revealed

actions = Actions()

ModifierName = Annotated[
    str, name_among("modifier"), Asked("Card's name", "A remembered card needs only its name.")
]
DamageAdded = Annotated[
    int | None,
    Number(-MOST_DAMAGE, MOST_DAMAGE, "The damage"),
    Asked("Damage added", "A negative number takes damage off."),
]
DamageStopped = Annotated[
    Damage, Asked("Damage stopped", "If this is empty, what is remembered of the card.")
]
DamageParried = Annotated[
    Damage,
    Asked("Damage stopped", "If this is empty, what is remembered, or its totals multiplied."),
]
IsForNextHit = Annotated[bool, Asked("Keep for the next hit", when=lambda scope: scope.table.hit)]
BlockCounters = Annotated[
    int,
    Number(0, 99, "The block"),
    Asked("Counters to spend", "Each stops 2 damage. 0 takes the whole hit."),
]
TimeTaken = Annotated[
    int | None, Number(1, 999, "The Time"), Asked("Time to take", "If this is empty, all you can.")
]


def _defender(scope: FightScope) -> list[Fighter] | None:
    return [scope.table.defender] if scope.table.hit else None


def _attacker(scope: FightScope) -> list[Fighter] | None:
    return [scope.table.attacker] if scope.table.hit else None


@actions.action(key="+", label="Modifier", asks=True)
def modify(
    table: Table,
    play: Play[Fighter],
    damage: DamageAdded = None,
    name: ModifierName = "",
    *,
    next_: IsForNextHit = False,
) -> None:
    """Add a modifier's damage to the hit on the table, or else to this turn's next one."""
    card = _modifier(table, play, name, "damage", damage)
    amount, hit = card.damage or 0, None if next_ else table.hit
    attacker = table.attacker if hit else table.active
    # Either fighter may have played it, whoever the table is waiting for.
    said = f"{card.name or 'A modifier'} gives {signed(amount)} damage to {attacker.name}'s"
    if hit is None:
        table.need_unfinished(play)
        table.modifiers.append(amount)
        play.say(f"{said} next hit this turn.")
        follow_card(table, play, card)
        return
    may_block = table.awaits_block or amount > 0
    play.say(f"{said} hit.")
    follow_card(table, play, card)
    reopen(table, play).modifiers.append(amount)
    (offer_block if may_block else land)(table, play, hit)


@actions.action(key="i", asks=True, who=_defender)
def interrupt(
    table: Table, play: Play[Fighter], stops: DamageStopped = None, name: ModifierName = ""
) -> None:
    """As the defender, take damage off the hit with a card from your hand."""
    card = _modifier(table, play, name, "stops", stops)
    play.need(card.stops or stops == 0, f"{card.name} stops no damage. Give the amount first.")
    play.say(f"{table.defender.name} interrupts with {card.name or 'a card'}.")
    follow_card(table, play, card)
    lessen(table, play, card.stops)


@actions.action(key="y", who=_defender)
def parry(
    table: Table,
    play: Play[Fighter],
    slot: DefenseSlot,
    concentration: Concentration = None,
    time: Time = None,
    name: ManeuverName = "",
    *,
    stops: DamageParried = None,
) -> None:
    """As the defender, turn over a defense card to lessen the hit. It stops its two totals
    multiplied, unless you say otherwise."""
    defender = table.defender
    play.rule(slot.section == "defense", "Only a card in the defense section answers a hit.")
    card = maneuver_in(table, play, slot, (concentration, time), name)
    overcharge = reveal(play, defender, slot, card)
    if stops is None:
        stops = (card.stops or card.printed_damage) + card.overcharge * overcharge
    if card.name:
        BOX.remember(table, replace(card, stops=stops))
    play.say(f"{defender.name} interrupts with {revealed(slot, card, overcharge)}.")
    follow_card(table, play, card)
    lessen(table, play, stops)


@actions.action(key="b", who=_defender)
def block(table: Table, play: Play[Fighter], counters: BlockCounters) -> None:
    """Spend counters from your defense section to stop 2 damage each. 0 takes the whole hit."""
    table.need_unfinished(play)
    hit = play.need(table.hit if table.awaits_block else None, "No hit is waiting for a block.")
    defender = table.defender
    play.rule(play.actor is defender, f"It is {defender.name} who blocks this hit.")
    play.rule(
        counters <= defender.defense,
        f"{defender.name} has {counted(defender.defense, 'counter')} in defense, not {counters}.",
    )
    # They are back in the pool before Distraction is counted.
    defender.defense = max(0, defender.defense - counters)
    hit.blocks += counters
    how = f"blocks with {counted(counters, 'counter')}" if counters else "does not block"
    play.say(f"{defender.name} {how}.")
    land(table, play, hit)


@actions.action(key="t", label="Distract", who=_attacker)
def distract(
    table: Table,
    play: Play[Fighter],
    slot: SlotWithTime,
    time: TimeTaken = None,
) -> None:
    """Spend Distraction to take Time from one of the defender's cards: all you can, or so much."""
    table.need_unfinished(play)
    hit = play.need(table.hit if table.distraction else None, "There is no Distraction to spend.")
    defender = table.defender
    play.need(slot.time, f"{defender.name}'s {slot.label} has no Time to take.")
    time = time or min(slot.time, hit.distraction)
    play.rule(time <= hit.distraction, f"There is only {hit.distraction} Distraction to spend.")
    play.need(time <= slot.time, f"{defender.name}'s {slot.label} has only {slot.time} Time.")
    slot.time -= time
    hit.distraction, hit.has_distracted = max(0, hit.distraction - time), True
    play.say(
        f"{table.attacker.name} takes {time} Time from {defender.name}'s {slot.label}, "
        f"leaving {slot.time}."
        + (f" {hit.distraction} Distraction is left." if table.can_distract else "")
    )


def _modifier(
    table: Table, play: Play[Fighter], name: str, field: str, amount: int | None
) -> KnownCard:
    """A card from the hand. An amount that is typed outranks the remembered one."""
    if amount is None:
        play.need(name, "Give the amount, or the name of a remembered card.")
        card = BOX.recall(table, play, name, "give the amount before its name")
    else:
        card = replace(BOX.find(table, name) or KnownCard(name, "modifier"), **{field: amount})
    play.need(card.kind == "modifier", f"{card.name} is not a modifier.")
    if name:
        BOX.remember(table, card)
    return card
