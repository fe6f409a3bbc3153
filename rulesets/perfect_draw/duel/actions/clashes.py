"""Decide the Outcome of a Clash."""

from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel.actions.arguments import SpendsAfterwards
from rulesets.perfect_draw.duel.engine import battle
from rulesets.perfect_draw.duel.engine.actors import only
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.tension import roll_tension
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.sheet.rolls import With
from rulesets.perfect_draw.state.duel import Duelist, OpenRoll
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")


def _is_split(scope: PerfectDrawScope) -> bool:
    duel = scope.table.duel
    return bool(duel and duel.clash and duel.clash.is_split)


def _roller(reader: DuelReader, scope: PerfectDrawScope) -> Duelist | None:
    clash = reader.latest_clash
    return reader.duelist(clash.roller) if clash else None


def _is_unrolled(scope: PerfectDrawScope) -> bool:
    return not _is_split(scope)


Split = Annotated[
    str,
    Pick(
        "result",
        [
            Option("both", "both", hint="on 7–9, both cards win: each destroys the other"),
            Option("neither", "neither", hint="on 7–9, neither wins: both stay"),
        ],
    ),
    Asked("Which cards win", when=_is_split),
]


class _Total(Number):
    def options(self, scope: PerfectDrawScope) -> Sequence[Option]:
        """No totals are offered after the roll, so that the digits pick the result."""
        return () if _is_split(scope) else super().options(scope)


@actions.action(key="k", asks=True, who=only(_roller))
def clash(
    table: Table,
    play: Play[Player],
    total: Annotated[
        int | None,
        _Total(2, 12, "The total of two dice"),
        Asked("Dice total", "Leave it empty to have them rolled.", _is_unrolled),
    ] = None,
    result: Split = "",
    *,
    advantage: SpendsAfterwards = False,
    with_: With = None,
) -> None:
    """Decide the Outcome of a Clash.

    On 7–9 say both or neither. advantage raises the result a tier, even after the roll.
    """
    with acting(table, play, answers=True) as editor:
        duel, tier = editor.duel, None
        if advantage and total is None and duel.last and duel.last.kind == "clash":
            editor.take_back()
            tier = "miss"
        waiting = play.need(duel.clash, "There is no clash to decide.")
        roller = editor.duelist(waiting.roller)
        if waiting.is_split:
            play.need(total is None, "The clash is rolled. Say both or neither.", "result")
            play.need(result or advantage, "That is 7–9. Do both cards win, or neither?", "result")
            tier = "partial"
        decide_clash(
            editor, tier or roll_tension(editor, roller, "clash", total, with_), result, advantage
        )


def decide_clash(editor: DuelEditor, tier: str, result: str = "", is_raised: bool = False) -> None:
    duel = editor.duel
    clash = duel.clash
    assert clash
    roller = editor.duelist(clash.roller)
    duel.last = duel.roll = None
    duel.offers = [each for each in duel.offers if not each.fleeting]
    if is_raised and tier != "success":
        editor.play.rule(not clash.is_raised, "Advantage raises a clash by one tier only.")
        editor.spend_advantage(roller)
        clash.is_raised, tier = True, "success" if tier == "partial" else "partial"
    if tier == "partial" and not result:
        clash.is_split = True
        editor.say("Do both cards win, or neither?")
        return
    if tier == "miss":
        editor.open_move("clash", roller, "The clash")
        duel.roll = OpenRoll("clash", roller.id, "miss")
    duel.clash = None
    ours, theirs = battle.forces(editor, clash.attack)
    if ours.cards[0].controller is not roller:
        ours, theirs = theirs, ours
    both = tier == "partial" and result == "both"
    battle.decide(editor, ours, theirs, both or tier == "success", both or tier == "miss")
