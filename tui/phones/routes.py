"""The server's addresses. Without an invitation or a token, only the empty page is served."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import DecodeError, json
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from saves.errors import Overtaken, SaveError
from saves.pictures import MEDIA_TYPE
from saves.session import AnySession, Session
from tui.phones import menus, pasting, playing
from tui.phones.callers import Caller, replying
from tui.phones.forms import form_sheet
from tui.phones.guard import Guard
from tui.phones.lobby import Lobby
from tui.phones.messages import Ask, Page, Reply
from tui.phones.seating import Phone, Seating
from tui.phones.updates import Updates

_SHEETS = {
    "thing": menus.thing_sheet,
    "more": menus.more_sheet,
    "log": menus.log_sheet,
    "help": menus.help_sheet,
    "line": menus.line_sheet,
    "paste": pasting.paste_sheet,
    "form": form_sheet,
}
_MOVES = {"tap": playing.tap, "submit": playing.submit}


class _Api:
    def __init__(
        self, session: AnySession, seating: Seating, updates: Updates, lobby: Lobby
    ) -> None:
        self._campaign, self._seating = session.campaign, seating
        self._updates, self._lobby = updates, lobby
        self._callers: dict[Phone | None, Caller] = {}

    async def seats(self, request: Request) -> Response:
        return _json(self._lobby.page(self._invitation(request)))

    async def sit(self, request: Request) -> Response:
        invitation, ask = self._invitation(request), await _ask(request)
        work = partial(self._lobby.sit, invitation, ask)
        return _json(await self._caller(None).once(ask.id, work))

    async def leave(self, request: Request) -> Response:
        phone = self._phone(request, may_be_waiting=True)
        with suppress(SaveError):  # the seat is still freed until the server stops
            await asyncio.to_thread(self._seating.revoke, phone)
        return _json(Reply())

    async def stream(self, request: Request) -> Response:
        events = self._updates.stream(self._phone(request, may_be_waiting=True))
        return StreamingResponse(events, media_type="text/event-stream")

    async def picture(self, request: Request) -> Response:
        """Serve a picture that is in this seat's view. Any other is a 404."""
        phone, name = self._phone(request), request.path_params["name"]
        caller = self._caller(phone)

        def work() -> bytes | None:
            session: AnySession = Session(self._campaign, phone.seat).at()
            if caller.pictures[0] != session.version:  # a page asks for many at once
                caller.pictures = session.version, session.view().pictures()
            return session.picture(name) if name in caller.pictures[1] else None

        async with caller.looking:
            picture = await asyncio.to_thread(work)
        if picture is None:
            raise HTTPException(404)
        return Response(picture, media_type=MEDIA_TYPE)

    async def sheet(self, name: str, request: Request) -> Response:
        phone, ask = self._phone(request), await _ask(request)

        def work() -> Reply:
            now: AnySession = Session(self._campaign, phone.seat).at()
            seen = ask.seen or str(now.version) if name == "form" else ask.seen
            return Reply(sheet=_SHEETS[name](now, replace(ask, seen=seen)))

        async with self._caller(phone).looking:
            return _json(await asyncio.to_thread(replying, work))

    async def move(self, name: str, request: Request) -> Response:
        phone, ask = self._phone(request), await _ask(request)
        if not ask.version:
            raise HTTPException(400, "A move must say which table it was chosen on.")

        def work() -> Reply:
            session: AnySession = Session(self._campaign, phone.seat)
            # The ids of the moves made before a restart are not known, but their steps are saved.
            if ask.run != self._updates.run and ask.version != session.version:
                raise Overtaken("Tableside was restarted, and may have saved that move.")
            return _MOVES[name](session, ask)

        reply = await self._caller(phone).once(ask.id, work)
        if reply.tone == "made":
            self._updates.finish_saving_soon()
        return _json(reply)

    def _invitation(self, request: Request) -> str:
        if not self._seating.invites(secret := _bearer(request)):
            raise HTTPException(401, "Scan the code on the laptop.")
        self._count(None)
        return secret

    def _phone(self, request: Request, may_be_waiting: bool = False) -> Phone:
        phone = self._seating.phone_with(_bearer(request))
        if not phone or not (phone.is_seated or may_be_waiting):
            raise HTTPException(401, "This phone has no seat. Scan the code on the laptop.")
        self._count(phone)
        return phone

    def _caller(self, phone: Phone | None) -> Caller:
        if phone not in self._callers:
            kept = [None, phone, *self._seating.phones()]  # its seat may just have been freed
            self._callers = {each: self._callers.get(each) or Caller() for each in kept}
        return self._callers[phone]

    def _count(self, phone: Phone | None) -> None:
        if not self._caller(phone).rate.allows():
            raise HTTPException(429, "Too many taps at once. Wait a moment.")


def application(
    session: AnySession, seating: Seating, updates: Updates, hosts: Collection[str], can_grant: bool
) -> ASGIApp:
    api = _Api(session, seating, updates, Lobby(session, seating, can_grant))
    posts: dict[str, Callable[[Request], Awaitable[Response]]] = {
        "seats": api.seats,
        "sit": api.sit,
        "leave": api.leave,
        **{name: partial(api.sheet, name) for name in _SHEETS},
        **{name: partial(api.move, name) for name in _MOVES},
    }
    routes = [
        *(Route(f"/api/{name}", each, methods=["POST"]) for name, each in posts.items()),
        Route("/api/stream", api.stream),
        Route("/api/picture/{name}", api.picture),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Guard(Starlette(routes=routes), hosts)


def _bearer(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


async def _ask(request: Request) -> Ask:
    try:
        return json.decode(await request.body(), type=Ask)
    except (DecodeError, ClientDisconnect, RecursionError, UnicodeDecodeError):
        raise HTTPException(400, "That is too long, or is not from Tableside's page.") from None


def _json(reply: Page | Reply) -> Response:
    return Response(json.encode(reply), media_type="application/json")
