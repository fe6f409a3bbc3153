"""The home screen: the campaigns, most recently played first."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import game_keys, load_game, tagline_of, title_of
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.text import listed
from saves.campaign import Campaign
from saves.errors import Damaged
from saves.journal import last_time
from saves.library import SHELVES, Library, Listing, Shelf
from saves.session import AnySession, Session
from tui.cli.text import last_played
from tui.widgets.browser import Browser
from tui.widgets.canvas import Canvas, Line, fit, width_of
from tui.widgets.keys import Key
from tui.widgets.overlays import Item, Menu, Question
from tui.widgets.shapes import heading

_PREVIEW_ROWS = 7


class Home(Browser[Listing]):
    heading = "Tableside"

    def __init__(self, library: Library, seats: dict[Path, Seat] | None = None) -> None:
        """A campaign that was left from a seat's window is resumed in that seat."""
        super().__init__()
        self.library, self._seats = library, seats or {}
        self._recaps: dict[Listing, list[str]] = {}
        self._show("campaigns")

    def source(self) -> Iterable[Listing]:
        return self.library.listings(self.shelf)

    def words(self, item: Listing) -> str:
        return " ".join(_columns(item))

    def lines(self, index: int, width: int) -> Sequence[Line]:
        name, game, players, standing, played = _columns(self.items[index])
        ink, room = "bold accent" if index == self.index else "bold", min(width, 120) - 40
        top: Line = [(_padded(name, room), ink), _padded(game, 23), (played, "muted")]
        return [top, [(f"  {' · '.join(filter(None, (players, standing)))}", "muted")]]

    def draw_body(self, area: Canvas) -> None:
        if not self.items and self.shelf == "campaigns" and not self.search:
            self._draw_welcome(area.inset(2, 1))
            return
        rows = max(_PREVIEW_ROWS, area.height // 4)
        self.draw_list(area.area(0, 1, None, area.height - rows - 2))
        if self.chosen:
            self._draw_preview(area.area(0, area.height - rows), self.chosen)

    def _draw_welcome(self, area: Canvas) -> None:
        area.line(0, ("You bring the cards. Tableside keeps the counters.", "bold"))
        area.line(2, "Pick a game to start a campaign, or press d to look round an example.")
        for y, item in enumerate(self._games(self._new), 4):
            number = (f"{y - 3}  ", "bold accent")
            area.button(
                0, y, item.choose, number, (f"{item.label:22}", "bold"), (item.hint, "muted")
            )
        area.line(len(game_keys()) + 5, ("Every move is saved as you make it.", "muted"))

    def _draw_preview(self, area: Canvas, listing: Listing) -> None:
        y = heading(area, 0, listing.name)
        if listing.heading is None:
            area.paragraph(y, "Its state.toml cannot be read. Press Enter to see why.", "bad")
            return
        summary = listing.heading.summary
        area.line(y, f"{summary.standing}. ", (listed(summary.players), "muted"))
        area.line(y + 1, ("▶ ", "accent"), summary.status)
        if listing not in self._recaps:
            self._recaps[listing] = []
            with suppress(Refusal):
                self._recaps[listing] = last_time(listing.history())
        room = area.height - y - 2
        for row, text in enumerate(self._recaps[listing][-room:] if room > 0 else []):
            area.line(y + 2 + row, ("Last time  " if not row else " " * 11, "violet"), text)

    def own_keys(self) -> Sequence[Key]:
        start = [
            Key("n", "New", lambda: self._choose_game("New campaign", self._new)),
            Key("d", "Demo", lambda: self._choose_game("An example of", self._demo)),
            Key("i", "Import", self._import),
        ]
        following = SHELVES[(SHELVES.index(self.shelf) + 1) % len(SHELVES)]
        shelves = Key("tab", f"See {following}", partial(self._show, following))
        listing = self.chosen
        if listing is None:
            return [*start, shelves]
        delete = Key("x", "Delete", partial(self._shelve, listing, "trash"))
        if self.shelf != "campaigns":
            restore = Key("enter", "Restore", partial(self._shelve, listing, "campaigns"))
            return [restore, *([delete] if self.shelf == "archive" else []), shelves]
        return [
            Key("enter", "Resume", partial(self._resume, listing)),
            *start,
            Key("o", "Export", partial(self._export, listing)),
            Key("e", "Rename", partial(self._rename, listing)),
            Key("c", "Copy", partial(self._copy, listing)),
            Key("a", "Archive", partial(self._shelve, listing, "archive")),
            delete,
            shelves,
        ]

    def closing_keys(self) -> Sequence[Key]:
        return [super().closing_keys()[0], Key("q", "Quit", self.stage.app.exit)]

    def press(self, key: str) -> None:
        games = self._games(self._new) if not self.items and self.shelf == "campaigns" else []
        if key.isdecimal() and 0 < int(key) <= len(games):
            games[int(key) - 1].choose()
        elif key == "escape" and not self.search:
            if self.shelf != "campaigns":
                self._show("campaigns")
        else:
            super().press("n" if key == "enter" and games and not self.search else key)

    def _show(self, shelf: Shelf) -> None:
        self.shelf, self.subheading, self.index = shelf, shelf, 0
        self.nothing = f"The {shelf} is empty."
        self.reload()

    def _games(self, then: Callable[[str], None]) -> list[Item]:
        return [Item(title_of(key), partial(then, key), tagline_of(key)) for key in game_keys()]

    def _choose_game(self, title: str, then: Callable[[str], None]) -> None:
        self.open_overlay(Menu(title, self._games(then)))

    def _new(self, key: str) -> None:
        from tui.dialogs.new_campaign import NewCampaignForm

        self.open_overlay(NewCampaignForm(self.library, load_game(key), self._play))

    def _demo(self, key: str) -> None:
        from saves.demo import make_demo

        self._play(make_demo(self.library, load_game(key)))

    def _resume(self, listing: Listing) -> None:
        try:
            self._play(Campaign(listing.folder))
        except Damaged as fault:
            self.refused(fault)
            repair = Item("Repair it", partial(self._repair, listing), "broken files are kept")
            self.open_overlay(Menu(f"{listing.name} is damaged", [repair]))

    def _play(self, campaign: Campaign) -> None:
        from tui.screens.game.screen import board_for

        session: AnySession = Session(campaign, self._seats.get(campaign.folder, SHARED))
        self.give_way_to(board_for(self.library, session))

    def _repair(self, listing: Listing) -> None:
        from saves.repair import repair

        self._done(" ".join(repair(listing.folder)))

    def _rename(self, listing: Listing) -> None:
        def rename(name: str) -> None:
            self._done_to(listing.folder, f"Renamed to {self.library.rename(listing, name)}.")

        self.open_overlay(Question("New name", rename, listing.name))

    def _copy(self, listing: Listing) -> None:
        def copy(name: str) -> None:
            made = self.library.copy(listing, name)
            self._done_to(made.folder, f"Copied to {made.name}.")

        self.open_overlay(Question("Copy as", copy, self.library.free_name(listing.name)))

    def _shelve(self, listing: Listing, shelf: Shelf) -> None:
        name = self.library.shelve(listing, shelf)
        where = f"in the {shelf}. Tab goes there, to restore it" if shelf != "campaigns" else ""
        self._done(f"{name} is {where or 'restored'}.")

    def _export(self, listing: Listing) -> None:
        from tui.transfers import ask_export

        ask_export(self, self.library, Campaign(listing.folder), self.tell)

    def _import(self) -> None:
        from saves.packing import import_campaign
        from tui.transfers import ask_path

        def bring_in(path: Path) -> None:
            made = import_campaign(self.library, path)
            self._show("campaigns")
            self._done_to(made.folder, f"Imported {made.name}.")

        ask_path(self, "File to import", bring_in)

    def _done(self, remark: str) -> None:
        self.tell(remark)
        self.reload()

    def _done_to(self, folder: Path, remark: str) -> None:
        """The next key must act on that campaign, and not on its neighbour."""
        folders = [each.folder for each in self.source()]
        self.search, self.index = "", folders.index(folder) if folder in folders else 0
        self._done(remark)


def _columns(listing: Listing) -> list[str]:
    played, top = last_played(listing, datetime.now()), listing.heading
    if top is None:
        return [listing.name, "unreadable", "", "", played]
    summary = top.summary
    return [listing.name, title_of(top.game), ", ".join(summary.players), summary.standing, played]


def _padded(text: str, width: int) -> str:
    text = fit(text, width - 1)
    return text + " " * (width - width_of(text))
