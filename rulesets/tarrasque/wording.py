"""Who is ahead, why, and who tells the story."""

from rulesets.core.cards.pack import shown
from rulesets.tarrasque.hands import Hand
from rulesets.tarrasque.state import FLED, Encounter, Table


def called(name: str) -> str:
    """To follow an encounter's number."""
    return f" ({name})" if name else ""


def comparison(table: Table) -> str:
    gm, party = table.hands()
    if gm.strength == party.strength:
        side = {"stalemate": "", "gm": "the GM", "party": "the party"}[table.rules.ties]
        return f"{gm.name} on both sides" + (f", and ties go to {side}" if side else "")
    high, low = sorted((gm, party), reverse=True)
    verb = "beat" if high.name.startswith(("three", "four")) else "beats"
    if high.name == low.name:
        return f"{high.name} on both sides, and {_kicker(high, low)}"
    return f"{high.name} {verb} {low.name}"


def is_time_to_narrate(table: Table, encounter: Encounter) -> bool:
    """Only a finished exchange has a narrator."""
    return encounter.is_over or (bool(encounter.gm) and not table.is_partys_turn)


def narration(table: Table) -> str:
    """Who describes the exchange just played, or the end of the encounter."""
    assert table.encounter
    is_over, plays = table.encounter.is_over, table.encounter.party
    if is_over and table.today:
        if table.today[-1].how == FLED:
            return "The party fled. The GM narrates."
        leader = {"win": "party", "loss": "gm"}.get(table.today[-1].result)
    else:
        leader = table.leader(*table.hands())
    if leader == "gm":
        return "The GM narrates the defeat." if is_over else "The GM leads, and narrates."
    if leader != "party":
        return "Neither side prevails." if is_over else "Nobody leads."
    name = table.seated_name(plays[-1].by) if plays else ""
    if is_over:
        return f"{name or 'The party'} narrates the victory."
    is_unanswered = not table.with_cards and len(plays) < len(table.encounter.gm)
    name = "" if is_unanswered else name
    return f"The party leads: {name} narrates." if name else "The party leads, and narrates."


def _kicker(high: Hand, low: Hand) -> str:
    place = high.first_difference(low)
    beaten = shown(low.best[place]) if place < len(low.best) else "a missing card"
    return f"{shown(high.best[place])} beats {beaten}"
