"""Who a line is about, when it does not say."""

from rulesets.core.errors import Invalid
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel.scene import Scene
from rulesets.perfect_draw.duel.state import Duelist


def duelist_of(scene: Scene, actor: Player | None) -> Duelist:
    if actor is None or not scene.duel.holds(actor.id):
        raise Invalid(f"{actor.name if actor else 'That seat'} is not in this duel.")
    return scene.duelist(actor.id)


def mover(scene: Scene, actor: Player | None) -> Duelist:
    """For a move of the turn. While play is held up, that is not who the duel waits for."""
    duelist = duelist_of(scene, actor)
    return scene.active if duelist is scene.waited_for else duelist


def player_of(scene: Scene, actor: Player | None, against: Duelist | None = None) -> Duelist:
    """For a move that only players have, and may make in someone else's turn."""
    duelist = duelist_of(scene, actor)
    if against is None and scene.sheet(duelist):
        return duelist
    last = scene.duel.last
    likeliest = [
        duelist.id,
        last.against if last else "",
        last.attack.defender if last and last.attack else "",
        scene.table.selected,
    ]
    players = [each for each in scene.foes(against or duelist) if scene.sheet(each)]
    found = [each for seat in likeliest for each in players if each.id == seat] + players
    if not found:
        raise Invalid("That is a player's move, and no player is on the other side.")
    return found[0]


def counterer(scene: Scene, actor: Player | None) -> Duelist:
    """A player on the other side from the latest move, if there is one."""
    last = scene.duel.last
    by = scene.duelist(last.by) if last and last.kind != "clash" else None
    is_opposed = by is not None and any(map(scene.sheet, scene.foes(by)))
    return player_of(scene, actor, by if is_opposed else None)
