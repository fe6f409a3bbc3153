"""The duel's page: its keys and its menus."""

from collections.abc import Sequence

from rulesets.core.actions.options import as_word
from rulesets.core.text import fold
from rulesets.perfect_draw.duel import openings, view
from rulesets.perfect_draw.duel.actions.arguments import summary
from rulesets.perfect_draw.duel.engine.actors import duelist_of, player_of
from rulesets.perfect_draw.duel.engine.battle import force_of
from rulesets.perfect_draw.duel.engine.choices import next_offer
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader, Still, running
from tui.games.perfect_draw.duel_hints import hinted
from tui.games.perfect_draw.duel_table import DuelTable
from tui.games.perfect_draw.page import PerfectDrawPage
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

_MAY_ASK = ("play", "use", "summon", "choose", "effect", "second-ace")


def _team_line(reader: DuelReader, team: list[Placed]) -> tuple[str, str]:
    first, *others = (each.id for each in team)
    label = f"Attack with {force_of(reader, team).shown}"
    return label, f"attack {first} with={','.join(others)} "


class DuelPage(PerfectDrawPage):
    _scene: Still | None = None

    @property
    def reader(self) -> DuelReader:
        if self._scene is None or self._scene.table is not self.board.table:
            self._scene = Still(self.board.table)
        return self._scene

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

    def _spend_advantage(self) -> None:
        duel = self.reader.duel
        if duel.clash and not duel.clash.is_split:
            self.board.tell("Roll the clash first. Advantage can raise it afterwards.")
        else:
            is_protect = duel.roll and duel.roll.move == "protect"
            self.board.do("protect advantage" if is_protect else "clash advantage")

    def _offer_abilities(self) -> None:
        duelist = player_of(self.reader, self.board.actor)
        name, lines = self.reader.name(duelist), openings.abilities(self.reader, duelist)
        self.board.offer(f"{name}'s abilities", lines)
        if not lines:
            self.board.tell(f"None of {name}'s abilities is a move in a duel.")

    def _offer_teams(self) -> None:
        lines = [_team_line(self.reader, team) for team in openings.teams(self.reader)]
        self.board.offer("Teamwork", lines)
        if not lines:
            self.board.tell("No cards can attack together just now.")

    def _show_hand(self) -> None:
        reader, board = self.reader, self.board
        duelist = duelist_of(reader, board.actor)
        lines = [
            (f"{card.name} · {summary(card)}", f"@{duelist.id} play {as_word(card.name)} ")
            for card in view.hand_asked_for(reader, duelist, board.viewer)
        ]
        board.offer(f"{reader.name(duelist)}'s hand", lines)
        if not lines:
            board.tell(f"{reader.name(duelist)} holds no cards.")

    def _open_forge(self) -> None:
        reader = self.reader
        asking = player_of(reader, self.board.actor)
        if maker := openings.card_maker(reader, asking):
            self.board.act_as(maker.id)
            self.board.open_forge("prepared" if maker.cards_owed else "perfect")
        else:
            self.board.tell(f"The Perfect Card costs 1 Advantage; {reader.name(asking)} has none.")

    def names_in_play(self) -> list[str]:
        reader = self.reader
        return [*(each.name for each in reader.field()), *map(reader.name, reader.duel.duelists)]

    def next_line(self) -> str:
        return view.status(self.reader)

    def hinted(self) -> Sequence[str]:
        return hinted(self.reader, self.board.viewer)

    def draw(self, area: Canvas) -> None:
        DuelTable(self.board, self.reader, self._offer_moves).draw(area)

    def draw_aside(self, area: Canvas) -> int:
        return DuelTable(self.board, self.reader, self._offer_moves).draw_aside(area)

    def follow_up(self, line: str) -> None:
        """After a line typed here, ask at once for the choice that it left open."""
        reader = running(self.board.table)
        verb = next((fold(word) for word in line.split() if word[0] != "@"), "").rstrip("!")
        if reader and verb == "clash" and reader.duel.clash and reader.duel.clash.is_split:
            self.board.do("clash")  # which asks for the result, and takes one key for it
        elif reader and verb in _MAY_ASK:
            offer = next_offer(reader, (self.board.actor or reader.active).id)
            if (
                offer
                and not offer.is_reaction
                and reader.speaks_for(self.board.viewer, reader.duelist(offer.owner))
            ):
                self.board.begin("choose ")

    def _offer_moves(self, placed: Placed) -> None:
        reader, card = self.reader, placed.id
        lines = [("Attack with it", f"attack {card} ")] if reader.is_ready(placed) else []
        lines += [_team_line(reader, team) for team in openings.teams(reader) if placed in team]
        lines += [
            (f"Attack it with {each.name}", f"attack {each.id} {card}")
            for each in reader.field()
            if reader.is_ready(each) and each.controller.side != placed.controller.side
        ]
        if reader.is_usable(placed):
            lines.append(("Use it", f"use {card} "))
        if placed in openings.blockers(reader):
            lines.append(("Block with it", f"block {card}"))
        lines.append(("Read it", f"read {card}"))
        lines.append(("Change its strength or keywords", f"adjust {card} "))
        lines.append(("Send it to the graveyard", f"move {card} graveyard"))
        lines.append(("Move it elsewhere", f"move {card} "))
        self.board.offer(f"{card}: {placed.name}", lines)


PAGE = DuelPage
