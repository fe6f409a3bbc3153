"""The duel's key bar, which shows only keys that would do something."""

from collections.abc import Sequence
from functools import partial

from rulesets.perfect_draw.duel import openings, view
from rulesets.perfect_draw.duel.scene import Scene


def _hints(**keys: object) -> list[str]:
    return [key for key, is_of_use in keys.items() if is_of_use]


def _hints_for_the_turn(scene: Scene, viewer: str) -> tuple[list[str], list[str]]:
    """The routine moves that are left, and the rarer ones."""
    active = scene.active
    own, is_judges = scene.field(active), not scene.sheet(active)
    ready = [each for each in own if scene.is_ready(each)]
    routine = _hints(
        s=is_judges,
        d=view.can_draw(active),
        p=is_judges or active.card_plays or active.staple_plays,
        a=ready,
        W=len(ready) > 1 and any("teamwork" in each.traits for each in ready),
        o=any(map(scene.is_usable, own)),
    )
    return routine, _hints(
        h=scene.table.dealt and not is_judges and viewer in ("", active.id),
        F=openings.can_draw_perfect(scene),
        t=active.can_pay,
        S=openings.has_abilities(scene, active),
        x=active.card_plays and active.hand,
    )


def hinted(scene: Scene, viewer: str) -> Sequence[str]:
    is_ours = partial(scene.speaks_for, viewer)
    answers = _hints(
        c=scene.duel.offers,
        b=openings.blockers(scene),
        A=openings.can_raise_clash(scene) or openings.can_pay_to_protect(scene),
        y=openings.can_reroll(scene),
        P=any(map(is_ours, openings.protectors(scene))),
        z=any(map(is_ours, openings.counterers(scene))),
        j=openings.can_respond(scene) and not scene.duel.holds(viewer),
    )
    if scene.duel.over:
        return ["R", "D", *answers, "v", "l", "n", "q"]
    rest = ["T", "w", "f", "m", "g", "e", "v", "tab", "l"]
    if dying := scene.dying:
        return [*_hints(t=dying.can_pay), "i", "C", *answers, *rest]
    if scene.duel.clash:
        return ["k", *answers, "i", *rest]
    opening = _hints(B=openings.has_baggage_to_name(scene))
    if not is_ours(scene.active):
        return [*opening, *answers, *_hints(h=scene.table.dealt), "i", *rest]
    moves, rarer = _hints_for_the_turn(scene, viewer)
    return [*opening, *moves, "space", *answers, *rarer, "i", *rest]
