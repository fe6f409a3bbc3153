"""The cards of one side of a duel, drawn as large as there is room for."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from rulesets.perfect_draw.duel import view
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name, trait_names
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Duelist
from tui.widgets.canvas import Canvas, Part, fit, width_of, wrap
from tui.widgets.shapes import box, pips

_NARROWEST, _WIDEST, _TALL = 13, 22, 9
_ITEM, _ITEM_INK = "◆", "good"
_BETWEEN = " │ "
Brevity = tuple[int, bool]
"""The room for a card's name, and whether its strength and keywords are written out."""
_BREVITIES: tuple[Brevity, ...] = ((24, True), (12, False), (6, False))
_SHORT = {
    "Overwhelm": "Over",
    "Underwhelm": "Under",
    "Piercer ": "Prc",
    "Sniper ": "Snp",
    "Teamwork": "Team",
    "Blocker": "Block",
    "Inconspicuous": "Incon",
    "Pressure ": "Prs",
    "Cannot attack": "No-attack",
    "Must attack": "Must",
    "Extra attacks ": "Atk+",
    "Upkeep ": "Upk",
    "Silenced": "Mute",
}


class _AlikeCards(NamedTuple):
    """Cards that look the same but for their letters. A list shows them as one entry."""

    name: str
    is_ace: bool
    is_warrior: bool
    rank: int
    traits: tuple[str, ...]
    is_ready: bool
    ids: tuple[str, ...]

    def line(self, ink: str, brevity: Brevity) -> list[Part]:
        (width, is_whole), strength = brevity, strength_name(self.rank)
        traits = ", ".join(self.traits) if is_whole else " ".join(map(_short, self.traits))
        parts = [
            ("▶" if self.is_ready else "", "good"),
            ("".join(f"{each} " for each in self.ids), "bold accent"),
            ("" if self.is_warrior else f"{_ITEM} ", _ITEM_INK),
            ("★" if self.is_ace else "", "accent"),
            (fit(self.name, width), "bold" if self.is_warrior else _ITEM_INK),
            (f" {strength if is_whole else strength[0]}", ink),
            (" item" if is_whole and not self.is_warrior else "", _ITEM_INK),
            (f" {traits}" if traits else "", "accent"),
        ]
        return [each for each in parts if each[0]]


