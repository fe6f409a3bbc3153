"""Serving one campaign to phones, from a thread of its own."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from threading import Event, Thread
from zlib import crc32

import uvicorn

from rulesets.core.errors import Invalid
from rulesets.core.text import one_line
from saves.session import AnySession
from tui.phones.addresses import addresses, usual_address
from tui.phones.routes import application
from tui.phones.seating import Seating
from tui.phones.updates import Updates

USUAL_PORTS = range(8400, 8500)
_MOST_CONNECTIONS = 500
_ADDRESS_CHECK_SECONDS = 3


class PhoneServer:
    """`session` is the shared window's. Nothing listens until `start`."""

    def __init__(self, root: Path, session: AnySession, can_grant: bool = True) -> None:
        self.session, self.seating = session, Seating(root, session)
        self.has_lost_its_address = False
        self._can_grant, self._name = can_grant, ""
        self._thread = Thread()
        self._ask_to_stop: Callable[[], object] = lambda: None

    @property
    def is_serving(self) -> bool:
        return self._thread.is_alive()

    @property
    def link(self) -> str:
        return self._link(self.seating.invitation)

    @property
    def referees_link(self) -> str:
        return self._link(self.seating.referees_invitation)

    def start(self, address: str = "", port: int | None = None, name: str = "") -> None:
        """Start serving, by default at the last address and port.

        `name` is the links' host name.
        """
        address = address or usual_address(self.seating.address)
        if not address:
            raise Invalid("This computer is on no Wi-Fi or wired network. Join the players' one.")
        listener = self._listen(address, port)
        try:
            self.seating.open_at(*listener.getsockname())
        except BaseException:
            listener.close()
            raise
        self._name, self.has_lost_its_address, started = name.lower(), False, Event()
        serve = self._serve(listener, started)
        self._thread = Thread(target=asyncio.run, args=[serve], name="phones", daemon=True)
        self._thread.start()
        started.wait()

    def stop(self) -> None:
        if self.is_serving:
            self.seating.close()
            self._ask_to_stop()
            self._thread.join(timeout=3)  # a slow question may still be running
            self._thread = Thread()

    def needs_attention(self) -> str:
        """A notice for the board about anything that needs the Phones dialog, or nothing."""
        asked = [one_line(self.seating.name_of(each.seat)) for each in self.seating.requests()]
        if not self.is_serving:
            return ""
        if self.has_lost_its_address:
            return "This computer's address has changed, so phones cannot reach it. Press #."
        return f"A phone asks for {asked[0]}'s seat. Press # to answer." if asked else ""

    def _link(self, invitation: str) -> str:
        return f"http://{self._name or self.seating.address}:{self.seating.port}/#{invitation}"

    def _listen(self, address: str, port: int | None) -> socket.socket:
        try:
            if IPv4Address(address).is_unspecified:
                raise ValueError
        except ValueError:
            raise Invalid(f"Give one of this computer's addresses: {_known()}.") from None
        # A port of its own keeps one campaign's seat on a phone from replacing another's.
        own = USUAL_PORTS[crc32(self.seating.identity.encode()) % len(USUAL_PORTS)]
        *choices, last = [self.seating.port or own, own, 0] if port is None else [port]
        for each in choices:
            with suppress(OSError):
                return _listener(address, each)
        try:
            return _listener(address, last)
        except OSError as error:
            cause = os.strerror(error.errno or 0).lower()
            raise Invalid(f"Could not listen on {address}, port {last}: {cause}.") from None

    async def _serve(self, listener: socket.socket, started: Event) -> None:
        try:
            seating, loop = self.seating, asyncio.get_running_loop()
            names = filter(None, (seating.address, self._name))
            hosts = {name if seating.port == 80 else f"{name}:{seating.port}" for name in names}
            updates = Updates(self.session, seating)
            config = uvicorn.Config(
                application(self.session, seating, updates, hosts, self._can_grant),
                http="h11",
                ws="none",
                lifespan="off",
                log_config=None,
                log_level="error",
                access_log=False,
                proxy_headers=False,
                server_header=False,
                limit_concurrency=_MOST_CONNECTIONS,
                timeout_graceful_shutdown=1,
            )
            server = uvicorn.Server(config)

            def stop() -> None:
                updates.close()
                server.should_exit = True

            self._ask_to_stop = lambda: loop.call_soon_threadsafe(stop)
        finally:
            started.set()
        checking = asyncio.create_task(self._check_address())
        with listener:  # uvicorn may leave it open if it is stopped as it starts
            await server.serve([listener])
        checking.cancel()

    async def _check_address(self) -> None:
        while True:
            await asyncio.sleep(_ADDRESS_CHECK_SECONDS)
            found = await asyncio.to_thread(addresses)
            is_lost = self.seating.address not in (each.ip for each in found)
            if is_lost != self.has_lost_its_address:
                self.has_lost_its_address = is_lost
                self.seating.changed()


def _listener(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or an update waits 40 ms
    return listener


def _known() -> str:
    return ", ".join(each.ip for each in addresses())
