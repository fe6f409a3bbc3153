"""The folder of campaigns. A campaign's name lives in its files, and is never a path."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal
from zlib import crc32

from msgspec.structs import replace
from platformdirs import user_data_path

from rulesets.core.errors import Invalid, Refusal
from rulesets.core.game.base import AnyGame
from rulesets.core.game.start import Setup, checked_name, start
from rulesets.core.text import clean, fold, listed, nearest, one_line, quoted, unaccented
from saves import files, pictures, spare, state_file
from saves.campaign import Campaign
from saves.errors import reporting
from saves.history import FILE_NAME as HISTORY
from saves.history import History
from saves.history import heading as history_heading
from saves.locking import locked
from saves.records import Entry, now

Shelf = Literal["campaigns", "archive", "trash"]
SHELVES: tuple[Shelf, ...] = ("campaigns", "archive", "trash")
_NOT_DELETED = SHELVES[:2]


def data_folder() -> Path:
    if chosen := os.environ.get("TABLESIDE_HOME"):
        return Path(chosen).expanduser().absolute()
    return user_data_path("tableside", appauthor=False)


class Listing:
    """A campaign on a shelf. Nothing is read until it is asked for."""

    def __init__(self, shelf: Shelf, path: str) -> None:
        self.shelf, self._path = shelf, path

    @cached_property
    def folder(self) -> Path:
        return Path(self._path)

    @cached_property
    def played(self) -> float:
        try:  # hundreds of Path objects would slow the home screen
            return os.stat(f"{self._path}{os.sep}{HISTORY}").st_mtime  # noqa: PTH116
        except OSError:
            return 0

    @cached_property
    def heading(self) -> state_file.Heading | None:
        return state_file.read_heading(self.folder / state_file.FILE_NAME)

    def history(self) -> History:
        """The history, positioned at the record that `state.toml` names. No game is loaded."""
        history = History(self.folder / HISTORY)
        if self.heading:
            history.stand_after(history.at(self.heading.history.offset))
        return history

    @cached_property
    def name(self) -> str:
        """The campaign's name from either of its files, or else its folder's name."""
        if self.heading and one_line(self.heading.name):
            return one_line(self.heading.name)
        with suppress(Refusal):
            return History(self.folder / HISTORY).latest_name()
        return clean(self.folder.name)


class Library:
    def __init__(self, root: Path | None = None) -> None:
        self.root = root or data_folder()

    def listings(self, shelf: Shelf = "campaigns") -> list[Listing]:
        """The campaigns on a shelf, most recently played first."""
        if not (self.root / shelf).exists():
            return []
        with reporting("read", self.root / shelf), os.scandir(self.root / shelf) as entries:
            found = [
                Listing(shelf, each.path)
                for each in entries
                if each.name[0] != "." and each.is_dir()
            ]
        return sorted(found, key=lambda listing: -listing.played)

    def find(self, name: str, *shelves: Shelf) -> Listing | None:
        """The campaign with this name on these shelves, or by default any but the trash."""
        for shelf in shelves or _NOT_DELETED:
            likely = Listing(shelf, str(self.root / shelf / _folder_name(name)))
            if likely.played and fold(likely.name) == fold(name):
                return likely
            for listing in self.listings(shelf):
                if fold(listing.name) == fold(name):
                    return listing
            if likely.folder.is_dir() and likely.name == likely.folder.name:
                return likely  # too broken to give its name
        return None

    def named(self, name: str, *shelves: Shelf) -> Listing:
        if listing := self.find(name, *shelves):
            return listing
        listings = [each for shelf in shelves or _NOT_DELETED for each in self.listings(shelf)]
        for listing in listings:  # a folder copied by hand has no other name of its own
            if fold(listing.folder.name) == fold(name):
                return listing
        alike = [each for each in listings if unaccented(each.name) == unaccented(name)]
        if len({each.name for each in alike}) == 1:
            return alike[0]
        shown = quoted(one_line(name))
        if alike:
            raise Invalid(f"{shown} could be {listed((each.name for each in alike), 'or')}.")
        if "trash" not in shelves and self.find(name, "trash"):
            raise Invalid(f"{shown} is in the trash. tableside restore brings it back.")
        names = [each.name for each in listings]
        where = " in the archive or the trash" if shelves and "campaigns" not in shelves else ""
        advice = nearest(name, names) or " tableside list shows those there are."
        raise Invalid(f"There is no campaign {shown}{where}.{advice}")

    def open(self, name: str) -> Campaign:
        return Campaign(self.named(name).folder)

    def create(self, game: AnyGame, name: str, setup: Setup) -> Campaign:
        outcome = start(game, setup)
        entry = Entry(kind="start", when=now(), said=outcome.said, chance=outcome.chance)
        return self.add(game, name, lambda new, name: new.append(entry, name, outcome.tree))

    def add(self, game: AnyGame, name: str, fill: Callable[[History, str], None]) -> Campaign:
        """Add a campaign whose history `fill` writes. It appears whole or not at all."""
        name, draft = checked_name(name, "A campaign"), self.root / ".new"
        with locked(self._made(self.root)), reporting("save in", self.root):
            self._need_free(name)
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            try:
                (draft / HISTORY).write_bytes(history_heading(game.key))
                fill(History(draft / HISTORY), name)
                Campaign(draft)
                files.sync_folder(draft)
                folder = self._place_for(name, "campaigns")
                spare.discard(folder)  # left by a campaign whose folder was deleted by hand
                files.move(draft, folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
            spare.after_moving(folder)
        return Campaign(folder)

    def rename(self, listing: Listing, name: str) -> str:
        """Rename a campaign. Its folder keeps its name, so that open windows go on working."""
        name = checked_name(name, "A campaign")
        with locked(self.root):
            if fold(name) != fold(listing.name):
                self._need_free(name)
            Campaign(listing.folder).rename(name)
        return name

    def copy(self, listing: Listing, name: str) -> Campaign:
        original = Campaign(listing.folder)

        def fill(new: History, name: str) -> None:
            shutil.copyfile(original.history.path, new.path)
            os.truncate(new.path, original.history.end)
            new.stand_after(new.at(original.last.start))
            if edit := original.unrecorded:
                new.append(replace(edit), name, original.tree)
            new.append(Entry(kind="rename", when=now()), name, original.tree)
            new.mark_played(listing.played)
            pictures.copy_all(original.folder, new.path.parent)

        return self.add(original.game, name, fill)

    def shelve(self, listing: Listing, shelf: Shelf) -> str:
        """Move a campaign to another shelf, and give the name it has there."""
        name = listing.name
        with locked(self.root), reporting("move", listing.folder):
            if listing.shelf == "trash" and (name := self.free_name(name)) != listing.name:
                Campaign(listing.folder).rename(name)
            with locked(listing.folder):
                place = self._place_for(name, shelf)  # the lock waits for any step in progress
                spare.before_moving(listing.folder)
            files.move(listing.folder, place)
            spare.after_moving(place)
        return name

    def free_name(self, name: str) -> str:
        taken = {fold(each.name) for shelf in _NOT_DELETED for each in self.listings(shelf)}
        names = (name, *(f"{name[:70]} {n}" for n in range(2, len(taken) + 3)))
        return next(each for each in names if fold(each) not in taken)

    def _need_free(self, name: str) -> None:
        if taken := self.find(name):
            where = " in the archive" if taken.shelf == "archive" else ""
            raise Invalid(f"There is already a campaign {quoted(taken.name)}{where}.")

    def _place_for(self, name: str, shelf: Shelf) -> Path:
        return files.unused(self._made(self.root / shelf) / _folder_name(name))

    def _made(self, folder: Path) -> Path:
        with reporting("make", folder):
            folder.mkdir(parents=True, exist_ok=True)
        return folder


def _folder_name(name: str) -> str:
    """A folder name that is safe on every system. A checksum keeps similar names apart."""
    plain = unicodedata.normalize("NFKD", fold(name)).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain.replace("'", "")[:40])
    return "-".join([*words, f"{crc32(fold(name).encode()):08x}"[:6]])
