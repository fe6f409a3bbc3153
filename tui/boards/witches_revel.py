"""Witches' Revel: two witches facing each other across four lanes."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.plain import fact_value
from rulesets.core.text import listed
from rulesets.witches_revel import view
from rulesets.witches_revel.scoring import LaneResult, lane_arithmetic, lane_results, sum_shown
from rulesets.witches_revel.state import LIVES, PASSION_THRESHOLD, STAMINA, Spot, Table, Witch
from tui.board.screen import Board
from tui.card_editor import cards_key
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import Border, box, heading, numerals, pips

_SIDE_INKS = ("violet", "blue")
_TALL_CARD = 8


class RevelBoard(Board[Table]):
    def own_keys(self) -> Sequence[Key]:
        return [cards_key(self)]

    def hinted(self) -> Sequence[str]:
        effects = ["b", "x", "m", "+", "-", "a", "tab", "e", "l"]
        if self.table.over:
            return ["R", "c", "l", "n", "q"]
        if self.table.acted and self.table.kept_open:
            return ["space", *effects, "p"]
        return ["s", "h", "t", "w", "p", "c", *effects, "k", "S", "o", "g", "n"]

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
        summary = self.table.verdict if self.table.over else view.outlook(self.table)
        area.line(below + 2 + gap, (summary, "bold good"), align="centre")

    def draw_aside(self, area: Canvas) -> int:
        y = heading(area, 0, "If the round ended now")
        for result in lane_results(self.table):
            y = area.paragraph(y, lane_arithmetic(self.table, result), "muted" * result.is_open)
        y = heading(area, y + 1, "Match")
        return area.paragraph(y, self.table.match_score) + 1

    def _ink(self, witch: Witch) -> str:
        return _SIDE_INKS[self.table.players[1] is witch]

    def _draw_witch(self, area: Canvas, witch: Witch) -> None:
        ink, is_acting = self._ink(witch), witch is self.actor and not self.table.over
        room = min(20, max(width_of(each.name) for each in self.table.players))
        name = (fit(witch.name, room), f"bold {ink}" + " reverse" * is_acting)
        marker = "▶ " if witch is self.table.active and not self.table.over else "  "
        area.button(0, 0, partial(setattr, self, "chosen_seat", witch.id), (marker, ink), name)
        passion = "bold accent" if witch.passion >= PASSION_THRESHOLD else "bold"
        counters: dict[str, list[Part]] = {
            "Lives": pips(witch.lives, LIVES, "red", "♥♡"),
            "Stamina": pips(witch.stamina, STAMINA, "good"),
            "Passion": [
                (f"{witch.passion}{'★' * (witch.passion >= PASSION_THRESHOLD):1}", passion)
            ],
        }
        x = room + 5
        for label, parts in counters.items():
            correct = self.correct(f"{witch.id}.{label.lower()}")
            x = area.button(x, 0, correct, (f"{label} ", "muted"), *parts) + 3
        ward = f"@{witch.id} " + ("ward " if witch.ward is None else "discard ")
        name_of_ward = view.ward_name(witch) or "–"
        area.button(x, 0, partial(self.run_line, ward), ("Ward ", "muted"), (name_of_ward, "bold"))
        self._draw_condition(area.area(room + 5 if area.width > 90 else 2, 1), witch)

    def _draw_condition(self, area: Canvas, witch: Witch) -> None:
        x = 0
        if witch.fatigue:
            x = area.line(0, (f"Fatigued: {listed(witch.fatigue)}", "bad")) + 3
        for fact in view.resources(witch)[1:]:
            is_surge = fact.value is True
            value = (
                pips(int(fact.value or 0), fact.most, "bold") if fact.most else [fact_value(fact)]
            )
            parts = (
                [(fact.label, "bold accent")] if is_surge else [(f"{fact.label} ", "muted"), *value]
            )
            correct = self.correct(f"{witch.id}.{'surge' if is_surge else fact.label}")
            x = area.button(x, 0, correct, *parts) + 3
        if witch.lost_wards:
            area.line(0, (f"Lost: {view.lost_wards(witch)}", "muted"), x=x)

    def _draw_verdict(self, area: Canvas, result: LaneResult) -> None:
        parts: list[Part] = [(result.verdict, "muted")]
        if winner := result.winner:
            arrow, margin = "▼▲"[winner is self.table.players[1]], f" by {result.margin}"
            name = fit(winner.name, area.width - 6 - len(margin))
            parts = [(f"{arrow} {name}{margin}", f"bold {self._ink(winner)}")]
        area.line(0, (f" {result.lane} ", "bold reverse"), " ", *parts)

    def _draw_spot(self, area: Canvas, witch: Witch, result: LaneResult) -> None:
        spot = witch.spot(result.lane)
        area.on_click(partial(self._offer_moves, witch, result.lane))
        if not spot.spells:
            box(area, border="dashed")
            return
        ink = self._ink(witch)
        border: Border = "heavy" if result.winner is witch else "round"
        face = box(
            area, ink, "double" if spot.is_stitched else border, foot="stitched" * spot.is_stitched
        )
        numbers = self._numbers(spot)
        is_tall = area.height >= _TALL_CARD
        if is_tall and sum(3 * len(str(total)) + 3 for _, total, _ in numbers) <= face.width + 1:
            x = 0
            for sign, total, _ in numbers:
                x = (
                    numerals(face, face.put(x, 1, f"{sign} ", ink), 0, str(total), f"bold {ink}")
                    + 1
                )
            sums = "  ".join(f"{sign} {terms}" for sign, _, terms in numbers if terms)
            y = face.paragraph(3, sums, "muted")
        else:
            totals = "  ".join(f"{sign} {total}" for sign, total, _ in numbers)
            sums = numbers[0][2].replace(" ", "") if len(numbers) == 1 else ""
            face.line(0, (totals, f"bold {ink}"), (f"  {sums}", "muted"))
            y = 1
        names = view.spell_names(spot)
        for name in names:
            y = face.area(0, 0, None, y + max(1, face.height // len(names))).paragraph(y, name)

    def _numbers(self, spot: Spot) -> list[tuple[str, int, str]]:
        """A sign, a total and, if it has several terms, their sum."""
        numbers = []
        if spot.has("strike"):
            numbers.append(("▲", spot.power, spot.terms("strike")))
        if spot.shields(self.table.rules):
            numbers.append(("●", spot.resistance(self.table.rules), spot.terms("shield")))
        return [
            (sign, total, sum_shown(terms) * (len(terms) > 1)) for sign, total, terms in numbers
        ]

    def _offer_moves(self, witch: Witch, lane: int) -> None:
        verbs = ["strike", "shield", "stitch"]
        if witch.spot(lane).spells:
            verbs = ["stitch", "strike", "boost", "move"]
        lines = [(verb.capitalize(), f"@{witch.id} {verb} {lane} ") for verb in verbs]
        if witch.spot(lane).spells:
            lines.append(("Discard", f"@{witch.id} discard {lane}"))
            first = ".1" * witch.spot(lane).is_stitched
            lines.append(("Correct its number", f"set {witch.id}.lane{lane}{first} "))
        self.offer(f"{witch.name}, lane {lane}", lines)


BOARD = RevelBoard
