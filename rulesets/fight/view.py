"""The table in words, and the ids of the things on it."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from rulesets.core.cards import box_view, own_decks, piles
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, listed, signed
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, Section
from rulesets.fight.arguments import name_of
from rulesets.fight.cards import BOX, what_it_does
from rulesets.fight.changes import distance_shown
from rulesets.fight.damage import damage_shown, distraction_shown, most_blocks
from rulesets.fight.effects import event_id
from rulesets.fight.in_play import lasting_shown, why_banned
from rulesets.fight.requirements import why_not_fired, why_unready
from rulesets.fight.state import (
    ADJACENT,
    SECTIONS,
    Event,
    Fighter,
    Hit,
    KnownCard,
    Place,
    Slot,
    Table,
)

HIT, DISTANCE = "hit", "distance"


class HitStage(NamedTuple):
    """One part of a hit's arithmetic."""

    title: str
    result: str
    working: str
    progress: Literal["done", "now", "to come"] = "done"


def place_id(fighter: Fighter, place: Place) -> str:
    return f"{fighter.id}.{name_of(place)}"


def face_down_id(fighter: Fighter) -> str:
    return f"{fighter.id}.face-down"


def status(table: Table) -> str:
    fighter, defender = table.active.name, table.defender
    if table.over:
        return table.closing_status
    if table.question:
        return f"{table.waited_for.name}, for {table.question.text}"
    if table.hit and table.awaits_block:
        blocks = most_blocks(table)
        answer = (
            f"Block with up to {counted(blocks, 'counter')}"
            if blocks
            else "Take it, or play a card"
        )
        return f"{defender.name}: {table.hit.through} damage is coming. {answer}."
    if table.can_distract:
        attacker = table.attacker.name
        return f"{attacker}: take up to {table.distraction} Time from {defender.name}'s cards."
    if table.timed:
        return f"{fighter}: fire what is ready, then draw and end the turn."
    if not table.can_focus:
        return f"{fighter}'s turn, with an empty pool: place cards, fire or end the turn."
    if table.active.deck:
        return f"{fighter}'s turn: place and play cards, then focus on a card or a section."
    return f"{fighter}'s turn: place cards, then focus on a card or a section."


def status_for(table: Table, seat: Seat) -> str:
    if table.over or seat.id not in (each.id for each in table.players):
        return status(table)
    acting = table.waited_for
    if acting.id != seat.id:
        doing = "choosing" if table.question else "answering the hit" if table.awaits_block else ""
        return f"{acting.name} is {doing}." if doing else f"It is {acting.name}'s turn."
    if table.question:
        return table.question.text
    if table.hit and table.awaits_block:
        return f"{table.hit.through} damage is coming."
    if table.can_distract:
        return f"Take up to {table.distraction} Time from {table.defender.name}'s cards."
    if table.timed:
        return _what_is_left(table, acting)
    if not table.can_focus:
        return "Your pool is empty. Place cards, fire or end the turn."
    return "Place your cards, then focus."


def _what_is_left(table: Table, fighter: Fighter) -> str:
    """For the fighter's own seat, since it goes by the face-down cards."""
    for slot in fighter.slots:
        card = BOX.find(table, slot.name) if slot.name else None
        if not (card and (why_unready(slot, card) or why_not_fired(table, fighter, slot, card))):
            return "Fire what is ready, or end the turn."
    has_counters = fighter.movement or (fighter.attack and table.distance <= ADJACENT)
    if has_counters and not why_banned(table, fighter, "unleash"):
        return "Spend your counters, or end the turn."
    return "Nothing is ready to fire. End the turn."


def stages(table: Table, hit: Hit) -> list[HitStage]:
    terms = damage_shown(hit)
    working = ([terms] if terms != str(hit.damage) else []) + ([hit.name] if hit.name else [])
    damage = HitStage("Damage", str(hit.damage), ", ".join(working))
    stopped = [f"{each} interrupted" for each in [sum(hit.interrupts)] if each]
    if hit.blocks:
        stopped.append(f"{hit.blocks} × {hit.per_block} blocked")
    less = hit.damage - hit.through
    if not hit.landed:
        offer = f"{most_blocks(table)} to spend"
        return [
            damage,
            HitStage("Blocks", f"−{less}" if less else "", ", ".join([*stopped, offer]), "now"),
            HitStage("Health", str(table.defender.health), "", "to come"),
            HitStage("Distraction", "", f"pool {table.defender.pool}", "to come"),
        ]
    return [
        damage,
        HitStage("Blocks", f"−{less}" if less else "0", ", ".join(stopped)),
        HitStage("Health", str(max(0, hit.health - hit.through)), f"{hit.health} − {hit.through}"),
        _distraction(table, hit),
    ]


