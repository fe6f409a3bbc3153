"""Undoing, rewinding, and correcting past steps."""

from collections.abc import Iterator
from itertools import takewhile

from rulesets.core.actions.options import known_name
from rulesets.core.actions.parsing import actions_named
from rulesets.core.actions.play import Request
from rulesets.core.errors import Forbidden, Illegal, Invalid
from rulesets.core.game.base import AnyGame
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Tree
from rulesets.core.text import counted, fold, listed, nearest, quoted
from saves import ownership
from saves.history import History
from saves.patches import diff, reverse
from saves.records import Entry, Step, now
from saves.replay import Misfit, Replay, without

_DIFFERENCES_SHOWN = 3


def record_for(game: AnyGame, tree: Tree, history: History, request: Request, seat: Seat) -> Entry:
    """The record that carries out a request."""
    match request.verb:
        case "undo":
            step = ownership.to_undo(seat, game, tree, history)
            said = [_message("Undone", step)]
            return Entry(kind="undo", when=now(), said=said, changes=reverse(step.changes))
        case "redo":
            step = ownership.to_redo(seat, game, tree, history)
            return Entry(
                kind="redo", when=now(), said=[_message("Redone", step)], changes=step.changes
            )
        case "rewind":
            return _rewind(tree, history.story(), request.step)
        case "precede":
            return _precede(game, tree, history.story(), request, seat)
    return _correct(game, tree, history.story(), request, seat)


def _message(what: str, step: Step) -> str:
    return f"{what}: {step.said[0]}" if step.said else f"{what}."


def _rewind(tree: Tree, story: Iterator[Step], target: int | str) -> Entry:
    """The record that rewinds to a step's number or a bookmark's name."""
    step, later = _back_to(story, target)
    if not later:
        raise Invalid(f"Step {step.number} is where the table stands already.")
    said = f"Rewound {counted(len(later), 'step')}, to just after step {step.number}: {step.text}"
    return _revision([said], step.number + 1, [], tree, without(tree, later))


def _correct(
    game: AnyGame, tree: Tree, story: Iterator[Step], request: Request, seat: Seat
) -> Entry:
    """Put lines in the place of some steps. An insertion has no steps, and an omission no lines."""
    last = request.last or int(request.step)
    anchor, later = _back_to(story, last)
    first = last + 1 if request.verb == "insert" else int(request.step)
    old = [anchor, *takewhile(lambda step: step.number >= first, story)] if first <= last else []
    _need_correctable(old, request)
    was = without(tree, later)
    ownership.need_own(seat, game, was, old)
    replay = Replay(game, without(was, old), first)
    if old:
        replay.retype(request.lines, old[::-1], seat)
    else:
        replay.insert(request.lines, anchor.when, seat)
    said = [_correction_message(request.verb, first, last, replay.steps or old[::-1])]
    try:
        replay.play_on(was, later[::-1], skips_misfits=request.is_forced)
    except Misfit as misfit:
        raise Illegal(_misfit_message(misfit, request, first, last)) from None
    if not seat.runs_the_table and any(each.seat != seat.id for each in replay.skipped):
        raise Forbidden("That would leave out steps that are not yours. Ask at the shared window.")
    said += _replay_messages(replay, [*later, *old][::-1], len(later))
    return _revision(said, first, replay.steps, tree, replay.tree)


def _need_correctable(old: list[Step], request: Request) -> None:
    for step in old:
        if request.lines and not step.line:
            raise Invalid(f"Step {step.number} was not a typed line, so it cannot be retyped.")
        if not step.number:
            raise Invalid("Step 0 is the start of the campaign, which cannot be left out.")


