"""One character's sheet, with a cursor to read and change any line of it."""

from collections.abc import Sequence
from functools import partial

from rulesets.core.text import counted, percent
from rulesets.perfect_draw.sheet import view
from rulesets.perfect_draw.sheet.character import STATS, XP_BOXES, Character
from rulesets.perfect_draw.sheet.content import Move, rules_of
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.editing import Entry
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, move_of, rolled_moves, signed
from rulesets.perfect_draw.sheet.tracks import reroll_payments
from tui.boards.perfect_draw.faces import draw_face
from tui.boards.perfect_draw.lines import Group, columns_of, lines_for, look_of
from tui.boards.perfect_draw.page import BoardPage
from tui.widgets.canvas import Canvas, Part, fit, width_of, wrap
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu
from tui.widgets.shapes import heading, numerals, pips

STAT_INKS = {"passion": "red", "skill": "blue", "friendship": "good"}
_TALL = 30
_CARD_HEIGHT = 9
_EMPTY = ("b adds baggage", "c picks abilities", "f forges a card")
_MORE = [
    ("Premade card", "card "),
    ("Generic staple", "staple "),
    ("Ability", "ability "),
    ("Gimmick", "gimmick "),
    ("Deck name", "archetype "),
    ("Homebrew ability, staple or keyword", "homebrew "),
    ("Note on the sheet", "jot "),
    ("XP", "xp"),
    ("Another character", "join "),
]


