"""The laptop's side."""

import io
import subprocess
import sys

import pytest
import resvg_py
import zxingcpp
from PIL import Image

from tests.support.phones import LOOPBACK, Client
from tests.support.screens import window
from tui.phones.addresses import Address
from tui.phones.qr_code import qr_rows


@pytest.fixture
def screen(party, on_loopback):
    with window(party) as screen:
        yield screen.press("#")


@pytest.mark.parametrize("theme", ["tableside-dark", "tableside-light", "gruvbox"])
def test_the_code_decodes_from_a_picture_of_the_dialog(screen, theme):
    screen.call(setattr, screen.app, "theme", theme)
    svg = screen.picture().replace("Fira Code", "DejaVu Sans Mono")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg))))
    assert code.text == screen.app.phones.link
    assert code.text in screen.text


def test_the_longest_link_fits():
    rows = qr_rows(f"http://255.255.255.255:65535/#{'x' * 22}")
    assert (len(rows[0]), len(rows)) == (37, 19)


def test_it_shows_who_is_connected_and_frees_a_seat(screen):
    ann = Client(screen.app.phones.link).sit("Ann", "p1")
    screen.wait_for("Ann  connected").wait_for("Bo  no phone")
    ann.close()
    screen.wait_for("Ann  asleep").press("enter 1").wait_for("Ann  no phone")
    assert ann.send("more", {})[0] == 401


@pytest.mark.parametrize(("key", "status"), [("1", 200), ("2", 401)])
def test_the_board_says_that_a_phone_asks_and_the_dialog_answers(screen, key, status):
    phone = Client(screen.app.phones.link)
    screen.press("escape")
    phone.sit("GM", "gm")
    screen.wait_for("A phone asks for GM's seat. Press #").press(f"# enter {key} escape")
    assert "A phone asks" not in screen.text
    assert phone.send("more", {})[0] == status


def test_the_cursor_stays_on_its_seat_while_phones_come_and_go(screen):
    link = screen.app.phones.link
    bo, asking = Client(link).sit("Bo", "p2"), Client(link).sit("GM", "gm")
    screen.wait_for("asks for GM").press("down down")
    bo.close()
    screen.wait_for("Bo  asleep")
    asking.post("leave", {})
    screen.wait_for("Only this computer").press("enter 1").wait_for("Bo  no phone")


def test_the_board_follows_a_phone_and_serving_outlasts_the_board(screen):
    ann = Client(screen.app.phones.link).sit("Ann", "p1")
    assert screen.press("escape q enter u").board.notice
    ann.do("note From the phone")
    assert "1 phone" in screen.wait_for("From the phone").text


def test_a_new_invitation_and_stopping(screen):
    server = screen.app.phones
    old = server.link
    assert old not in screen.press("n").text
    assert server.link in screen.text
    screen.press("s")
    assert not server.is_serving
    assert screen.press("#").app.phones.link.partition("#")[0] == old.partition("#")[0]


def test_it_notices_a_changed_address_and_offers_the_new_one(party, on_loopback, monkeypatch):
    monkeypatch.setattr("tui.phones.server._ADDRESS_CHECK_SECONDS", 0.05)
    with window(party) as screen:
        screen.press("# escape")
        on_loopback[:] = []
        screen.wait_for("address has changed")
        on_loopback[:] = [Address(LOOPBACK, "lo")]
        assert "this computer only" in screen.press("# a").text
        assert "http://127.0.0.1:" in screen.press("1").text


def test_if_nobody_connects_it_suggests_why(party, on_loopback, monkeypatch):
    monkeypatch.setattr("tui.dialogs.phones.SECONDS_BEFORE_ADVICE", 0.01)
    with window(party) as screen:
        words = screen.press("#").wait_for("No phone yet?").words
    assert all(cause in words for cause in ("Wi-Fi", "guest", "VPN", "firewall"))


def test_with_no_network_it_says_so_and_does_not_listen(party, monkeypatch):
    monkeypatch.setattr("tui.phones.addresses.addresses", lambda: [Address(LOOPBACK, "lo")])
    with window(party) as screen:
        assert "on no Wi-Fi" in screen.press("#").words
        assert not screen.app.phones.is_serving


def test_a_launch_imports_nothing_for_phones():
    script = "import sys, tui.app, tui.cli.commands, tui.games.fight; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"tui.phones", "starlette", "uvicorn", "segno", "ifaddr", "jinja2"} & set(loaded)
