"""Changing the past: rewinding to a step, and amending one."""

from collections.abc import Iterator

from msgspec import convert
from msgspec.structs import replace

from rulesets.core.actions import Action
from rulesets.core.chance import Unrepeatable
from rulesets.core.errors import Illegal, Invalid, Refusal
from rulesets.core.game import AnyGame
from rulesets.core.loading import load_table
from rulesets.core.perform import perform
from rulesets.core.play import Request
from rulesets.core.table import Tree
from rulesets.core.text import counted, fold, listed, nearest, quoted
from saves.patches import Change, Conflict, apply, diff, reverse
from saves.records import Entry, Step, now, step_fields

_DIFFERENCES_TOLD = 3


def is_referees_secret(game: AnyGame, step: Step) -> bool:
    return step.secret and any(each.secret == "referee" for each in _actions_named(game, step))


def _actions_named(game: AnyGame, step: Step) -> list[Action]:
    """Its action. After a name, which may since have changed, any word might be the verb."""
    words = fold(step.line).split()
    verbs = (word.rstrip("!") for word in (words[1:] if step.line[:1] == "@" else words[:1]))
    return [game.actions[verb] for verb in verbs if verb in game.actions]


def rewind(tree: Tree, story: Iterator[Step], target: int | str) -> Entry:
    """`target` is a step's number or a bookmark's name."""
    step, later = _back_to(story, target)
    if not later:
        raise Invalid(f"Step {step.number} is where the table stands already.")
    said = f"Rewound {counted(len(later), 'step')}, to just after step {step.number}: {step.text}"
    changes = diff(tree, _without(tree, later))
    return Entry(
        kind="revise",
        number=step.number,
        when=now(),
        said=[said],
        since=step.number + 1,
        changes=changes,
    )


def amend(game: AnyGame, tree: Tree, story: Iterator[Step], request: Request, viewer: str) -> Entry:
    number = int(request.step)
    step, later = _back_to(story, number)
    if not step.line:
        raise Invalid(f"Step {number} was not a typed line, so it cannot be retyped.")
    if is_referees_secret(game, step) and viewer not in ("", game.referee):
        raise Invalid(f"Step {number} is a secret of the {game.referee}'s.")
    was = _without(tree, later)
    draft, amended = _retyped(game, _without(was, [step]), replace(step, line=request.line), viewer)
    retold, differing = [amended], []
    # Striking out the very step that ended a round is meant to join the two.
    keeps_periods = _period(game, was) == _period(game, draft)
    for each in reversed(later):
        try:
            if keeps_periods and each.changes:
                _need_same_period(_period(game, was), _period(game, draft))
            after, again = _play_again(game, draft, each)
            if again.said != each.said:
                _need_same_player(each.by, _seated(game, was), _seated(game, draft))
                _need_same_things(game, each, was, draft)
                differing.append(again)
        except Refusal as refusal:
            told = quoted(each.line if each.line and not each.secret else each.text)
            why = "." if each.secret else f": {refusal}"
            raise Invalid(
                f"Nothing has changed, because step {each.number}, {told}, would no longer fit{why}"
            ) from None
        was, draft = apply(was, each.changes), after
        retold.append(again)
    said = _amendment_told([step, *reversed(later)], retold, differing)
    return _revision(said, retold, diff(tree, draft))


def precede(game: AnyGame, tree: Tree, story: Iterator[Step], request: Request) -> Entry:
    """Slip a line in before the latest step, which is then played again."""
    step = next(story)
    if not any(action.verb in request.verbs for action in _actions_named(game, step)):
        raise Invalid(
            f"That comes straight after a {listed(request.verbs, 'or')}. Undo back to it."
        )
    draft, first = _play_again(game, _without(tree, [step]), replace(step, line=request.line))
    draft, again = _play_again(game, draft, replace(step, number=step.number + 1))
    said = [*first.said, *_lost_results([step], [again])]
    return _revision(said, [first, again], diff(tree, draft))


def _revision(said: list[str], retold: list[Step], changes: list[Change]) -> Entry:
    first, last = retold[0].number, retold[-1].number
    return Entry(
        kind="revise",
        number=last,
        when=now(),
        said=said,
        since=first,
        retold=retold,
        changes=changes,
    )


