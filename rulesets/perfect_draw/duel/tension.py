"""Tension rolls, with the abilities whose conditions a duel can see for itself."""

from collections.abc import Iterator, Sequence

from rulesets.perfect_draw.duel.arena import Arena
from rulesets.perfect_draw.duel.battle import forces
from rulesets.perfect_draw.duel.scene import Scene
from rulesets.perfect_draw.duel.state import Duelist, TensionMove
from rulesets.perfect_draw.sheet import rolls
from rulesets.perfect_draw.sheet.character import Modifier, Tier
from rulesets.perfect_draw.sheet.rolls import bonus_of


def _conditions_met(scene: Scene, duelist: Duelist, move: TensionMove) -> Iterator[str]:
    character = scene.table.player(duelist.id)

    def is_foe(name: str) -> bool:
        return any(scene.table.means(name, scene.name(each)) for each in scene.foes(duelist))

    if any(map(is_foe, character.picked("adversary"))):
        yield "the-determination-to-win"
    roles = {each.role for each in character.past if is_foe(each.person)}
    if roles:
        yield "this-is-personal"
    if "accomplice" in roles:
        yield "my-dark-past"
    if move == "clash" and (clash := scene.duel.clash):
        fighting = (each for force in forces(scene, clash.attack) for each in force.cards)
        if any(each.card.ace and each.controller is duelist for each in fighting):
            yield "my-pride-my-soul-my"


def modifiers_for(
    scene: Scene, duelist: Duelist, move: TensionMove, with_: Sequence[str] | None = None
) -> list[Modifier]:
    """Ruling: baggage gives Advantage as a duel starts, and no penalty after that."""
    holding = [*(with_ or ()), *_conditions_met(scene, duelist, move)]
    return rolls.modifiers(scene.table.player(duelist.id), move, holding, scene.tension(duelist))


def outlook(terms: Sequence[Modifier]) -> str:
    bonus = bonus_of(terms)
    return f"2d6 {rolls.arithmetic(terms)}: {rolls.odds_in_words(bonus)}"


def roll_tension(
    arena: Arena,
    duelist: Duelist,
    move: TensionMove,
    total: int | None,
    with_: Sequence[str] | None,
) -> Tier:
    arena.play.need(not duelist.out, f"{arena.name(duelist)} is out of the duel.")
    arena.duel.roll = None
    character, terms = arena.table.player(duelist.id), modifiers_for(arena, duelist, move, with_)
    return rolls.make_roll(arena.table, arena.play, character, move, total, terms).tier