def _distraction(table: Table, hit: Hit) -> HitStage:
    if hit.knocks_out:
        return HitStage("Distraction", "", "knock-out")
    caused = hit.distraction_caused
    if not (caused or hit.distraction):
        why = "by a card" if hit.has_no_distraction else f"within pool {hit.pool}"
        return HitStage("Distraction", "0", why)
    working = distraction_shown(hit) + (f", {hit.distraction} left" if hit.has_distracted else "")
    return HitStage("Distraction", str(caused), working, "now" if table.can_distract else "done")


def event_shown(event: Event) -> str:
    counts = tallies(event)
    return event.name + (f" ({counts})" if counts else "")


def tallies(event: Event) -> str:
    """Its counters, and which turn this is of those that it lasts."""
    turn = f"turn {event.turns + 1}" if event.turns else ""
    return ", ".join(filter(None, (str(event.counters or ""), turn)))


def text_of(table: Table, event: Event) -> str:
    card = BOX.find(table, event.name)
    return card.text if card else ""


def next_hit(table: Table) -> str:
    return f"{signed(sum(table.modifiers))} on the next hit" if table.modifiers else ""


def card_shown(table: Table, name: str) -> str:
    card = BOX.find(table, name)
    return f"{name}: {BOX.described(card)}" if card else name


def sections(table: Table, seat: Seat) -> list[Section]:
    standing = [f"The fighters are {distance_shown(table)}.", f"Bouts won: {table.match_score}."]
    if table.modifiers:
        standing.append(f"Modifiers: {next_hit(table)}.")
    hit = [
        Fact(each.title, _spoken(each), id="distraction" if each.title == "Distraction" else "")
        for each in (stages(table, table.hit) if table.hit else [])
        if each.progress != "to come"
    ]
    own_first = sorted(table.players, key=lambda each: each.id != seat.id)
    return [
        *(_summary(table, each) for each in table.players if each.id == seat.id),
        *(section for fighter in own_first for section in _fighter(table, fighter, seat)),
        Facts(f"The hit on {table.defender.name}", hit, id=HIT if hit else ""),
        Prose(f"Bout {table.bout}", standing, id=DISTANCE),
        *(_events(table, fighter) for fighter in table.players if fighter.events),
        *box_view.sections(BOX, table),
    ]


def _summary(table: Table, fighter: Fighter) -> Facts:
    """The numbers that every move turns on."""
    opponent, health = table.opponent(fighter), table.rules.health
    facts = [
        Fact("You", fighter.health, health, f"{fighter.id}.health"),
        Fact("Opponent", opponent.health, health, f"{opponent.id}.health"),
        Fact("Distance", table.distance, id=DISTANCE),
        Fact("Your pool", fighter.pool, fighter.concentration, place_id(fighter, "pool")),
    ]
    events = [event for each in table.players for event in each.events]
    lines = {
        "Your counters": _invested(fighter),
        "Their counters": _invested(opponent),
        "Events": list(map(event_shown, events)),
    }
    if opponent.pool < opponent.concentration:
        lines["Their counters"].insert(0, f"pool {opponent.pool}")
    facts += [Fact(label, ", ".join(parts)) for label, parts in lines.items() if parts]
    return Facts("At a glance", facts, prominence="first")


def _invested(fighter: Fighter) -> list[str]:
    return [f"{each} {fighter.counters_in(each)}" for each in SECTIONS if fighter.counters_in(each)]


def _spoken(stage: HitStage) -> str:
    if stage.result and stage.working:
        return f"{stage.result} ({stage.working})"
    return stage.result or stage.working


