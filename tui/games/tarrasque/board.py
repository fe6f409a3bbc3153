"""The board: its keys, and where everything lies."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.action import action_of
from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted
from rulesets.tarrasque import moves, planning, view
from rulesets.tarrasque.actions import encounter as start_encounter
from rulesets.tarrasque.actions import flip, play_
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.holding import forget, hold, share, sharers
from rulesets.tarrasque.odds import Forecast, forecast, question_for
from rulesets.tarrasque.odds import odds as tell_odds
from rulesets.tarrasque.state import Hero, Table
from saves.session import Session
from tui.dialogs.menu import Item, Menu
from tui.games.tarrasque import odds, plan
from tui.games.tarrasque.days import RESULT_MARKS, draw_day, draw_days_in_words
from tui.games.tarrasque.hands import draw_hands
from tui.games.tarrasque.party import draw_party
from tui.screens.game.keys import join_key
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, Part, fit
from tui.widgets.keys import Key
from tui.widgets.playing_cards import draw_pack
from tui.widgets.shapes import heading

_PAGE = 17  # rows
_TALL_SIDE = 20  # rows


class TarrasqueBoard(Board[Table]):
    chosen = ""
    """The chosen player, whose cards are shown until the next step."""
    open_page = ""
    """`odds`, `plan`, or nothing."""

    @property
    def is_peeking(self) -> bool:
        """Whether a dealt hand is on the shared window, for its owner to look at."""
        may = self.seat.is_shared and self.seat.may_look_at(self.chosen)
        return bool(self.chosen and self.table.dealt and may)

    @property
    def looking(self) -> Seat:
        """The seat whose secrets are drawn."""
        return Seat(self.chosen) if self.is_peeking else self.seat

    # Keys

    def own_keys(self) -> Sequence[Key]:
        by_number = "Choose the player with that number: see their cards, and play one."
        seats = [
            Key(str(n), "Player plays", partial(self._play_by_number, n), by_number)
            for n in range(1, 10)
        ]
        return [
            Key("f", "Flip", self._flip, "The GM flips a card."),
            *seats,
            Key("h", "Hand", self._hand, "Say what you hold or, in a dealt game, look at it."),
            Key("A", "All hands", self._share, "Share every hand, so that the plan counts them."),
            Key("P", "Plan", self._switch_plan, "Open or close the plan, with the cheaper ways."),
            Key("o", "Odds", self._switch_odds, "Open or close the odds as the hands stand."),
            join_key(self),
            Key("escape", "Hide", self._close, "Put away a hand, the plan or the odds."),
        ]

    def extra_hints(self) -> Sequence[str]:
        table = self.table
        hide = ["escape"] if self.chosen or self.open_page else []
        show = ["s"] if self.is_peeking else []
        # A dealt card can be played here, though only those that were shown are listed.
        play = ["p", "tab"] if table.is_partys_turn and self.seat.is_shared else []
        everyone = ["A"] if sharers(table, self.seat) and not self.seat.is_player else []
        pages = ["P", "o"] if table.under_way else ["j"]
        rest = [*everyone, "h", *pages, "v"] if table.present else ["j"]
        return [*hide, *show, *play, *rest]

    def next_line(self) -> str:
        action = self.prompt.completion.action if self.prompt else None
        if action and action.function is share and not self.table.dealt:
            heroes = sharers(self.table, self.seat)
            order = (f"{fit(hero.name, 8)} {hero.unshown}" for hero in heroes)
            return f"Type each hand in turn: {', '.join(order)}."
        if action and action.function in (flip, play_, hold, forget):
            return "Type rank and suit: 9c, kh, as. A Ten is t."
        if not self.table.is_partys_turn:
            return self.game.status_for(self.table, self.seat)
        if self.seat.is_player:
            return "The party answers. If it is you, press p, then the card."
        if self.chosen_actor:
            return "Press p, then the card."
        return "The party answers: press a player's number, then the card."

    def table_changed(self) -> None:
        self.chosen = ""
        self.open_page = self.open_page if self.table.under_way else ""

    def next_actor(self) -> None:
        self.chosen = ""
        super().next_actor()

    def _close(self) -> None:
        self.chosen = self.open_page = ""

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
        self.chosen, self.open_page = hero.id, ""
        if self.seat.acts_for(hero.id):
            self.act_as(hero.id)

    def pick_hero(self, hero: Hero) -> None:
        self._mark(hero)
        if self.table.is_partys_turn:
            self.run(Move(play_).by(hero))

    def _play_card(self, seat: str, card: str) -> None:
        self.do(Move(play_, card=card).by(seat))

    def _hand(self) -> None:
        if self.is_peeking:
            self.chosen = ""
        elif self.seat.is_player:
            self.run(Move(hold).asking())
        elif self.table.dealt and not self.seat.is_shared:
            self.tell("The players' hands are their own. Each can look in the shared window.")
        elif heroes := [hero for hero in self.table.players if self._may_open(hero)]:
            items = [Item(hero.name, partial(self._hand_of, hero.id)) for hero in heroes]
            title = "Who is looking?" if self.table.dealt else "Whose cards?"
            self.show(Menu(title, items))

    def _may_open(self, hero: Hero) -> bool:
        return not self.table.dealt or self.seat.may_look_at(hero.id)

    def _hand_of(self, seat: str) -> None:
        self.act_as(seat)
        self.chosen = seat
        if not self.table.dealt:
            self.run(Move(hold).asking())

    def _share(self) -> None:
        self.run(Move(share) if self.table.dealt else Move(share).asking())

    def _switch_odds(self) -> None:
        self._switch_page("odds", Move(tell_odds))

    def _switch_plan(self) -> None:
        self._switch_page("plan", Move(planning.plan))

    def _switch_page(self, page: str, question: Move) -> None:
        """Open or close a page. If it has nothing to show, ask its question, which says why."""
        position = self._position()
        if position and (position.is_known or page == "odds"):
            self.open_page = "" if self.open_page == page else page
        else:
            self.do(question)

    def pick_card(self, card: str) -> None:
        """A click on a card makes the one move that is due, or offers what there is."""
        session = Session(self.session.campaign, self.looking) if self.is_peeking else self.session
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
        spare = (area.height - _PAGE) * is_big
        if self._draw_page(area.area(0, spare)):
            if spare:
                self._draw_encounter(area.area(0, 0, None, spare))
            return
        side = 36 if is_big else 30
        self._draw_encounter(top.area(0, 0, top.width - side - 2))
        self._draw_side(top.area(top.width - side))
        cell = 4 if is_big else 3
        self._draw_pack(bottom.area(0, 0, 2 + 13 * cell), cell)
        draw_party(bottom.area(4 + 13 * cell), self)

    def draw_aside(self, area: Canvas) -> int:
        return draw_days_in_words(area, self.table)

    def _draw_page(self, area: Canvas) -> bool:
        if self.open_page == "odds" and (found := self._forecast()):
            odds.draw_page(area, self.table, found, self._play_card)
        elif self.open_page == "plan" and (plans := self._plans()):
            plan.draw_page(area, self.table, self.looking, plans)
        else:
            return False
        return True

    def _position(self) -> planning.Position | None:
        now = self.table.under_way
        return planning.position_for(self.table, now, self.looking) if now else None

    def _plans(self) -> Sequence[planning.Plan] | None:
        position = self._position()
        if not (position and position.is_known):
            return None
        return self.when_ready(position, partial(planning.plans, position))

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
        is_big, position = area.height >= _TALL_SIDE, self._position()
        if self.chosen:
            area = area.area(0, self._draw_chosen(area.area(0, 0, None, area.height - 5)) + is_big)
        if not position:
            area.on_click(partial(self.press, "v"))
            draw_day(area, self.table)
            return
        area.on_click(self._switch_plan if position.is_known else self._share)
        if not position.is_known:
            key = "h" if self.seat.is_player else "A"
            advice = f" Press {key} to share." * bool(sharers(self.table, self.seat))
            y = area.paragraph(heading(area, 0, "Plan"), f"No held card is known.{advice}")
        elif plans := self._plans():
            y = plan.draw_beside(area, self.table, self.looking, plans, self.pick_card, is_big)
        else:
            area.line(heading(area, 0, "Plan"), ("Counting the odds…", "muted"))
            return
        below = area.area(0, y + is_big)
        if below.height > 1 and (found := self._forecast()):
            below.on_click(self._switch_odds)
            odds.draw_corner(below, found)
        elif below.height > 1:
            below.line(0, ("Counting the odds…", "muted"))

    def _draw_chosen(self, area: Canvas) -> int:
        hero = self.table.player(self.chosen)
        words: list[str | Part] = [*high_first(hero.known_to(self.looking))]
        if (hidden := hero.hand.size - len(words)) > 0:
            words.append((f"{hidden} not shown", "muted"))
        y = heading(area, 0, f"{fit(hero.name, area.width - 12)}'s cards")
        return y + plan.draw_cards(
            area.area(0, y), words or [("None left.", "muted")], self.pick_card
        )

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
