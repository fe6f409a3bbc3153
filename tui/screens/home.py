"""The home screen: the campaigns, most recently played first, or at first the games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from rulesets.core.actions.permissions import referee_title
from rulesets.core.errors import Refusal
from rulesets.core.game.catalog import game_keys, has_referees_page, load_game, tagline_of, title_of
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.text import listed
from saves.campaign import Campaign
from saves.demo import make_demo
from saves.errors import Damaged
from saves.journal import last_time
from saves.library import SHELVES, Library, Listing, Shelf
from saves.packing import import_campaign
from saves.repair import repair
from saves.session import AnySession, Session
from tui.cli.text import last_played
from tui.dialogs.files import ask_export, ask_path
from tui.dialogs.menu import Item, Menu
from tui.dialogs.question import Question
from tui.screens.lists import ListScreen
from tui.widgets.canvas import Canvas, Line, fit, width_of
from tui.widgets.drawing import Drawing
from tui.widgets.shapes import heading

_ON_A_CAMPAIGN = ("resume", "take_seat", "export", "rename", "copy", "archive")


class Home(ListScreen[Listing | str]):
    """A row is a campaign or, while there are none, a game's key."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "resume", "Resume"),
        Binding("enter", "restore", "Restore"),
        Binding("enter", "start", "Start"),
        Binding("n", "new", "New"),
        Binding("d", "demo", "Demo"),
        Binding("s", "take_seat", "Open as…"),
        Binding("j", "referees_page", "Judge's page"),
        Binding("i", "import", "Import"),
        Binding("o", "export", "Export"),
        Binding("e", "rename", "Rename"),
        Binding("c", "copy", "Copy"),
        Binding("a", "archive", "Archive"),
        Binding("x", "delete", "Delete"),
        *(Binding("tab", f"see_{shelf}", f"See {shelf}") for shelf in SHELVES),
        Binding("escape", "back", show=False),
        Binding("q", "app.quit", "Quit"),
    ]

    class Opened(Message):
        def __init__(self, session: AnySession) -> None:
            super().__init__()
            self.session = session

    def __init__(self, library: Library, seats: Mapping[Path, Seat]) -> None:
        """A campaign that was left from one of `seats` is resumed in it."""
        super().__init__("Tableside", "campaigns")
        self.library, self._seats = library, seats
        self.shelf: Shelf = "campaigns"
        self._recaps: dict[Listing, list[str]] = {}
        self._welcome = Static(id="welcome")

    def body(self) -> ComposeResult:
        yield from (self._welcome, self.rows, Drawing(self._draw_preview, id="preview"))

    def source(self) -> Iterable[Listing | str]:
        listings = self.library.listings(self.shelf)
        self._welcome.display = not listings and self.shelf == "campaigns"
        if not self._welcome.display:
            return listings
        how = "Pick a game to start a campaign, or press d to look round an example."
        welcome = [("You bring the cards. Tableside keeps the counters.", "bold")]
        self._welcome.update(self.inked(welcome, [], [how]))
        return game_keys()

    def words(self, item: Listing | str) -> str:
        return title_of(item) if isinstance(item, str) else " ".join(_columns(item))

    def lines(self, index: int, width: int) -> Sequence[Line]:
        item = self.items[index]
        if isinstance(item, str):
            number = (f"  {game_keys().index(item) + 1}  ", "bold accent")
            return [[number, (f"{title_of(item):22}", "bold"), (tagline_of(item), "muted")]]
        name, game, players, standing, played = _columns(item)
        top: Line = [(_padded(name, min(width, 120) - 40), "bold"), _padded(game, 23)]
        under = f"  {' · '.join(filter(None, (players, standing)))}"
        return [[" ", *top, (played, "muted")], [(f" {under}", "muted")]]

    def _draw_preview(self, area: Canvas) -> None:
        listing = self.chosen
        if not isinstance(listing, Listing):
            area.line(1, ("Every move is saved as you make it." if listing else "", "muted"), x=2)
            return
        y = heading(area, 0, listing.name)
        if listing.heading is None:
            area.paragraph(y, "Its state.toml cannot be read. Press Enter to see why.", "bad")
            return
        summary, seat = listing.heading.summary, self._seats.get(listing.folder, SHARED)
        resumes = "" if seat.is_shared else "Enter returns to the same seat. "
        area.line(
            y, (resumes, "accent"), f"{summary.standing}. ", (listed(summary.players), "muted")
        )
        area.line(y + 1, ("▶ ", "accent"), summary.status)
        if listing not in self._recaps:
            self._recaps[listing] = []
            with suppress(Refusal):
                self._recaps[listing] = last_time(listing.history())
        room = area.height - y - 2
        for row, text in enumerate(self._recaps[listing][-room:] if room > 0 else []):
            area.line(y + 2 + row, ("Last time  " if not row else " " * 11, "violet"), text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        has_listing, is_live = isinstance(self.chosen, Listing), self.shelf == "campaigns"
        if action.startswith("see_"):
            return action == f"see_{SHELVES[(SHELVES.index(self.shelf) + 1) % len(SHELVES)]}"
        available = dict.fromkeys(_ON_A_CAMPAIGN, has_listing and is_live) | {
            "restore": has_listing and not is_live,
            "delete": has_listing and self.shelf != "trash",
            "start": isinstance(self.chosen, str),
            "referees_page": has_listing and is_live and self._has_referees_page,
        }
        return available.get(action, True)

    @property
    def _has_referees_page(self) -> bool:
        top = self._listing.heading
        return top is not None and has_referees_page(top.game)

    @property
    def _listing(self) -> Listing:
        assert isinstance(self.chosen, Listing)
        return self.chosen

    # Starting and resuming

    def choose(self, item: Listing | str) -> None:
        if isinstance(item, str):
            self._new(item)
        elif self.shelf != "campaigns":
            self._shelve("campaigns")
        elif campaign := self._open(item):
            self._play(campaign, self._seats.get(item.folder, SHARED))

    def action_resume(self) -> None:
        self.rows.action_select()

    action_restore = action_start = action_resume

    def on_key(self, event: events.Key) -> None:
        if (
            self._welcome.display
            and event.key.isdecimal()
            and 0 < int(event.key) <= len(game_keys())
        ):
            self._new(game_keys()[int(event.key) - 1])

    def action_new(self) -> None:
        self._choose_game("New campaign", self._new)

    def action_demo(self) -> None:
        self._choose_game(
            "An example of", lambda key: self._play(make_demo(self.library, load_game(key)))
        )

    def action_referees_page(self) -> None:
        if campaign := self._open(self._listing):
            self._play(campaign, Seat(campaign.game.referee))

    def action_take_seat(self) -> None:
        if campaign := self._open(self._listing):
            seats = {each.id: each.name for each in campaign.table.players}
            if campaign.game.referee:
                seats[campaign.game.referee] = f"The {referee_title(campaign.game.referee)}"
            items = [
                Item(name, partial(self._play, campaign, Seat(seat)), "sees that seat's secrets")
                for seat, name in seats.items()
            ]
            shared = Item("The shared window", partial(self._play, campaign), "acts for anyone")
            self.show(Menu("Open as", [*items, shared]))

    def _choose_game(self, title: str, then: Callable[[str], None]) -> None:
        games = [Item(title_of(key), partial(then, key), tagline_of(key)) for key in game_keys()]
        self.show(Menu(title, games))

    def _new(self, key: str) -> None:
        from tui.dialogs.new_campaign import NewCampaignForm  # forms take 20 ms to import

        self.show(NewCampaignForm(self.library, load_game(key), self._play))

    def _open(self, listing: Listing) -> Campaign | None:
        try:
            return Campaign(listing.folder)
        except Damaged as fault:
            self.refused(fault)
            mend = Item("Repair it", partial(self._repair, listing), "broken files are kept")
            self.show(Menu(f"{listing.name} is damaged", [mend]))
            return None

    def _play(self, campaign: Campaign, seat: Seat = SHARED) -> None:
        self.is_busy = True  # keep the next keys for the board
        self.post_message(self.Opened(Session(campaign, seat)))

    # Looking after campaigns

    def _repair(self, listing: Listing) -> None:
        self._done(" ".join(repair(listing.folder)), listing.folder)

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self._done(f"Renamed to {self.library.rename(listing, name)}.", listing.folder)

        listing = self._listing
        self.show(Question("New name", rename, listing.name))

    def action_copy(self) -> None:
        def copy(name: str) -> None:
            made = self.library.copy(listing, name)
            self._done(f"Copied to {made.name}.", made.folder)

        listing = self._listing
        self.show(Question("Copy as", copy, self.library.free_name(listing.name)))

    def action_archive(self) -> None:
        self._shelve("archive")

    def action_delete(self) -> None:
        self._shelve("trash")

    def _shelve(self, shelf: Shelf) -> None:
        name = self.library.shelve(self._listing, shelf)
        where = f"in the {shelf}. Tab goes there, to restore it" if shelf != "campaigns" else ""
        self._done(f"{name} is {where or 'restored'}.")

    def action_export(self) -> None:
        ask_export(self, self.library, Campaign(self._listing.folder), self.tell)

    def action_import(self) -> None:
        def bring_in(path: Path) -> None:
            made = import_campaign(self.library, path)
            self._see("campaigns")
            self._done(f"Imported {made.name}.", made.folder)

        ask_path(self, "File to import", bring_in)

    def _done(self, remark: str, folder: Path | None = None) -> None:
        """Reload and report, with the cursor on the campaign in `folder` for the next key."""
        index = None
        if folder:
            self.end_search()
            folders = [each.folder for each in self.library.listings(self.shelf)]
            index = folders.index(folder) if folder in folders else 0
        self.reload(index)
        self.tell(remark)

    def action_see_campaigns(self) -> None:
        self._see(SHELVES[(SHELVES.index(self.shelf) + 1) % len(SHELVES)])

    action_see_archive = action_see_trash = action_see_campaigns

    def leave(self) -> None:
        self._see("campaigns")

    def _see(self, shelf: Shelf) -> None:
        if shelf != self.shelf:
            self.shelf = self.subheading = shelf
            self.nothing = f"The {shelf} is empty."
            self.reload(0)


def _columns(listing: Listing) -> list[str]:
    played, top = last_played(listing, datetime.now()), listing.heading
    if top is None:
        return [listing.name, "unreadable", "", "", played]
    summary = top.summary
    return [listing.name, title_of(top.game), ", ".join(summary.players), summary.standing, played]


def _padded(text: str, width: int) -> str:
    text = fit(text, width - 1)
    return text + " " * (width - width_of(text))
