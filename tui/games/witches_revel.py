"""Witches' Revel: two witches facing each other across four lanes."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.actions.moves import ListedMove
from rulesets.core.actions.permissions import not_your_hand
from rulesets.core.cards import own_decks, piles
from rulesets.core.cards.own_decks import brought_cards
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.text import listed, one_line, spelled
from rulesets.core.view import Fact
from rulesets.witches_revel import view
from rulesets.witches_revel.arguments import card_keys, names_to_play
from rulesets.witches_revel.cards import BOX, SIGNS
from rulesets.witches_revel.scoring import LaneResult, lane_arithmetic, lane_results, spell_numbers
from rulesets.witches_revel.state import LIVES, PASSION_THRESHOLD, STAMINA, Spot, Table, Witch
from tui.dialogs.menu import Item, Menu
from tui.screens.card_editor import cards_key
from tui.screens.game.frame import covers_the_board
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import Border, box, heading, numerals, pips

_SIDE_INKS = ("violet", "blue")
_TALL_CARD = 8
_TEXT_ROWS = 6


class RevelBoard(Board[Table]):
    def own_keys(self) -> Sequence[Key]:
        about = "Pick a card of your deck or dealt hand, and then what to do with it."
        return [Key("v", "Your cards", self._offer_cards, about), cards_key(self)]

    def extra_hints(self) -> Sequence[str]:
        table = self.table
        if table.question:
            return ["v"] if table.question.is_from_hand else []
        if table.awaits_end:
            return ["tab", "c"]
        if table.dealt and self.seat.is_shared:  # where the moves that a hand allows are not listed
            return ["v", "s", "h", "t", "w", "c"]
        return ["v", "c"] if self._player.deck else ["f", "c"]

    def follow_up(self, moves: Sequence[ListedMove]) -> None:
        """Open nothing: a card's question is on the board, and its answers are on the key bar."""

    def next_line(self) -> str:
        """The status line. It repeats a card's question only if a notice covers it on the board."""
        table = self.table
        if table.question and not table.over:
            name = table.name_of(table.question.to)
            is_covered = covers_the_board(self.notice)
            return f"{name}: {table.question.text}" if is_covered else f"{name} chooses."
        if table.reminders and table.awaits_end and not table.over:
            return f"{table.active.name}: record that by hand, then end the turn."
        return super().next_line()

    @property
    def _player(self) -> Witch:
        return self.actor if isinstance(self.actor, Witch) else self.table.active

    def _offer_cards(self) -> None:
        """List her cards. Even the shared window shows a dealt hand here, as its owner asked."""
        table, witch = self.table, self._player
        if table.dealt and not self.seat.may_look_at(witch.id):
            raise Forbidden(not_your_hand(witch.name))
        if not witch.deck:
            raise Invalid(f"{witch.name} has brought no deck. B brings one.")
        names = dict.fromkeys(witch.hand) if table.dealt else names_to_play(table, witch, self.seat)
        keys = card_keys(table, witch)
        items = [
            Item(
                name, partial(self._offer_ways, witch, name), self._about(name), keys.get(name, "")
            )
            for name in names
        ]
        if items:
            self.show(Menu(f"{witch.name}'s {'hand' if table.dealt else 'deck'}", items))
        else:
            self.tell(f"{witch.name} has no cards to play.")

    def _offer_ways(self, witch: Witch, name: str) -> None:
        moves = self.session.moves_on(own_decks.hand_id(witch, name), self.chosen_actor)
        if len(moves) == 1 and self.table.question:
            self.run(moves[0].move)
        elif moves:
            self.offer_moves(name, moves)
        else:
            self.tell(f"{name} cannot be played now. {self._about(name)}")

    def _about(self, name: str) -> str:
        card = BOX.find(self.table, name)
        face = BOX.face(card) if card else None
        parts = (face.corner or face.kind, card.icon, card.text) if card and face else ()
        return one_line(" · ".join(filter(None, parts)))

    def draw_table(self, area: Canvas) -> None:
        near, far = self.table.players
        gap = int(area.height >= 27)
        card_height = min(12, (area.height - 7 - 6 * gap) // 2)
        used = 2 * card_height + 7 + 6 * gap
        area = area.area(1, (area.height - used + gap) // 2, area.width - 2)
        middle = 2 + card_height + 2 * gap
        self._draw_witch(area.area(0, 0, None, 2), far)
        columns = area.area(1, 0, area.width - 2).columns(4, 2)
        for column, result in zip(columns, lane_results(self.table), strict=True):
            self._draw_spot(column.area(0, 2 + gap, None, card_height), far, result)
            self._draw_verdict(column.area(0, middle, None, 1), result)
            self._draw_spot(column.area(0, middle + 1 + gap, None, card_height), near, result)
        below = middle + 1 + card_height + 2 * gap
        self._draw_witch(area.area(0, below, None, 2), near)
        self._draw_summary(area.area(0, below + 2 + gap))

    def _draw_summary(self, area: Canvas) -> None:
        table = self.table
        waiting = table.question.text if table.question else " ".join(table.reminders)
        if waiting and not table.over:
            area.paragraph(0, waiting, "bold accent", "centre")
            return
        summary = table.verdict if table.over else view.outlook(table)
        area.line(0, (summary, "bold good"), align="centre")
        for witch in table.players:
            if table.dealt and self.seat.owns(witch.id):
                hand = ", ".join(witch.hand) or "empty"
                area.area(0, 1).on_click(self._offer_cards)
                area.paragraph(1, f"Your hand: {hand}", "", "centre")

    def draw_aside(self, area: Canvas) -> int:
        y = heading(area, 0, "If the round ended now")
        for result in lane_results(self.table):
            y = area.paragraph(
                y, lane_arithmetic(self.table, result), "muted" if result.is_open else ""
            )
        y = heading(area, y + 1, "Match")
        y = area.paragraph(y, self.table.match_score) + 1
        for witch in self.table.players:
            ward = BOX.find(self.table, view.ward_name(witch) or "")
            for card in (*brought_cards(BOX, self.table, witch, "witch"), ward):
                if card and card.text and y + _TEXT_ROWS < area.height:
                    entry = area.area(0, y, None, _TEXT_ROWS)
                    entry.line(0, (fit(card.name, area.width), f"bold {self._ink(witch)}"))
                    y += entry.paragraph(1, card.text, "muted") + 1
        return y

    def _ink(self, witch: Witch) -> str:
        return _SIDE_INKS[self.table.players[1] is witch]

    def _draw_witch(self, area: Canvas, witch: Witch) -> None:
        ink, is_acting = self._ink(witch), witch is self.actor and not self.table.over
        longest = max(width_of(each.name) for each in self.table.players)
        room = min(longest, max(16, area.width - 74))
        name = (fit(witch.name, room), f"bold {ink}" + (" reverse" if is_acting else ""))
        marker = "▶ " if witch is self.table.active and not self.table.over else "  "
        area.button(0, 0, partial(self.act_as, witch.id), (marker, ink), name)
        x = room + 5
        for label, parts in {
            "Lives": pips(witch.lives, LIVES, "red", "♥♡"),
            "Stamina": pips(witch.stamina, STAMINA, "good"),
        }.items():
            correct = self.correct(f"{witch.id}.{label.lower()}")
            x = area.button(x, 0, correct, (f"{label} ", "muted"), *parts) + 3
        resources = view.resources(self.table, witch)
        for fact in resources[:1]:
            parts, correct = self._count(witch, fact)
            x = area.button(x, 0, correct, *parts) + 3
        ward = self.menu_for(view.ward_id(witch), f"{witch.name}'s ward")
        name_of_ward = view.ward_name(witch) or "–"
        area.button(x, 0, ward, ("Ward ", "muted"), (name_of_ward, "bold"))
        self._draw_condition(area.area(room + 5 if area.width > 90 else 2, 1), witch, resources[1:])

    def _draw_condition(self, area: Canvas, witch: Witch, resources: list[Fact]) -> None:
        """Draw a witch's second row. If it is crowded, words are shortened but counts are not."""
        counts = [self._count(witch, fact) for fact in resources]
        if self.table.dealt:
            hand: list[Part] = [("Hand ", "muted"), str(len(witch.hand))]
            discards = listed(witch.discards) or "none"
            about = f"{witch.name} has {piles.sizes(witch)}. Discards: {discards}."
            counts.append((hand, partial(self.tell, about)))
        room = area.width - sum(width_of(*parts) + 2 for parts, _ in counts)
        fatigue = f"Fatigued: {listed(witch.fatigue)}  " if witch.fatigue else ""
        lost = f"Lost: {view.lost_wards(witch)}" if witch.lost_wards else ""
        if lost and width_of(fatigue, lost) > room:
            lost = f"Wards lost {len(witch.lost_wards)}"
        if fatigue and width_of(fatigue, lost) > room:
            fatigue = "Fatigued  "
        x = 0
        for card in brought_cards(BOX, self.table, witch, "witch")[:1]:
            name = fit(card.name, max(12, room - width_of(fatigue, lost) - 2))
            read = partial(self.tell, f"{card.name}. {card.text}")
            x = area.button(0, 0, read, (name, self._ink(witch))) + 2
        x = area.line(0, (fatigue, "bad"), x=x)
        for parts, correct in counts:
            x = area.button(x, 0, correct, *parts) + 2
        area.line(0, (lost, "muted"), x=x)

    def _count(self, witch: Witch, fact: Fact) -> tuple[list[Part], Handler]:
        if fact.value is True:
            return [(fact.label, "bold accent")], self.correct(fact.id)
        if fact.id == f"{witch.id}.passion":
            is_high = witch.passion >= PASSION_THRESHOLD
            count = (f"{witch.passion}{'★' * is_high:1}", "bold accent" if is_high else "bold")
            return [("Passion ", "muted"), count], self.correct(fact.id)
        value = (
            pips(int(fact.value or 0), fact.most, "bold") if fact.most else [spelled(fact.value)]
        )
        return [(f"{fact.label} ", "muted"), *value], self.correct(fact.id)

    def _draw_verdict(self, area: Canvas, result: LaneResult) -> None:
        parts: list[Part] = [(result.verdict, "muted")]
        if winner := result.winner:
            arrow, margin = "▼▲"[winner is self.table.players[1]], f" by {result.margin}"
            name = fit(winner.name, area.width - 6 - len(margin))
            parts = [(f"{arrow} {name}{margin}", f"bold {self._ink(winner)}")]
        area.line(0, (f" {result.lane} ", "bold reverse"), " ", *parts)

    def _draw_spot(self, area: Canvas, witch: Witch, result: LaneResult) -> None:
        spot = witch.spot(result.lane)
        title = f"{witch.name}, lane {result.lane}"
        area.on_click(self.menu_for(view.spot_id(witch, result.lane), title))
        if not spot.spells:
            box(area, border="dashed")
            return
        ink = self._ink(witch)
        border: Border = "heavy" if result.winner is witch else "round"
        face = box(
            area,
            ink,
            "double" if spot.is_stitched else border,
            foot="stitched" if spot.is_stitched else "",
        )
        y = self._draw_numbers(face, spot, ink, area.height >= _TALL_CARD)
        for name in spot.names:
            share = max(1, face.height // len(spot.names))
            y = face.area(0, 0, None, y + share).paragraph(y, name)
        if area.height >= _TALL_CARD and len(spot.spells) == 1:
            known = BOX.find(self.table, spot.spells[0].name)
            face.paragraph(y, known.text if known else "", "muted")

    def _draw_numbers(self, face: Canvas, spot: Spot, ink: str, is_tall: bool) -> int:
        """Draw a spell's numbers, and return the first free row."""
        numbers = spell_numbers(self.table, spot)
        if is_tall and sum(3 * len(str(each.total)) + 3 for each in numbers) <= face.width + 1:
            x = 0
            for kind, total, _ in numbers:
                x = face.put(x, 1, f"{SIGNS[kind]} ", ink)
                x = numerals(face, x, 0, str(total), f"bold {ink}") + 1
            sums = "  ".join(f"{SIGNS[kind]} {terms}" for kind, _, terms in numbers if terms)
            return face.paragraph(3, sums, "muted") if sums else 3
        totals = "  ".join(f"{SIGNS[kind]} {total}" for kind, total, _ in numbers)
        sums = numbers[0].terms.replace(" ", "") if len(numbers) == 1 else ""
        face.line(0, (totals, f"bold {ink}"), (f"  {sums}", "muted"))
        return 1


BOARD = RevelBoard