def _precede(
    game: AnyGame, tree: Tree, story: Iterator[Step], request: Request, seat: Seat
) -> Entry:
    """Insert lines before the latest step, which is then played again."""
    step = next(story)
    if not any(action.verb in request.verbs for action in actions_named(game, step.line)):
        raise Invalid(
            f"That comes straight after a {listed(request.verbs, 'or')}. Undo back to it."
        )
    ownership.need_own(seat, game, tree, [step], "The last step")
    replay = Replay(game, without(tree, [step]), step.number)
    replay.retype(request.lines, [step], seat)
    replay.play(step)
    said = [*replay.steps[0].said, *_lost_results([step], replay.steps[1:])]
    return _revision(said, step.number, replay.steps, tree, replay.tree)


def _revision(said: list[str], since: int, retold: list[Step], before: Tree, after: Tree) -> Entry:
    return Entry(
        kind="revise",
        number=since + len(retold) - 1,
        when=now(),
        said=said,
        since=since,
        retold=retold,
        changes=diff(before, after),
    )


def _correction_message(verb: str, first: int, last: int, steps: list[Step]) -> str:
    if verb == "insert":
        last = first + len(steps) - 1
    which = f"Step {first}" if first == last else f"Steps {first} to {last}"
    done = {"insert": "inserted", "omit": "omitted"}.get(verb, "amended")
    return f"{which} {done}: {' '.join(step.text for step in steps[:_DIFFERENCES_SHOWN])}"


def _misfit_message(misfit: Misfit, request: Request, first: int, last: int) -> str:
    step = misfit.step
    told = quoted(step.line if step.line and not step.secret else step.text)
    why = "." if step.secret else f": {misfit.reason}"
    said = f"Nothing has changed, because step {step.number}, {told}, would no longer fit{why}"
    if request.verb != "insert" and step.number == last + 1:
        said += f" To include it, {request.verb} {first}-{step.number}."
    return f"{said} If forced, the steps that do not fit are left out."


def _replay_messages(replay: Replay, before: list[Step], later: int) -> list[str]:
    kept = later - len(replay.skipped)
    said = [f"{counted(kept, 'later step')} played again."] if kept else []
    said += [f"Left out: {each.text}" for each in replay.skipped[:_DIFFERENCES_SHOWN]]
    if len(replay.skipped) > _DIFFERENCES_SHOWN:
        said.append(f"{len(replay.skipped) - _DIFFERENCES_SHOWN} more are left out.")
    if replay.kept:
        older = counted(len(replay.kept), "step")
        said.append(f"Kept as first played, under an earlier version's rules: {older}.")
    results_first = sorted(replay.differing, key=lambda each: not each.highlights)
    told = sorted(results_first[:_DIFFERENCES_SHOWN], key=lambda each: each.number)
    said += [f"Step {each.number} is now: {each.text}" for each in told]
    if len(replay.differing) > _DIFFERENCES_SHOWN:
        said.append(f"The log has {len(replay.differing) - _DIFFERENCES_SHOWN} more that changed.")
    return said + _lost_results(before, replay.steps)[:_DIFFERENCES_SHOWN]


def _lost_results(before: list[Step], after: list[Step]) -> list[str]:
    standing = {each.highlighted for each in after}
    lost = (each.highlighted for each in before if each.highlights)
    return [f"No longer: {text}" for text in lost if text not in standing]


def _back_to(story: Iterator[Step], target: int | str) -> tuple[Step, list[Step]]:
    """The target step, and the steps after it, newest first."""
    later: list[Step] = []
    for step in story:
        if isinstance(target, int) and step.number < target:
            raise Invalid(f"There is no step {target}: the log ends at {step.number}.")
        if step.number == target or (isinstance(target, str) and _is_marked(step, target)):
            return step, later
        later.append(step)
    names = [step.bookmark for step in later if step.bookmark]
    if with_accents := known_name(str(target), names):
        return _back_to(iter(later), with_accents)
    raise Invalid(f"There is no bookmark {quoted(str(target))}.{nearest(str(target), names)}")


def _is_marked(step: Step, name: str) -> bool:
    return bool(step.bookmark) and fold(step.bookmark) == fold(name)
