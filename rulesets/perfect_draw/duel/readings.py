"""A duel's numbers, for `get` and `set`."""

from collections.abc import Callable, Iterator
from functools import partial

from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.readings import COUNT, Reading
from rulesets.perfect_draw.duel.engine.editor import close_move, correct_life
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader, FixedReader
from rulesets.perfect_draw.duel.engine.turns import give_turn
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import Table

_OVER = "The duel is over. Undo or amend its last step."


def readings(table: Table) -> Iterator[Reading]:
    if table.duel is None:
        yield from (Reading("turn", None), Reading("winner", None))
        return
    reader, duel = FixedReader(table), table.duel

    def hand_over(seat: str) -> None:
        duel.clash = None
        give_turn(reader, reader.duelist(seat))

    who = Pick("duelist", [Option(each.id, reader.name(each), each.id) for each in reader.standing])
    yield Reading("turn", reader.name(reader.active), None, who, None if duel.over else hand_over)
    yield Reading("winner", reader.side_name(duel.winner) or None)
    field = reader.field()
    for duelist in duel.duelists:
        yield from _duelist_readings(reader, duelist, field)


def _duelist_readings(
    reader: DuelReader, duelist: Duelist, field: list[Placed]
) -> Iterator[Reading]:
    person, duel = reader.person(duelist), reader.duel

    def correctable(
        name: str, value: int, store: Callable[[int], None], kind: Number = COUNT
    ) -> Reading:
        def correct(new: int) -> None:
            close_move(duel)  # taking a move back would undo the correction too
            store(new)

        return Reading(name, value, person, kind, None if duel.over else correct, _OVER)

    def set_hand(size: int) -> None:
        cards = duelist.hand + duelist.deck
        duelist.hand, duelist.deck = cards[:size], cards[size:]

    yield correctable("life", duelist.life, partial(correct_life, duel, duelist))
    for name in ("advantage", "draws", "card_plays", "staple_plays"):
        yield correctable(
            name.replace("_", "-"), getattr(duelist, name), partial(setattr, duelist, name)
        )
    most = Number(0, len(duelist.hand + duelist.deck), "The hand")
    yield correctable("hand", len(duelist.hand), set_hand, most)
    own = [each for each in field if each.controller is duelist]
    counts = {
        "tension": reader.tension(duelist),
        "deck": len(duelist.deck),
        "warriors": sum(each.is_warrior for each in own),
        "items": sum(not each.is_warrior for each in own),
        "graveyard": len(duelist.graveyard),
    }
    yield from (Reading(name, count, person) for name, count in counts.items())
