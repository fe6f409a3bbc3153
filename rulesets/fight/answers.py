"""What the two fighters do about a hit."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.play import Play
from rulesets.core.cards.questions import need_no_question
from rulesets.core.text import counted
from rulesets.fight.arguments import DefenseSlot, SlotWithTime
from rulesets.fight.card_arguments import Concentration, ManeuverName, Time
from rulesets.fight.cards import BOX, Damage, stops_by_its_text
from rulesets.fight.damage import land, reopen, why_no_block
from rulesets.fight.face_down import reveal, revealed, turns_out
from rulesets.fight.from_hand import name_among, play_modifier, player_of
from rulesets.fight.in_play import obey
from rulesets.fight.requirements import adds_damage, stops_damage
from rulesets.fight.resolving import carry_on
from rulesets.fight.state import MOST_DAMAGE, Fighter, FightScope, KnownCard, Table
from rulesets.fight.text.numbers import overcharge_of
from rulesets.fight.triggers import follow_card, happen

actions = Actions()

_NAME = Asked("Card's name", "A remembered card needs only its name.")
ModifierName = Annotated[
    str, name_among("modifier", lambda card: bool(card.damage) or adds_damage(card)), _NAME
]
InterruptName = Annotated[str, name_among("modifier", stops_damage), _NAME]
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


def _dealt_defender(scope: FightScope) -> Fighter | None:
    return scope.table.defender if scope.table.dealt else None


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
    """Add a modifier's damage to the current hit, or else to this turn's next."""
    card = _modifier(table, play, name, "damage", damage)
    fighter = player_of(table, play, card := replace(card, stops=0))
    play_modifier(table, play, fighter, card, "adds", damage is not None, next_)


@actions.action(key="i", asks=True, who=_defender)
def interrupt(
    table: Table, play: Play[Fighter], stops: DamageStopped = None, name: InterruptName = ""
) -> None:
    """Lessen a hit with a card from your hand."""
    card = _modifier(table, play, name, "stops", stops)
    is_an_answer = stops_damage(card) or stops == 0
    play.need(is_an_answer, f"{card.name} stops no damage. Give the amount first.")
    play_modifier(table, play, table.defender, card, "stops", stops is not None)


@actions.action(key="y", who=_defender, hand_of=_dealt_defender)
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
    """Lessen a hit by turning over a defense card."""
    defender = table.defender
    play.rule(slot.section == "defense", "Only a card in the defense section answers a hit.")
    play.need_own(defender)
    hit = reopen(table, play)
    if slot.name and play.is_blind_to(defender.id):
        play.say(f"{defender.name} turns {slot.label} over.")
        carry_on(table, play)
        return
    card = turns_out(table, play, slot, (concentration, time), name)
    start = reveal(table, play, defender, slot, card)
    start.is_amount_given = stops is not None
    if stops is None:
        printed = 0 if stops_by_its_text(card) else card.stops or card.printed_damage
        stops = printed + overcharge_of(card, BOX.abilities(card)) * start.over
    if card.name:
        BOX.remember(table, replace(card, stops=stops))
    play.say(f"{defender.name} interrupts with {revealed(slot, card, start.over)}.")
    hit.interrupts.append(stops)
    happen(table, play, defender, "fire")
    follow_card(table, play, card, start)
    carry_on(table, play)


@actions.action(key="b", who=_defender)
def block(table: Table, play: Play[Fighter], counters: BlockCounters) -> None:
    """Spend defense counters to stop 2 damage each; 0 takes the whole hit."""
    need_no_question(table, play)
    hit = play.need(table.hit if table.awaits_block else None, "No hit is waiting for a block.")
    defender = table.defender
    play.rule(play.actor is defender, f"It is {defender.name} who blocks this hit.")
    play.rule(
        counters <= defender.defense,
        f"{defender.name} has {counted(defender.defense, 'counter')} in defense, not {counters}.",
    )
    obey(play, why_no_block(table) if counters else "")
    # They are back in the pool before Distraction is counted.
    defender.defense = max(0, defender.defense - counters)
    hit.blocks += counters
    how = f"blocks with {counted(counters, 'counter')}" if counters else "does not block"
    play.say(f"{defender.name} {how}.")
    if counters:
        happen(table, play, defender, "block")
    if any(each.is_early for each in table.tasks):
        hit.is_changing, hit.accepted = True, hit.through
    else:
        land(table, play, hit)
    carry_on(table, play)


@actions.action(key="t", label="Distract", who=_attacker)
def distract(
    table: Table,
    play: Play[Fighter],
    slot: SlotWithTime,
    time: TimeTaken = None,
) -> None:
    """Spend Distraction to take Time from a defender's card, by default all you can."""
    need_no_question(table, play)
    hit = play.need(table.hit if table.distraction else None, "There is no Distraction to spend.")
    defender = table.defender
    play.need(slot.time, f"{defender.name}'s {slot.label} has no Time to take.")
    time = time or min(slot.time, hit.distraction)
    play.rule(time <= hit.distraction, f"There is only {hit.distraction} Distraction to spend.")
    play.need(time <= slot.time, f"{defender.name}'s {slot.label} has only {slot.time} Time.")
    slot.lose_time(time)
    hit.distraction, hit.has_distracted = max(0, hit.distraction - time), True
    play.say(
        f"{table.attacker.name} takes {time} Time from {defender.name}'s {slot.label}, "
        f"leaving {slot.time}."
        + (f" {hit.distraction} Distraction is left." if table.can_distract else "")
    )


@actions.action(label="Take all the Time", who=_attacker)
def distract_all(table: Table, play: Play[Fighter]) -> None:
    """Spend Distraction to take all the defender's Time, if there is enough."""
    need_no_question(table, play)
    hit = play.need(table.hit if table.can_distract else None, "There is no Distraction to spend.")
    defender = table.defender
    time = sum(slot.time for slot in defender.slots)
    play.rule(time <= hit.distraction, f"There is only {hit.distraction} Distraction to spend.")
    for slot in defender.slots:
        slot.lose_time(slot.time)
    hit.distraction, hit.has_distracted = max(0, hit.distraction - time), True
    play.say(f"{table.attacker.name} takes all {time} Time from {defender.name}'s cards.")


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