class SheetPage(BoardPage):
    column = row = 0

    @property
    def character(self) -> Character:
        return self.board.table.sheet_for(self.board.actor)

    def own_keys(self) -> Sequence[Key]:
        board = self.board
        keys = [
            Key("space", "Roll", self._choose_move, "Choose a move to roll."),
            *(
                Key(str(n + 1), "Roll", partial(self._roll_number, n), about)
                for n, about in enumerate(_ROLL_KEYS)
            ),
            Key("w", "Reroll", partial(board.run_line, "reroll "), "Reroll a miss."),
            Key("o", "Overcome", self._choose_baggage, "Overcome Your Weakness."),
            Key("a", "Advance", self._advance, "Spend an advance."),
            Key("z", "Recuperate", self._recuperate, "Take a Moment to Recuperate."),
            Key("f", "Forge", board.open_forge, "Make a card, with its EP counted as you go."),
            Key(
                "c", "Create", board.turning("guide"), "Fill in what the sheet lacks, step by step."
            ),
            Key("+", "Add", partial(board.offer, "Add", _MORE), "Add anything else to the sheet."),
            Key("p", "Party", board.turning("party"), "The whole party at a glance."),
            Key("j", "Join", partial(board.run_line, "join "), "Add a character."),
            Key("enter", "Act on line", self._act, "What can be done with the line at the cursor."),
            Key("up", "Up", partial(self._move, 0, -1), "Move over the sheet."),
            Key("down", "Down", partial(self._move, 0, 1), "Move over the sheet."),
            Key("left", "Left", partial(self._move, -1, 0), "Move over the sheet."),
            Key("right", "Right", partial(self._move, 1, 0), "Move over the sheet."),
        ]
        return [key._replace(page="sheet") for key in keys]

    def hinted(self) -> Sequence[str]:
        character = self.character
        urgent = ["w"] * bool(self._missed() and reroll_payments(character))
        urgent += ["c"] * bool(gaps(character)) + ["a"] * bool(character.advances)
        others = ["tab"] * (len(self.board.table.players) > 1)
        return [
            *urgent,
            "space",
            "b",
            "o",
            "f",
            "d",
            "z",
            "enter",
            "+",
            "p",
            "/",
            *others,
            "e",
            "l",
        ]

    def _missed(self) -> Move | None:
        """The move that this character has just missed."""
        last, character = self.board.table.last, self.character
        if last and last.who == character.id and last.tier == "miss":
            words = next(self.board.campaign.story()).line.lower().replace("!", "").split()
            if {"roll", "reroll"} & set(words[:2]):
                return move_of(character, last.move)
        return None

    def next_line(self) -> str:
        character, move = self.character, self._missed()
        if move:
            ways = ["b adds baggage"] * move.miss_is_baggage
            ways += ["w rerolls"] * bool(reroll_payments(character))
            if ways:
                return f"{character.name} missed: {', or '.join(ways)}."
        return view.status(character)

    # Doing

    def _roll(self, move: Move) -> None:
        from tui.boards.perfect_draw.dialogs import RollDialog

        self.board.open_overlay(RollDialog(self.board, self.character, move))

    def _roll_number(self, index: int) -> None:
        for move in rolled_moves(self.character)[index : index + 1]:
            self._roll(move)

    def _choose_move(self) -> None:
        moves = rolled_moves(self.character)
        items = [Item(move.name, partial(self._roll, move), f"+{move.stat}") for move in moves]
        self.board.open_overlay(Menu("Roll", items))

    def _overcome(self, index: int) -> None:
        from tui.boards.perfect_draw.dialogs import OvercomeDialog

        self.board.open_overlay(OvercomeDialog(self.board, self.character, index))

    def _choose_baggage(self) -> None:
        items = [
            Item(each.text, partial(self._overcome, n), "serious" * each.serious)
            for n, each in enumerate(self.character.baggage)
        ]
        if items:
            self.board.open_overlay(Menu("Overcome Your Weakness", items))
        else:
            self.board.tell(f"{self.character.name} has no baggage to overcome.")

    def _advance(self) -> None:
        from tui.boards.perfect_draw.dialogs import advancement_lines

        title = f"{counted(self.character.advances, 'advance')} to spend"
        self.board.offer(title, advancement_lines(self.character))

    def _recuperate(self) -> None:
        run = self.board.run_line
        items = [
            Item("Add baggage", partial(run, "recuperate baggage ")),
            Item("Forge a card", partial(self.board.open_forge, "rest")),
            Item("Take a premade card", partial(run, "recuperate card ")),
            Item("Remove a card", partial(run, "recuperate remove ")),
            Item("Swap a generic staple", partial(run, "recuperate staple ")),
        ]
        if self.character.has("normal-everyday-life"):
            items.append(Item("Clear your life's marks", partial(run, "recuperate unmark")))
        self.board.open_overlay(Menu("Take a Moment to Recuperate", items))

    def _chosen(self, columns: list[list[Group]]) -> Entry | None:
        listed = [entry for group in columns[self.column] for entry in group.entries]
        self.row = max(0, min(self.row, len(listed) - 1))
        return listed[self.row] if listed else None

    def _move(self, across: int, down: int) -> None:
        self.column, self.row = (self.column + across) % len(_EMPTY), self.row + down

    def _click(self, column: int, row: int) -> None:
        if (column, row) == (self.column, self.row):
            self._act()
        self.column, self.row = column, row

    def _act(self) -> None:
        board, character = self.board, self.character
        entry = self._chosen(columns_of(character))
        if entry is None:
            board.press(_EMPTY[self.column][0])
            return
        items = []
        if entry.noun == "baggage":
            items.append(Item("Overcome it", partial(self._overcome, entry.index)))
        elif entry.noun == "card":
            items.append(Item("Rework in the forge", partial(board.open_forge, "deck", entry.item)))
        elif entry.noun == "ability" and (move := rules_of(entry.item).roll):
            items.append(Item("Roll", partial(self._roll, move)))
        seen = board.campaign.version
        for label, line in lines_for(entry, character):
            items.append(Item(label, partial(board.run_line, line, seen)))
        board.open_overlay(Menu(fit(entry.name, 50), items))

    # Drawing

    def draw(self, area: Canvas) -> None:
        character, is_tall = self.character, area.height >= _TALL
        area = area.area(1, is_tall, area.width - 2)
        self._draw_name(area, character)
        self._draw_stats(area.area(0, 1 + is_tall), character, is_tall)
        columns = columns_of(character)
        chosen = self._chosen(columns)
        top, foot = (6, 5) if is_tall else (3, 4)
        body = area.area(0, top, None, area.height - top - foot)
        third = (body.width - 4) // 3
        widths = (third - 9, third - 2) if is_tall else (third, third + 2)
        x = 0
        for n, (groups, width) in enumerate(zip(columns, (*widths, None), strict=True)):
            is_grid = is_tall and width is None and bool(character.all_cards)
            draw = self._draw_cards if is_grid else self._draw_column
            draw(body.area(x, 0, width), n, groups, is_tall)
            x += (width or 0) + 2
        self._draw_detail(area.area(0, area.height - foot), character, chosen)

    def _draw_name(self, area: Canvas, character: Character) -> None:
        correct = partial(self._correct, character)
        state: list[Part] = [("XP ", "muted"), *pips(character.xp, XP_BOXES, "good")]
        if character.advances:
            state.insert(0, (f"{counted(character.advances, 'advance')}  ", "bold accent"))
        if character.forward:
            state.insert(0, (f"{view.boons(character)[0]}  ", "bold good"))
        right = max(0, area.width - width_of(*state))
        area.button(right, 0, correct("xp"), *state)
        name = (fit(character.name, max(8, right // 2)), "bold violet")
        left = area.area(0, 0, right - 2)
        left.button(0, 0, self.board.next_actor, name, "  ", view.identity(character))

    def _correct(self, character: Character, name: str) -> partial[None]:
        return partial(self.board.run_line, f"set {character.id}.{name} ")

    def _draw_stats(self, area: Canvas, character: Character, is_tall: bool) -> None:
        moves = list(enumerate(rolled_moves(character)[:6], 1))
        for column, stat in zip(area.columns(3, 2), STATS, strict=True):
            ink, value = f"bold {STAT_INKS[stat]}", character.stat(stat)
            is_large = is_tall and abs(value) < 10
            if is_large:
                x = numerals(column, 0, 0, f"{value:+}", ink) + 1
                column.area(0, 0, x, 3).on_click(self._correct(character, stat))
                column = column.area(x)
            title = stat.capitalize() + f" {signed(value)}" * (not is_large)
            column.button(0, 0, self._correct(character, stat), (title, ink))
            x, y = 0, 1
            for number, move in (each for each in moves if each[1].stat == stat):
                label = (f" {move.id.capitalize()}", "muted")
                x = column.button(
                    x, y, partial(self._roll, move), (str(number), "bold accent"), label
                )
                x, y = (0, y + 1) if is_large else (x + 2, y)

    def _draw_column(self, area: Canvas, column: int, groups: list[Group], is_tall: bool) -> None:
        character, rules = self.character, self.board.table.rules
        rows: list[tuple[int | None, list[Part]]] = []
        number = 0
        for group in groups:
            rows += [(None, [])] * (is_tall and bool(rows))
            rows.append((None, [_title(group)]))
            for entry in group.entries:
                mark, badge, detail = look_of(entry, character, rules)
                is_chosen = (column, number) == (self.column, self.row)
                ink = "bold " * (is_tall and column > 0) + "reverse" * is_chosen
                room = max(2, area.width - 2 - width_of(badge) - bool(badge))
                first, *rest = wrap(entry.name, room)[:4] if is_tall else [fit(entry.name, room)]
                gap = " " * (area.width - 2 - width_of(first, badge))
                sign = (f"{mark} ", {"!": "bold bad", "★": "accent"}.get(mark, "muted"))
                rows.append((number, [sign, (first, ink), gap, (badge, "blue")]))
                rows += [(number, ["  ", (line, ink)]) for line in rest]
                if is_tall and column:
                    lines = wrap(detail, area.width - 2)
                    shown = [
                        *lines[:3],
                        *(fit(" ".join(lines[3:5]), area.width - 2),) * (len(lines) > 3),
                    ]
                    rows += [(number, ["  ", (line, "muted")]) for line in shown]
                number += 1
        if not groups[0].entries:
            rows.insert(1, (None, ["  ", (_EMPTY[column], "faint")]))
        self._draw_rows(area, column, rows)

    def _draw_rows(
        self, area: Canvas, column: int, rows: list[tuple[int | None, list[Part]]]
    ) -> None:
        """The first row stays, and the rest scroll under it."""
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
        _draw_scrolling(area, top > 0, top + room < len(rows))

    def _draw_cards(self, area: Canvas, column: int, groups: list[Group], is_tall: bool) -> None:
        heading(area, 0, " · ".join(map(_title, groups)))
        cards = [(n, entry) for n, group in enumerate(groups) for entry in group.entries]
        across, down = max(1, area.width // 22), (area.height - 1) // _CARD_HEIGHT
        row = self.row // across if self.column == column else 0
        first = max(0, row - down + 1) * across
        places = area.area(0, 1).columns(across)
        for place, (pile, entry) in enumerate(cards[first : first + across * down]):
            tile = places[place % across].area(
                0, place // across * _CARD_HEIGHT, None, _CARD_HEIGHT
            )
            is_chosen = (column, first + place) == (self.column, self.row)
            draw_face(tile, view.card_face(entry.item, self.board.table.rules), is_chosen)
            if pile:
                tile.line(_CARD_HEIGHT - 1, (f" {groups[pile].title} ", "muted"), x=2)
            tile.on_click(partial(self._click, column, first + place))
        _draw_scrolling(area, first > 0, first + across * down < len(cards))

    def _draw_detail(self, area: Canvas, character: Character, entry: Entry | None) -> None:
        gimmick = f"Gimmick: {character.gimmick}" if character.gimmick else "No gimmick yet"
        heading(area, 0, fit(gimmick, area.width - 3))
        area.area(0, 0, None, 1).on_click(partial(self.board.run_line, "gimmick "))
        if entry:
            detail = look_of(entry, character, self.board.table.rules).detail
            text = f"{entry.name}: {detail}" if detail else entry.name
            area.paragraph(1, " ".join(text[:2000].split()))
            area.area(0, 1).on_click(partial(self.board.tell, text))

    def draw_aside(self, area: Canvas) -> int:
        character = self.character
        y = heading(area, 0, "Odds, before baggage")
        names = area.width - 19
        area.line(y, ("".join(f"{label:>5}" for label in TIERS.values()), "muted"), x=names + 4)
        for number, move in enumerate(rolled_moves(character)[:9], 1):
            attempt, y = Attempt(character, move), y + 1
            row = area.area(0, y, None, 1)
            row.line(0, (f"{number} ", "bold accent"), fit(move.name, names - 2))
            bonus = signed(sum(each.value for each in attempt.modifiers))
            odds = "".join(f"{percent(chance):>5}" for chance in attempt.odds.values())
            row.line(0, (f"{bonus:>3}", "bold"), odds, x=names + 1)
            row.on_click(partial(self._roll, move))
        return y + 2


_ROLL_KEYS = [
    "Enter a Dangerous Situation.",
    "Reveal a New Possibility.",
    "Brandish Your Skills.",
    "Investigate Your Surroundings.",
    "Convey Your Ideals.",
    "Understand Someone's True Feelings.",
    "Roll the first ability that has a roll of its own.",
    "Roll the second such ability.",
    "Roll the third.",
]


def _title(group: Group) -> str:
    return f"{group.title} {len(group.entries)}" if len(group.entries) > 4 else group.title


def _draw_scrolling(area: Canvas, has_above: bool, has_below: bool) -> None:
    if arrows := "↑" * has_above + "↓" * has_below:
        area.line(0, (f" {arrows}", "bold accent"), align="right")