class Field:
    """One duelist's cards, as boxes if there is room and otherwise as a list."""

    def __init__(self, reader: DuelReader, duelist: Duelist, ink: str) -> None:
        self._reader, self._ink, self.cards = reader, ink, reader.field(duelist)
        alike: dict[tuple[str, bool, bool, int, tuple[str, ...], bool], list[str]] = {}
        for each in self.cards:
            card, traits, is_ready = each.card, tuple(trait_names(each)), reader.is_ready(each)
            looks = card.name, card.ace, each.is_warrior, each.rank, traits, is_ready
            alike.setdefault(looks, []).append(each.id)
        self._alike = tuple(_AlikeCards(*looks, tuple(ids)) for looks, ids in alike.items())
        self._shortest_box = 3 + max((_rows_for(each.traits) for each in self._alike), default=0)

    def heights(self, width: int) -> list[int]:
        """The rows that it takes in each way of showing it, from the briefest to the fullest."""
        listed = [len(_in_rows(width, self._alike, self._ink, b)) for b in reversed(_BREVITIES)]
        return [*listed, self._rows_of_boxes(width) * max(4, self._shortest_box)]

    def draw(self, area: Canvas, on_click: Callable[[Placed], None]) -> None:
        if not self.cards:
            empty = area.area(0, 0, min(_WIDEST, area.width // 6))
            inside = box(empty, border="dashed")
            inside.paragraph((inside.height - 1) // 2, "No cards", "faint", "centre")
            return
        rows = self._rows_of_boxes(area.width)
        if area.height // rows < self._shortest_box:
            self._draw_list(area, on_click)
            return
        across = ceil(len(self.cards) / rows)
        width, height = min(_WIDEST, area.width // across), area.height // rows
        gap = int(width > _NARROWEST + 2)
        for n, placed in enumerate(self.cards):
            place = area.area(n % across * width, n // across * height, width - gap, height)
            _draw_card(place, self._reader, placed, self._ink)
            place.on_click(partial(on_click, placed))

    def _rows_of_boxes(self, width: int) -> int:
        return ceil(len(self.cards) / max(1, width // _NARROWEST))

    def _draw_list(self, area: Canvas, on_click: Callable[[Placed], None]) -> None:
        """Draw the cards as wrapped text, in as much detail as fits."""
        for brevity in _BREVITIES:
            rows = _in_rows(area.width, self._alike, self._ink, brevity)
            if len(rows) <= area.height:
                break
        else:
            width = area.width - len(" +40 more")
            rows = _in_rows(width, self._alike, self._ink, brevity)[: area.height]
            if rows:
                left_out = len(self.cards) - sum(len(each.ids) for row in rows for each, _ in row)
                area.line(area.height - 1, (f"+{left_out} more", "bold muted"), align="right")
        by_id = {each.id: each for each in self.cards}
        for y, row in enumerate(rows):
            x = 0
            for each, line in row:
                x = area.put(x, y, _BETWEEN, "faint") if x else 0
                x = area.button(x, y, partial(on_click, by_id[each.ids[0]]), *line)


@lru_cache(maxsize=256)
def _rows_for(traits: tuple[str, ...], width: int = _NARROWEST - 2) -> int:
    return len(wrap(" ".join(map(_short, traits)), width)) if traits else 0


@lru_cache(maxsize=256)  # a step leaves most fields as they were
def _in_rows(
    width: int, alike_cards: tuple[_AlikeCards, ...], ink: str, brevity: Brevity
) -> list[list[tuple[_AlikeCards, list[Part]]]]:
    rows: list[list[tuple[_AlikeCards, list[Part]]]] = []
    used = width
    for each in alike_cards:
        line = each.line(ink, brevity)
        used += len(_BETWEEN) + (needed := width_of(*line))
        if used > width:
            rows.append([])
            used = needed
        rows[-1].append((each, line))
    return rows


def _draw_frame(area: Canvas, reader: DuelReader, placed: Placed, ink: str) -> None:
    """Draw a card's border. Only its foot changes between turns, so that few rows are repainted."""
    state, clash = view.readiness(reader, placed), reader.duel.clash
    state_ink = "bold reverse good" if state.startswith("can") else "muted"
    if len(state) + 4 > area.width:
        state = state.replace("can attack", "ready")
    corners, across, down = "╭╮╰╯", "─", "│"
    if not placed.is_warrior:
        corners, across, down, ink = "┌┐└┘", "╌", "╎", _ITEM_INK
    if clash and placed.id in clash.attack.attackers + clash.attack.targets:
        state, state_ink, ink = "clash", "bold reverse accent", "accent"
        corners, across, down = "╔╗╚╝", "═", "║"
    strength = f" {strength_name(placed.rank)}{'★' if placed.card.ace else ''} "
    top = [(f" {placed.id}", "bold accent"), (strength, f"bold {ink}")]
    foot = [(f" {state} ", state_ink)] if state else []
    if not (foot or placed.is_warrior):
        foot = [(f" {_ITEM} Item ", ink)]
    for y, ends, label in ((0, corners[:2], top), (area.height - 1, corners[2:], foot)):
        x = area.area(0, y, area.width - 1, 1).line(0, (ends[0], ink), *label)
        area.put(x, y, across * (area.width - 1 - x) + ends[1], ink)
    for y in range(1, area.height - 1):
        area.put(0, y, down, ink)
        area.put(area.width - 1, y, down, ink)


def _draw_card(area: Canvas, reader: DuelReader, placed: Placed, ink: str) -> None:
    _draw_frame(area, reader, placed, ink)
    inside = area.inset(1 + (area.width > _NARROWEST + 3), 1)
    traits = trait_names(placed)
    if inside.height == 1:
        inside.line(0, (placed.name, "bold"))
    elif area.height < _TALL:
        _draw_brief_face(inside, placed, traits)
    else:
        y = inside.area(0, 0, None, 2).paragraph(0, placed.name, "bold")
        inside.line(y, *pips(placed.rank, 3, ink, "▲△"))
        room = inside.area(0, y + 1)
        y = _draw_traits(room, traits)
        room.paragraph(y, view.own_words(placed), "muted")


def _draw_brief_face(inside: Canvas, placed: Placed, traits: list[str]) -> None:
    """Draw a small card's name and keywords. The name is cut to one row if keywords need room."""
    name_rows = max(1, min(2, inside.height - _rows_for(tuple(traits), inside.width)))
    y = inside.area(0, 0, None, name_rows).paragraph(0, placed.name, "bold")
    y += _draw_traits(inside.area(0, y), traits)
    if not traits:
        inside.paragraph(y, view.own_words(placed), "muted")


def _draw_traits(area: Canvas, traits: list[str]) -> int:
    if len(traits) > area.height:
        return area.paragraph(0, " ".join(map(_short, traits)), "accent")
    for y, trait in enumerate(traits):
        area.line(y, (trait if fit(trait, area.width) == trait else _short(trait), "accent"))
    return len(traits)


def _short(trait: str) -> str:
    return next(
        (trait.replace(word, short) for word, short in _SHORT.items() if word in trait), trait
    )
