"""A fighter's turn: place cards, focus, add Time, unleash, end."""

from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards import own_decks
from rulesets.core.common.dealing import dealt_hand
from rulesets.fight.answers import parry
from rulesets.fight.arguments import OwnSection, OwnSlot, Target, name_of
from rulesets.fight.card_arguments import Concentration, ManeuverName, PlacedName, Time
from rulesets.fight.cards import BOX, Damage
from rulesets.fight.changes import distance_shown
from rulesets.fight.damage import strike
from rulesets.fight.face_down import lay_card, named_card, reveal, revealed, turns_out
from rulesets.fight.in_play import obey, why_banned, why_no_step
from rulesets.fight.requirements import needs_no_warning
from rulesets.fight.resolving import carry_on
from rulesets.fight.state import (
    ADJACENT,
    SECTIONS,
    Fighter,
    FightScope,
    Hit,
    KnownCard,
    Slot,
    Table,
)
from rulesets.fight.text.meanings import Alter, Bonus, doings
from rulesets.fight.text.numbers import overcharge_of
from rulesets.fight.triggers import follow_card, happen
from rulesets.fight.turns import add_time, begin_ending, claim_turn, has_nothing_left, unleash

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


@actions.action(label="Place a card", secret="actor", hand_of=dealt_hand)
def place(table: Table, play: Play[Fighter], section: OwnSection, name: PlacedName = "") -> None:
    """Put a maneuver face down, before you focus.

    Its name is your secret, and lets Tableside keep its Time and totals.
    """
    fighter = claim_turn(table, play)
    play.rule(not table.timed, "Cards are placed before the turn's Time is added.")
    obey(play, why_banned(table, fighter, "place"))
    lay_card(table, play, section, name)
    happen(table, play, fighter, "place")
    carry_on(table, play)


@actions.action()
def focus(table: Table, play: Play[Fighter], target: Target) -> None:
    """Move 1 Concentration from your pool to a card or a section. Your cards then gain Time."""
    fighter = claim_turn(table, play)
    play.need(fighter.pool, f"{fighter.name} has no Concentration left in the pool.")
    play.rule(not table.focused, f"{fighter.name} has already focused this turn.")
    play.rule(table.focused or not table.timed, "Focus comes before the turn's Time is added.")
    obey(play, why_banned(table, fighter, "focus"))
    is_exempt = isinstance(target, Slot) and needs_no_warning(
        named_card(table, play, fighter, target)
    )
    play.rule(
        is_exempt or fighter.can_focus_on(target),
        "A grapple card needs a counter in the grapple section first.",
    )
    fighter.invest(target, 1)
    held = fighter.counters_in(target)
    play.say(f"{fighter.name} focuses on {name_of(target)}: Concentration {held}.")
    if fighter is table.active:
        table.focused = True
        add_time(table, play)
    happen(table, play, fighter, "focus")
    carry_on(table, play)


@actions.action(label="Focus and end the turn")
def focus_and_end(table: Table, play: Play[Fighter], target: Target) -> None:
    """Focus, and end the turn unless something could be ready.

    The keys do this once you bring a deck and name every face-down card.
    """
    focus(table, play, target)
    is_unsure = any(slot.name for slot in play.actor.slots) and play.is_blind_to(play.actor.id)
    if play.actor is table.active and not is_unsure and has_nothing_left(table):
        end(table, play)


for _section in SECTIONS:
    actions.shortcut(_section[0], Move(focus, target=_section), f"Focus on {_section}")
    actions.shortcut(_section[0].upper(), Move(place, section=_section), f"Place {_section}")


@actions.action(key="w", who=_active)
def wait(table: Table, play: Play[Fighter]) -> None:
    """Add the turn's Time without focusing. Use it to pass, or to hold or reset a card."""
    fighter = claim_turn(table, play)
    play.need(not table.timed, "This turn's Time has already been added.")
    play.say(f"{fighter.name} does not focus.")
    add_time(table, play)


