"""What a seat has typed and not yet entered, kept outside the campaign's folder."""

from contextlib import suppress
from pathlib import Path

import tomli_w
from msgspec import ValidationError, convert

from rulesets.core.errors import Refusal
from rulesets.core.table.seats import Seat
from saves import files, toml_files

FOLDER_NAME = "drafts"
_MOST = 50

Draft = dict[str, str]


class Drafts:
    """One seat's drafts. Disk errors are ignored, since a lost draft must not stop play."""

    def __init__(self, root: Path, campaign: Path, seat: Seat) -> None:
        self._path = root / FOLDER_NAME / campaign.name / f"{seat.id or 'shared'}.toml"
        self._person = seat.person or ""

    def get(self, name: str) -> Draft:
        return self._read().get(self._key(name), {})

    def keep(self, name: str, draft: Draft) -> None:
        """Save a draft, or delete it if it is empty."""
        before, key = self._read(), self._key(name)
        others = [pair for pair in before.items() if pair[0] != key][-_MOST:]
        after = dict(others) | ({key: draft} if any(draft.values()) else {})
        with suppress(Refusal, OSError):
            if after != before:
                self._path.parent.parent.mkdir(mode=0o700, exist_ok=True)
                self._path.parent.mkdir(exist_ok=True)
                files.replace(self._path, tomli_w.dumps(after).encode())

    def _key(self, name: str) -> str:
        return f"{self._person}:{name}"  # a seat's id may pass to someone else

    def _read(self) -> dict[str, Draft]:
        with suppress(Refusal, ValidationError):
            if files.stamp(self._path):
                text = toml_files.read_text(self._path, 16 * files.MEBIBYTE)
                return convert(toml_files.parse_toml(text, self._path.name), dict[str, Draft])
        return {}
