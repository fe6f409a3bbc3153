"""One seat at one campaign. The app and the command line use nothing else to play.

Any number of sessions may share a `Campaign`, from any threads.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from itertools import takewhile
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rulesets.core.actions.action import Action
from rulesets.core.actions.completion import Completion, complete
from rulesets.core.actions.forms import Form, form_for, lasting, move_of
from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.actions.parsing import actions_named, with_force
from rulesets.core.actions.permissions import check_permission, why_forbidden
from rulesets.core.actions.scope import Scope
from rulesets.core.actions.writing import line_of, need_no_gap, scope_for
from rulesets.core.common import corrections, moves
from rulesets.core.errors import Forbidden, Illegal, Invalid, Refusal
from rulesets.core.game.base import Game
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import Outcome, perform, scope_of
from rulesets.core.game.start import seat_named
from rulesets.core.table.chance import is_luck
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import AnyTable, Tree
from rulesets.core.view import Section, View
from saves import journal, ownership, pictures, transfer
from saves.campaign import Campaign
from saves.errors import Overtaken
from saves.meaning import need_same_meaning, need_same_things
from saves.other_copies import OtherCopy
from saves.records import Entry, Step
from saves.replay import without

T = TypeVar("T", bound=AnyTable)
_LONGEST_TURN = 12  # steps


class Preview(Struct):
    text: str
    """What would be said, or why it would be refused.

    Empty if it would reveal chance or a secret.
    """
    is_refused: bool = False


class _Past(Struct, Generic[T]):
    tree: Tree
    table: T
    version: int = 0


class Session(Generic[T]):
    """Where a method takes `actor`, that is who acts if the line or move does not say."""

    def __init__(self, campaign: Campaign, seat: Seat = SHARED) -> None:
        self.campaign = campaign
        self.game: Game[T] = campaign.game
        person = campaign.table.person_in(seat.id) if seat.person is None else seat.person
        self.taken_seat = replace(seat, person=person)
        self._past: _Past[T] | None = None

    @classmethod
    def of(cls, campaign: Campaign, who: str | None) -> "Session[Any]":
        """For the seat that `--as WHO` names."""
        return cls(campaign, seat_named(campaign.game, campaign.table, who))

    # Looking

    @property
    def name(self) -> str:
        return self.campaign.name

    @property
    def identity(self) -> str:
        """An id that differs from that of a later campaign with the same name. A copy keeps it."""
        with self.campaign.mutex:
            return self.campaign.history.at(self.campaign.history.first).seal

    @property
    def table(self) -> T:
        """The whole table, secrets included. Draw from it only what `seat` may see."""
        table: T = self._past.table if self._past else self.campaign.table
        return table

    @property
    def _tree(self) -> Tree:
        return self._past.tree if self._past else self.campaign.tree

    @property
    def has_begun(self) -> bool:
        return self.campaign.last.entry.kind != "start"

    @property
    def seat(self) -> Seat:
        return self._asking_seat.at(self.table)

    @property
    def _asking_seat(self) -> Seat:
        seat, on_phones = self.taken_seat, self.campaign.seats_on_phones
        return replace(seat, on_phones=on_phones) if on_phones and seat.is_shared else seat

    @property
    def version(self) -> int:
        """A number that changes whenever the table does."""
        with self.campaign.mutex:
            return (self._past and self._past.version) or self.campaign.version

    def at(self, version: int = 0) -> "Session[T]":
        """A session for reading, fixed at the present version of the table or a recent one."""
        campaign, still = self.campaign, copy(self)
        with campaign.mutex:
            still._past = _Past(campaign.tree, campaign.table, campaign.version)
            if version in (0, campaign.version):
                return still
            tree = without(campaign.tree, self._records_since(version)[::-1])
        still._past = _Past(tree, load_table(self.game, tree), version)
        return still

    def scope(self, actor: str = "") -> Scope[T, Any]:
        scope = scope_of(self.game, self.table, self._asking_seat, actor)
        scope.is_saved = True
        return scope

    def view(self) -> View:
        scope = self.scope()
        return self.game.view(scope.table, scope.seat)

    def picture(self, name: str) -> bytes | None:
        """The art that a `Face` names, as a JPEG."""
        return pictures.read(self.campaign.folder, name)

    def log(self, highlights_only: bool = False, with_lost: bool = False) -> Iterator[Step]:
        """The log's steps, newest first, without anything that this seat may not know."""
        campaign, seat = self.campaign, self.seat
        with campaign.mutex:
            steps = journal.with_lost_steps(campaign) if with_lost else campaign.story()
            if highlights_only and not with_lost:
                steps = campaign.history.story(skim=True)
        while True:
            with campaign.mutex:
                step = next(steps, None)
            if step is None:
                return
            if step.highlights or not highlights_only:
                is_lost = isinstance(step, journal.LostStep)
                yield ownership.as_seen_from(seat, self.game, step, is_lost)

    def turn_around(self, number: int) -> list[Step]:
        """That step and the same player's steps next to it, as far as one line can retype them."""
        near = list(takewhile(lambda step: step.number > number - _LONGEST_TURN, self.log()))
        index, scope = near[0].number - number, self.scope()

        def belongs(step: Step) -> bool:
            is_plain = step.line and not corrections.ends_in_free_text(step.line, scope)
            return bool(is_plain) and step.by == near[index].by

        turn = list(takewhile(belongs, near[index:]))[::-1]
        later = takewhile(belongs, near[:index][::-1][:_LONGEST_TURN])
        return [*turn, *later] if turn else [near[index]]

    def before(self, step: Step) -> tuple["Session[T]", Move | None]:
        """A session at the table on which a step was made, for forms and previews only.

        It also gives what this seat may see of the step's move, or None if that cannot be read.
        """
        if not (step.line or step.secret):
            raise Invalid(f"Step {step.number} was not a typed line, so it cannot be retyped.")
        with self.campaign.mutex:
            story = self.campaign.story()
            steps = list(takewhile(lambda each: each.number >= step.number, story))
            after = without(self.campaign.tree, steps[:-1])
        ownership.need_own(self.seat, self.game, after, steps[-1:])
        past, tree = copy(self), without(after, steps[-1:])
        past._past = _Past(tree, load_table(self.game, tree))
        scope = past.scope(step.by)
        scope.is_recorded = True
        try:
            move = move_of(steps[-1].line, scope)
        except Refusal:
            return past, None
        return past, move if step.line else self.game.public_part(move)

    def last_time(self) -> list[str]:
        with self.campaign.mutex:
            return journal.last_time(self.campaign.history)

    def other_copies(self) -> list[OtherCopy]:
        with self.campaign.mutex:
            return self.campaign.other_copies()

    # What can be done

    def main_moves(self, actor: str = "") -> list[ListedMove]:
        """The game's own moves, most useful first. The list is shared, so do not change it."""
        return self._listed(actor, wants_rare=True)

    def usual_moves(self) -> list[ListedMove]:
        """The main moves that are not rare, which are quicker to list."""
        return self._listed("", wants_rare=False)

    def moves_on(self, thing: str, actor: str = "") -> list[ListedMove]:
        return moves.moves_on(self.scope(actor), thing)

    def follow_ups(self, made: Action, actor: str = "") -> list[ListedMove]:
        """What this seat should be asked straight after its own move."""
        return moves.follow_ups(self.scope(actor), Move(made))

    def moves(self, actor: str = "") -> list[ListedMove]:
        """Every listed move: the main ones, those on each thing in the view, notes and undo."""
        scope = self.scope(actor)
        things = self.game.view(scope.table, scope.seat).ids()
        on_things = [each for thing in things for each in moves.moves_on(scope, thing)]
        return [*moves.main_moves(scope), *on_things, *moves.notes(scope), *self._undo_and_redo()]

    def may_use(self, action: Action) -> bool:
        return not why_forbidden(action, self.scope())

    def form(self, move: Move, actor: str = "", wants_hints: bool = True) -> Form:
        scope = replace(self._scope_for(move, actor), wants_hints=wants_hints)
        check_permission(move.action, scope_for(move, scope))
        return form_for(move, scope)

    def forecast(self, form: Form, actor: str = "") -> list[Section]:
        """What to show about a move as its form is filled in now, such as its odds."""
        scope = scope_for(form.move, self._scope_for(form.move, actor))
        scope.given = form.given
        return self.game.forecast(scope, form.move.action.function)

    def line_of(self, move: Move | str, actor: str = "") -> str:
        if isinstance(move, str):
            return move
        scope = self._scope_for(move, actor)
        check_permission(move.action, scope_for(move, scope))
        return line_of(move, scope)

    def lasting(self, move: Move, actor: str = "") -> Move:
        return lasting(move, self._scope_for(move, actor))

    def is_prose(self, move: Move, actor: str = "") -> bool:
        """Whether a move's form has only prose fields, or has one with text to edit."""
        if not any(each.kind.is_prose and not move.has(each) for each in move.action.params):
            return False
        fields = self.form(move, actor).fields
        prose = [each for each in fields if each.type == "paragraphs"]
        return fields == prose or any(each.answer for each in prose)

    def is_question(self, move: Move | str, actor: str = "") -> bool:
        """Whether a move is a question. If so, any fault in its arguments is raised now."""
        line = self.line_of(move, actor)
        is_named = any(each.is_question for each in actions_named(self.game, line))
        return is_named and self.dry_run(move, actor).is_question

    def forced(self, move: Move | str, actor: str = "") -> Move | str:
        return with_force(move, self.scope(actor)) if isinstance(move, str) else move.forced()

    def complete(self, line: str, actor: str = "") -> Completion:
        return complete(line, self.scope(actor))

    def holds_secret(self, line: str) -> bool:
        """Whether a line may hold a secret, even within `amend`, and so must not be remembered."""
        return any(each.secret for each in actions_named(self.game, line))

    def preview(self, move: Move | str, actor: str = "") -> Preview | None:
        """What a move would say, or why it would be refused.

        None if it is incomplete or invalid.
        """
        try:
            outcome = self.dry_run(move, actor)
        except (Illegal, Forbidden) as refusal:
            return Preview(str(refusal), is_refused=True)
        except Refusal:
            return None
        return Preview("" if is_luck(outcome.chance) else " ".join(outcome.said))

    def dry_run(self, move: Move | str, actor: str = "") -> Outcome:
        """Perform a move without saving it. Show nothing of an outcome that used chance."""
        line, tree = self._whole_line(move, actor), self._tree
        return perform(self.game, tree, line, seat=self._asking_seat, actor=actor, dry=True)

    # Doing

    def do(
        self, move: Move | str, actor: str = "", seen: int = 0, finish_later: bool = False
    ) -> Outcome:
        """Make a move and save it. With `seen`, only if it means what it did at that version.

        After `finish_later`, call `finish_saving`.
        """
        while True:
            now = self.at()
            if seen and seen != now.version:
                self._need_same_meaning(move, actor, self.at(seen), now)
            line, version = now._whole_line(move, actor), seen and now.version
            with suppress(Overtaken):  # another step came first, so check again
                return self.campaign.do(
                    line,
                    seat=self._asking_seat,
                    actor=actor,
                    seen=version,
                    finish_later=finish_later,
                )

    def finish_saving(self) -> list[str]:
        """Write the files that `finish_later` left, and give any warnings."""
        return self.campaign.update_state_file()

    def bring_in(self, source: Path | str, update: bool = False) -> str:
        """Import a character or a deck from a file or pasted text, and say what changed."""
        return transfer.import_piece(self.campaign, source, update, self.taken_seat)

    def could_update(self, source: Path | str) -> list[str]:
        """The names of the characters or decks that this source could be a new version of."""
        return transfer.namesakes(self.campaign, source, self.seat)

    # Changes

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Call `listener` after each change, in the thread that found it. Gives a way to stop."""
        self.campaign.listeners.append(listener)
        return lambda: self.campaign.listeners.remove(listener)

    def refresh(self) -> bool:
        """Catch up with the disk, and say if that changed anything."""
        return self.campaign.refresh()

    def _listed(self, actor: str, wants_rare: bool) -> list[ListedMove]:
        asked = self._asking_seat, actor, wants_rare
        table, listed = self.campaign.listed_moves.get(asked, (None, []))
        if table is not self.table:
            scope = replace(self.scope(actor), wants_rare=wants_rare)
            listed = moves.main_moves(scope)
            self.campaign.listed_moves[asked] = scope.table, listed
        return listed

    def _scope_for(self, move: Move | str, actor: str) -> Scope[T, Any]:
        is_impersonal = isinstance(move, Move) and move.action.who == "anyone"
        return self.scope("" if is_impersonal and self.seat.is_player else actor)

    def _whole_line(self, move: Move | str, actor: str) -> str:
        line = self.line_of(move, actor)
        if isinstance(move, Move):
            need_no_gap(move)
        return line

    def _need_same_meaning(
        self, move: Move | str, actor: str, then: "Session[T]", now: "Session[T]"
    ) -> None:
        scopes = then._scope_for(move, actor), now._scope_for(move, actor)
        need_same_meaning(move, *scopes, self._records_since(then.version))
        try:
            runs = [(each._tree, each.dry_run(move, actor)) for each in (then, now)]
        except Refusal:  # making the move will raise this again, if it still applies
            return
        need_same_things(*runs)

    def _records_since(self, version: int) -> list[Entry]:
        with self.campaign.mutex:
            records = self.campaign.records_since(version)
        if records is None:
            raise Overtaken()
        return records

    def _undo_and_redo(self) -> list[ListedMove]:
        campaign, seat, found = self.campaign, self.seat, []
        checks = {corrections.undo: ownership.to_undo, corrections.redo: ownership.to_redo}
        for action, check in checks.items():
            with campaign.mutex, suppress(Refusal):
                check(seat, self.game, campaign.tree, campaign.history)
                found.append(Move(action).listed(rare=True))
        return found


AnySession = Session[Any]