@actions.action(key="f", hand_of=dealt_hand)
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
    """Turn a maneuver over, giving its totals or a remembered name.

    A card placed by name needs neither.
    """
    if table.hit and play.actor is table.defender and slot.section == "defense":
        parry(table, play, slot, concentration, time, name, stops=damage)
        return
    if slot.name and play.is_blind_to(play.actor.id):
        play.say(f"{unleash(table, play).name} turns {slot.label} over.")
        return
    card = turns_out(table, play, slot, (concentration, time), name)
    fighter = unleash(table, play)
    start = reveal(table, play, fighter, slot, card)
    start.is_amount_given = damage is not None
    play.say(f"{fighter.name} fires {revealed(slot, card, start.over)}.")
    if damage is not None:
        card = replace(card, damage=damage, overcharge=0)
    known = BOX.find(table, card.name)
    if known and known.numbers != card.numbers:
        BOX.report_difference(play, known)
    elif card.name:
        BOX.remember(table, card)
    if hit := _hit_of(table, fighter, slot, card, start.over):
        strike(table, play, hit)
    happen(table, play, fighter, "fire")
    follow_card(table, play, card, start)
    carry_on(table, play)


def _hit_of(table: Table, fighter: Fighter, slot: Slot, card: KnownCard, over: int) -> Hit | None:
    printed, extra = card.printed_damage, overcharge_of(card, BOX.abilities(card)) * over
    steps = doings(*(clause for each in BOX.abilities(card) for clause in each.clauses))
    if printed + extra <= 0 and not any(isinstance(each, Bonus | Alter) for each in steps):
        return None
    basis = f"{card.concentration} × {card.time}" if printed == card.product else str(printed)
    basis += f" + {extra}" if extra else ""
    return Hit(
        fighter.id,
        card.name,
        printed + extra,
        basis,
        section=slot.section,
        timing=card.timing,
        distance=table.distance,
    )


@actions.action(key="x", label="Basic attack")
def attack(table: Table, play: Play[Fighter]) -> None:
    """Spend your whole attack section on a basic attack.

    Each counter deals 1 damage, and you must be adjacent.
    """
    fighter = unleash(table, play)
    play.need(fighter.attack, f"{fighter.name} has no Concentration in the attack section.")
    play.rule(
        table.distance <= ADJACENT,
        f"A basic attack needs distance {ADJACENT}, and the fighters are {distance_shown(table)}.",
    )
    obey(play, why_banned(table, fighter, "unleash", "attack", "basic attack"))
    damage, fighter.attack = fighter.attack, 0
    play.say(f"{fighter.name} makes a basic attack.")
    hit = Hit(fighter.id, "Basic attack", damage, section="attack", is_basic=True)
    hit.distance = table.distance
    strike(table, play, hit)
    carry_on(table, play)


@actions.action()
def step(table: Table, play: Play[Fighter], direction: Direction) -> None:
    """Spend a movement counter to step closer or away."""
    fighter = unleash(table, play)
    play.need(table.distance + direction >= ADJACENT, "The fighters are already adjacent.")
    play.rule(fighter.movement, f"{fighter.name} has no Concentration in the movement section.")
    obey(play, why_banned(table, fighter, "unleash") or why_no_step(table, fighter, direction))
    fighter.movement = max(0, fighter.movement - 1)
    table.distance += direction
    play.say(
        f"{fighter.name} steps {'away' if direction > 0 else 'closer'}: {distance_shown(table)}."
    )
    happen(table, play, fighter, "step", "away" if direction > 0 else "closer")
    carry_on(table, play)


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
    """Clear the Time from an instant that missed. Its Concentration stays."""
    table.need_unfinished(play)
    play.need(slot.time, f"{slot.label} has no Time to lose.")
    slot.time, slot.cap, slot.setbacks = 0, 0, []
    play.say(f"{play.actor.name}'s {slot.label} starts its Time again.")


@actions.action(label="End turn", who=_active)
def end(table: Table, play: Play[Fighter]) -> None:
    """Draw a card and end the turn. Its Time is added now, if it has not been."""
    claim_turn(table, play)
    begin_ending(table, play)
    carry_on(table, play)


actions.shortcut("B", Move(own_decks.bring), "Bring a deck")
actions.shortcut("H", Move(own_decks.hand), "Hand")
actions.shortcut("space", Move(end), "End turn", _has_not_focused)
