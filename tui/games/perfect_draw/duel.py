"""The duel's page: its keys and its menus."""

from collections.abc import Callable, Sequence
from functools import partial

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.perfect_draw.duel import ids, notices, view
from rulesets.perfect_draw.duel.engine.actors import player_of
from rulesets.perfect_draw.duel.engine.reader import FixedReader, shared_reader
from rulesets.perfect_draw.duel.questions import hand
from rulesets.perfect_draw.sheet.deck import IN_A_DUEL
from rulesets.perfect_draw.sheet.drafts import new_card
from rulesets.perfect_draw.sheet.forge import forge
from tui.dialogs.menu import Item, Menu
from tui.games.perfect_draw.duel_table import DuelTable
from tui.games.perfect_draw.page import PerfectDrawPage
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

_MOVES_OF_KEY: dict[str, Callable[[ListedMove], object]] = {
    "A": lambda each: each.move.arguments.get("advantage"),
    "W": lambda each: each.thing.startswith(ids.FIELD),
    "h": lambda each: each.move.action.function is hand,
    "F": lambda each: (
        each.move.action.function is forge and each.move.arguments.get("for_") in IN_A_DUEL
    ),
    "S": lambda each: each.thing.startswith(ids.DUELIST),
}
"""The page's own keys, and which of the listed moves each leads to."""


class DuelPage(PerfectDrawPage):
    @property
    def reader(self) -> FixedReader:
        return shared_reader(self.board.table)

    def own_keys(self) -> Sequence[Key]:
        about = "Draw the Perfect Card, or make the card that you prepared."
        spend = "Spend 1 Advantage on the clash or the protect just rolled."
        return [
            Key("A", "Spend Advantage", self._spend_advantage, spend),
            Key("S", "Ability", self._offer_abilities, "Use an ability in the duel."),
            Key("F", "Perfect card", self._open_forge, about),
            Key("W", "Teamwork", self._offer_teams, "Attack with several cards as one."),
            Key("h", "Hand", self._show_hand, "See a dealt hand, and play from it."),
        ]

    def extra_hints(self) -> Sequence[str]:
        moves = self.board.listed_moves()
        return [
            *(key for key, leads_to in _MOVES_OF_KEY.items() if any(map(leads_to, moves))),
            "v",
            *(["J"] if self.board.seat.is_referee else []),
        ]

    def _moves_of(self, key: str) -> list[ListedMove]:
        """The listed moves that a key leads to, those of whoever acts first."""
        actor = self.board.actor
        moves = filter(_MOVES_OF_KEY[key], self.board.listed_moves())
        return sorted(moves, key=lambda each: not actor or each.move.actor != actor.id)

    def _spend_advantage(self) -> None:
        self.board.do(notices.spending_advantage(self.reader))

    def _offer_abilities(self) -> None:
        player = self.reader.person(player_of(self.reader, self.board.actor))
        moves = [each for each in self._moves_of("S") if each.move.actor == player.id]
        self.board.offer_moves(f"{player.name}'s abilities", moves)
        if not moves:
            self.board.tell(f"None of {player.name}'s abilities is a move just now.")

    def _offer_teams(self) -> None:
        board = self.board
        fields = (each.thing for each in self._moves_of("W"))
        teams = [
            team for field in fields for team in board.session.moves_on(field, board.chosen_actor)
        ]
        seen = board.session.version
        if teams:
            # At the prompt a card is one letter, though the move would otherwise get a form.
            items = [Item(each.label, partial(board.type_on, each.move, seen)) for each in teams]
            board.show(Menu("Teamwork", items))
        else:
            board.tell("No cards can attack together just now.")

    def _show_hand(self) -> None:
        board, asking = self.board, Move(hand)
        moves = board.session.follow_ups(asking.action, board.chosen_actor)
        if moves and board.actor:
            board.offer_moves(f"{board.actor.name}'s hand", moves)
        else:
            board.do(asking)

    def _open_forge(self) -> None:
        if moves := self._moves_of("F"):
            self.board.act_as(moves[0].move.actor)
            self.board.run(new_card(moves[0].move.arguments["for_"]))
        else:
            self.board.tell(
                view.why_no_perfect_card(self.reader, player_of(self.reader, self.board.actor))
            )

    def names_in_play(self) -> list[str]:
        reader = self.reader
        return [*(each.name for each in reader.field()), *map(reader.name, reader.duel.duelists)]

    def next_line(self) -> str:
        return view.shared_status(self.board.table)

    def draw(self, area: Canvas) -> None:
        DuelTable(self.board, self.reader).draw(area)

    def draw_aside(self, area: Canvas) -> int:
        return DuelTable(self.board, self.reader).draw_aside(area)


PAGE = DuelPage
