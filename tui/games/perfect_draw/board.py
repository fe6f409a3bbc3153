"""The board: which page is showing, and the keys that all pages share."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.widgets import OptionList

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common.actions import note
from rulesets.perfect_draw.duel.actions.beginning import duel
from rulesets.perfect_draw.judge.decks import forge_for, opponent_keyword
from rulesets.perfect_draw.judge.listed_moves import new_card_for_each
from rulesets.perfect_draw.judge.opponents import rename_opponent
from rulesets.perfect_draw.judge.writings import private_note, scene
from rulesets.perfect_draw.sheet.baggage import overcome
from rulesets.perfect_draw.sheet.forge import forge
from rulesets.perfect_draw.sheet.moves import roll
from saves.library import Library
from saves.session import AnySession
from tui.games.perfect_draw.overcome import OvercomeDialog
from tui.games.perfect_draw.page import BaseBoard
from tui.games.perfect_draw.prompt import LetterPrompt
from tui.games.perfect_draw.reference import ReferenceScreen
from tui.games.perfect_draw.roll import RollPage
from tui.screens.game.prompt import Prompt
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

_IN_A_FORM = (forge, forge_for, duel, scene, opponent_keyword, rename_opponent)


class PerfectDrawBoard(BaseBoard):
    page_names = ("sheet", "party", "guide", "roll", "duel", "judge")

    def __init__(self, library: Library, session: AnySession) -> None:
        super().__init__(library, session)
        self.compose_add_child(self.answer_list)
        self._was_duelling = self.table.is_duelling
        is_preparing = self.seat.is_referee and not self.table.is_duelling
        self.turn_to("judge" if is_preparing else self._default_page())

    def _default_page(self) -> str:
        if self.table.is_duelling:
            return "duel"
        if self.character is None or self.seat.is_referee:
            return "party"
        return "sheet" if self.character.playbook else "guide"

    def turn_to(self, page: str) -> None:
        # In a duel the turn says who acts; on a sheet it is whoever was chosen with Tab.
        super().turn_to(page)
        self.keeps_actor = page != "duel"
        if page == "duel":
            self.act_as("")

    def selection_changed(self) -> None:
        super().selection_changed()
        self.turn_to(self._default_page())

    def table_changed(self) -> None:
        table = self.table
        has_duel_begun = table.is_duelling and not self._was_duelling
        is_page_empty = table.duel is None if self.page == "duel" else not table.players
        is_page_empty &= self.page != "judge"
        self._was_duelling = table.is_duelling
        if has_duel_begun and isinstance(page := self.showing, RollPage):
            page.back_to = "duel"
        elif has_duel_begun or is_page_empty:
            self.turn_to(self._default_page())
        super().table_changed()

    def draw_table(self, area: Canvas) -> None:
        if self.page != "guide":
            self.answer_list.hide()
        super().draw_table(area)

    @on(OptionList.OptionHighlighted)
    @on(OptionList.OptionSelected)
    def _answer_clicked(self, event: OptionList.OptionMessage) -> None:
        is_chosen = isinstance(event, OptionList.OptionSelected)
        self.handle(partial(self.showing.answer_clicked, event.option_index, is_chosen))

    def press(self, key: str) -> None:
        if not self.showing.begins_typing(key):
            super().press(key)

    def listed_moves(self) -> list[ListedMove]:
        """Only the duel's page uses listed moves. The others name their keys in `extra_hints`."""
        return super().listed_moves() if self.page == "duel" else []

    def run(self, move: Move, seen: int = 0) -> None:
        """Ask for some moves on a page or in a dialog, and not at the prompt."""
        function = None if move.is_finished else move.action.function
        if function is roll:
            page = self.page_named("roll")
            assert isinstance(page, RollPage)
            page.begin(move, page.back_to if self.page == "roll" else self.page)
            self.turn_to("roll")
        elif function is overcome:
            self.show(OvercomeDialog(self, move))
        elif function in _IN_A_FORM:
            self.open_form(move)
        else:
            super().run(move, seen)

    def open_form(self, move: Move, title: str = "") -> None:
        if move.action.function is forge_for and "opponent" not in move.arguments:
            self.offer_moves(move.action.label, new_card_for_each(self.scope()))
        elif move.action.function in (forge, forge_for):
            from tui.games.perfect_draw.forge import Forge  # forms take 20 ms to import

            self.show(Forge(self, move))
        elif move.action.function is duel and self.character:
            super().open_form(move.by(move.actor or self.character), title)
        elif move.action.function is note and self.seat.is_referee:
            super().open_form(Move(private_note), title)
        else:
            super().open_form(move, title)

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return LetterPrompt(self, text, is_quick, self.showing.names_in_play())

    def page_keys(self) -> list[Key]:
        keys = super().page_keys()
        if self.showing.takes_letters:
            return [key for key in keys if not (len(key.key) == 1 and key.key.isalpha())]
        if self.page == "duel" and not (self.table.is_duelling or self.seat.is_referee):
            return [key._replace(label="Sheets") if key.key == "v" else key for key in keys]
        return keys

    def own_keys(self) -> Sequence[Key]:
        prep = "The Judge's prep, or what is revealed."
        return [
            Key("v", "View", self._next_page, "Turn between the sheet, the party and a duel."),
            Key("J", "Judge's page", partial(self.turn_to, "judge"), prep),
            Key("/", "Look up", self._open_reference, "Search every move, ability and card."),
        ]

    def _next_page(self) -> None:
        pages = (["sheet"] if self.table.players else []) + ["party"]
        if self.table.duel is not None:
            pages.append("duel")
        if self.seat.is_referee:
            pages.append("judge")
        place = pages.index(self.page) if self.page in pages else -1
        self.turn_to(pages[(place + 1) % len(pages)])

    def next_actor(self) -> None:
        if self.page == "duel" or not self.character:
            super().next_actor()
        else:
            self.choose_character(1)

    def _open_reference(self) -> None:
        self.show(ReferenceScreen(self.table))
