"""What an action is given: who acts, chance, and ways to refuse and to report."""

from collections.abc import Sequence
from datetime import date
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from rulesets.core.actions.permissions import only_for, referees_name
from rulesets.core.actions.scope import AnyScope
from rulesets.core.errors import Forbidden, Illegal, Invalid
from rulesets.core.table.chance import Chance
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import Value, capitalised

T = TypeVar("T")
P = TypeVar("P", bound=Player, covariant=True)


class Request(Struct):
    """A change to the history, which the campaign makes once the action has run."""

    verb: Literal["undo", "redo", "rewind", "amend", "insert", "omit", "precede"]
    step: int | str = 0
    last: int = 0
    """The end of a run of steps that begins at `step`."""
    lines: Sequence[str] = ()
    is_forced: bool = False
    verbs: Sequence[str] = ()
    """For `precede`: the verbs that the latest step must have one of."""


class Play(Generic[P]):
    def __init__(self, scope: AnyScope, chance: Chance, forced: bool = False) -> None:
        self.scope, self.chance, self.forced = scope, chance, forced
        self.seat: Seat = scope.seat
        self.maybe_actor: P | None = scope.actor
        self.today = date.today()
        """Today or, for a step played again, the day on which it was first made."""
        self.is_actor_named = False
        self.has_revealed = False
        """Set by an action that shows hidden cards other than by dealing them."""
        self.holds_no_secret = False
        """Set by a secret action whose line, this time, anyone may read."""
        self.is_preview = False
        """This is a dry run whose result anyone may see, so it must not look at a hidden hand."""
        self.said: list[str] = []
        self.broken: list[str] = []
        self.value: Value = None
        self.highlights: list[int] = []
        self.bookmark = ""
        self.request: Request | None = None

    @property
    def actor(self) -> P:
        if self.maybe_actor is None:
            raise Invalid("Nobody is at the table to do that. Add someone with: join NAME")
        return self.maybe_actor

    @property
    def referee_name(self) -> str:
        return capitalised("".join(referees_name(self.scope)))

    def need_own(self, player: Player) -> None:
        """Refuse if this seat may not act for a player whom an argument names."""
        if not self.seat.acts_for(player.id):
            raise Forbidden(only_for(player.name))

    def is_blind_to(self, player: str) -> bool:
        """Whether this is a preview that must not look at that player's hidden cards."""
        return self.is_preview and not self.seat.owns(player)

    def need_referee(self) -> None:
        """Refuse unless this is the referee's seat or the shared window."""
        if not self.seat.runs_the_table:
            raise Forbidden(only_for(*referees_name(self.scope)))

    def follows_new_rule(self, new: str, old: str) -> bool:
        """False for a step saved before a rule was added, which must play again as it did.

        The history keeps one of the two names, so neither can ever change.
        """
        return self.chance.best_of([old, new] if self.scope.is_recorded else [new]) == new

    def rule(self, holds: object, reason: str) -> None:
        """Refuse a move that breaks a rule. If it is forced, the action must be able to go on."""
        if not holds:
            if not self.forced:
                raise Illegal(reason)
            self.broken.append(reason)

    def need(self, thing: T | None, reason: str, ask: str = "") -> T:
        """Refuse what makes no sense, forced or not. A board then asks for the argument `ask`."""
        if not thing:
            raise Invalid(reason, ask)
        return thing

    def say(self, sentence: str) -> None:
        """Add a sentence to the log. Everyone sees it, so it must hold no secret."""
        self.said.append(sentence)

    def announce(self, sentence: str) -> None:
        """Say a note or a result, which the journal and "last time" highlight."""
        self.highlights.append(len(self.said))
        self.say(sentence)

    def answer(self, value: Value, sentence: str) -> None:
        self.value = value
        self.say(sentence)
