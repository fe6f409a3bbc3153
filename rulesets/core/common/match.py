"""A contest between two players that has a winner and can be played again."""

from collections.abc import Iterator
from datetime import date
from itertools import takewhile
from typing import Annotated, Any, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.actions.readings import Reading, stored
from rulesets.core.common.actions import NamedPlayer
from rulesets.core.errors import Forbidden
from rulesets.core.game.base import Game
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import BaseTable, Count, Name, Passage, Player, R, Record
from rulesets.core.text import counted
from rulesets.core.view import Cell, Prose, Rows, Section

actions = Actions()

GAMES_KEPT = 100
"""Older games stay in the totals and the journal."""
GAMES_IN_VIEW = 10


class Rival(Player, kw_only=True):
    wins: Count = 0

    @property
    def deck_name(self) -> str:
        return ""


class FinishedGame(Record, kw_only=True):
    ended: date | None = None
    """None for a game that ended in a version that kept no dates."""
    winner: Name = ""
    decks: Annotated[list[Name], Meta(max_length=2)] = []
    """The decks' names in the players' order, or empty if neither is known."""
    margin: Passage = ""

    @property
    def day(self) -> str:
        return self.ended.isoformat() if self.ended else "No date"


V = TypeVar("V", bound=Rival)


class MatchTable(BaseTable[V, R], kw_only=True):
    over: bool = False
    winner: Name = ""
    """Empty while the game goes on, and after a draw."""
    ending: FinishedGame | None = None
    """How this game ended. It counts only while `over`, and its winner is read from `winner`."""
    earlier_games: Annotated[list[FinishedGame], Meta(max_length=GAMES_KEPT)] = []
    earlier_draws: Count = 0

    def margin(self, winner: V | None) -> str:
        """The final score, with the winner's figure first: "10 stacks to 6"."""
        return ""

    def restart(self, play: Play[Player], first: V | None) -> None:
        """Lay out the next game and say who starts: `first`, or whoever the rules choose."""
        raise NotImplementedError

    @property
    def match_score(self) -> str:
        one, other = self.players
        return f"{one.name} {one.wins}, {other.name} {other.wins}"

    def with_score(self, standing: str) -> str:
        has_score = any(rival.wins for rival in self.players)
        return f"{standing}; match: {self.match_score}" if has_score else standing

    def finish(self, play: Play[Player], winner: V | None, margin: str = "") -> None:
        decks = [rival.deck_name for rival in self.players]
        self.ending = FinishedGame(
            ended=play.today,
            decks=decks if any(decks) else [],
            margin=margin or self.margin(winner),
        )
        self.over, self.winner = True, winner.id if winner else ""
        if winner:
            winner.wins += 1
        play.announce(self._result())

    @property
    def games(self) -> list[FinishedGame]:
        """The finished games, oldest first, including this one if it is over."""
        latest = [replace(self.ending or FinishedGame(), winner=self.winner)] if self.over else []
        return self.earlier_games + latest

    @property
    def draws(self) -> int:
        return self.earlier_draws + (self.over and not self.winner)

    def put_game_away(self) -> None:
        self.earlier_games, self.earlier_draws = self.games[-GAMES_KEPT:], self.draws
        self.over, self.winner, self.ending = False, "", None

    def totals(self) -> list[str]:
        games, played = self.games, sum(rival.wins for rival in self.players) + self.draws
        if not (games or played):
            return ["No game has been finished yet."]
        drawn = f", {self.draws} drawn" if self.draws else ""
        lines = [f"{self.match_score}{drawn}."]
        if games and (winner := games[-1].winner):
            run = len(list(takewhile(lambda game: game.winner == winner, reversed(games))))
            lines.append(f"Streak: {self.name_of(winner)}, {counted(run, 'win')}.")
        elif games:
            lines.append("No streak: the last game was drawn.")
        if played > len(games):
            lines.append(f"The totals count {counted(played - len(games), 'game')} not listed.")
        return lines

    def described(self, game: FinishedGame) -> str:
        margin = f": {game.margin}" if game.margin else ""
        decks = f" {self._decks_in(game)}." if game.decks else ""
        return f"{self._outcome_of(game)}{margin}.{decks}"

    def record_sections(self) -> list[Section]:
        games = self.games[::-1][:GAMES_IN_VIEW]
        if not games:
            return []
        columns = ["Date", "Result", "Margin", "Decks"][: 3 + any(game.decks for game in games)]
        rows: list[list[Cell]] = [
            [game.day, self._outcome_of(game), game.margin, self._decks_in(game)] for game in games
        ]
        return [
            Prose("Record", self.totals()),
            Rows("Latest games", columns, [row[: len(columns)] for row in rows]),
        ]

    def _outcome_of(self, game: FinishedGame) -> str:
        return f"{self.name_of(game.winner)} won" if game.winner else "Drawn"

    def _decks_in(self, game: FinishedGame) -> str:
        pairs = zip(self.players, game.decks, strict=False)
        return ", ".join(f"{rival.name} with {deck}" for rival, deck in pairs if deck)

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
        elif self.ending and seat != self.winner:
            self.ending.margin = ""  # the margin described the old result
        self.winner = seat

    def play_on(self) -> None:
        """Reopen a game that was wrongly recorded as over."""
        self.over, self.ending = False, None

    def unknown_seats(self, *fields: str) -> Iterator[str]:
        """Load errors for the winner, and for each of these fields, if it names no player."""
        seats = [rival.id for rival in self.players]
        for field in ("winner", *fields):
            if getattr(self, field) not in ("", *seats):
                yield f"{field}: must be {seats[0]} or {seats[1]}"
        if any(game.winner not in ("", *seats) for game in self.earlier_games):
            yield f"earlier_games: a winner must be {seats[0]} or {seats[1]}"


Match = MatchTable[Any, Any]
M = TypeVar("M", bound=Match)


class MatchGame(Game[M]):
    def is_turn_of(self, table: M, seat: Seat) -> bool:
        return not table.over and super().is_turn_of(table, seat)


def check_turn(play: Play[Player], active: Player) -> None:
    play.rule(play.actor is active, f"It is {active.name}'s turn, not {play.actor.name}'s.")


@actions.action()
def concede(table: Match, play: Play[Player]) -> None:
    """Give up the game."""
    table.need_unfinished(play)
    play.say(f"{play.actor.name} concedes.")
    table.finish(play, table.opponent(play.actor), "conceded")


@actions.action(key="R")
def rematch(table: Match, play: Play[Player], first: NamedPlayer | None = None) -> None:
    """Start the next game, keeping the match score. Name a player to have them start."""
    if not (table.over or play.seat.runs_the_table):  # forcing it would erase a loss
        raise Forbidden("This game is not over yet. Concede it, or ask at the shared window.")
    play.rule(table.over, "This game is not over yet.")
    table.put_game_away()
    table.restart(play, first)


@actions.action(key="W", question=True, who="anyone")
def record(table: Match, play: Play[Player]) -> None:
    """List the finished games, with the totals and the streak."""
    games = [f"{game.day}: {table.described(game)}" for game in table.games[::-1]]
    play.answer(table.match_score, "\n".join([*table.totals(), *games]))
