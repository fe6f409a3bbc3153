"""What a card needs before it can be played: its totals, its range, its conditions and its costs.

Each function gives the broken rule as a sentence, or nothing.
"""

from collections.abc import Iterator
from typing import Any

from rulesets.core.cards import own_decks
from rulesets.core.cards.text.abilities import USED, Ability, Condition, parts, parts_of_type
from rulesets.fight.cards import BOX, certain_steps, traits
from rulesets.fight.in_play import why_banned
from rulesets.fight.state import Deed, Event, Fighter, Hits, KnownCard, Slot, Table
from rulesets.fight.text import meanings as m
from rulesets.fight.text.context import Context


def why_unready(slot: Slot, card: KnownCard, time_due: int = 0) -> str:
    concentration, total = card.concentration or 0, card.time or 0
    time = slot.time + time_due
    if slot.name and card.timing in ("hold", "instant"):
        time = min(time, max(total, slot.time))
    has = f"{slot.label} has {slot.concentration} Concentration and {time} Time"
    if slot.concentration < concentration or time < total:
        return f"{has}, and needs {concentration} and {total}."
    if card.timing == "instant" and time > total:
        return f"{has}, and an instant fires only as its Time reaches {total}."
    return ""


def why_set_back(slot: Slot, card: KnownCard, time_due: int = 0) -> str:
    """A hold card that nobody held seems to have Time that Distraction really took."""
    total = card.time or 0
    if card.timing != "hold" or (time := slot.time_if_held_at(total) + time_due) >= total:
        return ""
    return f"A hold card stops at its {total} Time, so {slot.label} really has only {time}."


def could_be(table: Table, owner: Fighter, slot: Slot, time_due: int = 0) -> list[KnownCard]:
    """The cards of its owner's deck that its counters are enough for. This uses no secret."""
    cards = own_decks.brought_cards(BOX, table, owner, slot.section)
    return [card for card in cards if not why_unready(slot, card, time_due)]


def can_pay(context: Context, cost: Any, spare_cards: int = 0) -> bool:
    """`spare_cards` are in the hand, but cannot be discarded."""
    match cost:
        case m.Health():
            return context.you.health > -cost.n
        case m.DiscardFromHand():
            return not context.table.dealt or len(context.you.hand) - spare_cards >= cost.n
        case m.DiscardFaceDown():
            return bool(context.slots(cost.places))
        case m.Counters():
            return bool(context.event and context.event.counters >= -cost.n)
        case m.Shift():
            return any(owner.counters_in(at) >= cost.n for owner, at in context.places(cost.source))
        case m.ChangeTime():
            return any(slot.time >= -cost.n for _, slot in context.slots(cost.places))
    return True


def _needs(card: KnownCard) -> Iterator[tuple[Ability, tuple[Condition, ...]]]:
    for ability in BOX.abilities(card):
        if isinstance(ability.trait, m.Requires):
            yield ability, ability.trait.conditions
        if card.kind == "event" or not ability.is_automatic:
            continue
        if isinstance(ability.moment, m.When):
            yield ability, (Condition(m.as_condition(ability.moment)), *ability.conditions)
        certain = [each for each in ability.clauses if m.is_certain(ability, each)]
        for does in m.doings(*certain):
            if isinstance(does, m.Prevent) or (isinstance(does, m.Alter) and does.hits):
                yield ability, (Condition(m.HitIs(does.hits or m.ANY_HIT, "opponent")),)
            elif isinstance(does, m.Bonus) and card.kind == "modifier":
                yield ability, (Condition(m.HitIs(does.hits or m.ANY_HIT, "you")),)


def _is_for_own_hit(condition: Condition) -> bool:
    test = condition.test
    return isinstance(test, m.HitIs) and not condition.is_negated and test.by != "opponent"


def hits_wanted(card: KnownCard) -> Hits | None:
    """Those that a modifier can add its damage to, if not all."""
    wanted = (
        each.test.hits for _, needs in _needs(card) for each in needs if _is_for_own_hit(each)
    )
    return next((each for each in wanted if each != m.ANY_HIT), None)


def adds_damage(card: KnownCard) -> bool:
    return (card.damage or 0) > 0 or any(isinstance(each, m.Bonus) for each in certain_steps(card))


def stops_damage(card: KnownCard) -> bool:
    return bool(card.stops) or any(isinstance(each, m.Prevent) for each in certain_steps(card))


