"""Turning between the pages, and the keys that they share."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet.character import Character
from rulesets.perfect_draw.state import Table
from saves.campaign import Campaign
from saves.library import Library
from tui.board.prompt import Prompt
from tui.board.screen import Board
from tui.boards.perfect_draw.page import BoardPage
from tui.boards.perfect_draw.prompt import CarefulPrompt
from tui.widgets.canvas import Canvas
from tui.widgets.keys import Key

# A page's module is imported when it is first shown, to keep the launch quick.
_PAGES = {"sheet": "SheetPage", "party": "PartyPage", "guide": "GuidePage", "duel": "DuelPage"}


class PerfectDrawBoard(Board[Table]):
    def __init__(self, library: Library, campaign: Campaign, viewer: str = "") -> None:
        super().__init__(library, campaign, viewer)
        self._pages: dict[str, BoardPage] = {}
        self._selected, self._was_duelling = self.table.selected, self.table.is_duelling
        self._page = ""
        self.turn_to(self._natural_page())

    @property
    def character(self) -> Character | None:
        """Whose sheet is open."""
        return self.table.sheet_for(self.actor) if self.table.players else None

    def _natural_page(self) -> str:
        if self.table.is_duelling:
            return "duel"
        if self.character is None or self.viewer == self.game.referee:
            return "party"
        return "sheet" if self.character.playbook else "guide"

    def turn_to(self, page: str) -> None:
        # In a duel the turn says who acts; on a sheet it is whoever was chosen with Tab.
        self._page, self.keeps_actor = page, page != "duel"
        if page == "duel":
            self.chosen_seat = ""

    @property
    def page(self) -> str:
        return self._page

    def page_named(self, name: str) -> BoardPage:
        if name not in self._pages:
            module = import_module(f"tui.boards.perfect_draw.{name}")
            self._pages[name] = getattr(module, _PAGES[name])(self)
        return self._pages[name]

    @property
    def showing(self) -> BoardPage:
        return self.page_named(self._page)

    def table_changed(self) -> None:
        table = self.table
        has_duel_begun = self.table.is_duelling and not self._was_duelling
        is_page_empty = table.duel is None if self._page == "duel" else not table.players
        # Someone joined, or was selected by name. A player's own window stays where it is.
        is_own_window = any(each.id == self.viewer for each in table.players)
        has_turned = table.selected != self._selected and not is_own_window
        if has_turned:
            self.chosen_seat = ""
        if has_duel_begun or is_page_empty or has_turned:
            self.turn_to(self._natural_page())
        self._selected, self._was_duelling = table.selected, self.table.is_duelling
        self.showing.table_changed()

    def press(self, key: str) -> None:
        if not self.showing.begins_typing(key):
            super().press(key)

    def begin(self, text: str, is_quick: bool = True) -> Prompt:
        prompt = CarefulPrompt(self, text, is_quick, self.showing.names_in_play())
        self.open_overlay(prompt)
        return prompt

    def submit(self, line: str, seen: int) -> None:
        before = self.campaign.version
        super().submit(line, seen)
        if self.campaign.version != before:
            self.showing.follow_up(line)

    def draw_table(self, area: Canvas) -> None:
        self.showing.draw(area)

    def draw_aside(self, area: Canvas) -> int:
        return self.showing.draw_aside(area)

    def hinted(self) -> Sequence[str] | None:
        return self.showing.hinted()

    def next_line(self) -> str:
        return self.showing.next_line()

    def own_keys(self) -> Sequence[Key]:
        return [
            key for name in _PAGES for key in self.page_named(name).own_keys()
        ] + self._shared_keys()

    def live_keys(self) -> list[Key]:
        keys = [
            *self.showing.own_keys(),
            *self._shared_keys(),
            *self._shortcut_keys,
            *self.frame_keys,
        ]
        if self.showing.takes_letters:
            keys = [key for key in keys if not (len(key.key) == 1 and key.key.isalpha())]
        return [key for key in keys if key.page in ("", self._page)]

    def _shared_keys(self) -> list[Key]:
        return [
            Key("v", "View", self._next_page, "Turn between the sheet, the party and a duel."),
            Key("/", "Look up", self._open_reference, "Search every move, ability and card."),
        ]

    def _next_page(self) -> None:
        pages = ["sheet"] * bool(self.table.players) + ["party"]
        pages += ["duel"] * (self.table.duel is not None)
        place = pages.index(self._page) if self._page in pages else -1
        self.turn_to(pages[(place + 1) % len(pages)])

    def turning(self, page: str) -> partial[None]:
        return partial(self.turn_to, page)

    def next_actor(self) -> None:
        if self._page == "duel" or not self.character:
            super().next_actor()
            return
        seats = [each.id for each in self.table.players]
        self.chosen_seat = seats[(seats.index(self.character.id) + 1) % len(seats)]

    def _open_reference(self) -> None:
        from tui.boards.perfect_draw.reference import ReferenceScreen

        self.show(ReferenceScreen(self.table))

    def open_forge(
        self, purpose: str = "deck", card: Card | None = None, ace: bool = False
    ) -> None:
        """`card` is one of the character's own, to rework."""
        from tui.boards.perfect_draw.forge import ForgeScreen

        character = self.table.sheet_for(self.actor)
        self.show(ForgeScreen(self, character, purpose, card, ace))
