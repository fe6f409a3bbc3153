"""The keys of Toss-of-War. Cards, stacks and directions are entered without a dialog."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import JOKER, rank_of
from rulesets.toss_of_war import actions, moves
from rulesets.toss_of_war.field import towards
from rulesets.toss_of_war.rounds import can_touch, tossed, up_next
from rulesets.toss_of_war.setup import checklist
from rulesets.toss_of_war.state import COLUMNS, ROWS, Table
from saves.library import Library
from saves.session import AnySession
from tui.games.toss_of_war.looks import ARROWS
from tui.screens.game.screen import Board
from tui.widgets.canvas import Handler
from tui.widgets.keys import Key

_STRAIGHT = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
_DIAGONAL = {"7": (-1, 1), "9": (1, 1), "1": (-1, -1), "3": (1, -1)}  # as on a keypad
# 1 is not a card and is ignored, so typing 10 in full works too.
_NUMBERS = {str(n % 10): n for n in range(2, 11)}
_ANY_NUMBER = "2–9"
_FIRST_CURSOR = "b2"


@dataclass
class Entry:
    """What has been entered so far. Any change to the table clears it."""

    card: str = ""
    column: str = ""
    cursor: str = ""
    is_placed: bool = False
    """The stack under the cursor is chosen, and only the card is lacking."""
    touching: bool = False
    last_key: str = ""
    reading: str = ""
    """The stack whose face-up number the next digit gives."""
    then_step: bool = False
    shows_path: bool = False


def _way_keys(
    ways: Mapping[str, tuple[int, int]], act: Callable[[int, int], None], about: str
) -> list[Key]:
    return [
        Key(key, ARROWS[way] if key.isdecimal() else key.capitalize(), partial(act, *way), about)
        for key, way in ways.items()
    ]


class Controls(Board[Table]):
    def __init__(self, library: Library, session: AnySession) -> None:
        super().__init__(library, session)
        self.entry, self.next = Entry(), up_next(self.table)
        self.setup_step = 0 if self.table.is_unplayed else None

    def table_changed(self) -> None:
        is_rematch = self.next.what == "rematch" and self.table.is_unplayed
        self.entry, self.next = Entry(), up_next(self.table)
        if is_rematch or not self.table.is_unplayed:
            self.setup_step = 0 if is_rematch else None

    @property
    def page(self) -> str:
        if self.setup_step is not None:
            return "setup"
        return "value" if self.entry.reading else self.next.what

    @property
    def reading(self) -> str:
        return self.entry.reading or self.next.stack

    @property
    def can_touch(self) -> bool:
        return self.page == "toss" and can_touch(self.table)

    def own_keys(self) -> Sequence[Key]:
        def ask(action: Callable[..., None]) -> Handler:
            return partial(self.run, Move(action))

        def on(page: str, *keys: Key) -> list[Key]:
            return [key._replace(page=page) for key in keys]

        ten = Key("0", "Ten", partial(self._number, 10), "The card is the 10.")
        cancel = Key("escape", "Cancel", self._cancel, "Clear what is half entered.")
        cursor = _way_keys(_STRAIGHT, self._move_cursor, "For a toss: move the cursor.")
        steps = _way_keys(_STRAIGHT, self._step_towards, "In a move: step that way.")
        diagonals = _way_keys(
            _DIAGONAL, self._step_towards, "Under diagonal: step that way, as on a keypad."
        )
        about = "A stack's column; then its row."
        columns = [Key(c, f"Column {c}", partial(self._column, c), about) for c in COLUMNS]
        return [
            *on(
                "setup",
                Key("enter", "Next", partial(self._turn_setup, 1), "The next step of the set-up."),
                Key("down", "Next", partial(self._turn_setup, 1), "The next step of the set-up."),
                Key("up", "Back", partial(self._turn_setup, -1), "The step before."),
                Key("escape", "Skip to the game", partial(self.go_to_setup, None)),
            ),
            *on(
                "toss",
                Key(
                    _ANY_NUMBER, "Card", ask(actions.toss), "The card tossed. Then give its stack."
                ),
                ten,
                Key("j", "Joker", partial(self._choose_card, JOKER), "The card is the Joker."),
                *columns,
                *cursor,
                Key("enter", "Here", self._place_at_cursor, "The stack under the cursor."),
                Key("m", "Miss", self._miss, "A lost toss. If its card showed, give that first."),
                cancel,
            ),
            *on(
                "move",
                *steps,
                *diagonals,
                *columns,
                Key("p", "Best path", self._show_path, "Mark the path that flips most stacks."),
                Key("f", "Follow it", self._follow_path, "Take the path that is marked."),
                cancel,
            ),
            *on(
                "retrieve",
                Key(
                    _ANY_NUMBER,
                    "Play this card",
                    ask(actions.retrieve),
                    "The card that the Joker retrieves, played in its place.",
                ),
                ten,
            ),
            *on(
                "value",
                Key(_ANY_NUMBER, "Its number", self._ask_value, "The number that is face up."),
                ten,
                cancel,
            ),
            Key("t", "Touching", self._touch, "Before the second toss: the two cards touch."),
            Key("v", "Value", self._read_next, "Give the numbers of face-up stacks marked ?."),
            Key("S", "Set-up", partial(self.go_to_setup, 0), "The set-up, step by step."),
        ]

    def extra_hints(self) -> Sequence[str]:
        entry, unread = self.entry, ["v"] if self.table.unread else []
        if self.page == "setup":
            return ["enter", "up", "a", "escape"]
        if self.page == "value":
            return [_ANY_NUMBER, "0", *(["escape"] if entry.reading else [])]
        if not self.seat.acts_for(self.next.side.id):
            return [*unread, "S"]
        match self.page:
            case "toss":
                touch = ["t"] if self.can_touch else []
                if entry.card or entry.cursor:
                    here = ["enter"] if entry.cursor else []
                    return [_ANY_NUMBER, "0", "j", *here, *touch, "m", "escape"]
                return [_ANY_NUMBER, "0", "j", *touch, "m", *unread, "S"]
            case "move":
                diagonals = [*_DIAGONAL] if self.table.rules.diagonal else []
                return [*_STRAIGHT, *diagonals, "f" if entry.shows_path else "p", *unread, "S"]
            case "retrieve":
                return [_ANY_NUMBER, "0", "x", *unread, "S"]
        return []

    def cards_to_choose_from(self) -> list[str]:
        """The cards that the listed move allows, on a page that asks for a card."""
        if self.page == "value":
            return moves.asking_number(self.table, self.reading).limits["number"]
        listed = (each.move for each in self.listed_moves())
        return next((move.limits["card"] for move in listed if "card" in move.limits), [])

    def press(self, key: str) -> None:
        column, self.entry.column = self.entry.column, ""
        last_key, self.entry.last_key = self.entry.last_key, key
        if (last_key, key) == ("t", "o"):
            # That t began the word toss, so the rest belongs on the typed line.
            self.entry.touching ^= self.can_touch
            self.begin(last_key + key, is_quick=False)
        elif column and key in tuple(ROWS):
            self.pick_stack(column + key)
        elif column and key.isdecimal():
            self.tell(f"There is no stack {column}{key}. Rows run from 1 to 4.", "bold bad")
        elif key in _NUMBERS and self.page in ("toss", "retrieve", "value"):
            self._number(_NUMBERS[key])
        else:
            super().press(key)

    def turn_wheel(self, key: str) -> None:
        # Touching a trackpad by accident must not move a card, or the cursor that places one.
        if self.page == "setup":
            self.press(key)

    def _cancel(self) -> None:
        self.entry = Entry()

    def _column(self, column: str) -> None:
        self.entry.column = column

    def _number(self, number: int) -> None:
        if self.page == "value":
            self._give_value(number)
        elif self.page == "retrieve":
            self.do(Move(actions.retrieve, card=self.next.side.card(number)))
        else:
            self._choose_card(self.next.side.card(number))

    def pick_card(self, card: str) -> None:
        if card == JOKER:
            self._choose_card(card)
        else:
            self._number(rank_of(card))

    def pick_stack(self, stack: str) -> None:
        """Act on a stack that was typed or clicked."""
        self.entry.column = ""
        if self.page == "move":
            self._step(stack)
        elif self.page == "toss":
            self.entry.cursor, self.entry.is_placed = stack, True
            self._toss_if_whole()
        elif self.table.stack(stack).is_unread:
            self.entry = Entry(reading=stack)
        else:
            self.menu_for(stack, stack)()

    # Set-up

    def go_to_setup(self, step: int | None) -> None:
        self.setup_step, self.entry = step, Entry()

    def _turn_setup(self, by: int) -> None:
        step = max(0, (self.setup_step or 0) + by)
        self.go_to_setup(step if step < len(checklist(self.table)) else None)

    # Tossing

    def _choose_card(self, card: str) -> None:
        self.entry.card = card
        self._toss_if_whole()

    def _move_cursor(self, across: int, up: int) -> None:
        cursor = self.entry.cursor
        self.entry.cursor = (towards(cursor, across, up) or cursor) if cursor else _FIRST_CURSOR
        self.entry.is_placed = False

    def _place_at_cursor(self) -> None:
        if self.entry.cursor:
            self.pick_stack(self.entry.cursor)

    def _touch(self) -> None:
        if self.can_touch:
            self.entry.touching = not self.entry.touching
        else:
            self.tell(
                "Press t before the second toss. If that is recorded, u takes it back.", "bold bad"
            )

    def _miss(self) -> None:
        self.do(Move(actions.miss, card=self.entry.card or None))

    def _toss_if_whole(self) -> None:
        entry = self.entry
        if entry.card and entry.is_placed:
            self.entry = Entry(touching=entry.touching)  # they still touch if the card is refused
            self.do(
                Move(actions.toss, card=entry.card, stack=entry.cursor, touching=entry.touching)
            )

    # Moving

    def _step_towards(self, across: int, up: int) -> None:
        if stack := towards(tossed(self.table, self.next.side)[1].name, across, up):
            self._step(stack)

    def _step(self, stack: str) -> None:
        if (step := moves.stepping(self.table, stack)).is_finished:
            self.do(step)
        else:
            self.entry = Entry(reading=stack, then_step=True)

    def _show_path(self) -> None:
        self.entry.shows_path = not self.entry.shows_path

    def _follow_path(self) -> None:
        if self.entry.shows_path:
            self.do(Move(actions.follow))

    # Values

    def _read_next(self) -> None:
        """Ask for the number of an unread stack. Pressed again, it goes on to the next."""
        names = [stack.name for stack in self.table.unread]
        if not names:
            self.tell("Every face-up stack has its value. To correct one, press e.")
            return
        after = names.index(self.reading) + 1 if self.reading in names else 0
        self.setup_step, self.entry = None, Entry(reading=names[after % len(names)])

    def _ask_value(self) -> None:
        self.run(moves.asking_number(self.table, self.reading))

    def _give_value(self, number: int) -> None:
        entry, before, seen = self.entry, self.next.what, self.session.version
        if entry.then_step:
            self.do(moves.stepping_if_it_can(self.table, self.reading, number))
            return
        self.do(moves.giving_number(self.table, self.reading, number))
        is_given = self.session.version != seen
        if is_given and entry.reading and self.table.unread and self.next.what == before:
            self._read_next()