def _fighter(table: Table, fighter: Fighter, seat: Seat) -> list[Section]:
    facts = [
        Fact("Health", fighter.health, table.rules.health, f"{fighter.id}.health"),
        Fact("Pool", fighter.pool, fighter.concentration, place_id(fighter, "pool")),
        *(
            Fact(section.capitalize(), fighter.counters_in(section), id=place_id(fighter, section))
            for section in SECTIONS
        ),
    ]
    if fighter.events:
        facts.append(Fact("Events", listed(map(event_shown, fighter.events))))
    if fighter.lasting:
        facts.append(Fact("In effect", "; ".join(map(lasting_shown, fighter.lasting))))
    if fighter.deck:
        facts.append(Fact("Deck", fighter.deck))
    if table.dealt:
        facts.append(Fact("Cards", piles.sizes(fighter)))
    slots = sorted(fighter.slots, key=lambda slot: slot.label)
    face_down = Rows(
        f"{fighter.name}'s face-down cards",
        ["Card", "Concentration", "Time", "Held"],
        [[slot.label, slot.concentration, slot.time, bool(slot.cap) or ""] for slot in slots],
        [_cell_ids(fighter, slot) for slot in slots],
        id=face_down_id(fighter),
        owner=fighter.id,
    )
    known = [
        _named_face(table, fighter, slot) for slot in slots if slot.name and seat.owns(fighter.id)
    ]
    if known and len(known) == len(slots):
        face_down.prominence = "paper"
    named = [Cards("Face down, known only to you", known, owner=fighter.id)] if known else []
    counters, hand = Facts(fighter.name, facts, owner=fighter.id), _hand(table, fighter, seat)
    if slots and table.opponent(fighter).id == seat.id:
        face_down.prominence = "paper"
        return [counters, face_down, _facing(fighter, slots)]
    if fighter.id != seat.id:
        return [counters, face_down, *named, *hand]
    # A phone shows them in this order, so the cards to be tapped next come first.
    if table.dealt and _has_card_to_place(table, fighter):
        return [*(replace(each, prominence="first") for each in hand), face_down, *named, counters]
    return [face_down, *named, *hand, counters]


def _facing(owner: Fighter, slots: list[Slot]) -> Facts:
    """The opponent's face-down cards, small enough to stay near the top of a phone."""
    facts = [
        Fact(
            slot.label + (", held" if slot.cap else ""),
            f"{slot.concentration}×{slot.time}",
            id=place_id(owner, slot),
        )
        for slot in slots
    ]
    title = f"{owner.name}'s cards: Concentration × Time"
    return Facts(title, facts, owner=owner.id, prominence="first")


def _has_card_to_place(table: Table, fighter: Fighter) -> bool:
    cards = filter(None, (BOX.find(table, name) for name in fighter.hand))
    return fighter is table.active and not table.timed and any(c.kind in SECTIONS for c in cards)


def _hand(table: Table, fighter: Fighter, seat: Seat) -> list[Cards]:
    sections = own_decks.hand_section(BOX, table, fighter, seat)
    for section in sections:
        cards = {own_decks.hand_id(fighter, each.name): each for each in table.cards}
        section.cards = [
            replace(face, text=what_it_does(cards[face.id]), foot="") if face.id in cards else face
            for face in section.cards
        ]
    return sections


def progress(slot: Slot, card: KnownCard | None) -> str:
    """A face-down card's Concentration and Time, out of its totals if it has them."""
    totals = [f"/{each}" for each in card.numbers] if card and card.kind in SECTIONS else ["", ""]
    return f"C {slot.concentration}{totals[0]} · T {slot.time}{totals[1]}"


def _named_face(table: Table, fighter: Fighter, slot: Slot) -> Face:
    card = BOX.find(table, slot.name)
    face = BOX.face(card) if card else Face(slot.name)
    return replace(
        face,
        title=f"{slot.label}: {face.title}",
        corner=progress(slot, card),
        text=what_it_does(card) if card else "",
        foot="",
        id=place_id(fighter, slot),
    )


def _cell_ids(fighter: Fighter, slot: Slot) -> list[str]:
    card = place_id(fighter, slot)
    return [card, f"{card}.concentration", f"{card}.time", f"{card}.held"]


def _events(table: Table, fighter: Fighter) -> Cards:
    faces = [
        Face(
            each.name,
            tallies(each),
            "event",
            text_of(table, each),
            id=event_id(fighter, n),
            picture=BOX.picture_of(table, each.name),
        )
        for n, each in enumerate(fighter.events, 1)
    ]
    return Cards(f"{fighter.name}'s events", faces, owner=fighter.id)
