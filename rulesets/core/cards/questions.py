"""A question that a card has asked, in a match. Play waits until it is answered.

The table has a `question`, or None. A question has the id of the player whom it is `to`, its
`text`, and whether it `is_from_hand`.
"""

from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.actions.scope import AnyScope
from rulesets.core.table.state import Player


def need_no_question(table: Any, play: Play[Player]) -> None:
    """Also refuses a game that is over."""
    table.need_unfinished(play)
    if question := table.question:
        play.need(False, f"{table.name_of(question.to)} must choose first. {question.text}")


def asked_player(scope: AnyScope) -> list[Player] | None:
    """The `who` of the action that answers it."""
    question = scope.table.question
    return [scope.table.player(question.to)] if question else None


def asked_hand(scope: AnyScope) -> Player | None:
    """The `hand_of` of that action."""
    question = scope.table.question
    return scope.table.player(question.to) if question and question.is_from_hand else None
