"""The code that phones scan, and who has which seat."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from rulesets.core.errors import Refusal
from rulesets.core.text import one_line
from tui.dialogs.dialog import Dialog
from tui.dialogs.menu import Item, Menu
from tui.phones.addresses import addresses
from tui.phones.qr_code import qr_rows
from tui.phones.seating import Phone
from tui.phones.server import PhoneServer
from tui.widgets.canvas import Inked, Line, fit
from tui.widgets.key_bar import KeyBar

SECONDS_BEFORE_ADVICE = 20
_TROUBLE = (
    "No phone yet? It may be on another Wi-Fi, or on a guest network that keeps devices apart. "
    "A VPN on either side, or this computer's firewall, can also be in the way."
)


class PhonesDialog(Dialog):
    """The Phones dialog. Opening it starts the server, which keeps running after it closes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "invite", "New invitation"),
        Binding("a", "choose_address", "Address"),
        Binding("s", "stop", "Stop serving"),
        Binding("escape", "back", "Back to the board"),
    ]

    def __init__(self, server: PhoneServer) -> None:
        super().__init__("Phones")
        self._server, self._seating = server, server.seating
        self._code, self._link, self._list = Static(id="code"), Static(id="link"), OptionList()
        self._rows: list[tuple[Line, Phone | None]] = []
        self._has_waited, self._fault, self._asking = False, "", 0

    def contents(self) -> ComposeResult:
        with Horizontal(id="sides"):
            yield self._code
            with Vertical():
                yield from (self._list, self.remark)
        yield from (self._link, KeyBar())

    def on_mount(self) -> None:
        self.set_timer(SECONDS_BEFORE_ADVICE, self._show_advice)
        if not self._server.is_serving:
            self.handle(self._server.start)
        self.repaint()

    def refused(self, refusal: Refusal) -> None:
        self._fault = f"✗ {refusal}"
        self.repaint()

    def repaint(self) -> None:
        link = self._server.link if self._server.is_serving else ""
        self._code.update(Content("\n".join(qr_rows(link)) if link else ""))
        self._code.visible = bool(link)
        self._link.update(Content(link))
        if (rows := list(self._seats())) != self._rows:
            # Requests come and go at the top. Only a new one takes the cursor.
            known = [phone for _, phone in self._rows]
            is_asked = any(each not in known for each in self._seating.requests())
            asking = len(self._seating.requests())
            place = (self._list.highlighted or 0) + asking - self._asking
            self._list.set_options(self.inked(line) for line, _ in rows)
            self._list.highlighted = 0 if is_asked else max(0, place)
            self._rows, self._asking = rows, asking
        self.tell(*self._advice())

    def _seats(self) -> Iterator[tuple[Line, Phone | None]]:
        seating = self._seating
        for phone in seating.requests():
            name = fit(one_line(seating.name_of(phone.seat)), 18)
            yield [(f"Phone {phone.code} asks for {name}", "bold accent")], phone
        for seat in seating.seats():
            holder, name = seating.holder_of(seat), fit(one_line(seating.name_of(seat)), 20)
            state = ("○ ", "muted"), ("  no phone", "muted")
            if holder:
                is_on = holder.streams > 0
                state = (
                    ("● ", "good" if is_on else "muted"),
                    ("  connected" if is_on else "  asleep", ""),
                )
            yield [state[0], (name, "bold"), state[1]], holder

    def _advice(self) -> Inked:
        if self._fault:
            return self._fault, "bold bad"
        if self._server.has_lost_its_address:
            return "This computer's address has changed. Press a to choose the new one.", "bold bad"
        if self._seating.requests():
            return "Check the number on that phone, then press Enter to answer it.", "accent"
        if self._has_waited and not any(each.streams for each in self._seating.phones()):
            return _TROUBLE, "accent"
        if self._seating.address.startswith("127."):
            return "Only this computer can reach this address. Press a for another.", "accent"
        return "On this Wi-Fi, scan the code and tap your name. Enter frees a seat.", "muted"

    def _show_advice(self) -> None:
        self._has_waited = True
        self.repaint()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if phone := self._rows[event.option_index][1]:
            seating, name = self._seating, self._seating.name_of(phone.seat)
            revoke = partial(seating.revoke, phone)
            answers = [Item("Grant it", partial(seating.grant, phone)), Item("Refuse", revoke)]
            if phone.is_seated:
                self.show(Menu(name, [Item("Free this seat", revoke, "That phone loses it")]))
            else:
                self.show(Menu(f"Phone {phone.code} asks for {name}", answers))

    def action_invite(self) -> None:
        if self._server.is_serving:
            self._seating.invite_anew()

    def action_choose_address(self) -> None:
        items = [Item(a.ip, partial(self._serve_at, a.ip), a.remark) for a in addresses()]
        self.show(Menu("Address (at a new one, everyone scans again)", items))

    def action_stop(self) -> None:
        self._server.stop()
        self.close()

    def _serve_at(self, address: str) -> None:
        self._fault = ""
        self._server.stop()
        self._server.start(address)
        self.repaint()
