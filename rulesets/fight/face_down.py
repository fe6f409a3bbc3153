"""A face-down card: naming it, its Time, and turning it over."""

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.errors import Invalid
from rulesets.core.text import fold, listed
from rulesets.fight.card_arguments import maneuver_in
from rulesets.fight.cards import BOX, traits
from rulesets.fight.in_play import obey
from rulesets.fight.requirements import why_not_fired, why_set_back, why_unready
from rulesets.fight.state import (
    MOST_FACE_DOWN,
    SECTIONS,
    Fighter,
    KnownCard,
    Section,
    Slot,
    Table,
    Task,
)
from rulesets.fight.text.meanings import OverchargeLimit


def named_card(table: Table, play: Play[Fighter], owner: Fighter, slot: Slot) -> KnownCard | None:
    return BOX.find(table, slot.name) if slot.name and not play.is_blind_to(owner.id) else None


def lay_card(table: Table, play: Play[Fighter], section: Section, name: str) -> None:
    fighter = play.actor
    play.need(len(fighter.slots) < MOST_FACE_DOWN, f"{MOST_FACE_DOWN} cards at most lie face down.")
    if name:
        card = BOX.recall(table, play, name, "place it with no name, or write it up first")
        play.need(card.kind in SECTIONS, f"{card.name} is played from the hand, not face down.")
        # Not a rule to force, since the log would then have to name the card.
        play.need(card.kind == section, f"{card.name} belongs in {card.kind}.")
        piles.take_from_hand(play, fighter, name := card.name)
    elif table.dealt:
        raise Invalid("Say which card from your hand.", "name")
    slot = fighter.lay(section)
    slot.name, play.holds_no_secret = name, not name
    play.say(f"{fighter.name} places {slot.label} face down in {section}.")


def gain_time(table: Table, play: Play[Fighter], owner: Fighter, slot: Slot, time: int) -> None:
    card = named_card(table, play, owner, slot)
    cap = card.time if card and card.timing in ("hold", "instant") else slot.cap or None
    slot.time = slot.time + time if cap is None else min(slot.time + time, max(cap, slot.time))


def lose_missed_instants(table: Table, play: Play[Fighter]) -> None:
    fighter, missed = table.active, []
    for slot in fighter.slots:
        card = named_card(table, play, fighter, slot)
        if card and card.timing == "instant" and slot.time and slot.time >= (card.time or 0):
            slot.time = 0
            missed.append(slot.label)
    if missed:
        play.say(f"Time starts again on {listed(missed)}, for a missed instant.")


def give_up(play: Play[Fighter], owner: Fighter, slot: Slot) -> None:
    """All its Concentration returns."""
    owner.slots.remove(slot)
    piles.discard(play, owner, slot.name)


def turns_out(
    table: Table, play: Play[Fighter], slot: Slot, totals: tuple[int | None, int | None], name: str
) -> KnownCard:
    placed = BOX.find(table, slot.name) if slot.name else None
    if placed and totals in ((None, None), (placed.concentration, placed.time)):
        name = name or placed.name
    if placed:
        play.rule(fold(name) == fold(placed.name), f"{slot.label} was placed as another card.")
    return maneuver_in(table, play, slot, totals, name)


def reveal(table: Table, play: Play[Fighter], owner: Fighter, slot: Slot, card: KnownCard) -> Task:
    """Hold a card to its totals and its text, and discard it. Gives how its abilities start."""
    unready, forbidden = why_unready(slot, card), why_not_fired(table, owner, slot, card)
    if slot.name and not (play.forced or play.seat.owns(owner.id)):  # both can read a refusal
        play.rule(
            not (unready or forbidden),
            f"{slot.label} cannot be turned over now. Check its totals and its text.",
        )
    play.rule(not unready, unready)
    obey(play, "" if unready else why_set_back(slot, card))
    obey(play, forbidden)
    over = 0 if card.timing == "hold" else max(0, slot.time - (card.time or 0))
    over = min([over, *(each.time for each in traits(card, OverchargeLimit))])
    give_up(play, owner, slot)
    if slot.section == "grapple" and owner.grapple:  # the warning returns too
        owner.grapple -= 1
    time = min(slot.time, card.time or 0) + over
    return Task(owner.id, card.name, concentration=slot.concentration, over=over, time=time)


def revealed(slot: Slot, card: KnownCard, overcharge: int) -> str:
    totals = f"Concentration {card.concentration}, Time {card.time}"
    totals += f", overcharged by {overcharge}" if overcharge else ""
    return f"{slot.label}{f', {card.name}' if card.name else ''} ({totals})"
