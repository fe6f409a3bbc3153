"""What every move has in common: whose turn it is, the turn's Time, and turning a card over."""

from rulesets.core.actions.play import Play
from rulesets.fight.damage import move_on
from rulesets.fight.state import (
    ADJACENT,
    MOST_FACE_DOWN,
    Fighter,
    KnownCard,
    Section,
    Slot,
    Table,
)


def claim_turn(table: Table, play: Play[Fighter]) -> Fighter:
    table.need_unfinished(play)
    play.need(
        not table.awaits_block,
        f"{table.defender.name} has a hit to answer first. Block 0 takes all of it.",
    )
    fighter = play.actor
    play.rule(fighter is table.active, f"It is {table.active.name}'s turn, not {fighter.name}'s.")
    return fighter


def add_time(table: Table, play: Play[Fighter]) -> None:
    """Once a turn, on each card of the fighter whose turn it is, those just placed too."""
    if table.timed:
        return
    table.timed, slots = True, table.active.slots
    for slot in slots:
        if not slot.cap or slot.time < slot.cap:
            slot.time += 1
    if slots:
        play.say(f"Time: {', '.join(f'{slot.time} on {slot.label}' for slot in slots)}.")


def unleash(table: Table, play: Play[Fighter]) -> Fighter:
    """The start of any attack or step. One forced out of turn leaves the turn's Time alone."""
    fighter = claim_turn(table, play)
    if fighter is not table.active and table.can_distract:
        play.need_own(table.attacker)  # whose Distraction would lapse
    move_on(table, play)
    if fighter is table.active:
        add_time(table, play)
    return fighter


def lay_card(play: Play[Fighter], section: Section) -> None:
    fighter = play.actor
    play.need(len(fighter.slots) < MOST_FACE_DOWN, f"{MOST_FACE_DOWN} cards at most lie face down.")
    play.say(f"{fighter.name} places {fighter.lay(section).label} face down in {section}.")


def reveal(play: Play[Fighter], owner: Fighter, slot: Slot, card: KnownCard) -> int:
    """Hold a card to its totals and discard it. Gives its overcharge."""
    concentration, time = card.concentration or 0, card.time or 0
    has = f"{slot.label} has {slot.concentration} Concentration and {slot.time} Time"
    is_ready = slot.concentration >= concentration and slot.time >= time
    play.rule(is_ready, f"{has}, and needs {concentration} and {time}.")
    overcharge = max(0, slot.time - time)
    if card.timing == "instant":
        play.rule(not overcharge, f"{has}, and an instant fires only as its Time reaches {time}.")
    # All its Concentration returns, needed or not, and so does the grapple's warning.
    owner.slots.remove(slot)
    if slot.section == "grapple" and owner.grapple:
        owner.grapple -= 1
    return 0 if card.timing == "hold" else overcharge


def revealed(slot: Slot, card: KnownCard, overcharge: int) -> str:
    totals = f"Concentration {card.concentration}, Time {card.time}"
    totals += f", overcharged by {overcharge}" if overcharge else ""
    return f"{slot.label}{f', {card.name}' if card.name else ''} ({totals})"


def follow_card(table: Table, play: Play[Fighter], card: KnownCard) -> None:
    """Move the fighters as a card says, and read out what is left to the players."""
    if card.distance:
        part(table, play, card.distance)
    if card.text:
        play.say(f"“{card.text}”")


def part(table: Table, play: Play[Fighter], steps: int) -> None:
    table.distance = max(ADJACENT, table.distance + steps)
    play.say(f"The fighters are {apart(table)}.")


def apart(table: Table) -> str:
    return f"at distance {table.distance}" + (", adjacent" if table.distance == ADJACENT else "")
