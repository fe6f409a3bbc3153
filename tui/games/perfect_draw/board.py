"""Turning between the pages, and the keys that they share."""

from collections.abc import Sequence

from rulesets.core.actions.moves import Move
from rulesets.perfect_draw.cards.records import Card
from saves.library import Library
from saves.session import AnySession
from tui.games.perfect_draw.page import BaseBoard
from tui.games.perfect_draw.prompt import LetterPrompt
from tui.screens.game.prompt import Prompt
from tui.widgets.keys import Key


class PerfectDrawBoard(BaseBoard):
    page_names = ("sheet", "party", "guide", "duel")

    def __init__(self, library: Library, session: AnySession) -> None:
        super().__init__(library, session)
        self._was_duelling = self.table.is_duelling
        self.turn_to(self._natural_page())

    def _natural_page(self) -> str:
        if self.table.is_duelling:
            return "duel"
        if self.character is None or self.viewer == self.game.referee:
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
        self.turn_to(self._natural_page())

    def table_changed(self) -> None:
        table = self.table
        has_duel_begun = table.is_duelling and not self._was_duelling
        is_page_empty = table.duel is None if self.page == "duel" else not table.players
        self._was_duelling = table.is_duelling
        if has_duel_begun or is_page_empty:
            self.turn_to(self._natural_page())
        super().table_changed()

    def press(self, key: str) -> None:
        if not self.showing.begins_typing(key):
            super().press(key)

    def new_prompt(self, text: str, is_quick: bool) -> Prompt:
        return LetterPrompt(self, text, is_quick, self.showing.names_in_play())

    def submit(self, line: Move | str, seen: int) -> None:
        before = self.session.version
        super().submit(line, seen)
        if self.session.version != before:
            self.showing.follow_up(str(line))

    def page_keys(self) -> list[Key]:
        keys = super().page_keys()
        if self.showing.takes_letters:
            return [key for key in keys if not (len(key.key) == 1 and key.key.isalpha())]
        return keys

    def own_keys(self) -> Sequence[Key]:
        return [
            Key("v", "View", self._next_page, "Turn between the sheet, the party and a duel."),
            Key("/", "Look up", self._open_reference, "Search every move, ability and card."),
        ]

    def _next_page(self) -> None:
        pages = (["sheet"] if self.table.players else []) + ["party"]
        if self.table.duel is not None:
            pages.append("duel")
        place = pages.index(self.page) if self.page in pages else -1
        self.turn_to(pages[(place + 1) % len(pages)])

    def next_actor(self) -> None:
        if self.page == "duel" or not self.character:
            super().next_actor()
            return
        seats = [each.id for each in self.table.players]
        self.act_as(seats[(seats.index(self.character.id) + 1) % len(seats)])

    def _open_reference(self) -> None:
        from tui.games.perfect_draw.reference import ReferenceScreen

        self.show(ReferenceScreen(self.table))

    def open_forge(
        self, purpose: str = "deck", card: Card | None = None, ace: bool = False
    ) -> None:
        """`card` is one of the character's own, to rework."""
        from tui.games.perfect_draw.forge import ForgeScreen

        character = self.table.sheet_for(self.actor)
        self.show(ForgeScreen(self, character, purpose, card, ace))
