"""Switching a campaign between real cards and cards that Tableside deals."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import SWITCH
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.game.base import game_of
from rulesets.core.table.state import AnyTable, Player

actions = Actions()


@actions.action(who="referee", label="Switch between real and dealt cards")
def dealt(
    table: AnyTable,
    play: Play[Player],
    on: Annotated[bool, SWITCH, Asked("Tableside deals")],
) -> None:
    """Have Tableside deal from now on, or go back to real cards."""
    now = "Tableside deals" if on else "The campaign uses real cards"
    play.need(on != table.dealt, f"{now} already.")
    table.dealt = on
    play.announce(f"{now} from now on.")
    game_of(play.scope).switch_cards(table, play)


def switch(table: AnyTable) -> ListedMove:
    label = "Switch to real cards" if table.dealt else "Have Tableside deal"
    return Move(dealt, on=not table.dealt).listed(label, rare=True)


def dealt_hand(scope: AnyScope) -> Player | None:
    """The `hand_of` of an action that plays the actor's cards."""
    return scope.actor if scope.table.dealt else None
