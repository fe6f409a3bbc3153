"""Who may use an action. Performing, completing, previewing and listing moves all ask here.

It is decided before any argument is read, so that a refusal cannot depend on a secret.
"""

from rulesets.core.actions.action import Action
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import ONLOOKER
from rulesets.core.text import listed

PLAYER_HAS_LEFT = "This window's player is no longer in the campaign, so it can only watch."


def check_permission(action: Action, scope: AnyScope) -> None:
    if reason := why_forbidden(action, scope):
        raise Forbidden(reason)


def why_forbidden(action: Action, scope: AnyScope) -> str:
    seat = scope.seat
    if seat is ONLOOKER and not action.is_question:
        return PLAYER_HAS_LEFT
    if not seat.runs_the_table and (reason := _why_not_a_players(action, scope)):
        return reason
    owner = action.hand_of(scope) if action.hand_of else None
    if owner and not seat.may_look_at(owner.id):
        return not_your_hand(owner.name)
    return ""


def only_for(*names: str) -> str:
    """The message that refuses a player's seat, naming those who could do it."""
    owners = listed((f"{name}'s" for name in names), "or")
    return f"That is for {f'{owners} window or ' if names else ''}the shared window."


def not_your_hand(owner: str) -> str:
    return f"Only {owner} may see or use that hand."


def referee_title(referee: str) -> str:
    return referee.upper() if len(referee) < 3 else referee.title()


def referees_name(scope: AnyScope) -> list[str]:
    return [f"the {referee_title(scope.game.referee)}"] if scope.game.referee else []


def _why_not_a_players(action: Action, scope: AnyScope) -> str:
    if action.who == "referee":
        return only_for(*referees_name(scope))
    actor = scope.actor
    if actor and actor.id != scope.seat.id and not action.is_question:
        return only_for(actor.name)
    allowed = action.who(scope) if callable(action.who) else None
    if allowed is not None and not any(scope.seat.owns(each.id) for each in allowed):
        return only_for(*([each.name for each in allowed] or referees_name(scope)))
    return ""
