"""Tension rolls, with bonuses from the abilities whose conditions can be read from the duel."""

from collections.abc import Iterator, Sequence

from rulesets.perfect_draw.duel.engine.battle import forces
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.sheet import rolls
from rulesets.perfect_draw.sheet.content import moves
from rulesets.perfect_draw.state.character import Modifier, Tier
from rulesets.perfect_draw.state.duel import Duelist, TensionMove


def _conditions_met(reader: DuelReader, duelist: Duelist, move: TensionMove) -> Iterator[str]:
    character = reader.table.player(duelist.id)

    def is_foe(name: str) -> bool:
        return any(reader.table.means(name, reader.name(each)) for each in reader.foes(duelist))

    if any(map(is_foe, character.picked("adversary"))):
        yield "the-determination-to-win"
    roles = {each.role for each in character.past if is_foe(each.person)}
    if roles:
        yield "this-is-personal"
    if "accomplice" in roles:
        yield "my-dark-past"
    if move == "clash" and (clash := reader.duel.clash):
        fighting = (each for force in forces(reader, clash.attack) for each in force.cards)
        if any(each.card.ace and each.controller is duelist for each in fighting):
            yield "my-pride-my-soul-my"


def modifiers_for(
    reader: DuelReader, duelist: Duelist, move: TensionMove, with_: Sequence[str] | None = None
) -> list[Modifier]:
    """Ruling: baggage gives Advantage as a duel starts, and no penalty after that."""
    holding = [*(with_ or ()), *_conditions_met(reader, duelist, move)]
    character, tension = reader.table.player(duelist.id), reader.tension(duelist)
    return rolls.Attempt(character, moves()[move], holding, tension=tension).modifiers


def outlook(terms: Sequence[Modifier]) -> str:
    odds = rolls.odds_in_words(rolls.chances(rolls.bonus_of(terms)))
    return f"2d6 {rolls.arithmetic(terms)}: {odds}"


def roll_tension(
    editor: DuelEditor,
    duelist: Duelist,
    move: TensionMove,
    total: int | None,
    with_: Sequence[str] | None,
) -> Tier:
    editor.play.need(not duelist.out, f"{editor.name(duelist)} is out of the duel.")
    editor.duel.roll = None
    character, terms = editor.table.player(duelist.id), modifiers_for(editor, duelist, move, with_)
    return rolls.make_roll(editor.table, editor.play, character, move, total, terms).tier
