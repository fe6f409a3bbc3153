"""Bringing cards and their pictures into a campaign, each time as one step."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rulesets.core.actions.play import Play
from rulesets.core.cards.sheets.rows import written_rows
from rulesets.core.cards.sheets.store import Batch, Entry, need_store, picked
from rulesets.core.errors import Invalid
from rulesets.core.game.perform import alter
from rulesets.core.game.start import checked_name
from rulesets.core.table.seats import SHARED, Seat
from rulesets.core.table.state import Player, free_names
from rulesets.core.text import clean, fold
from saves import files, pictures
from saves.campaign import Campaign
from saves.card_files import CardFile
from saves.spreadsheets import csv_text


class Workshop:
    """One seat's access to a campaign's cards. A `holder` is a deck or a character, by name."""

    def __init__(self, campaign: Campaign, seat: Seat = SHARED) -> None:
        self.campaign, self.store, self._seat = campaign, need_store(campaign.game), seat

    @property
    def seat(self) -> Seat:
        return self._seat.at(self.campaign.table)

    def as_csv(self, holder: Any) -> str:
        """The cards of a deck or a character as CSV. Here `holder` is the object, not a name."""
        table = self.campaign.table
        batch = self.store.contents(table, self.seat, holder)
        return csv_text(written_rows(self.store, table, batch))

    def take_in(self, batch: Batch, to: str, update: bool, art: Mapping[str, bytes] | None) -> str:
        """Import cards and say what changed.

        If `art` is None, it is a preview and saves nothing.
        """
        secret, to = list[str](), to and checked_name(to, f"A {self.store.holder}")

        def change(table: Any, play: Play[Player]) -> None:
            secret.append(self.store.take_in(table, play, batch, to, update))

        if art is None:
            said = alter(self.campaign.game, self.campaign.tree, change, self.seat).text
        else:
            said = self._step(change, art)
        return " ".join(filter(None, [said, *secret, *batch.remarks]))

    def set_picture(self, path: Path | None, card: str, holder: str = "") -> str:
        """Give a card a picture or, with no path, remove its picture."""
        # Refuse an unknown card before scaling the picture.
        self.card(self.campaign.table, card, holder)
        art = {}
        if path:
            data = files.read_bytes(path, pictures.LARGEST_FILE)
            picture = pictures.scaled(data, clean(path.name))
            art[pictures.name_of(picture)] = picture

        def change(table: Any, play: Play[Player]) -> None:
            found = self.card(table, card, holder)
            self.store.set_picture(table, play, found, next(iter(art), ""))

        return self._step(change, art)

    def copy(self, target: "Workshop", holder: str, card: str, name: str = "", to: str = "") -> str:
        """Copy one `card`, or else all of a `holder`'s. `to` is the character who gets them."""
        here, there = self.campaign, target.campaign
        if there.game is not here.game:
            raise Invalid(f"{there.name} is a game of {there.game.title}, not {here.game.title}")
        if self.store.holder == "deck" and to:
            raise Invalid("--to is for a character. To call the copy something else, use --name.")
        if card:
            found = self.card(here.table, card, holder)
            if not (name or to) and there.folder == here.folder:
                taken = {fold(each.label) for each in self.store.cards(here.table, self.seat)}
                name = next(free_names(found.name, taken))
            found = replace(found, name=checked_name(name, "A card") if name else found.name)
            batch = Batch("", [Entry(found.name, card=found)])
        else:
            batch = self.store.contents(here.table, self.seat, self._holder(here.table, holder))
            batch.name = checked_name(name, "A deck") if name else batch.name
        if not batch.entries:
            raise Invalid(f"{batch.name} has no cards to copy.")
        art = dict(pictures.named_in(here.folder, [each.card for each in batch.entries]))
        return target.take_in(batch, to, False, art) or f"{there.name} has that card already."

    def _holder(self, table: Any, name: str) -> Any:
        return picked(self.store.holder, self.store.holders(table, self.seat), name).value

    def card(self, table: Any, name: str, holder: str) -> Any:
        within = self._holder(table, holder) if holder else None
        return picked("card", self.store.cards(table, self.seat, within), name).value

    def _step(self, change: Callable[[Any, Play[Player]], None], art: Mapping[str, bytes]) -> str:
        def with_pictures(table: Any, play: Play[Player]) -> None:
            change(table, play)
            for picture in art.values():
                pictures.keep(self.campaign.folder, picture)

        return self.campaign.alter(with_pictures, self._seat).text


class CardImport:
    """An import of cards that is being prepared. Its choices may change between previews."""

    def __init__(
        self, workshop: Workshop, source: Path | str, to: str = "", update: bool = False
    ) -> None:
        self.workshop, self.file = workshop, CardFile(workshop.store, source)
        self.to, self.update = to, update
        self.chosen: Mapping[str, str] = {}
        """The field for each heading that the user has reassigned. An empty one ignores it."""

    def batch(self) -> Batch:
        shop = self.workshop
        return self.file.batch(shop.store.names(shop.campaign.table, shop.seat), self.chosen)

    def namesakes(self) -> list[str]:
        shop = self.workshop
        return shop.store.namesakes(shop.campaign.table, shop.seat, self.batch(), self.to)

    def preview(self) -> str:
        """Say what importing would do, or raise the refusal that it would."""
        return self.workshop.take_in(self.batch(), self.to, self.update, None)

    def run(self) -> str:
        with self.file.naming():
            return self.workshop.take_in(self.batch(), self.to, self.update, self.file.pictures)
