"""The listed moves of a fight: a character's attacks and answers, and the GM's foes and rounds."""

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common.actions import set_
from rulesets.divergence import combat, combat_view, damage, draw_moves
from rulesets.divergence.draw_moves import LEFT_OUT, Moves
from rulesets.divergence.piles import drawable
from rulesets.divergence.state import MOST_FOES, Character, DivergenceScope, Foe, Table

_FEW_FOES = 3
"""Up to this many, each has a main move of its own."""


def attacking(table: Table, character: Character, foes: list[Foe]) -> Move | None:
    move = draw_moves.drawing(table, character)
    if not (move and foes):
        return None
    move = move.given(combat=False, arcana=LEFT_OUT)
    move = move.given(at=foes[0]) if len(foes) == 1 else move.among(at=foes)
    if len(character.weapons) == 1:
        return move.given(with_=character.weapons[0])
    return move.among(with_=character.weapons) if character.weapons else move


def attacks(table: Table, character: Character, foe_by_foe: bool = False) -> Moves:
    foes = table.standing_foes
    if not (move := attacking(table, character, foes)):
        return
    foe_by_foe = foe_by_foe and 1 < len(foes) <= _FEW_FOES
    label = f"Attack {foes[0].name if len(foes) == 1 else 'a foe'}"
    yield move.listed(label, key="A", rare=foe_by_foe)
    for foe in foes if foe_by_foe else ():
        yield move.given(at=foe).listed(f"Attack {foe.name}")


def _suffering(table: Table, character: Character, foe: Foe) -> Moves:
    if drawable(character) and not character.away:
        move = draw_moves.flipping(table, character, Move(damage.suffer, foe=foe))
        hint = damage.risk_from(character, foe.strength, foe.trauma)
        yield move.listed(f"Take {foe.name}'s blow", key="o", hint=hint)


def _protecting(character: Character, foe: Foe) -> Moves:
    if character.untapped:
        move, left = Move(damage.protect, foe=foe), f"{character.untapped} untapped"
        yield move.listed(f"Tap Protection against {foe.name}", key="p", hint=left)


def answers(table: Table, character: Character) -> Moves:
    """To the blows aimed at the character."""
    for foe in table.attackers_of(character):
        yield from _suffering(table, character, foe)
        yield from _protecting(character, foe)


def attacked(table: Table, character: Character, foe_by_foe: bool = True) -> Moves:
    """By a blow that the GM has only called out."""
    foes = [] if table.attackers_of(character) else table.standing_foes
    if drawable(character) and not character.away:
        if len(foes) > (_FEW_FOES if foe_by_foe else 1):
            move = draw_moves.flipping(table, character, Move(damage.suffer).among(foe=foes))
            yield move.listed("Take a foe's blow")
        else:
            yield from (each for foe in foes for each in _suffering(table, character, foe))
        move = draw_moves.flipping(table, character, Move(damage.damage))
        yield move.listed("Take damage", rare=bool(table.standing_foes))
    if character.untapped and not table.attackers_of(character):
        yield Move(damage.protect).listed("Tap Protection")


def marking(table: Table, who: Character | Foe) -> Moves:
    if table.combat:
        move = Move(combat.acted, foe=who) if isinstance(who, Foe) else Move(combat.acted)
        yield move.listed("Mark as yet to act" if who.acted else "Mark as acted", rare=True)


def switch_combat(table: Table, rare: bool = False) -> ListedMove:
    move = Move(combat.combat, state="off" if table.combat else "on")
    return move.listed("End combat" if table.combat else "Start combat", key="c", rare=rare)


def next_round(table: Table) -> Moves:
    if table.combat:
        yield Move(combat.round_).listed()


def _aiming(table: Table, foe: Foe) -> Move:
    return Move(combat.attack, foe=foe).among(who=table.present)


def referees(scope: DivergenceScope) -> Moves:
    table = scope.table
    if table.combat and table.present:
        waiting = [foe for foe in table.standing_foes if not (foe.acted or foe.target)]
        for foe in waiting[:_FEW_FOES]:
            yield _aiming(table, foe).listed(f"{foe.name} attacks")
    yield from next_round(table)
    yield switch_combat(table, rare=not table.players)
    yield from new_foes(scope, rare=not (table.combat or scope.seat.is_referee))


def new_foes(scope: DivergenceScope, rare: bool = False) -> Moves:
    table = scope.table
    if len(table.foes) < MOST_FOES:
        yield Move(combat.foe).listed(rare=rare)
    yield Move(combat.ready).listed(rare=not scope.seat.is_referee or table.combat)
    if table.foes:
        yield Move(combat.dismiss).among(foe=table.foes).listed(rare=True)


def on_foe(scope: DivergenceScope, foe: Foe) -> Moves:
    table, character = scope.table, scope.actor
    if foe.health and scope.seat.runs_the_table:
        for each in table.present:
            hint = damage.risk_from(each, foe.strength, foe.trauma)
            yield Move(combat.attack, foe=foe, who=each).listed(f"Attack {each.name}", hint=hint)
    if foe.health and character and not scope.seat.is_referee:
        yield from draw_moves.made_by(character, _facing(table, character, foe))
    if scope.seat.runs_the_table:
        yield from _correcting(table, foe)


def _facing(table: Table, character: Character, foe: Foe) -> Moves:
    if move := attacking(table, character, [foe]):
        yield move.listed(f"Attack {foe.name}")
    yield from _suffering(table, character, foe)
    yield from _protecting(character, foe)


def _correcting(table: Table, foe: Foe) -> Moves:
    yield from marking(table, foe)
    for field, label in (("health", "health"), ("strength", "Strength"), ("trauma", "Trauma")):
        path = f"{combat_view.reading_name(table, foe)}.{field}"
        yield Move(set_, path=path).listed(f"Change its {label}", rare=field != "health")
    counters = {"health": foe.full_health or 1, "strength": foe.strength, "trauma": foe.trauma}
    if len(table.foes) < MOST_FOES:
        yield Move(combat.foe, name=foe.name, **counters).listed("Add another like it")
    yield Move(combat.ready, name=foe.name, **counters).listed("Keep one ready", rare=True)
    yield Move(combat.dismiss, foe=foe).listed("Take it off the table")


def on_ready_foe(table: Table, foe: Foe) -> Moves:
    if len(table.foes) < MOST_FOES:
        yield Move(combat.foe, name=foe.name).listed("Put it on the table")
    yield Move(combat.ready, name=foe.name).listed("Change it")
    yield Move(combat.unready, name=foe.name).listed("Forget it")
