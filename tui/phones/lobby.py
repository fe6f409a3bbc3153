"""The page on which an invited phone chooses a seat or joins the party."""

from rulesets.core.actions.moves import Move
from rulesets.core.common import party
from rulesets.core.errors import Invalid
from rulesets.core.table.seats import Seat
from rulesets.core.text import fold, quoted
from saves.session import AnySession
from tui.phones.messages import Ask, Page, Reply
from tui.phones.page import notice_page
from tui.phones.rendering import html
from tui.phones.seating import Seating


class Lobby:
    def __init__(self, session: AnySession, seating: Seating, can_grant: bool) -> None:
        """`session` is the shared window's. `can_grant` is False when there is no board."""
        self._session, self._seating, self._can_grant = session, seating, can_grant

    def page(self, invitation: str) -> Page:
        session, seating = self._session, self._seating
        seats = [
            (seat.id, seating.name_of(seat), self._obstacle(seat, invitation))
            for seat in seating.seats()
        ]
        body = html("page", "lobby", session.name, session.game.title, seats)
        page = notice_page(session.name, body)
        if self._can_join:  # a part of its own, so that others can sit while a name is typed
            page.regions["mine"].append(("join", html("page", "join")))
        return page

    def sit(self, invitation: str, ask: Ask) -> Reply:
        seating = self._seating
        wanted = ask.of or self._join(ask.text)
        seat = next((each for each in seating.seats() if each.id == wanted), None)
        if seat is None or (ask.of and ask.label != seating.name_of(seat)):
            raise Invalid("That player is no longer at the table.")
        if not self._can_grant and self._obstacle(seat, invitation):
            if seat.is_referee:
                raise Invalid(f"The {ask.label} has a link of their own, shown on the laptop.")
            raise Invalid("Another phone has that seat. To free it, serve again with --free.")
        return Reply(token=seating.claim(seat, seating.invites_referee(invitation)))

    @property
    def _can_join(self) -> bool:
        return isinstance(self._session.table, party.PartyTable)

    def _obstacle(self, seat: Seat, invitation: str) -> str:
        if seat.is_referee:
            return "" if self._seating.invites_referee(invitation) else "granted at the laptop"
        return "on another phone" if self._seating.holder_of(seat) else ""

    def _join(self, name: str) -> str:
        """Add a character to the party, and give its seat's id."""
        if not self._can_join or not fold(name):
            raise Invalid("Give a name for your character." if self._can_join else "Tap a name.")
        if any(fold(each.name) == fold(name) for each in self._session.table.players):
            raise Invalid(
                f"{quoted(name)} is at the table already. Tap that name, or give another."
            )
        outcome = self._session.do(Move(party.join).answered({"name": name}))
        return str(outcome.table.players[-1].id)
