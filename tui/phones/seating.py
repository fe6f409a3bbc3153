"""Which phone has which seat. It is kept outside the campaign's folder, with no token in it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import RLock

import tomli_w
from msgspec import Struct, ValidationError, convert, field, to_builtins

from rulesets.core.actions.permissions import referee_title
from rulesets.core.errors import Invalid, Refusal
from rulesets.core.table.seats import ONLOOKER, Seat
from saves import files, toml_files
from saves.errors import SaveError, reporting
from saves.session import AnySession

FOLDER_NAME = "phones"
_MOST_REQUESTS = 24
_SECRET_BYTES = 16


class Phone(Struct, eq=False):
    seat: Seat
    code: str = ""
    """A number shown on the phone and the laptop while the phone waits for its seat."""
    streams: int = 0

    @property
    def is_seated(self) -> bool:
        return not self.code


class _Holder(Struct):
    seat: str
    person: str


class _Kept(Struct):
    campaign: str = ""
    address: str = ""
    port: int = 0
    holders: dict[str, _Holder] = field(default_factory=dict)
    """The seats' holders, by the digest of each one's token."""


class Seating:
    """Safe to use from any thread. Listeners are called in the thread that made the change."""

    def __init__(self, root: Path, session: AnySession) -> None:
        self._session, self._lock = session, RLock()
        self.identity = session.identity
        self._history = session.campaign.history
        self._path = root / FOLDER_NAME / f"{session.campaign.folder.name}.toml"
        self.listeners: list[Callable[[], object]] = []
        kept = self._read()
        self.address, self.port = kept.address, kept.port
        holders = kept.holders.items()
        self._phones = {digest: Phone(Seat(each.seat, each.person)) for digest, each in holders}
        self.invitation = self.referees_invitation = ""

    def open_at(self, address: str, port: int) -> None:
        """Start inviting. A new address frees every seat, since browsers keep tokens by address."""
        with self._lock:
            if (address, port) != (self.address, self.port):
                self.address, self.port, self._phones = address, port, {}
            self.invite_anew()
            self._save()

    def close(self) -> None:
        self.invitation = self.referees_invitation = ""
        self.changed()

    def invite_anew(self) -> None:
        self.invitation, self.referees_invitation = _new_secret(), _new_secret()
        self.changed()

    def invites(self, secret: str) -> bool:
        is_invited = _is_same(secret, self.invitation) or self.invites_referee(secret)
        return is_invited and self._is_same_campaign()

    def invites_referee(self, secret: str) -> bool:
        return bool(self._session.game.referee) and _is_same(secret, self.referees_invitation)

    # Who is where

    def seats(self) -> list[Seat]:
        table, referee = self._session.table, self._session.game.referee
        players = [Seat(each.id, table.person_in(each.id)) for each in table.players]
        return [*players, *([Seat(referee, "")] if referee else [])]

    def name_of(self, seat: Seat) -> str:
        name: str | None = self._session.table.name_of(seat.id) if seat.is_player else None
        return name or referee_title(seat.id)

    def phones(self) -> list[Phone]:
        """The phones, except those whose player has left. An undo brings those back."""
        with self._lock:
            return [each for each in self._phones.values() if self._is_at_the_table(each)]

    def has(self, phone: Phone) -> bool:
        with self._lock:
            return phone in self._phones.values() and self._is_at_the_table(phone)

    def phone_with(self, token: str) -> Phone | None:
        phone = self._phones.get(_digest(token))
        return phone if phone and self._is_at_the_table(phone) else None

    def holder_of(self, seat: Seat) -> Phone | None:
        return next((p for p in self.phones() if p.is_seated and p.seat.id == seat.id), None)

    def requests(self) -> list[Phone]:
        return [each for each in self.phones() if not each.is_seated]

    # Changes

    def claim(self, seat: Seat, is_referees_link: bool = False) -> str:
        """Ask for a seat and get a token. A taken seat, or the referee's, must then be granted."""
        with self._lock:
            if len(self.requests()) >= _MOST_REQUESTS:
                raise Invalid("Too many phones are waiting. Answer them at the laptop first.")
            token, phone = _new_secret(), Phone(seat, f"{secrets.randbelow(10_000):04}")
            self._phones[_digest(token)] = phone
            if is_referees_link if seat.is_referee else not self.holder_of(seat):
                try:
                    self.grant(phone)
                except SaveError:  # nobody is given the token
                    self._keep(lambda each: each is not phone)
                    self.changed()
                    raise
            self.changed()
            return token

    def grant(self, phone: Phone) -> None:
        """Give a phone the seat that it asked for, taking it from any other phone."""
        with self._lock:
            if phone in self._phones.values():
                self._keep(lambda each: each is phone or each.code or each.seat.id != phone.seat.id)
                phone.code = ""
                self._save()

    def revoke(self, phone: Phone) -> None:
        with self._lock:
            self._keep(lambda each: each is not phone)
            self._save()

    def changed(self) -> None:
        with self._lock:
            self._session.campaign.seats_on_phones = self._seats_on_phones()
        for listener in list(self.listeners):
            listener()

    def follow_table(self) -> None:
        """Update `seats_on_phones`, since a player with a phone may have left or come back."""
        if self._seats_on_phones() != self._session.campaign.seats_on_phones:
            self.changed()

    def _seats_on_phones(self) -> frozenset[str]:
        seated = (each.seat.id for each in self.phones() if each.is_seated)
        return frozenset(seated if self.invitation else ())

    def _keep(self, is_kept: Callable[[Phone], object]) -> None:
        self._phones = {digest: each for digest, each in self._phones.items() if is_kept(each)}

    def _is_at_the_table(self, phone: Phone) -> bool:
        return phone.seat.at(self._session.table) is not ONLOOKER and self._is_same_campaign()

    def _is_same_campaign(self) -> bool:
        """Whether the folder still holds this campaign.

        A new one can reuse a deleted one's folder.
        """
        history = self._session.campaign.history
        if history is not self._history:
            with suppress(SaveError):
                if self._session.identity == self.identity:
                    self._history = history
        return history is self._history

    def _read(self) -> _Kept:
        with suppress(Refusal, ValidationError):  # the players scan the code again
            text = toml_files.read_text(self._path, files.MEBIBYTE)
            kept = convert(toml_files.parse_toml(text, self._path.name), _Kept)
            if kept.campaign == self.identity:  # a new campaign may take an old name
                return kept
        return _Kept()

    def _save(self) -> None:
        seated = ((digest, each.seat) for digest, each in self._phones.items() if each.is_seated)
        holders = {digest: _Holder(seat.id, seat.person or "") for digest, seat in seated}
        kept = _Kept(self.identity, self.address, self.port, holders)
        self.changed()
        with reporting("write", self._path):
            self._path.parent.mkdir(mode=0o700, exist_ok=True)
        files.replace(self._path, tomli_w.dumps(to_builtins(kept)).encode(), durable=True)


def _new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def _is_same(given: str, secret: str) -> bool:
    return bool(secret) and secrets.compare_digest(given.encode(), secret.encode())
