"""Who could still answer the latest move or roll, and how."""

from rulesets.perfect_draw.duel.engine.battle import is_a_team
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.sheet.tracks import has_prep, reroll_payments
from rulesets.perfect_draw.state.duel import Duelist, OpenMove


def can_respond(reader: DuelReader) -> bool:
    """Whether the Judge could answer the latest move."""
    last = reader.open_to_response
    return bool(last and reader.before(last).judges_against(reader.duelist(last.by)))


def _yet_to_answer(reader: DuelReader, move: OpenMove) -> list[Duelist]:
    foes = reader.foes(reader.duelist(move.by))
    return [each for each in foes if reader.sheet(each) and each.id not in move.tried]


def is_free_to_counter(reader: DuelReader, duelist: Duelist) -> bool:
    last = reader.move_against(duelist)
    return reader.has_fumble(duelist, last.by if last else "")


def has_prep_to_counter(reader: DuelReader, duelist: Duelist) -> bool:
    has_ability = reader.has(duelist, "counterspell-variant")
    return has_ability and has_prep(reader.table.player(duelist.id))


def counterers(reader: DuelReader) -> list[Duelist]:
    """The players who could pay to try to stop the latest move."""
    last = reader.open_to_response
    return [
        each
        for each in (_yet_to_answer(reader, last) if last else ())
        if each.can_pay or is_free_to_counter(reader, each) or has_prep_to_counter(reader, each)
    ]


def protectors(reader: DuelReader) -> list[Duelist]:
    last = reader.duel.last
    is_open = last and last.kind == "counter" and not last.tried
    return _yet_to_answer(reader, last) if last and is_open else []


def could_pay_to_protect(reader: DuelReader) -> Duelist | None:
    duelist = reader.half_protected
    return duelist if duelist and duelist.can_pay else None


def blockers(reader: DuelReader) -> list[Placed]:
    """The Blockers that could still take the latest attack."""
    last = reader.open_attack
    if not (last and last.attack and last.attack.targets):
        return []
    side, targets = reader.duelist(last.attack.defender).side, last.attack.targets
    there_before = {piece.id for each in reader.duel.duelists_before(last) for piece in each.field}
    return [
        each
        for each in reader.field()
        if each.controller.side == side
        and "blocker" in each.traits
        and each.id in there_before
        and each.id not in targets
    ]


def team_mates(reader: DuelReader) -> list[Placed]:
    """The cards that could still defend together with the target of the latest attack."""
    last = reader.open_attack
    if not (last and last.attack and last.attack.targets):
        return []
    before = reader.before(last)
    field = before.field(before.duelist(last.attack.defender))
    targets = [each for each in field if each.id in last.attack.targets]
    return [
        each
        for each in field
        if each not in targets and "blocker" not in each.traits and is_a_team([*targets, each])
    ]


def could_raise_clash(reader: DuelReader) -> Duelist | None:
    """The roller, if they could still spend Advantage on a clash that has been rolled."""
    clash = reader.latest_clash
    if not clash or (clash is reader.duel.clash and not clash.is_split):
        return None
    roller = reader.duelist(clash.roller)
    return roller if roller.can_pay and not clash.is_raised else None


def could_reroll(reader: DuelReader) -> Duelist | None:
    roll, latest = reader.duel.roll, reader.table.last
    if not (
        roll and latest and (roll.by, roll.move, roll.tier) == (latest.who, latest.move, "miss")
    ):
        return None
    return reader.duelist(roll.by) if reroll_payments(reader.table.player(roll.by)) else None
