"""Playing recorded steps again on a corrected table."""

from collections.abc import Sequence
from datetime import datetime
from zlib import crc32

from msgspec import convert
from msgspec.structs import replace

from rulesets.core.errors import Forbidden, Illegal, Invalid, Refusal
from rulesets.core.game.base import AnyGame
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import Outcome, perform
from rulesets.core.table.chance import Unrepeatable
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Tree
from rulesets.core.text import Value
from saves.patches import Change, Conflict, apply, diff, reverse
from saves.records import Step, step_fields


class Misfit(Exception):
    """A later step cannot be played as it was."""

    def __init__(self, step: Step, reason: Refusal) -> None:
        self.step, self.reason = step, reason


def without(tree: Tree, newest_first: Sequence[Step]) -> Tree:
    return apply(tree, (change for step in newest_first for change in reverse(step.changes)))


class Replay:
    """The steps played so far, numbered from `first`, and the `tree` that they lead to."""

    def __init__(self, game: AnyGame, tree: Tree, first: int) -> None:
        self.game, self.tree, self._first = game, tree, first
        self.steps: list[Step] = []
        self.differing: list[Step] = []
        self.kept: list[Step] = []
        """Those that keep their recorded result, because the rules have changed since."""
        self.skipped: list[Step] = []

    def retype(self, lines: Sequence[str], old: Sequence[Step], seat: Seat) -> None:
        """Play lines in place of the old steps, reusing their dice and cards.

        The first line's actor is that of the first old step.
        """
        luck = [each for step in old for each in step.chance]
        for index, line in enumerate(lines):
            when, by = old[min(index, len(old) - 1)].when, "" if index else old[0].by
            self._play_typed(Step(when=when, line=line, by=by, seat=seat.id, chance=luck))
            for used in self.steps[-1].chance:
                if used in luck:
                    luck.remove(used)

    def insert(self, lines: Sequence[str], when: datetime, seat: Seat) -> None:
        """Play new lines with another seed, so that later steps keep their dice and cards."""
        for line in lines:
            before = self.tree
            seed = crc32(f"{before.get('seed')}:{self._first + len(self.steps)}".encode()) + 1
            self.tree = before | {"seed": seed}
            self._play_typed(Step(when=when, line=line, seat=seat.id))
            after = {k: v for k, v in self.tree.items() if k not in ("seed", "chances")}
            self._amend_last(
                before, after | {k: before[k] for k in ("seed", "chances") if k in before}
            )

    def play(self, step: Step, is_new: bool = False) -> None:
        self.tree, again = self._played(step, is_new)
        self.steps.append(again)

    def play_on(self, was: Tree, later: Sequence[Step], skips_misfits: bool) -> None:
        """Play the later steps again. `was` is the table on which the first of them was made."""
        # Correcting the very step that ends a round is meant to move the later ones.
        keeps_periods = self._period(was) == self._period(self.tree)
        for step in later:
            try:
                self._play_as_it_was(step, was, keeps_periods)
            except Refusal as refusal:
                if not skips_misfits:
                    raise Misfit(step, refusal) from None
                self.skipped.append(step)
            was = apply(was, step.changes)
        if later and self.steps and was.get("chances", 0) > self.tree.get("chances", 0):
            # Otherwise the next roll would repeat the last one played again.
            before = without(self.tree, self.steps[-1:])
            self._amend_last(before, self.tree | {"chances": was["chances"]})

    def _amend_last(self, before: Tree, after: Tree) -> None:
        self.tree, self.steps[-1].changes = after, diff(before, after)

    def _play_typed(self, step: Step) -> None:
        start = f"Step {self._first + len(self.steps)} cannot be that:"
        try:
            self.play(step, is_new=True)
        except Unrepeatable:  # the new line deals from some other pile
            self._play_typed(replace(step, chance=[]))
        except Illegal as refusal:
            raise Invalid(f"{start} {refusal} To do it anyway, put ! after its own verb.") from None
        except Refusal as refusal:
            raise Invalid(f"{start} {refusal}") from None
        # Whether later steps fit would reveal those cards, and a refusal is not logged.
        if self.steps[-1].has_shown_cards and not Seat(step.seat).runs_the_table:
            raise Forbidden(f"{start} it would show hidden cards. Ask at the shared window.")

    def _play_as_it_was(self, step: Step, was: Tree, keeps_periods: bool) -> None:
        if keeps_periods and step.changes:
            before, now = self._period(was), self._period(self.tree)
            if before != now:
                raise Invalid(f"it was played in {before}, and would fall in {now}.")
        tree, again = self._played(step)
        if again.said != step.said:
            _need_same_player(step.by, self._seated(was), self._seated(self.tree))
            self._need_same_things(step, was)
            if self._keeps_its_result(step, was, again):
                tree, again = self._copied(step)
                self.kept.append(again)
            else:
                self.differing.append(again)
        self.tree = tree
        self.steps.append(again)

    def _keeps_its_result(self, step: Step, was: Tree, again: Step) -> bool:
        """Whether the rules have changed since a step that the correction does not affect.

        A card that was a reminder may be carried out now. Its effect was recorded by hand in a
        later step, so playing the card again would do it twice.
        """
        try:
            today = self._perform(was, step)
        except Refusal:
            return False
        recorded = apply(was, step.changes)
        if today.said == step.said or today.tree == recorded:
            return False
        is_affected = _by_path(again.changes) != _by_path(diff(was, today.tree))
        if is_affected and self._readings(today.tree) != self._readings(recorded):
            raise Invalid(
                "it was played under an earlier version's rules, which gave other numbers."
            )
        return not is_affected

    def _copied(self, step: Step) -> tuple[Tree, Step]:
        try:
            after = apply(self.tree, step.changes)
        except Conflict as conflict:
            raise Invalid(f"it changes table.{conflict}, which would be different.") from None
        load_table(self.game, after)
        return after, replace(Step(**step.as_fields()), number=self._first + len(self.steps))

    def _played(self, step: Step, is_new: bool = False) -> tuple[Tree, Step]:
        if not step.line:
            return self._copied(step)
        number = self._first + len(self.steps)
        # The same seat acts, so a changed turn order is noticed instead of swapping sides.
        outcome = self._perform(self.tree, step, is_new)
        if outcome.is_question or outcome.request:
            raise Invalid("that line is not a step.")
        return outcome.tree, Step(number=number, when=step.when, **step_fields(outcome, self.tree))

    def _perform(self, tree: Tree, step: Step, is_new: bool = False) -> Outcome:
        seat, recorded = Seat(step.seat), None if is_new else step.chance
        return perform(
            self.game,
            tree,
            step.line,
            seat=seat,
            actor=step.by,
            chance=step.chance,
            recorded=recorded,
            day=step.when.date(),
        )

    def _period(self, tree: Tree) -> str:
        return self.game.period(convert(tree, self.game.table_type))

    def _readings(self, tree: Tree) -> dict[str, Value]:
        readings = self.game.readings(load_table(self.game, tree))
        return {each.seat_path: each.value for each in readings}

    def _seated(self, tree: Tree) -> dict[str, str]:
        return {seat.id: seat.label for seat in self.game.actors(load_table(self.game, tree))}

    def _need_same_things(self, step: Step, was: Tree) -> None:
        """Refuse a step whose ids now mean other cards, as adding or removing a card can cause."""
        try:
            old, new = (self._perform(tree, step).picked for tree in (was, self.tree))
        except Refusal:  # a rule has changed since the step was made
            return
        for typed, picked in new.items():
            if typed in old and picked.is_other_than(old[typed]):
                raise Invalid(f"{typed} meant {old[typed].label}, and would mean {picked.label}.")


def _by_path(changes: Sequence[Change]) -> dict[str, Change]:
    return {each.path: each for each in changes}


def _need_same_player(seat: str, before: dict[str, str], after: dict[str, str]) -> None:
    """Refuse a step whose seat now has another player, as adding or removing one can cause."""
    old, new = before.get(seat), after.get(seat)
    if old and old != new and (not new or new in before.values() or old in after.values()):
        raise Invalid(f"it was played from {old}'s seat, which would be {new or 'nobody'}'s.")
