"""A duel in words: what is next, and how each duelist and card stands."""

import re

from rulesets.core.text import counted, listed
from rulesets.core.view import Face
from rulesets.perfect_draw.cards.abilities import built_in_keywords, defined, printed
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.duel import ids
from rulesets.perfect_draw.duel.engine.battle import forces
from rulesets.perfect_draw.duel.engine.choices import (
    holding_up_battle,
    is_owed,
    next_offer,
    owed_by_another,
)
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name, trait_names
from rulesets.perfect_draw.duel.engine.reader import DuelReader, shared_reader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for, outlook
from rulesets.perfect_draw.duel.engine.turns import verdict
from rulesets.perfect_draw.duel.notices import notices
from rulesets.perfect_draw.state.caching import once_per_table
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import Table


def status(reader: DuelReader) -> str:
    duel = reader.duel
    if duel.over:
        return verdict(reader)
    if (dying := reader.dying) and not reader.sheet(dying):
        return f"{reader.name(dying)} is out of life, unless a card saves them: choose."
    if dying:
        control = "take control to stay at 1, " if dying.can_pay else ""
        return f"{reader.name(dying)} is out of life: {control}risk or concede."
    if clash := duel.clash:
        name = reader.name(reader.duelist(clash.roller))
        return (
            f"{name}: do both cards win, or neither?"
            if clash.is_split
            else f"{name} rolls the clash."
        )
    if duel.declared and (offer := holding_up_battle(reader)):
        owner = reader.name(reader.duelist(offer.owner))
        return f"{owner} chooses for {offer.source}, and then the attack goes on."
    active = reader.active
    if offer := owed_by_another(reader, active) or next_offer(reader, active.id):
        turn = f"{reader.name(active)}'s turn. " if offer.owner != active.id else ""
        owner = reader.name(reader.duelist(offer.owner))
        if is_owed(reader, offer):
            return f"{turn}{owner} must choose for {offer.source}."
        return f"{turn}{owner} may choose for {offer.source}, or play on."
    return f"{reader.name(active)}'s turn: {listed([*what_is_left(reader, active), 'end'], 'or')}."


@once_per_table
def shared_status(table: Table) -> str:
    return status(shared_reader(table))


def status_with_hint(reader: DuelReader) -> str:
    """The status and the line to type for the most pressing answer, for those with no board."""
    for each in notices(reader):
        if each.move and not each.move.actor:
            words = " ".join([each.move.action.verb, *each.move.arguments])  # they are all flags
            return f"{status(reader)} {each.text} Type: {words}"
    return status(reader)


def can_draw(duelist: Duelist) -> bool:
    could_reshuffle = duelist.graveyard and (duelist.draws or duelist.draws_missed)
    return bool(duelist.draws if duelist.deck else could_reshuffle)


def what_is_left(reader: DuelReader, duelist: Duelist) -> list[str]:
    field = reader.field(duelist)
    attacks = sum(each.attacks_left for each in field if reader.is_ready(each))
    left = (["draw"] if can_draw(duelist) else []) if reader.sheet(duelist) else ["summon"]
    counts = {"card": duelist.card_plays, "staple": duelist.staple_plays, "attack": attacks}
    nouns = {"staple": "card or staple"} if duelist.invoked else {}
    left += [counted(count, nouns.get(noun, noun)) for noun, count in counts.items() if count]
    usable = dict.fromkeys(each.name for each in field if reader.is_usable(each))
    return left + [f"use {name}" for name in usable]


def why_no_perfect_card(reader: DuelReader, duelist: Duelist) -> str:
    name = reader.name(duelist)
    if not duelist.can_pay:
        return f"The Perfect Card costs 1 Advantage; {name} has none."
    return f"The Perfect Card takes the place of a draw, and {name} has none just now."


def clash_line(reader: DuelReader) -> str:
    clash = reader.duel.clash
    assert clash
    ours, theirs = forces(reader, clash.attack)
    return f"{ours.name} against {theirs.name}"


def clash_odds(reader: DuelReader) -> str:
    assert reader.duel.clash
    return outlook(modifiers_for(reader, reader.duelist(reader.duel.clash.roller), "clash"))


def own_words(placed: Placed) -> str:
    """A card's text without the keywords that open it, which are shown separately."""
    shown = "|".join(map(re.escape, trait_names(placed))) or "$^"
    text = re.sub(rf"^(?:(?:{shown})(?:[.,] ?|$))+", "", printed(placed.card, placed.glossary))
    return "" if placed.is_silenced else text


def keyword_rules(field: list[Placed]) -> list[str]:
    held = {trait: each.glossary for each in field for trait in each.traits}
    found = [each for each in built_in_keywords() if each[0].lower() in held]
    found += filter(None, (defined(trait, glossary) for trait, glossary in held.items()))
    return [f"{name}: {plain(text)}" for name, text in found]


def conditions(reader: DuelReader, duelist: Duelist) -> list[str]:
    """A duelist's conditions other than their numbers, such as a Fumble or an invented zone."""
    found = ["out"] if duelist.out and not reader.duel.over else []
    if any(reader.has_fumble(each, duelist.id) for each in reader.standing):
        found.append("Fumbles")
    found += [f"Overwork: no {each} next turn" for each in dict.fromkeys(duelist.overworked)]
    if duelist.channelled:
        found.append("Storm Conduit pays next")
    for zone in duelist.zones:
        held = ([str(zone.count)] if zone.count else []) + [reader.card(n).name for n in zone.cards]
        if held:
            found.append(f"{zone.name}: {', '.join(held)}")
    return found


def readiness(reader: DuelReader, placed: Placed) -> str:
    if reader.is_ready(placed):
        return "can attack" + (f" ×{placed.attacks_left}" if placed.attacks_left > 1 else "")
    if reader.is_usable(placed):
        return "can use"
    return "attacked" if placed.piece.attacks else "used" if placed.piece.used else ""


def placed_face(reader: DuelReader, placed: Placed) -> Face:
    shown = face(placed.card, ids.PIECE + placed.id, placed.glossary)
    shown.title, shown.corner = f"{placed.id}: {placed.name}", strength_name(placed.rank)
    traits = trait_names(placed)
    is_as_printed = ", ".join(traits) == shown.text
    now = [*([] if is_as_printed else traits), *filter(None, [readiness(reader, placed)])]
    shown.foot = f"Now: {', '.join(now)}." if now else ""
    return shown
