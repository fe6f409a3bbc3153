"""The play page: where the cards lie, the odds from the deck as it stands, and the Draw."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import as_word
from rulesets.core.cards.pack import JOKER, SUIT_SIGNS, all_shown, in_order, shown
from rulesets.core.text import counted, percent, signed
from rulesets.divergence import (
    actions,
    damage,
    draw_moves,
    effects,
    odds,
    piles,
    status,
    trumps,
    wording,
)
from rulesets.divergence.plays import most_to_redraw, ranked_plays
from rulesets.divergence.state import STAT_SUITS, Character, Result, Stat, thing_id
from tui.games.divergence.page import TALL, DivergencePage, pack_size, stat_parts
from tui.games.divergence.prompt import CardPrompt
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.lists import Word, draw_words, first_shown
from tui.widgets.playing_cards import draw_card, draw_pack, inline, short_name, suit_ink
from tui.widgets.shapes import box, heading, numerals, pips

_MARKS = {
    "hand": ("□", "accent"),
    "discard": ("·", "faint"),
    "saved": ("▪", "blue"),
    "trauma": ("✗", "bad"),
}
_ODDS_CELL = 10
_STAT_WIDTH = 15


class PlayPage(DivergencePage):
    _highlighted = 0

    def own_keys(self) -> Sequence[Key]:
        return [
            *(
                Key(stat[0], stat.title(), self._drawing(stat), f"Draw for {stat.title()}.")
                for stat in STAT_SUITS
            ),
            Key("a", "Arcana", self._draw_for_arcana, "Draw for Arcana."),
            Key("A", "Attack", self._attack, "Draw to attack a foe with a weapon."),
            Key("enter", "Play", self._confirm, "Make the marked play."),
            Key("down", "Choose", partial(self._move, 1), "Mark another play."),
            Key("up", "Choose", partial(self._move, -1), "Mark another play."),
            Key("t", "Trump", self._offer_trumps, "Make the move of a Trump just played."),
            *(
                Key(str(n), "Play", partial(self._play, n - 1), "Make that play of the list.")
                for n in range(1, 10)
            ),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["down"] if self.character.draw else ["b", "i", "g", "tab", "j"]

    def next_line(self) -> str:
        character = self.character
        prompt = self._prompt
        if prompt and prompt.blow:
            return f"{damage.risk_from(character, *prompt.blow)}."
        if character.draw:
            return (
                f"{character.name} is to choose a play{', or redraw' if character.points else ''}."
            )
        if not (prompt and prompt.drawing):
            return super().next_line()
        if reason := piles.why_not_owned(character, prompt.drawing.hand):
            return reason
        if not prompt.is_valid:
            return "Type each card, as in 7h, 10s, qd or jk."
        if prompt.plays_at_once:
            return "Type more cards. Enter makes the best play; ↓ lets you choose."
        return "Type more cards. Enter, then choose a play or redraw."

    def table_changed(self) -> None:
        self._highlighted = 0

    @property
    def _prompt(self) -> CardPrompt | None:
        prompt = self.board.prompt
        return prompt if isinstance(prompt, CardPrompt) else None

    @property
    def _drawing_character(self) -> Character | None:
        """The character with the cards typed so far or those of an open Draw, if there are any."""
        prompt, character = self._prompt, self.character
        return (prompt and prompt.drawing) or (character if character.draw else None)

    def _plays(self) -> Sequence[Result]:
        board = self.board
        return ranked_plays(self.character, board.table.rules.combos) if board.actor else []

    def _drawing(self, stat: Stat) -> Handler:
        return self.running(Move(actions.draw, stat=stat).asking())

    def _draw_for_arcana(self) -> None:
        self.board.run(Move(actions.draw))
        if self._prompt:
            self._prompt.ask_for_arcana()

    def _attack(self) -> None:
        """Ask for the stat, and then for the weapon and the foe if there is more than one."""
        foes, weapons = self.board.table.standing_foes, getattr(self.board.actor, "weapons", ())
        if not (foes or weapons):
            self.board.tell("There is no foe to attack. The GM adds one with F.")
            return
        self.board.run(Move(actions.draw))
        if self._prompt:
            self._prompt.to_follow = tuple(
                f"{word}={as_word(things[0].name) if len(things) == 1 else ''}"
                for word, things in (("with", weapons), ("at", foes))
                if things
            )

    def _move(self, step: int) -> None:
        self._highlighted = (self._highlighted + step) % max(1, len(self._plays()))

    def _play(self, index: int) -> None:
        plays = self._plays()
        if index < len(plays):
            self.board.do(Move(actions.play_, cards=plays[index].cards))

    def _confirm(self) -> None:
        self._play(self._highlighted % max(1, len(self._plays())))

    def _offer_trumps(self) -> None:
        """Start a Trump's move, or offer a menu if there are several, as for a dealt Club."""
        offered = self.moves_on("offers")
        usual = [each.move for each in offered if each.key == "t"]
        is_open = self.board.table.dealt and any(m.action.function is effects.move for m in usual)
        if len(usual) == 1 and not is_open:
            self.board.type_on(Move(usual[0].action))
        elif usual:
            self.board.offer_moves("Trumps", offered)
        else:
            self.board.tell("A Trump's move needs its face card just played, and a card to move.")

    def _click_protection(self) -> None:
        for first in self.moves_on("protection")[:1]:
            self.board.run(first.move)

    def draw(self, area: Canvas) -> None:
        character = self.character
        is_tall, drawing = area.height >= TALL, self._drawing_character
        y = self._draw_stats(area, character) if is_tall else 0
        self._draw_counters(area.area(0, y, None, 1), character)
        y += 1 + is_tall
        self._draw_piles(area.area(0, y, None, 6 + 2 * is_tall), character)
        y += 6 + 3 * is_tall
        if is_tall or not drawing:
            y = self._draw_odds(area, y, character) + is_tall
        if drawing:
            self._draw_draw(area.area(0, y), drawing, is_made=drawing is character)
        else:
            self._draw_reminders(area.area(0, y), character)

    def _draw_stats(self, area: Canvas, character: Character) -> int:
        for column, (stat, suit) in zip(area.columns(4, 2), STAT_SUITS.items(), strict=True):
            place = column.area(0, 0, None, 5)
            inside = box(place)
            x = numerals(inside, 0, 0, str(character.score(stat)), "bold")
            inside.line(1, (f"{SUIT_SIGNS[suit]} ", suit_ink("a" + suit)), stat.title(), x=x + 2)
            place.on_click(self._drawing(stat))
        return 5

    def _draw_counters(self, row: Canvas, character: Character) -> None:
        board, points = self.board, character.points
        counters = [("Points ", "muted"), *pips(points, 0, "accent"), "" if points else "0"]
        x = row.button(0, 0, board.correct(thing_id(character, "points")), *counters) + 3
        if character.protection:
            cards = pips(character.untapped, character.protection, "blue", "▮▭")
            x = row.button(x, 0, self._click_protection, ("Protection ", "muted"), *cards) + 3
        for skill in character.skills:
            parts: list[Part] = [(f"{skill.name} ", "muted"), (str(skill.cards), "bold")]
            if x + width_of(*parts) > row.width - 2:
                row.button(x, 0, partial(board.turn_to, "sheet"), ("…", "muted"))
                break
            x = row.line(0, *parts, x=x) + 2

    def _draw_piles(self, area: Canvas, character: Character) -> None:
        cell, width = pack_size(area)
        title = f"Deck {len(character.deck)} · {counted(character.deck.count(JOKER), 'Joker')}"
        inside = box(area.area(0, 0, width), title=title)
        area.area(0, 0, width, 1).on_click(partial(self._click_card, JOKER))
        marks = {card: mark for pile, mark in _MARKS.items() for card in character.piles[pile]}
        deck = set(character.deck)

        def look(card: str) -> tuple[str, str]:
            in_deck = card[:-1].upper(), suit_ink(card)
            text, ink = in_deck if card in deck else marks.get(card, ("", ""))
            return text.rjust(cell), ink  # an unpadded cell is slower to paint

        draw_pack(inside.area(0, (inside.height - 4) // 2), look, self._click_card, cell)
        side = area.area(width + 1)
        held = [pile for pile in ("saved", "hand") if character.piles[pile]]
        waiting, y = ["trauma", *held, "discard"], 0
        while waiting:  # each pile leaves a row for those after it
            pile = waiting.pop(0)
            y += _draw_pile(side.area(0, y, None, side.height - y - len(waiting)), pile, character)

    def _click_card(self, card: str) -> None:
        """Types the card into an open prompt, or else offers its moves."""
        if self._prompt:
            self._prompt.type_card(card)
        else:
            self.board.offer_moves(shown(card), self.moves_on("card", card))

    def _draw_odds(self, area: Canvas, y: int, character: Character) -> int:
        combos, has_trauma = self.board.table.rules.combos, bool(character.trauma)
        now, healed = odds.next_draw(character), odds.next_draw(character, healed=True)
        title = "Chance of success " + ("without a saved card" if character.saved else "now")
        title += ", and what Trauma has cost" if has_trauma else ""
        y = heading(area, y, title)
        sizes = range(1, min(10, (area.width - _STAT_WIDTH) // _ODDS_CELL) + 1)
        header = "".join(f"{counted(n, 'card'):{_ODDS_CELL}}" for n in sizes)
        area.line(y, (header, "muted"), x=_STAT_WIDTH + 1)
        for row, stat in enumerate(STAT_SUITS, y + 1):
            question = odds.Question(character.score(stat), combos)
            chances, whole = odds.by_cards(now, question), odds.by_cards(healed, question)
            area.line(row, (f"{stat[0]} ", "bold accent"), *stat_parts(character, stat))
            area.area(0, row, None, 1).on_click(self._drawing(stat))
            x, plain = _STAT_WIDTH, ""
            for n in sizes:
                plain += f"{percent(chances[n]):>4} "
                if cost := round(100 * (chances[n] - whole[n])):
                    change = signed(cost).ljust(_ODDS_CELL - 5)
                    x = area.put(
                        area.put(x, row, plain), row, change, "bad" if cost < 0 else "good"
                    )
                    plain = ""
                else:
                    plain += " " * (_ODDS_CELL - 5)
            area.put(x, row, plain)
        return y + 5

    def _reminders(self, character: Character) -> list[tuple[Handler, list[Part]]]:
        """One row for each reminder, the most urgent first."""
        board, found = self.board, list[tuple[Handler, list[Part]]]()
        if last := character.last:
            parts = [*outcome_parts(last.result), f" {wording.ended(last)}"]
            found.append((board.menu_for(thing_id(character, "last"), "The last Draw"), parts))
        if character.must_shuffle:
            words = " A Joker is discarded: shuffle the discards into the deck."
            parts = [(" SHUFFLE NOW ", "bold accent reverse"), (words, "bold accent")]
            found.append((self.running(Move(actions.shuffled)), parts))
        for face in character.offers:
            parts = [("t ", "bold accent"), *inline([face]), trumps.text_of(character, face)]
            found.append((self._offer_trumps, parts))
        if character.seen:
            parts = [("Top of the deck ", "muted"), *inline(character.seen)]
            found.append((board.menu_for(thing_id(character, "deck"), "The deck"), parts))
        if (gaps := status.missing(character)) and not board.table.combat:
            page = "deck" if all(map(character.score, STAT_SUITS)) else "sheet"
            how = " Press b." if page == "deck" else " Press i, then s."
            found.append((partial(board.turn_to, page), [(gaps + how, "accent")]))
        return found

    def _draw_reminders(self, area: Canvas, character: Character) -> None:
        reminders = self._reminders(character)
        y = int(area.height > len(reminders))
        for click, parts in reminders[: area.height]:
            area.button(0, y, click, *parts)
            y += 1
        if character.swaps and area.height - y > 7:
            y = heading(area, y + 1, "Trumps")
            for row, face in zip(range(y, area.height), in_order(character.faces), strict=False):
                area.line(row, *inline([face]), (trumps.text_of(character, face), "muted"))

    def _draw_draw(self, area: Canvas, character: Character, is_made: bool) -> None:
        assert character.draw
        plays = ranked_plays(character, self.board.table.rules.combos)
        marked = self._highlighted % max(1, len(plays)) if is_made else 0
        title = f"Draw for {wording.purpose(character, character.draw)}"
        heading(area.area(0, 0, None, 1), 0, fit(title, area.width - 18))
        height = 5 if area.height > 12 else 3
        cards = area.area(0, 1, None, height)
        x = self._draw_hand(cards, character, plays[marked].cards if plays else [])
        if is_made and character.points and not (plays and plays[0].success):
            self._draw_redraw(cards.area(x + 2), character)
        rows = area.area(0, 1 + height)
        top = first_shown(marked, len(plays), rows.height)
        shown_plays = plays[top : top + rows.height]
        width = max((width_of(*inline(each.cards)) for each in shown_plays), default=0)
        for index, result in enumerate(shown_plays, top):
            row = rows.area(0, index - top, None, 1)
            key = str(index + 1) if index < 9 and is_made else " "
            row.line(0, (key, "bold accent"), (" › " if index == marked else "", "bold"))
            self._draw_play(row.area(4), character, result, max(width, 10))
            if is_made:
                row.on_click(partial(self._play, index))
        if len(shown_plays) < len(plays):
            area.line(0, (f" {len(plays)} plays, ↑↓", "muted"), align="right")

    def _draw_hand(self, area: Canvas, character: Character, marked: Sequence[str]) -> int:
        cards = character.hand + character.saved
        width = 7 if area.height > 3 and 8 * len(cards) < area.width else 5
        if width * len(cards) > area.width:
            return area.line(1, *inline(cards))
        step = width + ((width + 1) * len(cards) <= area.width)
        for n, card in enumerate(cards):
            place = area.area(n * step, 0, width)
            if card in marked:
                draw_card(place, card, "heavy", "accent")
            else:
                draw_card(place, card, "round" if n < len(character.hand) else "dashed")
            place.on_click(partial(self._click_card, card))
        return step * len(cards)

    def _draw_redraw(self, area: Canvas, character: Character) -> None:
        assert character.draw
        rules, stat = self.board.table.rules, character.draw.stat
        most = most_to_redraw(character, rules)
        about = (odds.live(character), *character.hand, "", *character.saved, character.score(stat))
        advice = self.board.when_ready(
            (about, rules.combos, most),
            lambda: odds.best_redraw(character, stat, rules.combos, most),
        )
        if advice and advice[0] and area.width > 12:
            cards, chance = advice
            area.paragraph(0, f"Best redraw: {all_shown(cards)}, for {percent(chance)}.", "accent")
            area.on_click(self.running(draw_moves.redrawing_of(self.board.table, cards)))

    def _draw_play(self, row: Canvas, character: Character, result: Result, width: int) -> None:
        row.line(0, *inline(result.cards))
        verdict = ("✓ success ", "bold good") if result.success else ("✗ failure ", "bad")
        notes = wording.notes(character, result)
        sums = wording.arithmetic(result, self.board.table.rules.combos)
        row.line(0, verdict, (f" {sums:19} ", "muted"), ", ".join(notes), x=width + 1)


def outcome_parts(result: Result) -> list[Part]:
    if result.success:
        return [(" ✓ SUCCESS ", "bold good reverse")]
    return [(" ✗ FAILURE ", "bold bad reverse")]


def _draw_pile(area: Canvas, pile: str, character: Character) -> int:
    """A pile's count and as many of its cards as fit. Gives the rows used."""
    cards, (mark, ink) = in_order(character.piles[pile]), _MARKS[pile]
    x = area.line(0, (f"{mark} ", ink), f"{pile.title():8}", (f"{len(cards):>2}  ", "bold"))
    words = [Word((short_name(card), suit_ink(card))) for card in cards]
    return draw_words(area, words, x, indent=x if area.width > 40 else 2)[1] + 1


PAGE = PlayPage
