"""A duel as neutral data: everything that a seat may see, with what it needs most at the top."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.table.seats import Seat
from rulesets.core.text import listed
from rulesets.core.view import Cards, Cell, Fact, Facts, Prose, Section
from rulesets.perfect_draw.cards.faces import face
from rulesets.perfect_draw.duel import ids, view
from rulesets.perfect_draw.duel.engine.reader import DuelReader, shared_reader
from rulesets.perfect_draw.duel.notices import notices
from rulesets.perfect_draw.state.caching import once_per_table
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import JUDGE, Table

_AT_A_GLANCE = ("Life", "Advantage", "Tension")


class _PublicView(Struct):
    """What everyone can see of one duelist."""

    duelist: Duelist
    name: str
    numbers: Facts
    field: Cards
    conditions: list[str]


def sections(table: Table, seat: Seat) -> Iterator[Section]:
    if not table.is_duelling:
        return
    just_now, everyone = _for_everyone(table)
    yield just_now
    if seat.is_shared:
        yield from (section for each in everyone for section in (each.numbers, each.field))
        return
    own = [each for each in everyone if each.numbers.owner == seat.id]
    sides = {each.duelist.side for each in own}
    others = [each for each in everyone if each.numbers.owner != seat.id]
    others.sort(key=lambda each: each.duelist.side in sides)  # opponents, and then allies
    player = own[0] if own and seat.is_player else None
    yield _at_a_glance(player, [*own, *others])
    if player and table.dealt:
        yield _hand(shared_reader(table), player.duelist)
    yield from (each.field for each in (*own, *others))
    for each in (*own, *others):
        is_folded_with_sheet = each.numbers.owner not in (seat.id, JUDGE)
        yield each.numbers if is_folded_with_sheet else replace(each.numbers, prominence="folded")


def _at_a_glance(player: _PublicView | None, everyone: list[_PublicView]) -> Facts:
    facts = [each for each in player.numbers.facts if each.label in _AT_A_GLANCE] if player else []
    for each in everyone:
        if each is not player:
            facts.append(replace(each.numbers.facts[0], label=f"{each.name}'s life"))
    ahead = (each for each in everyone if each is not player and each.duelist.advantage)
    if held := ", ".join(f"{each.name} {each.duelist.advantage}" for each in ahead):
        facts.append(Fact("Others' Advantage", held))
    facts += [Fact(each.name, "; ".join(each.conditions)) for each in everyone if each.conditions]
    return Facts("The duel", facts, id=player.numbers.id if player else "", prominence="first")


def _hand(reader: DuelReader, duelist: Duelist) -> Cards:
    glossary = reader.table.glossary(duelist.id)
    held = [face(reader.card(n), f"{ids.HELD}{n}", glossary) for n in duelist.hand]
    return Cards(f"{reader.name(duelist)}'s hand", held, owner=duelist.id, prominence="first")


@once_per_table
def _for_everyone(table: Table) -> tuple[Prose, list[_PublicView]]:
    reader = shared_reader(table)
    news = [each.text for each in notices(reader)]
    if clash := reader.duel.clash:
        odds = "Rolled 7–9" if clash.is_split else view.clash_odds(reader)
        news.insert(0, f"Clash: {view.clash_line(reader)}. {odds}.")
    everyone = [_public_view(reader, each) for each in reader.duel.duelists]
    return Prose("Just now", news, prominence="first"), everyone


def _public_view(reader: DuelReader, duelist: Duelist) -> _PublicView:
    name, owner = reader.name(duelist), duelist.id if reader.sheet(duelist) else JUDGE
    conditions = view.conditions(reader, duelist)
    facts = [*_numbers(reader, duelist), *(Fact("Also", each) for each in conditions)]
    numbers = Facts(f"{name} in the duel", facts, id=ids.DUELIST + duelist.id, owner=owner)
    faces = [view.placed_face(reader, each) for each in reader.field(duelist)]
    field = Cards(
        f"{name}'s field", faces, id=ids.FIELD + duelist.id, owner=owner, prominence="first"
    )
    return _PublicView(duelist, name, numbers, field, conditions)


def _numbers(reader: DuelReader, duelist: Duelist) -> Iterator[Fact]:
    def fact(label: str, value: Cell, most: int = 0) -> Fact:
        return Fact(label, value, most, f"{duelist.id}.{label.lower()}")

    yield fact("Life", duelist.life, max(duelist.life, reader.full_life(duelist)))
    if reader.sheet(duelist):
        reasons = reader.tension_reasons(duelist)
        yield fact("Advantage", duelist.advantage)
        yield fact("Tension", sum(value for _, value in reasons))
        if reasons:
            yield Fact("Tension from", listed(f"{why} +{n}" for why, n in reasons))
        yield fact("Hand", len(duelist.hand))
        yield fact("Deck", len(duelist.deck))
    yield fact("Graveyard", listed(reader.card(n).name for n in duelist.graveyard) or None)
