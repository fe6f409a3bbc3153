"""The table in words."""

from msgspec.structs import replace

from rulesets.core.cards import box_view, own_decks, piles
from rulesets.core.cards.own_decks import brought_cards
from rulesets.core.table.seats import Seat
from rulesets.core.text import fold, listed
from rulesets.core.view import Cards, Face, Fact, Facts, Prose, Rows, Section
from rulesets.witches_revel.cards import BOX, SIGNS
from rulesets.witches_revel.scoring import lane_results, round_result, spell_numbers, totals
from rulesets.witches_revel.state import (
    LANES,
    LIVES,
    OFFERINGS_TO_SURGE,
    STAMINA,
    Spot,
    Table,
    Witch,
)
from rulesets.witches_revel.turns import pass_ends_round


def status(table: Table) -> str:
    witch = table.active
    if table.over:
        return table.closing_status
    if question := table.question:
        return f"{table.name_of(question.to)} chooses. {question.text}"
    if table.awaits_end and table.reminders:
        return f"Record by hand, then end the turn. {' '.join(table.reminders)}"
    if table.awaits_end:
        return f"{witch.name}: record the card's effects, then end the turn."
    if table.final_turn and witch.stamina:
        return f"{witch.name}'s final turn: 1 Stamina an action. Passing ends the round."
    if table.final_turn:
        return f"{witch.name}'s final turn: no Stamina, so pass to end the round."
    turn = f"{witch.name}'s {'turn' if witch.stamina else 'last turn'}"
    draw = "no draw; " if _is_opening(table) else "draw, then "
    turn += f": {'' if table.dealt else draw}act or pass."
    return turn + (" Passing ends the round." if pass_ends_round(table) else "")


def status_for(table: Table, seat: Seat) -> str:
    """A player is spoken to, and is told what she has to spend."""
    if table.over or not seat.is_player:
        return status(table)
    witch, question = table.player(seat.id), table.question
    if question:
        return question.text if question.to == witch.id else status(table)
    if table.awaits_end and witch is table.active:
        return "Record by hand what the card does, then end the turn."
    counts = [
        f"{fact.value} {fact.label}" if fact.value is not True else f"your {fact.label}"
        for fact in resources(table, witch)
        if fact.value
    ]
    return f"{_to_do(table, witch)} You have {listed([f'{witch.stamina} Stamina', *counts])}."


def _to_do(table: Table, witch: Witch) -> str:
    if witch is not table.active:
        return f"{table.active.name}'s {'final ' * table.final_turn}turn."
    if table.final_turn and not witch.stamina:
        return "Final turn: pass to end the round."
    draws = not (table.dealt or table.acted or _is_opening(table))
    play = f"{'Draw, then play' if draws else 'Play'} {'cards' if table.final_turn else 'a card'}"
    if table.final_turn:
        return f"Final turn. {play} at 1 Stamina each, or pass to end the round."
    last = "" if witch.stamina else "Last turn. "
    return f"{last}{play} or pass{' to end the round' * pass_ends_round(table)}."


def _is_opening(table: Table) -> bool:
    return table.round == 1 and not table.last_turn


def outlook(table: Table) -> str:
    """Who would take the round if it ended now."""
    result = round_result(table)
    if result.winner is None:
        return "The round stands level."
    how = ", overwhelmingly" if result.is_overwhelming else ""
    return f"{result.winner.name} leads {result.reason}{how}."


def brought_resources(table: Table, witch: Witch) -> str:
    """Words that name her resources. Without resource cards, her other cards tell."""
    if not own_decks.deck_of(table, witch):
        return "passion"
    names = [card.name for card in brought_cards(BOX, table, witch, "resource")]
    texts = (card.text for card in brought_cards(BOX, table, witch))
    return " ".join(names or texts).casefold()


def resources(table: Table, witch: Witch) -> list[Fact]:
    """Those of her deck, and any other that she has some of."""
    hers, facts = brought_resources(table, witch), []
    if witch.passion or "passion" in hers:
        facts.append(Fact("Passion", witch.passion, id=f"{witch.id}.passion"))
    if witch.surge_turns:
        facts.append(Fact("Eldritch Surge", True, id=f"{witch.id}.surge"))
    elif witch.offerings or "offering" in hers:
        facts.append(
            Fact("Offerings", witch.offerings, OFFERINGS_TO_SURGE, f"{witch.id}.offerings")
        )
    if witch.grace or "grace" in hers:
        facts.append(Fact("Grace", witch.grace, id=f"{witch.id}.grace"))
    return facts + [
        Fact(each.name, each.count, id=f"{witch.id}.{each.name}") for each in witch.counters
    ]


