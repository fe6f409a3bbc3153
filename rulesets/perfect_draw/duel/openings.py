"""What could be done just now that the table might overlook."""

from collections.abc import Iterator
from itertools import combinations

from rulesets.core.text import listed
from rulesets.perfect_draw.duel.engine.battle import is_a_team
from rulesets.perfect_draw.duel.engine.choices import wording
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.tracks import reroll_payments
from rulesets.perfect_draw.state.duel import Duelist, Offer, OpenMove

_ABILITY_LINES = {
    "my-second-ace": "second-ace ",
    "gift-card": "gift ",
    "a-trick-up-your-sleeve": "swap ",
    "sideboard": "side ",
    "counterspell-variant": "counter prep ",
    "combat-trained": "channel ",
    "mark-of-destiny": "activate Mark of Destiny ",
    "mask-change": "persona ",
}


def abilities(reader: DuelReader, duelist: Duelist) -> list[tuple[str, str]]:
    """Those that are a move of their own in a duel, and the line that begins each."""
    return [
        (f"{each.name} · {rules_of(each).text}", f"@{duelist.id} {_ABILITY_LINES[each.id]}")
        for each in reader.table.player(duelist.id).abilities
        if each.id in _ABILITY_LINES
    ]


def has_abilities(reader: DuelReader, duelist: Duelist) -> bool:
    return any(reader.has(duelist, each) for each in _ABILITY_LINES)


def can_respond(reader: DuelReader) -> bool:
    """Whether the Judge could answer the latest move."""
    last = reader.open_to_response
    return bool(last and reader.before(last).judges_against(reader.duelist(last.by)))


def _yet_to_answer(reader: DuelReader, move: OpenMove) -> list[Duelist]:
    foes = reader.foes(reader.duelist(move.by))
    return [each for each in foes if reader.sheet(each) and each.id not in move.tried]


def counterers(reader: DuelReader) -> list[Duelist]:
    """The players who could pay to try to stop the latest move."""
    last = reader.duel.last
    if not last or last.kind == "clash":
        return []
    return [
        each
        for each in _yet_to_answer(reader, last)
        if each.can_pay or reader.has_fumble(each) or reader.has(each, "counterspell-variant")
    ]


def protectors(reader: DuelReader) -> list[Duelist]:
    last = reader.duel.last
    is_open = last and last.kind == "counter" and not last.tried
    return _yet_to_answer(reader, last) if last and is_open else []


def can_pay_to_protect(reader: DuelReader) -> bool:
    return bool(reader.half_protected and reader.half_protected.can_pay)


def offer_line(reader: DuelReader, offer: Offer) -> str:
    return f"{offer.source} ({reader.name(reader.duelist(offer.owner))}): {wording(reader, offer)}"


def blockers(reader: DuelReader) -> list[Placed]:
    """The cards that could still step in front of the latest attack."""
    last = reader.duel.last
    if not (last and last.kind == "attack" and last.attack and last.attack.targets):
        return []
    side, targets = reader.duelist(last.attack.defender).side, last.attack.targets
    return [
        each
        for each in reader.field()
        if each.controller.side == side and "blocker" in each.traits and each.id not in targets
    ]


def teams(reader: DuelReader) -> list[list[Placed]]:
    """The ways in which cards could attack together, largest first. Twins count as one choice."""
    ready = [each for each in reader.field(reader.active) if reader.is_ready(each)]
    found: dict[tuple[tuple[str, int], ...], list[Placed]] = {}
    for size in (3, 2):  # three cards are Strong already
        for team in filter(is_a_team, map(list, combinations(ready, size))):
            found.setdefault(tuple(sorted((each.name, each.rank) for each in team)), team)
    return list(found.values())


def can_raise_clash(reader: DuelReader) -> bool:
    """Whether the roller could still spend Advantage on a clash that has been rolled."""
    last, clash = reader.duel.last, reader.duel.clash
    if last and last.kind == "clash":
        clash = last.clash
    elif not (clash and clash.is_split):
        return False
    assert clash
    return not clash.is_raised and reader.duelist(clash.roller).can_pay


def can_reroll(reader: DuelReader) -> bool:
    roll = reader.duel.roll
    return bool(roll and roll.tier == "miss" and reroll_payments(reader.table.player(roll.by)))


def has_baggage_to_name(reader: DuelReader) -> bool:
    sheets = filter(None, map(reader.sheet, reader.duel.duelists))
    is_unsaid = reader.is_untouched and not reader.duel.relevant
    return is_unsaid and any(each.baggage for each in sheets)


def prompts(reader: DuelReader) -> Iterator[tuple[str, str]]:
    """What the table might overlook just now, most pressing first, and the line that answers it."""
    duel = reader.duel
    if could := blockers(reader):
        yield f"{listed((each.name for each in could), 'or')} may block that attack.", "block "
    if duel.over:
        if can_respond(reader):
            yield "The Judge may still respond to the winning blow.", "respond"
        return
    yield from ((offer_line(reader, offer), f"@{offer.owner} choose ") for offer in duel.offers)
    if can_raise_clash(reader):
        yield "1 Advantage would raise that clash a tier.", "clash advantage"
    if can_reroll(reader):
        yield "That miss may be rolled again.", "reroll "
    if can_pay_to_protect(reader):
        yield "1 Advantage would stop that response.", "protect advantage"
    if protectors(reader):
        yield "The move may be protected against that response.", "protect "
    for each in reader.standing:
        if each.cards_owed:
            yield f"{reader.name(each)} has a card to make and shuffle in.", ""
    if has_baggage_to_name(reader):
        yield "Each relevant baggage is 1 Advantage, and none has been named.", "relevant "
    yield from ((reminder, "") for reminder in reversed(duel.reminders))


def can_draw_perfect(reader: DuelReader) -> bool:
    active = reader.active
    has_draw = active.draws or active.draws_missed or active.just_drawn
    return bool(active.can_pay and has_draw) or any(each.cards_owed for each in reader.standing)


def card_maker(reader: DuelReader, asking: Duelist) -> Duelist | None:
    """Who could make a card just now: whoever asks, or else someone who is owed one."""
    if asking.cards_owed or asking.can_pay:
        return asking
    return next((each for each in reader.standing if each.cards_owed), None)
