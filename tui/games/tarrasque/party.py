"""The players, with the cards that each has left."""

from functools import partial
from typing import Protocol

from rulesets.core.cards.pack import shown
from rulesets.core.table.seats import Seat
from rulesets.core.table.state import Player
from rulesets.core.text import digit_key
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import Hero, Table
from tui.widgets.canvas import Canvas, Handler, fit, width_of
from tui.widgets.lists import Word, draw_words
from tui.widgets.playing_cards import suit_ink
from tui.widgets.shapes import heading, pips


class PartyBoard(Protocol):
    @property
    def table(self) -> Table: ...

    @property
    def actor(self) -> Player | None: ...

    @property
    def looking(self) -> Seat: ...

    def correct(self, path: str) -> Handler: ...

    def pick_hero(self, hero: Hero) -> None: ...

    def pick_card(self, card: str) -> None: ...


def draw_party(area: Canvas, board: PartyBoard) -> None:
    heroes, actor, room = board.table.players, board.actor, area.height - 1
    across = 1 if len(heroes) <= room else 2
    size = across * room
    first = next((n for n, hero in enumerate(heroes) if hero is actor), 0) // size * size
    listed = heroes[first : first + size]
    more = (
        f" {first + 1}–{first + len(listed)} of {len(heroes)} (Tab)" if len(heroes) > size else ""
    )
    heading(area, 0, f"Party{more}")
    if not heroes:
        return
    columns, rows = area.area(0, 1).columns(across), max(1, room // len(listed))
    names = min(max(width_of(hero.name) for hero in listed), columns[0].width // 4 + 2 * across - 2)
    for n, hero in enumerate(listed):
        place = columns[n // room].area(0, n % room * min(rows, 3), None, min(rows, 3))
        _draw_hero(place, board, first + n + 1, hero, names, hero is actor)


def _draw_hero(
    area: Canvas, board: PartyBoard, number: int, hero: Hero, names: int, acts: bool
) -> None:
    key = (f"{digit_key(number):1} ", "bold accent")
    name = (fit(hero.name, names), "faint" if hero.away else "bold" + (" reverse" if acts else ""))
    area.line(0, ("▶" if acts else " ", "accent"), key, name)
    area.on_click(partial(board.pick_hero, hero))
    x, size = names + 4, hero.hand.size
    known = high_first(hero.known_to(board.looking))
    if hero.away:
        area.line(0, ("sitting out", "faint"), x=x)
        return
    count = (f"{size} ", "bold" if size else "faint")
    x = area.button(x, 0, board.correct(f"{hero.id}.cards"), count)
    words = [Word((shown(card), suit_ink(card)), partial(board.pick_card, card)) for card in known]
    x, y = draw_words(area, words, x, indent=x)
    if size > len(known):
        area.line(y, *pips(size - len(known), ink="blue", marks="▮▯"), x=x)
