"""The board: its keys, and where everything lies."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.cards.pack import shown
from rulesets.core.text import counted
from rulesets.tarrasque import view
from rulesets.tarrasque.odds import Forecast, forecast, question_for
from rulesets.tarrasque.state import Hero, Table
from tui.games.tarrasque import odds
from tui.games.tarrasque.days import RESULT_MARKS, draw_day, draw_days_told
from tui.games.tarrasque.hands import draw_hands
from tui.games.tarrasque.party import NUMBERED, draw_party
from tui.screens.game.keys import join_key
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu
from tui.widgets.playing_cards import draw_pack
from tui.widgets.shapes import heading

_ODDS_PAGE = 17  # rows
_TALL_ODDS = 20  # rows


class TarrasqueBoard(Board[Table]):
    peeking = ""
    """The seat whose owner has asked to see their dealt hand on the shared window."""
    is_odds_open = False

    @property
    def eyes(self) -> str:
        return self.viewer or self.peeking

    @property
    def is_a_players_window(self) -> bool:
        return self.viewer not in ("", view.GM)

    # Keys

    def own_keys(self) -> Sequence[Key]:
        by_number = "The player with that number plays a card."
        seats = [
            Key(str(n), "Player plays", partial(self._play_by_number, n), by_number)
            for n in range(1, NUMBERED + 1)
        ]
        return [
            Key("f", "Flip", self._flip, "The GM flips a card."),
            Key("p", "Play", partial(self.run_line, "play "), "The marked player plays a card."),
            *seats,
            Key("h", "Hand", self._hand, "Say what you hold or, in a dealt game, look at it."),
            Key(
                "s", "Show", partial(self.run_line, "hold "), "Show the table cards that you hold."
            ),
            Key("o", "Odds", self._switch_odds, "Open or close the odds in full."),
            join_key(self),
            Key("escape", "Hide", self._close, "Put away a hand, or the odds."),
        ]

    def hinted(self) -> Sequence[str]:
        table = self.table
        if not table.present:
            return ["j", "l", "q"]
        if not table.under_way:
            first = ["c", "d", "h", "j"]
        elif table.is_partys_turn:
            first = ["p", "tab", "h", "o", "x"]
        else:
            first = ["f" if table.line.size else "t", "h", "o", "x"]
        hide = (["escape"] if self.peeking or self.is_odds_open else []) + (
            ["s"] if self.peeking else []
        )
        return [*hide, *first, "v", "e", "n", "l", "q"]

    def next_line(self) -> str:
        if self.typing in ("flip", "play", "hold", "forget"):
            return "Type rank and suit: 9c, kh, as. A Ten is t."
        if not self.table.is_partys_turn:
            return super().next_line()
        if self.is_a_players_window:
            return "The party chooses who answers. If it is you, press p, then the card."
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
        self.run_line("flip" if self.table.dealt else "flip ")

    def _play_by_number(self, number: int) -> None:
        if number <= len(self.table.players):
            self._mark(self.table.players[number - 1])
            self.begin("play ")

    # Hands and clicks

    def _mark(self, hero: Hero) -> None:
        if self.peeking != hero.id:
            self.peeking = ""
        self.act_as(hero.id)

    def pick_hero(self, hero: Hero) -> None:
        self._mark(hero)
        if self.table.is_partys_turn:
            self.begin("play ")

    def _play_card(self, seat: str, card: str) -> None:
        self.do(f"@{seat} play {card}")

    def _hand(self) -> None:
        if self.peeking:
            self.peeking = ""
        elif self.viewer == view.GM and self.table.dealt:
            self.tell("The players' hands are their own. Each can look in the shared window.")
        elif self.is_a_players_window:
            self.begin("hold ")
        elif self.table.players:
            items = [
                Item(hero.name, partial(self._hand_of, hero.id)) for hero in self.table.players
            ]
            title = "Who is looking?" if self.table.dealt else "Whose cards?"
            self.open_overlay(Menu(title, items))

    def _hand_of(self, seat: str) -> None:
        self.act_as(seat)
        if self.table.dealt:
            self.peeking = seat
        else:
            self.begin("hold ")

    def _switch_odds(self) -> None:
        if self.table.under_way:
            self.is_odds_open = not self.is_odds_open
        else:
            self.do("odds")

    def pick_card(self, card: str) -> None:
        """A click on the pack does with that card whatever is due."""
        table, holder = self.table, self.table.holder(card, self.eyes)
        if holder and table.is_partys_turn:
            self._play_card(holder.id, card)
        elif holder and card in holder.shown:
            self.offer(shown(card), [(f"Not {holder.name}'s", f"@{holder.id} forget {card}")])
        elif table.line.count and not table.is_partys_turn:
            self.do(f"flip {card}")
        else:
            verb = "play" if table.is_partys_turn else "hold"
            lines = [(hero.name, f"@{hero.id} {verb} {card}") for hero in table.able]
            self.offer(f"Who {verb}s {shown(card)}?", lines)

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
        question = question_for(self.table, now, self.eyes)
        return self.when_ready(question, partial(forecast, question))

    def _draw_encounter(self, area: Canvas) -> None:
        table = self.table
        if encounter := view.on_show(table):
            draw_hands(area, table, encounter, self.viewer)
            area.area(0, 0, None, area.height // 2).on_click(
                self._flip if table.under_way else partial(self.press, "c")
            )
            if table.is_partys_turn:
                area.area(0, area.height // 2).on_click(partial(self.press, "p"))
            return
        advice = "Press j to add each player, and the day is dealt."
        if table.present:
            each = counted(max(hero.hand.size for hero in table.present), "card")
            dealt = f"{each} each. Press h to see yours."
            real = f"Shuffle the pack and deal {each} each."
            advice = f"{dealt if table.dealt else real}\nPress c for the first encounter."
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
        table, places = self.table, view.whereabouts(self.table, self.eyes)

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
