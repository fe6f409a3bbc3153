"""The cards of one side of a duel, drawn as large as there is room for."""

from collections.abc import Callable
from functools import partial

from rulesets.perfect_draw.duel import view
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name, trait_names
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from tui.widgets.canvas import Canvas, fit, wrap
from tui.widgets.shapes import box, pips

_NARROWEST, _WIDEST, _TALL = 13, 22, 9
_LISTED_WIDTH = 19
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
    most = area.width // _NARROWEST
    rows = -(-len(cards) // max(1, most))
    if area.height // rows < 3:
        _list_cards(area, reader, cards, ink, on_click)
        return
    across = -(-len(cards) // rows)
    width, height = min(_WIDEST, area.width // across), area.height // rows
    gap = int(width > _NARROWEST + 2)
    for n, placed in enumerate(cards):
        place = area.area(n % across * width, n // across * height, width - gap, height)
        _draw_card(place, reader, placed, ink)
        place.on_click(partial(on_click, placed))


def _list_cards(
    area: Canvas,
    reader: DuelReader,
    cards: list[Placed],
    ink: str,
    on_click: Callable[[Placed], None],
) -> None:
    """A line each, for a field too crowded to draw."""
    room = max(1, area.width // _LISTED_WIDTH) * area.height
    shown = cards
    if len(cards) > room:
        active_first = sorted(cards, key=lambda each: each.controller is not reader.active)
        shown = active_first[: max(0, room - 1)]
    if not area.height:
        return
    for n, placed in enumerate([*shown, None][:room]):
        line = area.area(n // area.height * _LISTED_WIDTH, n % area.height, _LISTED_WIDTH - 1, 1)
        if placed:
            mark = ("▶" if reader.is_ready(placed) else " ", "good")
            rank = (strength_name(placed.rank)[0] + " ", ink)
            line.button(0, 0, partial(on_click, placed), mark, _tag(placed), " ", rank, placed.name)
        elif len(shown) < len(cards):
            line.line(0, (f" and {len(cards) - len(shown)} more", "muted"))


def _tag(placed: Placed) -> tuple[str, str]:
    return placed.id, "bold accent"


def _draw_frame(area: Canvas, reader: DuelReader, placed: Placed, ink: str) -> None:
    """Only the foot changes from turn to turn, so that a new turn repaints few rows."""
    state, clash = view.readiness(reader, placed), reader.duel.clash
    state_ink = "bold reverse good" if state.startswith("can") else "muted"
    if len(state) + 4 > area.width:
        state = state.replace("can attack", "ready")
    corners, across, down = "╭╮╰╯", "─", "│"
    if clash and placed.id in clash.attack.attackers + clash.attack.targets:
        state, state_ink, ink = "clash", "bold reverse accent", "accent"
        corners, across, down = "╔╗╚╝", "═", "║"
    strength = f" {strength_name(placed.rank)}{'★' if placed.card.ace else ''} "
    top = [(f" {placed.id}", "bold accent"), (strength, f"bold {ink}")]
    foot = [(f" {state} ", state_ink)] if state else []
    for y, ends, label in ((0, corners[:2], top), (area.height - 1, corners[2:], foot)):
        x = area.area(0, y, area.width - 1, 1).line(0, (ends[0], ink), *label)
        area.put(x, y, across * (area.width - 1 - x) + ends[1], ink)
    for y in range(1, area.height - 1):
        area.put(0, y, down, ink)
        area.put(area.width - 1, y, down, ink)


def _draw_card(area: Canvas, reader: DuelReader, placed: Placed, ink: str) -> None:
    _draw_frame(area, reader, placed, ink)
    inside = area.inset(1 + (area.width > _NARROWEST + 3), 1)
    traits = ([] if placed.is_warrior else ["Item"]) + trait_names(placed)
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
    if len(traits) == (not placed.is_warrior):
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
