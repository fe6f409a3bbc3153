"""The deck builder: the pack as a grid, and what each swap does to the odds."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import JOKER, RANKS, SUIT_SIGNS, SUITS, in_order, is_face, shown
from rulesets.core.text import counted, percent
from rulesets.divergence import aims, building, deck_moves, odds, sheet
from rulesets.divergence.state import (
    HIGHEST_STAT,
    MOST_DRAWN,
    PLAIN_DECK,
    STAT_SUITS,
    SWAPS,
    Aim,
    Build,
    Character,
    thing_id,
)
from tui.games.divergence.page import TALL, DivergencePage, pack_size, stat_parts
from tui.games.divergence.prompt import CardPrompt
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.playing_cards import draw_pack, inline, suit_ink
from tui.widgets.shapes import box, heading

_EIGHTHS = ("", *"▁▂▃▄▅▆▇")
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STAT_WIDTH = 13


class DeckPage(DivergencePage):
    _cursor = (8, 0)
    _picked = ""
    """The first card picked for a swap: a face card, or a card to take out."""
    _cards = aims.USUAL_DRAW
    _match = _lock = False
    _shows_chart = False

    def own_keys(self) -> Sequence[Key]:
        pick = "Pick two cards to swap, or one twice to unswap."
        goal = "Switch between the odds of success and of a successful suit match."
        chart = "Switch between the chart and the table of odds."
        return [
            Key("space", "Pick", self._pick_at_cursor, pick),
            *(
                Key(key, "Move", partial(self._move, *step), "Move about the pack.")
                for key, step in _ARROWS.items()
            ),
            Key("a", "Use best", self._apply_best, "Build the best deck."),
            Key("m", "Success/match", self._switch_goal, goal),
            Key("L", "Lock faces", self._switch_lock, "Keep your face cards in the best deck."),
            Key("v", "Builds", partial(self.board.turn_to, "builds"), "Keep and compare builds."),
            Key("o", "Chart", self._switch_chart, chart),
            Key("]", "More cards", partial(self._resize, 1), "Show the odds for a larger Draw."),
            Key("[", "Fewer", partial(self._resize, -1), "Show the odds for a smaller Draw."),
        ]

    def extra_hints(self) -> Sequence[str]:
        return ["space", "a", "m", "L", "v", "o", "]", "[", "escape"]

    def next_line(self) -> str:
        character = self.character
        left = character.swaps_left
        if swap := character.swap_of(self._picked):
            return f"{shown(swap.face)} is in for {shown(swap.out)}. Pick it again to unswap them."
        if self._picked:
            other = "the card it replaces" if is_face(self._picked) else "a face card to replace it"
            return f"{shown(self._picked)} is picked. Now pick {other}."
        faces, outs = deck_moves.swappable(self.board.table, character)
        if faces:
            key = "" if self.board.prompt else "s "
            example = " ".join(deck_moves.likeliest(character, it)[0] for it in (faces, outs))
            return f"{counted(left, 'swap')} to make: a face card and a card, as in {key}{example}."
        return "Built. Follow the pull list with a real pack; Esc goes to the table."

    def table_changed(self) -> None:
        self._picked = ""

    def _move(self, across: int, down: int) -> None:
        x, y = self._cursor
        self._cursor = (x + across) % len(RANKS), (y + down) % (len(SUITS) + 1)

    def _resize(self, step: int) -> None:
        self._cards = max(1, min(MOST_DRAWN, self._cards + step))

    def _switch_goal(self) -> None:
        self._match = not self._match

    def _switch_lock(self) -> None:
        self._lock = not self._lock

    def _switch_chart(self) -> None:
        self._shows_chart = not self._shows_chart

    @property
    def _at_cursor(self) -> str:
        x, y = self._cursor
        return RANKS[x] + SUITS[y] if y < len(SUITS) else JOKER

    def _pick_at_cursor(self) -> None:
        self._pick(self._at_cursor)

    def _pick(self, card: str) -> None:
        board, first = self.board, self._picked
        self._picked = ""
        if isinstance(board.prompt, CardPrompt):
            board.prompt.type_card(card)
        elif board.actor and card == first and (swap := self.character.swap_of(card)):
            board.do(Move(building.unswap, face=swap.face))
        elif first and is_face(first) != is_face(card):
            out, face = sorted((first, card), key=is_face)
            board.do(Move(building.swap, face=face, card=out))
        elif card != first:
            self._picked = card

    def _aimed_at(self, character: Character) -> aims.Goal:
        wanted = aims.aims_of(character, self._cards)
        return aims.Goal(character, self.board.table.rules, wanted, self._match, self._lock)

    def _apply_best(self) -> None:
        if self.board.actor and (goal := self._aimed_at(self.character)).aims:
            best = goal.best()
            self.board.do(Move(building.build, faces=best.faces, for_=best.outs))
        else:
            self.board.run(Move(sheet.stats))

    def draw(self, area: Canvas) -> None:
        character = self.character
        is_tall = area.height >= TALL
        cell, width = pack_size(area)
        self._draw_pack(area.area(0, 0, width, 7), character, cell)
        self._draw_pull_list(area.area(width + 1, 0, None, 7), character)
        y = 7 + is_tall
        if is_tall or not self._shows_chart:
            self._draw_odds(area.area(0, y, None, 6), character)
        if is_tall:
            y += 7
        rows = min(18, area.height - y - 6) if is_tall else 6
        if is_tall or self._shows_chart:
            self._draw_chart(area.area(0, y, None, rows), character)
        self._draw_best(area.area(0, y + rows + is_tall), character)

    def _draw_pack(self, area: Canvas, character: Character, cell: int) -> None:
        inside = box(area, title=f"Deck builder · {len(character.swaps)} of {SWAPS} swaps")
        faces, outs = character.faces, character.outs

        def look(card: str) -> tuple[str, str]:
            text, ink = card[:-1].upper(), suit_ink(card)
            if card == JOKER:
                text = counted(character.cards.count(JOKER), "Joker")
            elif card in faces:
                text, ink = f"+{text}", "bold good"
            elif card in outs:
                text, ink = f"−{text}", "bold accent"
            elif is_face(card):
                text, ink = text.lower(), "faint"
            if card == self._picked:
                text = f"?{text}"
            return text, ink + (" reverse" if card == self._at_cursor else "")

        draw_pack(inside, look, self._pick, cell)
        inside.button(0, 4, partial(self._pick, JOKER), ("★  ", "violet"), look(JOKER))
        inside.line(4, ("+ in", "good"), ("  − out", "accent"), align="right")

    def _draw_pull_list(self, area: Canvas, character: Character) -> None:
        inside = box(area, title="Pull list")
        inside.line(0, ("From Ace–10 and the Jokers:", "muted"))
        for y, label, cards in ((1, "Take out", character.outs), (2, "Put in", character.faces)):
            inside.line(y, (f"{label:9}", "bold"), *inline(in_order(cards)), "" if cards else "–")
        left = character.swaps_left
        done = (f"{counted(left, 'swap')} still to make", "accent") if left else ""
        inside.line(4, done or (f"✓ {len(PLAIN_DECK)} cards, ready", "good"))

    def _question(self, score: int, suit: str) -> odds.Question:
        return odds.Question(score, self.board.table.rules.combos, suit if self._match else "")

    @property
    def _goal(self) -> str:
        return "Successful suit match" if self._match else "Success"

    def _draw_odds(self, area: Canvas, character: Character) -> None:
        places, fresh = int(area.width > 100), odds.Source(character.cards)
        cell = 10 + 4 * places
        count = max(1, (area.width - _STAT_WIDTH) // (cell + 5))
        first = max(1, self._cards - count + 1)
        split = _STAT_WIDTH + count * cell + 1
        heading(area.area(0, 0, split - 1), 0, f"{self._goal} % (plain deck)")
        heading(area.area(split), 0, "Suit match %")
        area.put(0, 1, "Cards drawn", "muted")
        for column, n in enumerate(range(first, first + count)):
            left, right = _STAT_WIDTH + column * cell, split + column * 5
            ink = "bold accent underline" if n == self._cards else "muted"
            for x in (left + 2 * places, right):
                choose = partial(setattr, self, "_cards", n)
                area.button(x, 1, choose, " " * (3 - len(str(n))), (str(n), ink))
            for y, (stat, suit) in enumerate(STAT_SUITS.items(), 2):
                question = self._question(character.score(stat), suit)
                own, plain = (odds.by_cards(deck, question)[n] for deck in (fresh, odds.PLAIN))
                ink = "bold good" if own > plain else "bold bad" if own < plain else "bold"
                x = area.put(left, y, f"{_figure(own, places):>{3 + 2 * places}}", ink)
                area.put(x, y, f" ({_figure(plain, places)})", "muted")
                match = odds.by_cards(fresh, odds.any_match(suit, question.combos))[n]
                area.put(right, y, f"{_figure(match, 0):>3}")
        for y, stat in enumerate(STAT_SUITS, 2):
            correct = self.board.correct(thing_id(character, stat))
            area.button(0, y, correct, *stat_parts(character, stat))

    def _draw_chart(self, area: Canvas, character: Character) -> None:
        """A pair of bars for each value that a stat could have."""
        cards = self._cards
        suit = (aims.aims_of(character, cards) or [Aim("wits", 1, 1)])[0].suit
        goal = self._goal + (f" in {SUIT_SIGNS[suit]}" if self._match else "")
        heading(area, 0, f"{goal} on {counted(cards, 'card')}, by stat: ▒ plain deck, █ yours")
        scores = range(1, HIGHEST_STAT)
        step, rows = area.width // len(scores), area.height - 2
        thick, fresh = max(1, (step - 2) // 2), odds.Source(character.cards)
        own_scores = set(map(character.score, STAT_SUITS))
        for x, score in zip(range(0, area.width, step), scores, strict=False):
            question = self._question(score, suit)
            plain, own = (odds.by_cards(deck, question)[cards] for deck in (odds.PLAIN, fresh))
            for row in range(rows):
                for at, chance, full, ink in (
                    (x, plain, "▒", "faint"),
                    (x + thick, own, "█", "good"),
                ):
                    filled = max(0, min(8, round(8 * (chance * rows - row))))
                    area.put(at, rows - row, [*_EIGHTHS, full][filled] * thick, ink)
            ink = "bold accent" if score in own_scores else "muted"
            label = area.area(x, rows + 1, step, 1)
            label.line(0, (f"{score}:", ink), percent(own))

    def _draw_best(self, area: Canvas, character: Character) -> None:
        goal = self._aimed_at(character)
        title = f"Best deck for {'suit matches' if self._match else 'success'}"
        heading(area, 0, title + (", faces locked" if self._lock else ""))
        if not goal.aims:
            words = ("Set the stats first: press a, or click one.", "accent")
            area.button(0, 1, self._apply_best, words)
            return
        self._draw_aims(area.area(0, 1, None, 1), character)
        found = self.board.when_ready(goal.key, partial(_search, goal))
        if found is None:
            area.line(2, ("Searching every legal deck…", "muted"))
            return
        best, (success, most_success) = found
        most, own = goal.chance(best), goal.chance(character.build)
        verdict = "yours is as good" if own >= most else f"yours {percent(own, 1)}"
        parts: list[Part] = [("a ", "bold accent"), *inline(best.faces), ("for ", "muted")]
        parts += [*inline(best.outs), (f" {percent(most, 1)}", "bold good")]
        area.button(0, 2, self._apply_best, *parts, (f", {verdict}", "muted"))
        if self._match:
            lost = float(most_success - success) * 100
            cost = f" success {percent(success, 1)}, costs {lost:.1f} points"
            area.line(0, (cost, "bold bad" if lost else "good"), align="right")

    def _draw_aims(self, row: Canvas, character: Character) -> None:
        x = 0
        if not character.aims:
            usual = aims.aims_in_words(character, self._cards)
            words = f"For {usual}; c names the Draws you care about."
            row.button(0, 0, self.running(Move(aims.care)), (words, "muted"))
        for aim in character.cared_about:
            drop = self.running(deck_moves.dropping(character, aim))
            name = fit(aims.aim_name(aim), row.width - x - 2)
            x = row.line(0, name, x=x)
            if width_of(name):
                x = row.button(x, 0, drop, (" ×", "muted")) + 2


def _search(goal: aims.Goal) -> tuple[Build, tuple[Fraction, Fraction]]:
    best = goal.best()
    return best, goal.success_beside_best(best)


def _figure(chance: float, places: int) -> str:
    return percent(chance, places).rstrip("%")


PAGE = DeckPage
