"""One fighter's half of the table: health, pool, sections, face-down cards and events."""

from functools import partial

from rulesets.fight import actions, moves, view
from rulesets.fight.effects import event_id
from rulesets.fight.in_play import lasting_shown
from rulesets.fight.state import SECTIONS, Fighter, Table
from tui.games.fight.face_down import FaceDown, is_offered
from tui.games.fight.looks import CONCENTRATION, counters, ink_of, spread
from tui.screens.game.screen import Board
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of
from tui.widgets.shapes import bar, box, numerals, pips

_LOW_HEALTH = 0.25


class Corner:
    def __init__(self, board: Board[Table], fighter: Fighter, is_tall: bool) -> None:
        table = board.table
        self.board, self.table, self.fighter, self.is_tall = board, table, fighter, is_tall
        self.ink, self.is_left = ink_of(table, fighter), fighter is table.players[0]
        self.is_acting = fighter is board.actor and not table.over

    def draw(self, area: Canvas, gap: int) -> None:
        y = self._draw_health(area) + gap
        self._draw_pool(area.area(0, y, None, 1))
        y += 1 + self.is_tall
        y += self._draw_sections(area.area(0, y)) + gap
        cards = FaceDown(
            self.board, self.fighter, self.fighter is moves.digits_pick(self.board.scope())
        )
        y += cards.draw(area.area(0, y, None, area.height - y - 1))
        self._draw_events(area.area(0, y))

    def _draw_health(self, area: Canvas) -> int:
        fighter, most = self.fighter, self.table.rules.health
        ink = "good" if fighter.health > most * _LOW_HEALTH else "bad"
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
        # Each bar starts at the middle of the screen, so its outer end empties first.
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
        parts: list[Part] = [
            marker,
            " ",
            (name, f"bold {self.ink}" + (" reverse" if self.is_acting else "")),
        ]
        parts += [" ", wins]
        if self.is_left:
            row.line(0, *parts)
        else:
            row.line(0, *parts[::-1], align="right")
        row.on_click(partial(self.board.act_as, fighter.id))

    def _draw_pool(self, row: Canvas) -> None:
        fighter = self.fighter
        held = f"Hand {len(fighter.hand)}" if self.table.dealt else ""
        room = row.width - 12 - len(held)
        marks = counters(fighter.pool, CONCENTRATION, room, fighter.concentration)
        row.line(0, ("  Pool     ", "muted"), *marks)
        row.line(0, (held, "muted"), align="right")
        row.on_click(self._menu(view.place_id(fighter, "pool"), "pool"))

    def _draw_sections(self, area: Canvas) -> int:
        """Draw the sections as four trays or, with less room, two lines. Return the rows used."""
        has_trays = self.is_tall and area.width >= 4 * len("╭m Movement╮")
        half, has_key = area.width // 2, is_offered(self.board, self.fighter, actions.focus)
        for n, section in enumerate(SECTIONS):
            held = self.fighter.counters_in(section)
            key = (section[0] if has_key else "", "bold accent")
            name = (f" {section.capitalize()}", "bold" if held else "muted")
            if has_trays:
                cell = spread(area, len(SECTIONS))[n].area(0, 0, None, 3)
                inside = box(cell, self.ink if held else "faint")
                cell.area(1, 0, cell.width - 2).line(
                    0, key, name, " " if cell.width > width_of(key, name) + 2 else ""
                )
            else:
                cell = area.area(n % 2 * (half + 1), n // 2, half - n % 2, 1)
                inside = cell.area(11)
                cell.line(0, key if has_key else " ", name)
            inside.line(
                0, *counters(held, CONCENTRATION, inside.width) if held else [("–", "faint")]
            )
            cell.on_click(self._menu(view.place_id(self.fighter, section), section))
        return 3 if has_trays else 2

    def _draw_events(self, row: Canvas) -> None:
        events, lasting, x = self.fighter.events, self.fighter.lasting, 0
        room = max(8, row.width // max(1, len(events) + len(lasting)) - 3)
        for n, event in enumerate(events, 1):
            count = f" {view.tallies(event)}".rstrip()
            name = fit(event.name, room - len(count))
            offer = self._menu(event_id(self.fighter, n), event.name)
            x = row.button(x, 0, offer, ("⚑ ", "accent"), name, (count, "bold accent")) + 1
        for effect in map(lasting_shown, lasting):
            tell = partial(self.board.tell, f"{self.fighter.name}: {effect}.")
            x = row.button(x, 0, tell, ("• ", "accent"), fit(effect, room)) + 1

    def _menu(self, thing: str, noun: str) -> Handler:
        return self.board.menu_for(thing, f"{self.fighter.name}'s {noun}")