def why_unplayable(
    context: Context, card: KnownCard, is_ahead: bool = False, spare_cards: int = 0
) -> str:
    """A modifier that `is_ahead` of its hit waits for one of the right kind."""
    for ability, conditions in _needs(card):
        if not context.meets(
            each for each in conditions if not (is_ahead and _is_for_own_hit(each))
        ):
            is_range = any(getattr(each, "what", "") == "distance" for each in parts(conditions))
            now = f" The distance is {context.table.distance}." if is_range else ""
            return f"{card.name} says: “{ability.text}”{now}"
    for ability in BOX.abilities(card):
        first = m.clauses_of(ability)[:1]
        is_now = card.kind != "event" or not (
            ability.moment == USED or isinstance(ability.moment, m.When)
        )
        costs = first[0].costs if first and is_now and m.is_certain(ability, first[0]) else ()
        if not all(can_pay(context, each, spare_cards) for each in costs):
            return f"{context.you.name} cannot pay for {card.name}: “{ability.text}”"
    return ""


def why_not_fired(table: Table, owner: Fighter, slot: Slot, card: KnownCard) -> str:
    """Its counters are not checked here."""
    is_answer = table.hit is not None and owner is table.defender
    deeds: list[Deed] = ["fire"] if is_answer else ["fire", "unleash"]
    if not is_answer and (card.printed_damage > 0 or slot.section in ("attack", "grapple")):
        deeds += ["attack", "grapple"] if slot.section == "grapple" else ["attack"]
    if is_answer and table.hit and table.hit.is_uninterruptible:
        return _UNINTERRUPTIBLE
    context = Context(table, owner, leaving=slot)
    return why_banned(table, owner, *deeds) or why_unplayable(context, card)


def why_not_played(
    table: Table, fighter: Fighter, card: KnownCard, is_for_next_hit: bool = False
) -> str:
    """A modifier or an event that is still in the hand."""
    hit = None if is_for_next_hit else table.hit
    if hit and hit.is_uninterruptible and fighter is table.defender and stops_damage(card):
        return _UNINTERRUPTIBLE
    is_ahead = hit is None and fighter is table.active and adds_damage(card)
    kind: Deed = "event" if card.kind == "event" else "modifier"
    if reason := why_banned(table, fighter, kind):
        return reason
    if reason := why_unplayable(Context(table, fighter), card, is_ahead, spare_cards=1):
        return reason
    if kind == "modifier" and hit is None and _asks_about_a_hit(card):
        return f"{card.name} is played on a hit, once that is on the table."
    return ""


def _asks_about_a_hit(card: KnownCard) -> bool:
    return any(
        ability.moment == m.ON_HIT
        or m.needs_outcome(ability.clauses)
        or parts_of_type(m.HitIs, ability.clauses)
        or any(isinstance(each, m.Alter) for each in m.doings(*m.clauses_of(ability)))
        for ability in BOX.abilities(card)
    )


def usable(card: KnownCard | None) -> list[int]:
    """Which of an event's abilities its owner sets off."""
    return [n for n, each in enumerate(BOX.abilities(card)) if each.moment == USED]


def why_not_used(table: Table, owner: Fighter, event: Event, number: int) -> str:
    ability = BOX.abilities(BOX.find(table, event.name))[number]
    context, doings = Context(table, owner, event), list(m.doings(*ability.clauses))
    if ability.is_once_a_turn and number in event.used:
        return f"{event.name} has been used this turn."
    if any(isinstance(each, m.Prevent) for each in doings):
        if not (table.can_answer_hit and owner is table.defender):
            return f"{event.name} is used as {owner.name} is hit."
    elif owner is not table.active:
        return f"{event.name} is used on {owner.name}'s own turn."
    if not context.meets(
        (*ability.conditions, *(c for each in ability.clauses[:1] for c in each.conditions))
    ):
        return f"{event.name} says: “{ability.text}”"
    if not all(can_pay(context, cost) for each in ability.clauses[:1] for cost in each.costs):
        return f"{owner.name} cannot pay for {event.name}: “{ability.text}”"
    return ""


def could_parry(table: Table) -> bool:
    """Whether, for all that anyone else knows, a face-down card is ready for this hit."""
    defender = table.defender
    return any(
        not why_not_fired(table, defender, slot, card)
        for slot in defender.slots
        if slot.section == "defense"
        for card in could_be(table, defender, slot)
    )


def could_answer(table: Table) -> bool:
    """Likewise, with any card that the hand may hold."""
    defender = table.defender
    if could_parry(table):
        return True
    return bool(defender.hand or not table.dealt) and any(
        is_an_answer(card) and not why_not_played(table, defender, card)
        for card in own_decks.brought_cards(BOX, table, defender, "modifier")
    )


def is_an_answer(card: KnownCard) -> bool:
    asks = (each.test for _, needs in _needs(card) for each in needs)
    is_when_hit = any(isinstance(each, m.HitIs) and each.by == "opponent" for each in asks)
    return is_when_hit or stops_damage(card) or (card.damage or 0) < 0


def needs_no_warning(card: KnownCard | None) -> bool:
    return bool(traits(card, m.NeedsNoWarning))


_UNINTERRUPTIBLE = "This hit cannot be interrupted."
