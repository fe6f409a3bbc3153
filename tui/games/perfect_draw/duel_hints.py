"""The duel's key bar, which shows only keys that would do something."""

from collections.abc import Sequence
from functools import partial

from rulesets.perfect_draw.duel import openings, view
from rulesets.perfect_draw.duel.engine.reader import DuelReader


def _hints(**keys: object) -> list[str]:
    return [key for key, is_of_use in keys.items() if is_of_use]


def _hints_for_the_turn(reader: DuelReader, viewer: str) -> tuple[list[str], list[str]]:
    """The routine moves that are left, and the rarer ones."""
    active = reader.active
    own, is_judges = reader.field(active), not reader.sheet(active)
    ready = [each for each in own if reader.is_ready(each)]
    routine = _hints(
        s=is_judges,
        d=view.can_draw(active),
        p=is_judges or active.card_plays or active.staple_plays,
        a=ready,
        W=len(ready) > 1 and any("teamwork" in each.traits for each in ready),
        o=any(map(reader.is_usable, own)),
    )
    return routine, _hints(
        h=reader.table.dealt and not is_judges and viewer in ("", active.id),
        F=openings.can_draw_perfect(reader),
        t=active.can_pay,
        S=openings.has_abilities(reader, active),
        x=active.card_plays and active.hand,
    )


def hinted(reader: DuelReader, viewer: str) -> Sequence[str]:
    is_ours = partial(reader.speaks_for, viewer)
    answers = _hints(
        c=reader.duel.offers,
        b=openings.blockers(reader),
        A=openings.can_raise_clash(reader) or openings.can_pay_to_protect(reader),
        y=openings.can_reroll(reader),
        P=any(map(is_ours, openings.protectors(reader))),
        z=any(map(is_ours, openings.counterers(reader))),
        j=openings.can_respond(reader) and not reader.duel.holds(viewer),
    )
    if reader.duel.over:
        return ["R", "D", *answers, "v", "l", "n", "q"]
    rest = ["T", "w", "f", "m", "g", "e", "v", "tab", "l"]
    if dying := reader.dying:
        return [*_hints(t=dying.can_pay), "i", "C", *answers, *rest]
    if reader.duel.clash:
        return ["k", *answers, "i", *rest]
    opening = _hints(B=openings.has_baggage_to_name(reader))
    if not is_ours(reader.active):
        return [*opening, *answers, *_hints(h=reader.table.dealt), "i", *rest]
    moves, rarer = _hints_for_the_turn(reader, viewer)
    return [*opening, *moves, "space", *answers, *rarer, "i", *rest]
