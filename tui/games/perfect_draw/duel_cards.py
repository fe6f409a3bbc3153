"""The cards of one side of a duel, drawn as large as there is room for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rulesets.perfect_draw.duel import view
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name, trait_names
from rulesets.perfect_draw.duel.engine.reader import DuelReader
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


def draw_field(
    area: Canvas,
    reader: DuelReader,
    cards: list[Placed],
    ink: str,
    on_click: Callable[[Placed], None],
) -> None:
    if not cards:
        empty = area.area(0, 0, min(_WIDEST, area.width // 6))
        inside = box(empty, border="dashed")
        inside.paragraph((inside.height - 1) // 2, "No cards", "faint", "centre")
        return
    rows = _rows_of_boxes(area.width, cards)
    if area.height // rows < _shortest_box(cards):
        _list_cards(area, reader, cards, ink, on_click)
        return
    across = -(-len(cards) // rows)
    width, height = min(_WIDEST, area.width // across), area.height // rows
    gap = int(width > _NARROWEST + 2)
    for n, placed in enumerate(cards):
        place = area.area(n % across * width, n // across * height, width - gap, height)
        _draw_card(place, reader, placed, ink)
        place.on_click(partial(on_click, placed))


def _rows_of_boxes(width: int, cards: list[Placed]) -> int:
    return -(-len(cards) // max(1, width // _NARROWEST))


def _shortest_box(cards: list[Placed]) -> int:
    """With room for its keywords."""
    names = (" ".join(map(_short, trait_names(each))) for each in cards)
    return 3 + max((len(wrap(each, _NARROWEST - 2)) for each in names if each), default=0)


class _Twins(NamedTuple):
    """Cards that are alike in every way but their letters. A list names them once."""

    cards: list[Placed]
    traits: tuple[str, ...]
    is_ready: bool

    def line(self, ink: str, brevity: Brevity) -> list[Part]:
        (width, is_whole), placed = brevity, self.cards[0]
        strength = strength_name(placed.rank)
        traits = ", ".join(self.traits) if is_whole else " ".join(map(_short, self.traits))
        parts = [
            ("▶" if self.is_ready else "", "good"),
            ("".join(f"{each.id} " for each in self.cards), "bold accent"),
            ("" if placed.is_warrior else f"{_ITEM} ", _ITEM_INK),
            ("★" if placed.card.ace else "", "accent"),
            (fit(placed.name, width), "bold" if placed.is_warrior else _ITEM_INK),
            (f" {strength if is_whole else strength[0]}", ink),
            (" item" if is_whole and not placed.is_warrior else "", _ITEM_INK),
            (f" {traits}" if traits else "", "accent"),
        ]
        return [each for each in parts if each[0]]


def _twins(reader: DuelReader, cards: list[Placed]) -> list[_Twins]:
    found: dict[object, _Twins] = {}
    for each in cards:
        traits, is_ready = tuple(trait_names(each)), reader.is_ready(each)
        alike = (each.name, each.card.ace, each.is_warrior, each.rank, traits, is_ready)
        found.setdefault(alike, _Twins([], traits, is_ready)).cards.append(each)
    return list(found.values())


def heights_for(width: int, reader: DuelReader, cards: list[Placed]) -> list[int]:
    """The rows that a field takes in each way of showing it, from the briefest to the fullest."""
    twins = _twins(reader, cards)
    listed = [len(_in_rows(width, twins, "", each)) for each in reversed(_BREVITIES)]
    return [*listed, _rows_of_boxes(width, cards) * max(4, _shortest_box(cards))]


def _in_rows(
    width: int, twins: list[_Twins], ink: str, brevity: Brevity
) -> list[list[tuple[_Twins, list[Part]]]]:
    rows: list[list[tuple[_Twins, list[Part]]]] = []
    used = width
    for each in twins:
        line = each.line(ink, brevity)
        used += len(_BETWEEN) + (needed := width_of(*line))
        if used > width:
            rows.append([])
            used = needed
        rows[-1].append((each, line))
    return rows


def _list_cards(
    area: Canvas,
    reader: DuelReader,
    cards: list[Placed],
    ink: str,
    on_click: Callable[[Placed], None],
) -> None:
    """In running lines, as fully as there is room for."""
    twins = _twins(reader, cards)
    for brevity in _BREVITIES:
        rows = _in_rows(area.width, twins, ink, brevity)
        if len(rows) <= area.height:
            break
    else:
        rows = _in_rows(area.width - len(" +40 more"), twins, ink, brevity)[: area.height]
        if rows:
            left_out = len(cards) - sum(len(each.cards) for row in rows for each, _ in row)
            area.line(area.height - 1, (f"+{left_out} more", "bold muted"), align="right")
    for y, row in enumerate(rows):
        x = 0
        for each, line in row:
            x = area.put(x, y, _BETWEEN, "faint") if x else 0
            x = area.button(x, y, partial(on_click, each.cards[0]), *line)


def _draw_frame(area: Canvas, reader: DuelReader, placed: Placed, ink: str) -> None:
    """Only the foot changes from turn to turn, so that a new turn repaints few rows."""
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
    """The name gives up its second row before a keyword is lost."""
    needed = len(wrap(" ".join(map(_short, traits)), inside.width)) if traits else 0
    name_rows = max(1, min(2, inside.height - needed))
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
