"""A duel in words: what is next, and everything that a seat may see."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, listed
from rulesets.core.view import Cards, Cell, Face, Fact, Facts, Prose, Section
from rulesets.perfect_draw.cards.abilities import Glossary, built_in_keywords, defined, printed
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.wording import plain
from rulesets.perfect_draw.duel import ids
from rulesets.perfect_draw.duel.engine.battle import forces
from rulesets.perfect_draw.duel.engine.choices import is_owed, next_offer
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name, trait_names
from rulesets.perfect_draw.duel.engine.reader import LIFE, DuelReader, FixedReader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for, outlook
from rulesets.perfect_draw.duel.engine.turns import verdict
from rulesets.perfect_draw.duel.notices import notices
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import JUDGE, Table


def status(reader: DuelReader) -> str:
    duel = reader.duel
    if duel.over:
        return verdict(reader)
    if (dying := reader.dying) and not reader.sheet(dying):
        return f"{reader.name(dying)} is out of life, unless a card saves them: choose."
    if dying:
        control = "control life, " if dying.can_pay else ""
        return f"{reader.name(dying)} is out of life: {control}risk or concede."
    if clash := duel.clash:
        name = reader.name(reader.duelist(clash.roller))
        return (
            f"{name}: do both cards win, or neither?"
            if clash.is_split
            else f"{name} rolls the clash."
        )
    active = reader.active
    if offer := next_offer(reader, active.id):
        turn = f"{reader.name(active)}'s turn. " if offer.owner != active.id else ""
        owner = reader.name(reader.duelist(offer.owner))
        if is_owed(reader, offer):
            return f"{turn}{owner} must choose for {offer.source}."
        return f"{turn}{owner} may choose for {offer.source}, or play on."
    return f"{reader.name(active)}'s turn: {listed([*what_is_left(reader, active), 'end'], 'or')}."


def spoken_status(reader: DuelReader) -> str:
    """With no board to show it, the most pressing answer is named too."""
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
    return left + [f"use {each.id}" for each in field if reader.is_usable(each)]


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
    """A card's text, less the keywords that open it."""
    shown = "|".join(map(re.escape, trait_names(placed))) or "$^"
    text = re.sub(rf"^(?:(?:{shown})(?:[.,] ?|$))+", "", printed(placed.card, placed.glossary))
    return "" if placed.is_silenced else text


def keyword_rules(field: list[Placed]) -> list[str]:
    held = {trait: each.glossary for each in field for trait in each.traits}
    found = [each for each in built_in_keywords() if each[0].lower() in held]
    found += filter(None, (defined(trait, glossary) for trait, glossary in held.items()))
    return [f"{name}: {plain(text)}" for name, text in found]


def conditions(reader: DuelReader, duelist: Duelist) -> list[str]:
    """What holds for a duelist, beyond the numbers."""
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


def face(card: Card, thing: str, glossary: Glossary) -> Face:
    kind = (("Ace " if card.ace else "") + card.type).capitalize()
    text = printed(card, glossary)
    return Face(card.name, (card.strength or "").capitalize(), kind, text, id=thing)


def placed_face(reader: DuelReader, placed: Placed) -> Face:
    shown = face(placed.card, ids.PIECE + placed.id, placed.glossary)
    shown.title, shown.corner = f"{placed.id}: {placed.name}", strength_name(placed.rank)
    traits = trait_names(placed)
    is_as_printed = ", ".join(traits) == shown.text
    now = [*([] if is_as_printed else traits), *filter(None, [readiness(reader, placed)])]
    shown.foot = f"Now: {', '.join(now)}." if now else ""
    return shown


def _duelist_sections(reader: DuelReader, duelist: Duelist, seat: Seat) -> Iterator[Section]:
    name, owner = reader.name(duelist), duelist.id if reader.sheet(duelist) else ""

    def fact(label: str, value: Cell) -> Fact:
        return Fact(label, value, id=f"{duelist.id}.{label.lower()}")

    most = max(duelist.life, duelist.full_life or LIFE[reader.duel.stakes])
    facts = [Fact("Life", duelist.life, most, f"{duelist.id}.life")]
    if owner:
        reasons = listed(f"{why} +{n}" for why, n in reader.tension_reasons(duelist))
        facts += [fact("Advantage", duelist.advantage), fact("Tension", reader.tension(duelist))]
        if reasons:
            facts.append(Fact("Tension from", reasons))
        facts += [fact("Hand", len(duelist.hand)), fact("Deck", len(duelist.deck))]
    facts.append(fact("Graveyard", listed(reader.card(n).name for n in duelist.graveyard) or None))
    facts += [Fact("Also", each) for each in conditions(reader, duelist)]
    owner = owner or JUDGE
    yield Facts(f"{name} in the duel", facts, id=ids.DUELIST + duelist.id, owner=owner)
    field = [placed_face(reader, each) for each in reader.field(duelist)]
    yield Cards(f"{name}'s field", field, id=ids.FIELD + duelist.id, owner=owner)
    if reader.table.dealt and seat.owns(duelist.id):
        held = [
            face(reader.card(n), f"{ids.HELD}{n}", reader.table.glossary(duelist.id))
            for n in duelist.hand
        ]
        yield Cards(f"{name}'s hand", held, owner=owner)


def sections(table: Table, seat: Seat) -> Iterator[Section]:
    """A player's own come first, after whatever is waiting."""
    if not (table.duel and table.is_duelling):
        return
    reader, clash = FixedReader(table), []
    if table.duel.clash:
        odds = "Rolled 7–9" if table.duel.clash.is_split else clash_odds(reader)
        clash.append(f"Clash: {clash_line(reader)}. {odds}.")
    found: list[Section] = [Prose("Just now", [*clash, *(each.text for each in notices(reader))])]
    for duelist in sorted(table.duel.duelists, key=lambda each: not seat.owns(each.id)):
        found += _duelist_sections(reader, duelist, seat)
    yield from (replace(each, prominence="first") for each in found)
