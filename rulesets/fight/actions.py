"""A fighter's turn: place cards, focus, add Time, unleash, end."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.fight.answers import parry
from rulesets.fight.arguments import OwnSection, OwnSlot, Target, name_of
from rulesets.fight.cards import BOX, Concentration, Damage, ManeuverName, Time, maneuver_in
from rulesets.fight.damage import move_on, strike
from rulesets.fight.state import ADJACENT, SECTIONS, Fighter, FightScope, Table
from rulesets.fight.turns import (
    add_time,
    apart,
    claim_turn,
    follow_card,
    lay_card,
    reveal,
    revealed,
    unleash,
)

actions = Actions()

Direction = Annotated[int, Pick("direction", [Option(-1, "closer"), Option(1, "away")])]
DamageDealt = Annotated[
    Damage,
    Asked("Damage", "If this is empty, it deals what is remembered, or its totals multiplied."),
]


def _active(scope: FightScope) -> list[Fighter]:
    return [scope.table.active]


def _has_not_focused(scope: FightScope) -> str:
    """Otherwise one Space too many would throw away the other fighter's whole turn."""
    table = scope.table
    if table.can_focus and scope.actor is table.active:
        return f"{table.active.name} has not focused. To pass, press w, then Space."
    return ""


@actions.action(label="Place a card")
def place(table: Table, play: Play[Fighter], section: OwnSection) -> None:
    """Put a maneuver face down in its section. Place as many as you like, before you focus."""
    claim_turn(table, play)
    play.rule(not table.timed, "Cards are placed before the turn's Time is added.")
    lay_card(play, section)


@actions.action()
def focus(table: Table, play: Play[Fighter], target: Target) -> None:
    """Move 1 Concentration from your pool to a card or a section. Your cards then gain Time."""
    fighter = claim_turn(table, play)
    play.need(fighter.pool, f"{fighter.name} has no Concentration left in the pool.")
    play.rule(not table.focused, f"{fighter.name} has already focused this turn.")
    play.rule(table.focused or not table.timed, "Focus comes before the turn's Time is added.")
    play.rule(
        fighter.can_focus_on(target), "A grapple card needs a counter in the grapple section first."
    )
    fighter.invest(target, 1)
    held = fighter.counters_in(target)
    play.say(f"{fighter.name} focuses on {name_of(target)}: Concentration {held}.")
    if fighter is table.active:
        table.focused = True
        add_time(table, play)


for _section in SECTIONS:
    actions.shortcut(_section[0], Move(focus, target=_section), f"Focus on {_section}")
    actions.shortcut(_section[0].upper(), Move(place, section=_section), f"Place {_section}")


@actions.action(key="w", who=_active)
def wait(table: Table, play: Play[Fighter]) -> None:
    """Add the turn's Time without focusing: to pass, or to hold or reset a card."""
    fighter = claim_turn(table, play)
    play.need(not table.timed, "This turn's Time has already been added.")
    play.say(f"{fighter.name} does not focus.")
    add_time(table, play)


@actions.action(key="f")
def fire(
    table: Table,
    play: Play[Fighter],
    slot: OwnSlot,
    concentration: Concentration = None,
    time: Time = None,
    name: ManeuverName = "",
    *,
    damage: DamageDealt = None,
) -> None:
    """Turn a maneuver over, giving the totals printed on it. A remembered name brings its own."""
    if table.hit and play.actor is table.defender and slot.section == "defense":
        parry(table, play, slot, concentration, time, name, stops=damage)
        return
    card = maneuver_in(table, play, slot, (concentration, time), name)
    fighter = unleash(table, play)
    overcharge = reveal(play, fighter, slot, card)
    play.say(f"{fighter.name} fires {revealed(slot, card, overcharge)}.")
    if damage is not None:
        card = replace(card, damage=damage, overcharge=0)
    known = BOX.find(table, card.name)
    if known and known.numbers != card.numbers:
        BOX.stand_by(play, known)
    elif card.name:
        BOX.remember(table, card)
    follow_card(table, play, card)
    printed, extra = card.printed_damage, card.overcharge * overcharge
    basis = f"{card.concentration} × {card.time}" if printed == card.product else str(printed)
    if printed + extra > 0:
        strike(table, play, card.name, printed + extra, basis + (f" + {extra}" if extra else ""))


@actions.action(key="x", label="Basic attack")
def attack(table: Table, play: Play[Fighter]) -> None:
    """Spend your whole attack section on a basic attack: 1 damage a counter, when adjacent."""
    fighter = unleash(table, play)
    play.need(fighter.attack, f"{fighter.name} has no Concentration in the attack section.")
    play.rule(
        table.distance <= ADJACENT,
        f"A basic attack needs distance {ADJACENT}, and the fighters are {apart(table)}.",
    )
    damage, fighter.attack = fighter.attack, 0
    play.say(f"{fighter.name} makes a basic attack.")
    strike(table, play, "Basic attack", damage)


@actions.action()
def step(table: Table, play: Play[Fighter], direction: Direction) -> None:
    """Spend a counter from your movement section to step closer or away."""
    fighter = unleash(table, play)
    play.need(table.distance + direction >= ADJACENT, "The fighters are already adjacent.")
    play.rule(fighter.movement, f"{fighter.name} has no Concentration in the movement section.")
    fighter.movement = max(0, fighter.movement - 1)
    table.distance += direction
    play.say(f"{fighter.name} steps {'away' if direction > 0 else 'closer'}: {apart(table)}.")


actions.shortcut("<", Move(step, direction=-1), "Step closer")
actions.shortcut(">", Move(step, direction=1), "Step away")


@actions.action(key="h")
def hold(table: Table, play: Play[Fighter], slot: OwnSlot) -> None:
    """Stop a hold card at its present Time. After Distraction it builds back up to that."""
    table.need_unfinished(play)
    play.need(slot.time, f"{slot.label} has no Time to hold yet.")
    slot.cap = slot.time
    play.say(f"{play.actor.name} holds {slot.label}.")


@actions.action(key="z")
def reset(table: Table, play: Play[Fighter], slot: OwnSlot) -> None:
    """Clear the Time from an instant card that missed its moment. Its Concentration stays."""
    table.need_unfinished(play)
    play.need(slot.time, f"{slot.label} has no Time to lose.")
    slot.time = slot.cap = 0
    play.say(f"{play.actor.name}'s {slot.label} starts its Time again.")


@actions.action(label="End turn", who=_active)
def end(table: Table, play: Play[Fighter]) -> None:
    """Draw a card and end the turn. Its Time is added now, if it has not been."""
    claim_turn(table, play)
    move_on(table, play)
    add_time(table, play)
    play.say(f"{table.active.name} draws and ends the turn.")
    table.give_turn(table.opponent(table.active))


actions.shortcut("space", Move(end), "End turn", _has_not_focused)