def _amendment_told(before: list[Step], after: list[Step], differing: list[Step]) -> list[str]:
    said = [f"Step {after[0].number} amended: {after[0].text}"]
    if len(after) > 1:
        said.append(f"{counted(len(after) - 1, 'later step')} played again.")
    results_first = sorted(differing, key=lambda each: not each.highlights)
    told = sorted(results_first[:_DIFFERENCES_TOLD], key=lambda each: each.number)
    said += [f"Step {each.number} is now: {each.text}" for each in told]
    if len(differing) > _DIFFERENCES_TOLD:
        said.append(f"The log has {len(differing) - _DIFFERENCES_TOLD} more that changed.")
    return said + _lost_results(before, after)[:_DIFFERENCES_TOLD]


def _lost_results(before: list[Step], after: list[Step]) -> list[str]:
    return [
        f"No longer: {old.highlighted}"
        for old, new in zip(before, after, strict=True)
        if old.highlights and not new.highlights
    ]


def _period(game: AnyGame, tree: Tree) -> str:
    return game.period(convert(tree, game.table_type))


def _need_same_period(before: str, after: str) -> None:
    if before != after:
        raise Invalid(f"it was played in {before}, and would fall in {after}.")


def _retyped(game: AnyGame, tree: Tree, step: Step, viewer: str) -> tuple[Tree, Step]:
    try:
        return _play_again(game, tree, step, viewer)
    except Unrepeatable:  # the new line deals from some other pile
        return _retyped(game, tree, replace(step, chance=[]), viewer)
    except Illegal as refusal:
        way_out = "To do it anyway, put ! after its own verb."
        raise Invalid(f"Step {step.number} cannot be that: {refusal} {way_out}") from None
    except Refusal as refusal:
        raise Invalid(f"Step {step.number} cannot be that: {refusal}") from None


def _seated(game: AnyGame, tree: Tree) -> dict[str, str]:
    return {seat.id: seat.label for seat in game.seats(load_table(game, tree))}


def _need_same_player(seat: str, before: dict[str, str], after: dict[str, str]) -> None:
    """Seats are given in order, so one arrival more or less moves everyone who came later."""
    old, new = before.get(seat), after.get(seat)
    if old and old != new and (not new or new in before.values() or old in after.values()):
        raise Invalid(f"it was played from {old}'s seat, which would be {new or 'nobody'}'s.")


def _need_same_things(game: AnyGame, step: Step, was: Tree, draft: Tree) -> None:
    """Short ids are given in order too, so one card more or less moves those that came later."""
    try:
        old, new = (
            perform(game, tree, step.line, seat=step.by, chance=step.chance).picked
            for tree in (was, draft)
        )
    except Refusal:  # a rule has changed since the step was made
        return
    for typed, picked in new.items():
        if typed in old and picked.is_other_than(old[typed]):
            raise Invalid(f"{typed} meant {old[typed].label}, and would mean {picked.label}.")


def _back_to(story: Iterator[Step], target: int | str) -> tuple[Step, list[Step]]:
    """The step, and those after it, newest first."""
    later: list[Step] = []
    for step in story:
        if isinstance(target, int) and step.number < target:
            raise Invalid(f"There is no step {target}: the log ends at {step.number}.")
        if step.number == target or (isinstance(target, str) and _is_marked(step, target)):
            return step, later
        later.append(step)
    names = (step.bookmark for step in later if step.bookmark)
    raise Invalid(f"There is no bookmark {quoted(str(target))}.{nearest(str(target), names)}")


def _is_marked(step: Step, name: str) -> bool:
    return bool(step.bookmark) and fold(step.bookmark) == fold(name)


def _without(tree: Tree, newest_first: list[Step]) -> Tree:
    return apply(tree, (change for step in newest_first for change in reverse(step.changes)))


def _play_again(game: AnyGame, tree: Tree, step: Step, viewer: str = "") -> tuple[Tree, Step]:
    if not step.line:
        try:
            after = apply(tree, step.changes)
        except Conflict as conflict:
            raise Invalid(f"it changes table.{conflict}, which would be different.") from None
        load_table(game, after)
        return after, Step(**{field: getattr(step, field) for field in Step.__struct_fields__})
    # The same seat acts, so a changed turn order is noticed instead of swapping sides.
    outcome = perform(game, tree, step.line, seat=step.by, viewer=viewer, chance=step.chance)
    if outcome.is_question or outcome.request:
        raise Invalid("that line is not a step.")
    return outcome.tree, Step(number=step.number, when=step.when, **step_fields(outcome, tree))
