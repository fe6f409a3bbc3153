"""The table in words."""

from rulesets.core.cards import box_view
from rulesets.core.text import listed
from rulesets.core.view import Fact, Facts, Prose, Rows, Section
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.scoring import lane_results, round_result, totals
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
    if table.awaits_end:
        return f"{witch.name}: record the card's effects, then end the turn."
    if table.final_turn and witch.stamina:
        return f"{witch.name}'s final turn: 1 Stamina an action. Passing ends the round."
    if table.final_turn:
        return f"{witch.name}'s final turn: no Stamina, so pass to end the round."
    is_opening = table.round == 1 and not table.last_turn
    turn = f"{witch.name}'s {'turn' if witch.stamina else 'last turn'}"
    turn += ": no draw; act or pass." if is_opening else ": draw, then act or pass."
    return turn + (" Passing ends the round." if pass_ends_round(table) else "")


def outlook(table: Table) -> str:
    """Who would take the round if it ended now."""
    result = round_result(table)
    if result.winner is None:
        return "The round stands level."
    how = ", overwhelmingly" if result.is_overwhelming else ""
    return f"{result.winner.name} leads {result.reason}{how}."


def resources(witch: Witch) -> list[Fact]:
    """Passion, and whichever other resources she is using."""
    facts = [Fact("Passion", witch.passion, id=f"{witch.id}.passion")]
    if witch.surge_turns:
        facts.append(Fact("Eldritch Surge", True, id=f"{witch.id}.surge"))
    elif witch.offerings:
        facts.append(
            Fact("Offerings", witch.offerings, OFFERINGS_TO_SURGE, f"{witch.id}.offerings")
        )
    if witch.grace:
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


def sections(table: Table) -> list[Section]:
    lanes = Rows(
        f"Round {table.round}",
        ["Lane", *(witch.name for witch in table.players), "Winning"],
        [
            [each.lane, *(_spot(table, w.spot(each.lane)) for w in table.players), each.verdict]
            for each in lane_results(table)
        ],
        [["", *(spot_id(witch, lane) for witch in table.players), ""] for lane in LANES],
    )
    return [
        *(_witch(witch) for witch in table.players),
        lanes,
        Prose("Standing", [outlook(table), f"Match: {table.match_score}."]),
        *box_view.sections(BOX, table),
    ]


def _witch(witch: Witch) -> Facts:
    facts = [
        Fact("Lives", witch.lives, LIVES, f"{witch.id}.lives"),
        Fact("Stamina", witch.stamina, STAMINA, f"{witch.id}.stamina"),
        *resources(witch),
        Fact("Ward", ward_name(witch) or "none", id=ward_id(witch)),
    ]
    notes = {"Wards lost": lost_wards(witch), "Fatigued": listed(witch.fatigue)}
    facts += [Fact(label, text) for label, text in notes.items() if text]
    return Facts(witch.name, facts, owner=witch.id)


def _spot(table: Table, spot: Spot) -> str:
    about = [*spot.names, *(["stitched"] if spot.is_stitched else [])]
    return (totals(table, spot) or "empty") + (f" ({', '.join(about)})" if about else "")
