"""Each phone's stream of its own page, and following the disk for them."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from msgspec import json
from msgspec.structs import replace

from rulesets.core.errors import Refusal
from saves.errors import SaveError
from saves.following import Follower, from_any_thread
from saves.session import AnySession, Session
from tui.phones.messages import Page
from tui.phones.page import notice_page, seat_page
from tui.phones.rendering import html
from tui.phones.seating import Phone, Seating

HEARTBEAT_SECONDS = 10
MOST_STREAMS = 4
"""For one phone. A new one ends the oldest, which a sleeping phone may have left open."""
_AFTER_THE_UPDATES = 0.1  # seconds
_FAULT = "The laptop cannot read or save this campaign. See its screen."


class Updates:
    """The phones' event streams. Create and use it only in the server's loop."""

    def __init__(self, session: AnySession, seating: Seating) -> None:
        self._session, self._seating = session, seating
        self._loop = asyncio.get_running_loop()
        self._streams: dict[asyncio.Event, Phone] = {}
        self._saving: asyncio.TimerHandle | None = None
        self._fault, self._is_closed = "", False
        self.run = secrets.token_hex(8)
        self._listener = from_any_thread(self._wake)
        self._unsubscribe = session.subscribe(self._listener)
        seating.listeners.append(self._listener)
        self._follower = Follower(self._look)
        self._follower.look_soon(0)

    def close(self) -> None:
        self._is_closed = True
        self._unsubscribe()
        self._seating.listeners.remove(self._listener)
        self._follower.stop()
        self._wake()
        self._streams.clear()
        if self._saving:
            self._saving.cancel()
            self._in_a_thread(self._session.finish_saving)

    async def stream(self, phone: Phone) -> AsyncIterator[bytes]:
        """Only the latest page is ever sent, so a stalled phone has no queue."""
        if self._is_closed:  # a page asks again as soon as its stream ends
            return
        wake, sent, last = asyncio.Event(), dict[str, str | None](), None
        self._admit(wake, phone)
        try:
            while wake in self._streams and self._seating.has(phone):
                wake.clear()
                if (page := self._page(phone)) != last:
                    last = page
                    yield b"data: %b\n\n" % json.encode(_changes(page, sent))
                while not await _is_set_within(wake, HEARTBEAT_SECONDS):
                    yield b":\n\n"
        finally:
            self._streams.pop(wake, None)
            phone.streams -= 1
            self._seating.changed()

    def finish_saving_soon(self) -> None:
        """`state.toml` is rewritten once every phone has the step."""

        def finish() -> None:
            self._saving = None
            self._in_a_thread(self._session.finish_saving)

        self._saving = self._saving or self._loop.call_later(_AFTER_THE_UPDATES, finish)

    def _admit(self, wake: asyncio.Event, phone: Phone) -> None:
        own = [each for each, its in self._streams.items() if its is phone]
        for oldest in own[: max(0, len(own) + 1 - MOST_STREAMS)]:
            del self._streams[oldest]
            oldest.set()
        self._streams[wake] = phone
        phone.streams += 1
        self._seating.changed()
        self._follower.look_soon()

    def _page(self, phone: Phone) -> Page:
        name = self._seating.name_of(phone.seat)
        if not phone.is_seated:
            return notice_page("Waiting", html("page", "waiting", name, phone.code))
        try:
            page = seat_page(Session(self._session.campaign, phone.seat).at(), name, self._fault)
        except SaveError:
            return notice_page("Tableside", html("page", "fault", _FAULT))
        page.run = self.run
        return page

    def _look(self) -> None:
        self._follower.watch(self._session.campaign.folder)
        self._in_a_thread(self._session.refresh)

    def _in_a_thread(self, work: Callable[[], object]) -> None:
        """Run disk work in a thread, since the disk may be slow or locked by another window."""

        def report(done: "asyncio.Future[object]") -> None:
            # The error's own message may hold a path on the laptop.
            is_broken = not done.cancelled() and isinstance(done.exception(), Refusal)
            fault = _FAULT * is_broken
            if is_broken:
                self._follower.retry()
            if fault != self._fault:
                self._fault = fault
                self._wake()

        self._loop.run_in_executor(None, work).add_done_callback(report)

    def _wake(self) -> None:
        self._seating.follow_table()
        for wake in self._streams:
            wake.set()


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


def _changes(page: Page, sent: dict[str, str | None]) -> Page:
    """Leaves out the HTML that the phone has, and notes in `sent` what it will have."""
    regions = {
        name: [(key, None if sent.get(f"{name} {key}") == text else text) for key, text in parts]
        for name, parts in page.regions.items()
    }
    sent.clear()
    sent |= {f"{name} {key}": text for name, parts in page.regions.items() for key, text in parts}
    return replace(page, regions=regions)
