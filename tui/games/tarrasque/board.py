"""The board: its keys, and where everything lies."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.action import action_of
from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted
from rulesets.tarrasque import moves, view
from rulesets.tarrasque.actions import encounter as start_encounter
from rulesets.tarrasque.actions import flip, play_
from rulesets.tarrasque.holding import forget, hold
from rulesets.tarrasque.odds import Forecast, forecast, question_for
from rulesets.tarrasque.odds import odds as tell_odds
from rulesets.tarrasque.state import Hero, Table
from saves.session import Session
from tui.dialogs.menu import Item, Menu
from tui.games.tarrasque import odds
from tui.games.tarrasque.days import RESULT_MARKS, draw_day, draw_days_told
from tui.games.tarrasque.hands import draw_hands
from tui.games.tarrasque.party import NUMBERED, draw_party
from tui.screens.game.keys import join_key
from tui.screens.game.prompt import Prompt
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key
from tui.widgets.playing_cards import draw_pack
from tui.widgets.shapes import heading

_ODDS_PAGE = 17  # rows
_TALL_ODDS = 20  # rows


class TarrasqueBoard(Board[Table]):
    peeking = ""
    """The seat whose owner has asked to see their dealt hand on the shared window."""
    is_odds_open = False

    @property
    def looking(self) -> Seat:
        """The seat whose secrets are drawn."""
        return Seat(self.peeking) if self.peeking else self.seat

    # Keys

    def own_keys(self) -> Sequence[Key]:
        by_number = "The player with that number plays a card."
        seats = [
            Key(str(n), "Player plays", partial(self._play_by_number, n), by_number)
            for n in range(1, NUMBERED + 1)
        ]
        return [
            Key("f", "Flip", self._flip, "The GM flips a card."),
            *seats,
            Key("h", "Hand", self._hand, "Say what you hold or, in a dealt game, look at it."),
            Key("o", "Odds", self._switch_odds, "Open or close the odds in full."),
            join_key(self),
            Key("escape", "Hide", self._close, "Put away a hand, or the odds."),
        ]

    def extra_hints(self) -> Sequence[str]:
        table = self.table
        hide = ["escape"] if self.peeking or self.is_odds_open else []
        show = ["s"] if self.peeking else []
        # A dealt card can be played here, though only those that were shown are listed.
        play = ["p", "tab"] if table.is_partys_turn and self.seat.is_shared else []
        rest = ["h", "o" if table.under_way else "j", "v"] if table.present else ["j"]
        return [*hide, *show, *play, *rest]

    def next_line(self) -> str:
        action = self.prompt.completion.action if isinstance(self.prompt, Prompt) else None
        if action and action.function in (flip, play_, hold, forget):
            return "Type rank and suit: 9c, kh, as. A Ten is t."
        if self.seat.is_player and self.table.present and not self.table.under_way:
            return "The GM starts the next encounter, or a new day."
        if not self.table.is_partys_turn:
            return super().next_line()
        if self.seat.is_player:
            return "The party answers. If it is you, press p, then the card."
        if self.chosen_actor:
            return "Press p, then the card."
        return "The party answers: press a player's number, then the card."

    def table_changed(self) -> None:
        self.peeking = ""
        self.is_odds_open &= bool(self.table.under_way)

    def next_actor(self) -> None:
        self.peeking = ""
        super().next_actor()

    def _close(self) -> None:
        self.peeking, self.is_odds_open = "", False

    # These open the prompt even out of turn, or the card typed next would be taken as keys.

    def _flip(self) -> None:
        self.run(moves.flipping(self.table))

    def _play_by_number(self, number: int) -> None:
        if number <= len(self.table.players):
            hero = self.table.players[number - 1]
            self._mark(hero)
            self.run(Move(play_).by(hero))

    # Hands and clicks

    def _mark(self, hero: Hero) -> None:
        if self.peeking != hero.id:
            self.peeking = ""
        if self.seat.acts_for(hero.id):
            self.act_as(hero.id)

    def pick_hero(self, hero: Hero) -> None:
        self._mark(hero)
        if self.table.is_partys_turn:
            self.run(Move(play_).by(hero))

    def _play_card(self, seat: str, card: str) -> None:
        self.do(Move(play_, card=card).by(seat))

    def _hand(self) -> None:
        if self.peeking:
            self.peeking = ""
        elif self.seat.is_player:
            self.run(Move(hold).asking())
        elif self.table.dealt and not self.seat.is_shared:
            self.tell("The players' hands are their own. Each can look in the shared window.")
        elif self.table.players:
            items = [
                Item(hero.name, partial(self._hand_of, hero.id)) for hero in self.table.players
            ]
            title = "Who is looking?" if self.table.dealt else "Whose cards?"
            self.show(Menu(title, items))

    def _hand_of(self, seat: str) -> None:
        self.act_as(seat)
        if self.table.dealt:
            self.peeking = seat
        else:
            self.run(Move(hold).asking())

    def _switch_odds(self) -> None:
        if self.table.under_way:
            self.is_odds_open = not self.is_odds_open
        else:
            self.do(Move(tell_odds))

    def pick_card(self, card: str) -> None:
        """A click on a card makes the one move that is due, or offers what there is."""
        session = Session(self.session.campaign, self.looking) if self.peeking else self.session
        listed = session.moves_on(view.CARD + card)
        due = [each for each in listed if not each.is_rare]
        if len(due) == 1:
            self.run(due[0].move)
        elif listed:
            self.offer_moves(shown(card), listed)
        else:
            self.tell(f"Nothing can be done with {shown(card)} now.")

    # Drawing

    def draw_table(self, area: Canvas) -> None:
        is_big = area.height >= 30 and area.width >= 100
        area = area.area(1, is_big, area.width - 2)
        below = 6 + max(0, area.height - 17) // 4
        top, bottom = area.area(0, 0, None, area.height - below), area.area(0, area.height - below)
        if self.is_odds_open and (found := self._forecast()):
            spare = (area.height - _ODDS_PAGE) * is_big
            if spare:
                self._draw_encounter(area.area(0, 0, None, spare))
            odds.draw_page(area.area(0, spare), self.table, found, self._play_card)
            return
        side = 36 if is_big else 30
        self._draw_encounter(top.area(0, 0, top.width - side - 2))
        self._draw_side(top.area(top.width - side))
        cell = 4 if is_big else 3
        self._draw_pack(bottom.area(0, 0, 2 + 13 * cell), cell)
        draw_party(bottom.area(4 + 13 * cell), self)

    def draw_aside(self, area: Canvas) -> int:
        return draw_days_told(area, self.table)

    def _forecast(self) -> Forecast | None:
        if not (now := self.table.under_way):
            return None
        question = question_for(self.table, now, self.looking)
        return self.when_ready(question, partial(forecast, question))

    def _draw_encounter(self, area: Canvas) -> None:
        table = self.table
        if encounter := view.on_show(table):
            draw_hands(area, table, encounter, self.seat)
            area.area(0, 0, None, area.height // 2).on_click(
                self._flip if table.under_way else partial(self.press, "c")
            )
            if table.is_partys_turn:
                area.area(0, area.height // 2).on_click(partial(self.press, "p"))
            return
        advice = "Press j to add each player, and the day is dealt."
        if table.present:
            each = counted(max(hero.hand.size for hero in table.present), "card")
            dealt = f"{each} each." + " Press h to see yours." * self.seat.is_shared
            real = f"Shuffle the pack and deal {each} each."
            advice = dealt if table.dealt else real
            if self.session.may_use(action_of(start_encounter)):
                advice += "\nPress c for the first encounter."
        y = max(0, area.height // 2 - 3)
        area.line(y, (f"Day {table.day}", "bold accent"), align="centre")
        area.paragraph(y + 2, advice, align="centre")
        area.on_click(partial(self.press, "c" if table.present else "j"))

    def _draw_side(self, area: Canvas) -> None:
        if not self.table.under_way:
            area.on_click(partial(self.press, "v"))
            draw_day(area, self.table)
        elif found := self._forecast():
            area.on_click(self._switch_odds)
            draw = odds.draw_tall if area.height >= _TALL_ODDS else odds.draw_corner
            draw(area, found, self._play_card)
        else:
            area.line(heading(area, 0, "As it stands"), ("Counting the odds…", "muted"))

    def _draw_pack(self, area: Canvas, cell: int) -> None:
        table, places = self.table, view.whereabouts(self.table, self.looking)

        def look(card: str) -> tuple[str, str] | None:
            rank = card[:-1].upper().replace("10", "T" if cell < 4 else "10")  # room for its mark
            match places.get(card):
                case "seen":
                    return "·", "faint"
                case "held":
                    return f"*{rank}", "bold blue"
                case "returned":
                    return f"+{rank}", "violet"
            return None

        y = heading(area, 0, "Pack: · seen  * held" + ("  + GM's again" if table.returned else ""))
        draw_pack(area.area(0, y, None, 4), look, self.pick_card, cell)
        y += 4 + (area.height > 7)
        deck = ("Deck ", "muted"), (str(table.deck.size), "bold")
        x = area.button(0, y, self.correct("gm.deck"), *deck) + 2
        level = ("Party level ", "muted"), (str(table.rules.level), "bold")
        x = area.button(x, y, self.correct("level"), *level) + 2
        if table.today:
            marks = [RESULT_MARKS[each.result] for each in table.today[-9:]]
            area.button(x, y, partial(self.press, "v"), ("Today ", "muted"), *marks)
