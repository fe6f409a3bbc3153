"""Which steps of the history a seat may read, take back or correct."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulesets.core.actions.parsing import actions_named
from rulesets.core.errors import Forbidden, Invalid, Refusal
from rulesets.core.game.base import AnyGame
from rulesets.core.game.perform import perform
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Tree
from saves.history import History
from saves.records import Entry, Step
from saves.replay import without

_ASK = "Ask at the shared window."


def as_seen_from(seat: Seat, game: AnyGame, step: Step, is_lost: bool) -> Step:
    """A step as this seat may see it: without its changes, its chance or a secret line."""
    # The seat of a step that is no longer in the log may have been given to someone else since.
    is_own = not seat.is_shared and step.seat == seat.id and not is_lost
    is_hidden = step.secret and not (is_own or (seat.is_referee and _is_referees(game, step)))
    line = "" if is_hidden else step.line
    return replace(step, line=line, changes=[], chance=[])


def to_undo(seat: Seat, game: AnyGame, tree: Tree, history: History) -> Entry:
    """The record that this seat's undo would take back."""
    step = history.at(history.done).entry
    if step.kind == "start":
        raise Invalid("There is nothing to undo.")
    need_own(seat, game, tree, [step], "The last step")
    return step


def to_redo(seat: Seat, game: AnyGame, tree: Tree, history: History) -> Entry:
    """The record that this seat's redo would put back."""
    if not history.undone:
        raise Invalid("There is nothing to redo.")
    undo = history.at(history.undone).entry
    if not seat.runs_the_table and undo.seat != seat.id:
        raise Forbidden(f"That step was undone elsewhere. {_ASK}")
    return history.at(undo.done).entry


def need_own(seat: Seat, game: AnyGame, tree: Tree, steps: Sequence[Step], noun: str = "") -> None:
    """Refuse unless this seat may take back these steps.

    `steps` are newest first, and `tree` is the table after them.
    """
    if seat.runs_the_table:
        return
    for step in steps:
        tree, which = without(tree, [step]), noun or f"Step {step.number}"
        if step.seat != seat.id and not _was_made_for(seat, game, tree, step):
            raise Forbidden(f"{which} is not yours. {_ASK}")
        if step.has_shown_cards:
            raise Forbidden(f"{which} showed hidden cards, so you cannot take it back. {_ASK}")


def _was_made_for(seat: Seat, game: AnyGame, before: Tree, step: Step) -> bool:
    """Whether a step was typed at the shared window for a player who could have typed it."""
    if step.seat or step.by != seat.id or not step.line or step.secret:
        return False
    try:
        outcome = perform(game, before, step.line, seat=seat, recorded=step.chance)
    except Refusal:
        return False
    return bool(outcome.action and outcome.action.who != "anyone")


def _is_referees(game: AnyGame, step: Step) -> bool:
    return any(each.secret == "referee" for each in actions_named(game, step.line))
