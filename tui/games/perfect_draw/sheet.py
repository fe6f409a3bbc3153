"""One character's sheet, with a cursor to read and change any line of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.text import counted, percent, signed
from rulesets.perfect_draw.sheet import menus, view
from rulesets.perfect_draw.sheet.baggage import baggage
from rulesets.perfect_draw.sheet.content import MoveRules
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.deck import gimmick
from rulesets.perfect_draw.sheet.drafts import new_card, rework
from rulesets.perfect_draw.sheet.entry_moves import reordering, rewording
from rulesets.perfect_draw.sheet.listed_moves import after_miss
from rulesets.perfect_draw.sheet.moves import reroll
from rulesets.perfect_draw.sheet.rolls import TIERS, Attempt, bonus_of, general_moves, rolled_moves
from rulesets.perfect_draw.state.character import STATS, XP_BOXES, Character
from tui.dialogs.menu import Item, Menu
from tui.games.perfect_draw.columns import WHEN_EMPTY, Columns, columns_of
from tui.games.perfect_draw.page import TALL, BaseBoard, PerfectDrawPage
from tui.screens.game.keys import join_key
from tui.widgets.canvas import Canvas, Handler, Part, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.shapes import heading, numerals, pips

_Menu = Callable[[Character], Iterable[ListedMove]]
_STAT_INKS = {"passion": "red", "skill": "blue", "friendship": "good"}
_FITS_BELOW = 200  # characters
_AFTER_MISS: dict[object, tuple[str, str]] = {
    baggage: ("b", "adds baggage"),
    reroll: ("w", "rerolls"),
}
_OWN_ROLLS = [
    "Roll the first ability that has a roll of its own.",
    "Roll the second such ability.",
    "Roll the third.",
]


class SheetPage(PerfectDrawPage):
    def __init__(self, board: BaseBoard, name: str) -> None:
        super().__init__(board, name)
        self.columns = Columns(board, self._act, self._edit)

    def own_keys(self) -> Sequence[Key]:
        def offer(title: str, menu: _Menu) -> Handler:
            return partial(self._offer, title, menu)

        board = self.board
        rolls = [*(f"{each.name}." for each in general_moves()), *_OWN_ROLLS]
        rest = "Take a Moment to Recuperate"
        forge = (
            "Make a card, with its EP counted as you go. In the forge Enter ends the typing, "
            "a field's letter changes it, f finishes and Esc keeps the card for later."
        )
        create = "Fill in what the sheet lacks, step by step."
        return [
            Key("space", "Roll", offer("Roll", menus.rolls), "Choose a move to roll."),
            *(
                Key(str(n + 1), "Roll", partial(self._roll_number, n), about)
                for n, about in enumerate(rolls)
            ),
            Key("w", "Reroll", partial(board.run, Move(reroll).asking()), "Reroll a miss."),
            Key("o", "Overcome", self._choose_baggage, "Overcome Your Weakness."),
            Key("a", "Advance", self._advance, "Spend an advance."),
            Key("z", "Recuperate", offer(rest, menus.rests), f"{rest}."),
            Key("f", "Forge", partial(board.run, new_card()), forge),
            Key("c", "Create", partial(board.turn_to, "guide"), create),
            Key("+", "Add", offer("Add", menus.additions), "Add anything else to the sheet."),
            Key("p", "Party", partial(board.turn_to, "party"), "The whole party at a glance."),
            join_key(board),
            Key("enter", "Options", self._act, "What can be done with the line at the cursor."),
            Key("E", "Edit", self._edit, "Edit the words of the line at the cursor."),
            Key("P", "Print", self._print, "Print this sheet and its cards, from the browser."),
            Key("<", "Move up", partial(self._reorder, "up"), "Move that line up its list."),
            Key(">", "Move down", partial(self._reorder, "down"), "Move it down."),
            Key("up", "Up", partial(self.columns.move, 0, -1), "Move over the sheet."),
            Key("down", "Down", partial(self.columns.move, 0, 1), "Move over the sheet."),
            Key("left", "Left", partial(self.columns.move, -1, 0), "Move over the sheet."),
            Key("right", "Right", partial(self.columns.move, 1, 0), "Move over the sheet."),
        ]

    def extra_hints(self) -> Sequence[str]:
        character = self.character
        urgent = list(self._keys_after_miss())
        urgent += (["c"] if gaps(character) else []) + (["a"] if character.advances else [])
        others = ["tab"] if len(self.board.table.players) > 1 else []
        return [*urgent, "space", *others, *"bofd", "enter", *"p/+zEJP"]

    def _print(self) -> None:
        self.board.ask_to_print(self.character.id)

    def _keys_after_miss(self) -> dict[str, str]:
        moves = after_miss(self.board.table, self.character)
        return dict(_AFTER_MISS[each.move.action.function] for each in moves)

    def next_line(self) -> str:
        if keys := self._keys_after_miss():
            offers = ", or ".join(f"{key} {does}" for key, does in keys.items())
            return f"{self.character.name} missed: {offers}."
        return view.status(self.character)

    # Doing

    def _offer(self, title: str, menu: _Menu) -> None:
        if items := self.board.items_for(menu(self.character)):
            self.board.show(Menu(title, items))

    def _roll(self, move: MoveRules) -> None:
        self.board.run(menus.rolling(move))

    def _roll_number(self, index: int) -> None:
        for move in rolled_moves(self.character)[index : index + 1]:
            self._roll(move)

    def _choose_baggage(self) -> None:
        self._offer("Overcome Your Weakness", menus.overcomings)
        if not self.character.baggage:
            self.board.tell(f"{self.character.name} has no baggage to overcome.")

    def _advance(self) -> None:
        self._offer(f"{counted(self.character.advances, 'advance')} to spend", menus.advancements)

    def _edit(self) -> None:
        if entry := self.columns.chosen(columns_of(self.character)):
            move = rework(entry.item) if entry.noun == "card" else rewording(entry)
            self.board.open_form(move.by(self.character))

    def _reorder(self, place: str) -> None:
        """Move the entry at the cursor, and the cursor with it."""
        if entry := self.columns.chosen(columns_of(self.character)):
            self.board.record(reordering(entry, place), self.board.session.version)
            self.columns.move(0, -1 if place == "up" else 1)

    def _act(self) -> None:
        board, character = self.board, self.character
        entry = self.columns.chosen(columns_of(character))
        if entry is None:
            board.press(WHEN_EMPTY[self.columns.column][0])
            return
        moves = board.session.moves_on(view.thing_id(character, entry.id))
        items = board.items_for(moves)
        detail = view.entry_detail(entry, character, board.table)
        read = Item("Read it in full", partial(board.tell, f"{entry.name}\n{detail}"), key="r")
        if all(each.is_rare for each in moves):  # so that a second Enter never drops anything
            items.insert(0, read._replace(key=""))
        elif len(entry.name + detail) > _FITS_BELOW:
            items.append(read)
        board.show(Menu(fit(entry.name, 50), items))

    # Drawing

    def draw(self, area: Canvas) -> None:
        character, is_tall = self.character, area.height >= TALL
        area = area.area(1, is_tall, area.width - 2)
        self._draw_name(area, character)
        self._draw_stats(area.area(0, 1 + is_tall), character, is_tall)
        self.columns.draw(area.area(0, 6 if is_tall else 3), is_tall)

    def _draw_name(self, area: Canvas, character: Character) -> None:
        state: list[Part] = [("XP ", "muted"), *pips(character.xp, XP_BOXES, "good")]
        if character.advances:
            state.insert(0, (f"{counted(character.advances, 'advance')}  ", "bold accent"))
        if character.forward:
            state.insert(0, (f"{view.bonuses(character)[0]}  ", "bold good"))
        right = max(0, area.width - width_of(*state))
        area.button(right, 0, self._correct(character, "xp"), *state)
        name = (fit(character.name, max(8, right // 2)), "bold violet")
        left = area.area(0, 0, right - 2)
        x = left.button(0, 0, self.board.next_actor, name, "  ", view.identity(character))
        if character.gimmick and left.width - x > 10:
            words = (f" · {character.gimmick[:200]}", "muted")
            left.button(x, 0, partial(self.board.run, Move(gimmick)), words)

    def _correct(self, character: Character, name: str) -> Handler:
        return self.board.correct(f"{character.id}.{name}")

    def _draw_stats(self, area: Canvas, character: Character, is_tall: bool) -> None:
        moves = list(enumerate(rolled_moves(character)[:6], 1))
        for column, stat in zip(area.columns(3, 2), STATS, strict=True):
            ink, value = f"bold {_STAT_INKS[stat]}", character.stat(stat)
            is_large = is_tall and abs(value) < 10
            if is_large:
                x = numerals(column, 0, 0, f"{value:+}", ink) + 1
                column.area(0, 0, x, 3).on_click(self._correct(character, stat))
                column = column.area(x)
            title = stat.capitalize() + ("" if is_large else f" {signed(value)}")
            column.button(0, 0, self._correct(character, stat), (title, ink))
            x, y = 0, 1
            for number, move in (each for each in moves if each[1].stat == stat):
                label = (f" {move.id.capitalize()}", "muted")
                x = column.button(
                    x, y, partial(self._roll, move), (str(number), "bold accent"), label
                )
                x, y = (0, y + 1) if is_large else (x + 2, y)

    def draw_aside(self, area: Canvas) -> int:
        character = self.character
        y = heading(area, 0, "Odds, before baggage")
        names = area.width - 19
        area.line(y, ("".join(f"{label:>5}" for label in TIERS.values()), "muted"), x=names + 4)
        for number, move in enumerate(rolled_moves(character)[:9], 1):
            attempt, y = Attempt(character, move), y + 1
            row = area.area(0, y, None, 1)
            row.line(0, (f"{number} ", "bold accent"), fit(move.name, names - 2))
            bonus = signed(bonus_of(attempt.modifiers))
            odds = "".join(f"{percent(chance):>5}" for chance in attempt.odds.values())
            row.line(0, (f"{bonus:>3}", "bold"), odds, x=names + 1)
            row.on_click(partial(self._roll, move))
        return y + 2


PAGE = SheetPage
