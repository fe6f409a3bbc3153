"""One fighter's half of the table: health, pool, sections, face-down cards and events."""

from functools import partial

from rulesets.fight.places import key_of
from rulesets.fight.state import SECTIONS, Fighter, Section, Slot, Table
from tui.board.screen import Board
from tui.boards.fight.looks import CONCENTRATION, TIME, counters, ink_of
from tui.widgets.canvas import Canvas, Part, fit, width_of
from tui.widgets.shapes import bar, box, numerals, pips

_NARROWEST_CARD = 9
_LARGE_CARD = 8
_LOW_HEALTH = 4  # a quarter


def _draw_large_counts(face: Canvas, slot: Slot) -> int:
    amounts = ((slot.concentration, CONCENTRATION), (slot.time, TIME))
    for half, (count, look) in zip(face.columns(2), amounts, strict=True):
        if 3 * len(str(count)) <= half.width:
            x = numerals(half, 0, 0, str(count), f"bold {look.ink}" if count else "faint")
            half.line(2, (look.mark, look.ink), x=x)
    return 4


class Corner:
    def __init__(self, board: Board[Table], fighter: Fighter, is_tall: bool) -> None:
        self.board, self.table, self.fighter, self.is_tall = board, board.table, fighter, is_tall
        self.ink, self.is_left = ink_of(board.table, fighter), fighter is board.table.players[0]
        table = self.table
        self.is_distracted = table.can_distract and fighter is table.defender
        is_choosing = not (table.can_distract or table.awaits_block or table.over)
        self.is_acting = fighter is board.actor and not table.over
        self.has_keys = self.is_distracted or (is_choosing and self.is_acting)
        """The digits pick this fighter's cards."""

    def draw(self, area: Canvas) -> None:
        gap = int(self.is_tall)
        y = self._draw_health(area) + gap
        self._draw_pool(area.area(0, y, None, 1))
        y += 1 + gap
        for n, section in enumerate(SECTIONS):
            cell = area.area(n % 2 * (area.width // 2 + 1), y + n // 2, area.width // 2 - n % 2, 1)
            self._draw_section(cell, section)
        y += 2 + gap
        self._draw_cards(area.area(0, y, None, area.height - y - 1))
        self._draw_events(area.area(0, area.height - 1))

    def _draw_health(self, area: Canvas) -> int:
        fighter, most = self.fighter, self.table.rules.health
        ink = "good" if fighter.health * _LOW_HEALTH > most else "bad"
        health, rows = str(fighter.health), 3 if self.is_tall else 1
        width = len(health) * rows
        number = area.area(area.width - width if self.is_left else 0, 0, width, rows)
        if self.is_tall:
            numerals(number, 0, 0, health, f"bold {ink}")
        else:
            number.line(0, (health, f"bold {ink}"))
        number.on_click(self.board.correct(f"{fighter.id}.health"))
        self._draw_name(
            area.area((width + 1) * (not self.is_left), rows - 1, area.width - width - 1, 1)
        )
        # Each bar is anchored at the middle, and drains from the outside in.
        meter = bar(fighter.health, most, area.width, ink)
        correct = self.board.correct(f"{fighter.id}.health")
        area.button(0, rows, correct, *(meter[::-1] if self.is_left else meter))
        return rows + 1

    def _draw_name(self, row: Canvas) -> None:
        fighter = self.fighter
        wins = pips(fighter.wins, 0, "accent", "★ ")[0]
        name = fit(fighter.name, row.width - width_of(wins) - 4)
        is_turn = fighter is self.table.active and not self.table.over
        marker = ("◀▶"[self.is_left] if is_turn else " ", self.ink)
        parts: list[Part] = [marker, " ", (name, f"bold {self.ink}" + " reverse" * self.is_acting)]
        parts += [" ", wins]
        if self.is_left:
            row.line(0, *parts)
        else:
            row.line(0, *parts[::-1], align="right")
        row.on_click(partial(setattr, self.board, "chosen_seat", fighter.id))

    def _draw_pool(self, row: Canvas) -> None:
        fighter = self.fighter
        marks = counters(fighter.pool, CONCENTRATION, row.width - 12, fighter.concentration)
        row.line(0, ("  Pool     ", "muted"), *marks)
        lines = {
            "Move Concentration by an effect": f"@{fighter.id} shift ",
            "Correct the total": f"set {fighter.id}.concentration ",
        }
        row.on_click(partial(self._offer, "pool", lines))

    def _draw_section(self, cell: Canvas, section: Section) -> None:
        held, who = self.fighter.counters_in(section), f"@{self.fighter.id}"
        has_key = self.has_keys and self.is_acting and not self.table.timed
        cell.line(
            0,
            (section[0] if has_key else " ", "bold accent"),
            (f" {section.capitalize():9}", "bold" if held else "muted"),
            *(counters(held, CONCENTRATION, cell.width - 11) if held else [("–", "faint")]),
        )
        lines = {"Focus here": f"{who} focus {section}", "Place a card": f"{who} place {section}"}
        if held:
            lines |= {
                "attack": {"Basic attack": f"{who} attack"},
                "defense": {"Block": "block "} if self.table.awaits_block else {},
                "movement": {"Step closer": f"{who} step closer", "Step away": f"{who} step away"},
                "grapple": {},
            }[section]
            lines["Give up its counters"] = f"{who} discard {section}"
        lines["Correct"] = f"set {self.fighter.id}.{section} "
        cell.on_click(partial(self._offer, section, lines))

    def _draw_cards(self, area: Canvas) -> None:
        slots = self.fighter.slots
        is_roomy = area.width >= 51 and len(slots) <= 3 * (area.height // _LARGE_CARD)
        height = _LARGE_CARD if is_roomy else 6 if area.height >= 12 else 4
        rows, most = area.height // height, (area.width + 1) // _NARROWEST_CARD
        if not slots:
            hint = "A, D, M or G places a card" if self.has_keys and not self.table.timed else ""
            empty = box(area.area(0, 0, None, height), border="dashed")
            empty.area(0, (height - 3) // 2).paragraph(
                0, hint or "No cards down", "faint", "centre"
            )
        elif len(slots) > rows * most:
            self._draw_list(area)
        else:
            across = max(3 if len(slots) > 2 * rows else 2, -(-len(slots) // rows))
            across = max(across, min(3, area.width // 16))
            width = area.width // across
            for n, slot in enumerate(slots):
                x, y = n % across * width, n // across * height
                self._draw_card(area.area(x, y, width, height), slot)

    def _draw_card(self, area: Canvas, slot: Slot) -> None:
        box(area, self.ink, "double" if slot.cap else "round", foot="held" * bool(slot.cap))
        area.line(0, *self._label(slot), " ", x=1)
        margin = 1 + (area.width > 12)
        face, y = area.inset(margin, 1), 0
        if area.height >= _LARGE_CARD:
            y = _draw_large_counts(face, slot)
        for word, count, look in (
            ("Concentration", slot.concentration, CONCENTRATION),
            ("Time", slot.time, TIME),
        ):
            if face.height == 4:
                y = face.area(0, 0, None, y + 1).paragraph(y, word, "muted")
            face.line(y, *counters(count, look, face.width))
            y += 1
        area.on_click(partial(self._offer_card, slot))

    def _draw_list(self, area: Canvas) -> None:
        """Too many to draw as cards: a line each."""
        slots, columns = self.fighter.slots, area.columns(max(2, area.width // 19), 0)
        room = len(columns) * area.height
        for n, slot in enumerate(slots[:room]):
            row = columns[n // area.height].area(0, n % area.height, None, 1)
            if n == room - 1 and len(slots) > room:
                row.line(0, (f"  {len(slots) - n} more", "muted"))
                row.on_click(partial(self.board.do, "show"))
                return
            row.line(0, *self._label(slot))
            amounts = ((slot.concentration, CONCENTRATION), (slot.time, TIME))
            parts = [(f"{look.mark}{count:<2} ", look.ink) for count, look in amounts]
            row.line(0, *parts, ("held" * bool(slot.cap), "muted"), x=6)
            row.on_click(partial(self._offer_card, slot))

    def _label(self, slot: Slot) -> list[Part]:
        key = key_of(slot) * self.has_keys
        return [(key, "bold reverse accent"), (f" {slot.label}", f"bold {self.ink}")]

    def _draw_events(self, row: Canvas) -> None:
        x = 0
        for n, event in enumerate(self.fighter.events, 1):
            which = f"{self.fighter.id}.{n}"
            lines = {
                "Add a counter": f"tally {which}",
                "Take a counter": f"tally {which} -1",
                "Dismiss": f"dismiss {which}",
            }
            share = max(8, row.width // len(self.fighter.events) - 3)
            count = f" {event.counters}" * bool(event.counters)
            offer = partial(self._offer, event.name, lines)
            x = (
                row.button(
                    x,
                    0,
                    offer,
                    ("⚑ ", "accent"),
                    fit(event.name, share - len(count)),
                    (count, "bold accent"),
                )
                + 1
            )

    def _offer_card(self, slot: Slot) -> None:
        seat, label = self.fighter.id, slot.label
        lines = {}
        if self.is_distracted:
            lines["Take all the Time you can"] = f"distract {label}"
            lines["Take some Time"] = f"distract {label} "
        lines |= {
            "Focus": f"@{seat} focus {label}",
            "Fire": f"@{seat} fire {label} ",
            "Hold at this Time": f"@{seat} hold {label}",
            "Reset its Time": f"@{seat} reset {label}",
            "Give up": f"@{seat} discard {label}",
            "Correct its Concentration": f"set {seat}.{label}.concentration ",
            "Correct its Time": f"set {seat}.{label}.time ",
        }
        self._offer(label, lines)

    def _offer(self, what: str, lines: dict[str, str]) -> None:
        self.board.offer(f"{self.fighter.name}'s {what}", list(lines.items()))
