"""Carrying out one step of a card's text. Each gives whether it did anything.

`do` has a case for each kind of step, registered by the modules here.
A step asks all its questions before it changes anything, since it starts again with each answer.
"""

from typing import Any

from rulesets.fight.doing import Doing, do
from rulesets.fight.state import ADJACENT
from rulesets.fight.steps import cards, counters, hits
from rulesets.fight.text import meanings as m

__all__ = ["cards", "counters", "do", "has_a_target", "hits"]


def has_a_target(step: Any, doing: Doing) -> bool:
    """Nobody is asked whether to do what would do nothing."""
    match step:
        case m.Shift():
            return bool(counters.sources_for(step, doing))
        case m.ChangeTime():
            return any(step.n > 0 or slot.time for _, slot in doing.slots(step.places))
        case m.MoveTime():
            return any(slot.time for _, slot in doing.slots(step.source))
        case m.DiscardFaceDown() | m.TakeBack():
            return bool(doing.slots(step.places))
        case m.EndEvents():
            return any(event is not doing.event for _, event in doing.events(step.owner))
        case m.Travel(direction=-1):
            return doing.table.distance > ADJACENT
        case m.Prevent():
            return doing.table.can_answer_hit and doing.you is doing.table.defender
    return True
