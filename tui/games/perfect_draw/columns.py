"""The lower part of a sheet: three scrolling lists, and the entry at the cursor in full."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.sheet.entries import Entry, entries
from rulesets.perfect_draw.sheet.rolls import rolled_moves
from rulesets.perfect_draw.state.character import Character, brief
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of, wrap
from tui.widgets.shapes import heading

WHEN_EMPTY = ("b adds baggage", "c picks abilities", "f forges a card")
"""What each column says when it is empty. Each begins with the key that adds to it."""
_CARD_HEIGHT = 9
_BREAK = " ¶ "
_TITLES = (
    {
        "baggage": "Baggage",
        "threat": "Facing, at +1",
        "terrible thing": "Terrible things",
        "item": "Inventory",
        "section": "Story",
        "note": "Notes",
    },
    {"ability": "Abilities", "staple": "Staples", "keyword": "Keywords"},
)


class Group(NamedTuple):
    title: str
    entries: list[Entry]


def columns_of(character: Character) -> list[list[Group]]:
    found = list(entries(character))
    piles = [
        (character.deck_name or "Deck", character.cards),
        ("Sideboard", character.sideboard),
        ("Other persona", character.persona_cards),
    ]
    columns = [
        [Group(title, [e for e in found if e.noun == noun]) for noun, title in titles.items()]
        for titles in _TITLES
    ]
    columns.append([Group(title, [e for e in found if e.holder is pile]) for title, pile in piles])
    return [[group for n, group in enumerate(each) if group.entries or not n] for each in columns]


class Columns:
    def __init__(self, board: BaseBoard, act: Handler, edit: Handler) -> None:
        self.board, self._act, self._edit = board, act, edit
        self.column = self.row = 0

    @property
    def character(self) -> Character:
        return self.board.table.sheet_for(self.board.actor)

    def chosen(self, columns: list[list[Group]]) -> Entry | None:
        listed = [entry for group in columns[self.column] for entry in group.entries]
        self.row = max(0, min(self.row, len(listed) - 1))
        return listed[self.row] if listed else None

    def move(self, across: int, down: int) -> None:
        self.column, self.row = (self.column + across) % len(WHEN_EMPTY), self.row + down

    def _click(self, column: int, row: int) -> None:
        if (column, row) == (self.column, self.row):
            self._act()
        self.column, self.row = column, row

    def draw(self, area: Canvas, is_tall: bool) -> None:
        character = self.character
        columns = columns_of(character)
        chosen = self.chosen(columns)
        foot = 4 + is_tall
        body = area.area(0, 0, None, area.height - foot)
        third = (body.width - 4) // 3
        widths = (third - 9, third - 2) if is_tall else (third, third + 2)
        x = 0
        for n, (groups, width) in enumerate(zip(columns, (*widths, None), strict=True)):
            is_grid = is_tall and width is None and bool(character.all_cards)
            draw = self._draw_cards if is_grid else self._draw_column
            draw(body.area(x, 0, width), n, groups, is_tall)
            x += (width or 0) + 2
        self._draw_detail(area.area(0, area.height - foot), character, chosen)

    def _draw_column(self, area: Canvas, column: int, groups: list[Group], is_tall: bool) -> None:
        character, table = self.character, self.board.table
        rows: list[tuple[int | None, list[Part]]] = []
        number = 0
        for group in groups:
            if is_tall and rows:
                rows.append((None, []))
            rows.append((None, [_title(group)]))
            for entry in group.entries:
                mark, badge = _mark(entry, character), _badge(entry)
                is_chosen = (column, number) == (self.column, self.row)
                ink = ("bold " if is_tall and column > 0 else "") + ("reverse" if is_chosen else "")
                room = max(2, area.width - 2 - width_of(badge) - bool(badge))
                name = brief(entry.name)
                first, *rest = wrap(name, room)[:4] if is_tall else [fit(name, room)]
                gap = " " * (area.width - 2 - width_of(first, badge))
                sign = (f"{mark} ", {"!": "bold bad", "·": "muted"}.get(mark, "accent"))
                rows.append((number, [sign, (first, ink), gap, (badge, "blue")]))
                rows += [(number, ["  ", (line, ink)]) for line in rest]
                if is_tall and (column or entry.noun == "section"):
                    lines = wrap(view.entry_detail(entry, character, table), area.width - 2)
                    shown = at_most(lines[:5], 4, area.width - 2)
                    rows += [(number, ["  ", (line, "muted")]) for line in shown]
                number += 1
        if not groups[0].entries:
            rows.insert(1, (None, ["  ", (WHEN_EMPTY[column], "faint")]))
        self._draw_rows(area, column, rows)

    def _draw_rows(
        self, area: Canvas, column: int, rows: list[tuple[int | None, list[Part]]]
    ) -> None:
        """Draw a column. Its first row stays in place, and the rest scroll under it."""
        heading(area, 0, str(rows[0][1][0]))
        rows, room = rows[1:], area.height - 1
        at = [y for y, row in enumerate(rows) if (column, row[0]) == (self.column, self.row)]
        top = max(0, min(at[-1] + 2 - room, len(rows) - room)) if at else 0
        for y, (number, parts) in enumerate(rows[top : top + room], 1):
            if number is not None:
                area.line(y, *parts)
                area.area(0, y, None, 1).on_click(partial(self._click, column, number))
            elif len(parts) == 1:
                heading(area, y, str(parts[0]))
            else:
                area.line(y, *parts)
        draw_scrolling(area, top > 0, top + room < len(rows))

    def _draw_cards(self, area: Canvas, column: int, groups: list[Group], is_tall: bool) -> None:
        heading(area, 0, " · ".join(map(_title, groups)))
        cards = [(n, entry) for n, group in enumerate(groups) for entry in group.entries]
        across, down = max(1, area.width // 22), (area.height - 1) // _CARD_HEIGHT
        row = self.row // across if self.column == column else 0
        first = max(0, row - down + 1) * across
        places, table = area.area(0, 1).columns(across), self.board.table
        glossary = table.glossary(self.character.id)
        for place, (pile, entry) in enumerate(cards[first : first + across * down]):
            tile = places[place % across].area(
                0, place // across * _CARD_HEIGHT, None, _CARD_HEIGHT
            )
            is_chosen = (column, first + place) == (self.column, self.row)
            draw_card(tile, view.card_face(entry.item, table.rules, glossary), is_chosen)
            if pile:
                tile.line(_CARD_HEIGHT - 1, (f" {groups[pile].title} ", "muted"), x=2)
            tile.on_click(partial(self._click, column, first + place))
        draw_scrolling(area, first > 0, first + across * down < len(cards))

    def _draw_detail(self, area: Canvas, character: Character, entry: Entry | None) -> None:
        if entry is None:
            heading(area, 0, "Nothing here yet")
            return
        detail = view.entry_detail(entry, character, self.board.table)
        if entry.noun in ("card", "staple"):
            glossary = self.board.table.glossary(character.id)
            detail = " ".join([detail, *view.reminders(detail, glossary)])
        is_short = "\n" not in entry.name and width_of(entry.name) < area.width - 4
        heading(area, 0, entry.name if is_short else entry.noun.capitalize())
        text = f"{entry.name}: {detail}".removesuffix(": ")
        shown = (detail if is_short else text)[:2000]
        has_room = len(wrap(shown, area.width)) < area.height
        area.paragraph(1, shown if has_room else _BREAK.join(filter(None, shown.split("\n"))))
        area.on_click(
            self._edit
            if entry.is_prose or entry.noun == "section"
            else partial(self.board.tell, text)
        )


def _mark(entry: Entry, character: Character) -> str:
    """The sign before an entry's name. For an ability that is rolled, it is the roll's key."""
    item = entry.item
    if entry.noun == "ability":
        keys = {move.name: str(n) for n, move in enumerate(rolled_moves(character)[:9], 1)}
        return keys.get(entry.name, "·")
    if entry.noun in ("card", "staple") and item.ace:
        return "★"
    if entry.noun == "card" and item.type == "item":
        return "◆"
    return "!" if entry.noun == "baggage" and item.serious else "·"


def _badge(entry: Entry) -> str:
    """The note after an entry's name, such as a card's strength."""
    item = entry.item
    if entry.noun == "card":
        return "cost?" if item.unbalanced else (item.strength or "invoc.").capitalize()
    if entry.noun != "ability":
        return ""
    track = rules_of(item).track
    if track and track.most and track.most >= item.marks:
        return str("■" * item.marks + "□" * (track.most - item.marks))
    marked = sum(choice.marked for choice in item.choices)
    return f"{marked} marked" if marked else view.ability_state(item)


def _title(group: Group) -> str:
    return f"{group.title} {len(group.entries)}" if len(group.entries) > 4 else group.title


def at_most(lines: Sequence[str], most: int, width: int) -> list[str]:
    """The first lines of a wrapped text, ending in an ellipsis if there are more."""
    return [*lines[: most - 1], fit(" ".join(lines[most - 1 :]), width)][: len(lines)]


def draw_scrolling(area: Canvas, has_above: bool, has_below: bool) -> None:
    if arrows := "↑" * has_above + "↓" * has_below:
        area.line(0, (f" {arrows}", "bold accent"), align="right")