def ward_name(witch: Witch) -> str | None:
    return None if witch.ward is None else witch.ward.name or "in play"


def lost_wards(witch: Witch) -> str:
    return listed(ward.name or "a ward" for ward in witch.lost_wards)


def spot_id(witch: Witch, lane: int) -> str:
    return f"{witch.id}.spot{lane}"


def ward_id(witch: Witch) -> str:
    return f"{witch.id}.ward"


def card_id(witch: Witch, name: str) -> str:
    """Of a card that she has in play."""
    return f"{witch.id}.card.{fold(name)}"


def sections(table: Table, seat: Seat) -> list[Section]:
    lanes = Rows(
        f"Round {table.round}",
        ["Lane", *(witch.name for witch in table.players), "Winning"],
        [
            [each.lane, *(_spot(table, w.spot(each.lane)) for w in table.players), each.verdict]
            for each in lane_results(table)
        ],
        [["", *(spot_id(witch, lane) for witch in table.players), ""] for lane in LANES],
        [[*(_face(table, each.spot(lane)) for each in table.players), None] for lane in LANES],
        prominence="first",
    )
    return [
        *(
            [Prose("Record by hand", table.reminders, prominence="first")]
            if table.reminders
            else []
        ),
        *(_witch(table, witch) for witch in table.players),
        lanes,
        *(each for witch in table.players for each in _hand(table, witch, seat)),
        *(each for witch in table.players for each in _in_play(table, witch)),
        Prose("Standing", [outlook(table), f"Match: {table.match_score}."]),
        *box_view.sections(BOX, table),
    ]


def _hand(table: Table, witch: Witch, seat: Seat) -> list[Cards]:
    """Her witch and resource cards are in play from the start."""
    beside = {
        own_decks.hand_id(witch, card.name)
        for card in brought_cards(BOX, table, witch, "witch", "resource")
    }
    sections = own_decks.hand_section(BOX, table, witch, seat)
    for section in sections:
        faces = [each for each in section.cards if each.id not in beside]
        # A real card is in her hand to be read, and a whole deck's text is long to scroll.
        section.cards = [replace(each, text=each.text * table.dealt, foot="") for each in faces]
        section.prominence = "first"
    return sections


def _in_play(table: Table, witch: Witch) -> list[Cards]:
    """Her cards on the table that have text to read."""
    faces = [
        replace(BOX.face(card), id=card_id(witch, card.name))
        for card in (
            *brought_cards(BOX, table, witch, "witch"),
            BOX.find(table, ward_name(witch) or ""),
        )
        if card and (card.text or card.kind == "witch")
    ]
    for lane in LANES:
        for card in (BOX.find(table, name) for name in witch.spot(lane).names):
            if card and card.text:
                faces.append(
                    replace(BOX.face(card), id=card_id(witch, card.name), foot=f"In lane {lane}.")
                )
    return [Cards(f"{witch.name}'s cards in play", faces, owner=witch.id)] if faces else []


def _witch(table: Table, witch: Witch) -> Facts:
    facts = [
        Fact("Lives", witch.lives, LIVES, f"{witch.id}.lives"),
        Fact("Stamina", witch.stamina, STAMINA, f"{witch.id}.stamina"),
        *resources(table, witch),
        Fact("Ward", ward_name(witch) or "none", id=ward_id(witch)),
    ]
    notes = {
        "Wards lost": lost_wards(witch),
        "Fatigued": listed(witch.fatigue),
        "Deck": witch.deck,
        "Cards": piles.sizes(witch) if table.dealt else "",
        "Discards": listed(witch.discards),
    }
    facts += [Fact(label, text) for label, text in notes.items() if text]
    return Facts(witch.name, facts, owner=witch.id)


def _face(table: Table, spot: Spot) -> Face | None:
    numbers = " ".join(f"{SIGNS[kind]} {total}" for kind, total, _ in spell_numbers(table, spot))
    if not spot.spells:
        return None
    picture = BOX.picture_of(table, spot.spells[-1].name)
    kind = "stitched" if spot.is_stitched else spot.spells[0].kind
    boosts = f"Includes {spot.boosts:+}." if spot.boosts else ""
    return Face(" + ".join(spot.names), numbers, kind, foot=boosts, picture=picture)


def _spot(table: Table, spot: Spot) -> str:
    about = [*spot.names, *(["stitched"] if spot.is_stitched else [])]
    return (totals(table, spot) or "empty") + (f" ({', '.join(about)})" if about else "")
