"""A contest between two players that has a winner and can be played again."""

from collections.abc import Iterator
from typing import Any, TypeVar

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.common.actions import Who
from rulesets.core.errors import Forbidden
from rulesets.core.table.state import BaseTable, Count, Name, Player, R

actions = Actions()


class Rival(Player, kw_only=True):
    wins: Count = 0


V = TypeVar("V", bound=Rival)


class MatchTable(BaseTable[V, R], kw_only=True):
    over: bool = False
    winner: Name = ""
    """Empty while the game goes on, and after a draw."""

    def restart(self, play: Play[Player], first: V | None) -> None:
        """Lay out the next game and say who starts: `first`, or whoever the rules choose."""
        raise NotImplementedError

    @property
    def match_score(self) -> str:
        one, other = self.players
        return f"{one.name} {one.wins}, {other.name} {other.wins}"

    def with_score(self, standing: str) -> str:
        wins = [rival.wins for rival in self.players]
        return f"{standing}, match {wins[0]}–{wins[1]}" if any(wins) else standing

    def finish(self, play: Play[Player], winner: V | None) -> None:
        self.over, self.winner = True, winner.id if winner else ""
        if winner:
            winner.wins += 1
        play.announce(self._result())

    def _result(self) -> str:
        return f"{self.verdict if self.over else 'The game goes on.'} Match: {self.match_score}."

    @property
    def verdict(self) -> str:
        return (
            f"{self.name_of(self.winner)} wins the game." if self.winner else "The game is drawn."
        )

    @property
    def closing_status(self) -> str:
        return f"{self.verdict} A rematch starts the next."

    def need_unfinished(self, play: Play[Player]) -> None:
        play.need(
            not self.over,
            f"{self.verdict} Start a rematch, undo, or play on with: set winner nobody",
        )

    def match_readings(self) -> Iterator[Reading]:
        rivals = [Option(each.id, each.name, each.id, hint="won it") for each in self.players]
        winner = Pick("winner", [*rivals, Option("", "nobody", "-", hint="the game goes on")])
        store = self._correct_winner if self.over else None
        why = "The game is not over. To end it, the loser can concede."
        yield Reading("winner", self.name_of(self.winner), None, winner, store, why, self._result)
        yield from (stored(rival, "wins") for rival in self.players)

    def _correct_winner(self, seat: str) -> None:
        for rival in self.players:
            rival.wins = max(0, rival.wins - (rival.id == self.winner)) + (rival.id == seat)
        if not seat:
            self.play_on()
        self.winner = seat

    def play_on(self) -> None:
        """The game was not over after all."""
        self.over = False

    def unknown_seats(self, *fields: str) -> Iterator[str]:
        """Load errors: the winner, or another of these fields, names no player."""
        seats = [rival.id for rival in self.players]
        for field in ("winner", *fields):
            if getattr(self, field) not in ("", *seats):
                yield f"{field}: must be {seats[0]} or {seats[1]}"


Match = MatchTable[Any, Any]


@actions.action()
def concede(table: Match, play: Play[Player]) -> None:
    """Give up the game."""
    table.need_unfinished(play)
    play.say(f"{play.actor.name} concedes.")
    table.finish(play, table.opponent(play.actor))


@actions.action(key="R")
def rematch(table: Match, play: Play[Player], first: Who | None = None) -> None:
    """Start the next game, keeping the match score. Name a player to have them start."""
    if not (table.over or play.seat.runs_the_table):  # forced, it would wipe out a lost game
        raise Forbidden("This game is not over yet. Concede it, or ask at the shared window.")
    play.rule(table.over, "This game is not over yet.")
    table.over, table.winner = False, ""
    table.restart(play, first)
