"""What every move has in common: whose turn it is, the turn's Time, and the turn's end."""

from rulesets.core.actions.play import Play
from rulesets.core.cards import piles
from rulesets.core.cards.questions import need_no_question
from rulesets.core.common.match import check_turn
from rulesets.core.text import counted
from rulesets.fight.cards import BOX
from rulesets.fight.damage import move_on
from rulesets.fight.face_down import gain_time, lose_missed_instants
from rulesets.fight.in_play import follows_text, why_banned
from rulesets.fight.reminders import count_turn
from rulesets.fight.requirements import could_be, usable, why_not_fired, why_not_used
from rulesets.fight.state import ADJACENT, Fighter, Table
from rulesets.fight.triggers import note_deeds, set_off


def claim_turn(table: Table, play: Play[Fighter]) -> Fighter:
    need_no_question(table, play)
    play.need(
        not table.awaits_block,
        f"{table.defender.name} has a hit to answer first. Block 0 takes all of it.",
    )
    fighter = play.actor
    check_turn(play, table.active)
    return fighter


def add_time(table: Table, play: Play[Fighter]) -> None:
    """Once a turn, on each card of the fighter whose turn it is, those just placed too."""
    if table.timed:
        return
    table.timed, fighter = True, table.active
    for slot in fighter.slots:
        gain_time(table, play, fighter, slot, 1)
    if shown := [s for s in fighter.slots if not (s.name and play.is_blind_to(fighter.id))]:
        play.say(f"Time: {', '.join(f'{slot.time} on {slot.label}' for slot in shown)}.")


def unleash(table: Table, play: Play[Fighter]) -> Fighter:
    """The start of any attack or step. One forced out of turn leaves the turn's Time alone."""
    fighter = claim_turn(table, play)
    if fighter is not table.active and table.can_distract:
        play.need_own(table.attacker)  # whose Distraction would lapse
    move_on(table, play)
    if fighter is table.active:
        add_time(table, play)
    note_deeds(fighter, "unleash")
    return fighter


def draw_cards(table: Table, play: Play[Fighter], fighter: Fighter, count: int) -> int:
    """How many are drawn. An empty deck is made again from the discards."""
    if reason := why_banned(table, fighter, "draw"):
        play.say(reason)
        return 0
    if not table.dealt:
        return count
    notice = f"{fighter.name}'s {counted(len(fighter.discards), 'discard')} make a new deck."
    return piles.draw_and_reshuffle(play, fighter, count, notice)


def begin_ending(table: Table, play: Play[Fighter]) -> None:
    move_on(table, play)
    add_time(table, play)
    table.is_ending = True
    table.tasks += set_off(table, play, table.active, "end")


def pass_turn(table: Table, play: Play[Fighter]) -> None:
    fighter = table.active
    lose_missed_instants(table, play)
    draws = "draws and " if draw_cards(table, play, fighter, 1) else ""
    play.say(f"{fighter.name} {draws}ends the turn.")
    table.give_turn(table.opponent(fighter))
    if follows_text(play):
        count_turn(table, play)
    table.tasks += set_off(table, play, table.active, "start")


def has_nothing_left(table: Table) -> bool:
    """It goes by the deck and the counters alone, or a turn that ended would tell a secret."""
    fighter = table.active
    if not fighter.deck or table.over or table.tasks or table.hit or table.has_reminder:
        return False
    if fighter.movement or (fighter.attack and table.distance <= ADJACENT):
        return False
    cards = [BOX.find(table, event.name) for each in table.players for event in each.events]
    if not all(ability.is_automatic for card in cards for ability in BOX.abilities(card)):
        return False
    for event in fighter.events:
        if any(
            not why_not_used(table, fighter, event, n) for n in usable(BOX.find(table, event.name))
        ):
            return False
    return all(
        slot.name
        and all(why_not_fired(table, fighter, slot, c) for c in could_be(table, fighter, slot))
        for slot in fighter.slots
    )
