"""What the server refuses, and what it keeps to itself."""

import json
import socket
from threading import Event

import pytest

from rulesets.core.errors import Forbidden, Invalid
from saves.library import Library
from saves.session import Session
from tests.support.games import saved
from tests.support.phones import LOOPBACK, Client, serving
from tui.phones import guard, updates
from tui.phones.server import PhoneServer

PATHS = ["thing", "more", "log", "help", "line", "form", "tap", "submit", "leave"]


@pytest.fixture
def ann(server):
    return Client(server.link).sit("Ann", "p1")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": None}, 401),
        ({"Authorization": "Bearer "}, 401),
        ({"Authorization": "Bearer AAAAAAAAAAAAAAAAAAAAAA"}, 401),
        ({"Authorization": "Bearer é"}, 401),
        ({"Host": "other.test", "Origin": "http://other.test"}, 421),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://table.test"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": None}, 403),
    ],
)
def test_a_foreign_request_is_refused_and_changes_nothing(party, ann, headers, status):
    version, before = party.version, len(ann.received)
    for path in [*PATHS, "seats", "sit"]:
        assert ann.send(path, ann.typed("note Hello"), **headers)[0] == status
    assert party.version == version
    assert b"Ann" not in ann.received[before:]


def test_an_invitation_is_not_a_token(server):
    stranger = Client(server.link)
    stranger.token = stranger.invitation
    assert {stranger.send(path, {})[0] for path in PATHS} == {401}
    assert stranger.request("GET", "/api/stream").status == 401


def test_too_large_a_body_is_refused_before_it_is_sent(party, ann):
    version = party.version
    length = {"Content-Length": str(guard.LARGEST_BODY + 1)}
    assert ann.request("POST", "/api/submit", **length).status == 413
    assert ann.request("POST", "/api/submit", **{"Transfer-Encoding": "chunked"}).status == 411
    assert party.version == version


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b'{"seen": "x"}', b'{"of": "\xff"}', b'{"x":' + b"[" * 100_000]
)
def test_a_body_that_makes_no_sense_is_refused(ann, body):
    assert {ann.request("POST", f"/api/{path}", body).status for path in PATHS[:-1]} == {400}


def test_a_seat_cannot_act_under_another_name(party, ann):
    version = party.version
    for line in ["@Bo rename Fool", "set Bo.points 9", "remove Bo", "rewind 0", "join Spy"]:
        assert ann.do(line)["tone"] == "refused"
    rename = {"among": "verb", "of": "remove", "answers": {"who": "Bo", "@": "p2"}}
    assert ann.post("submit", ann.stamped(rename))["tone"] == "refused"
    assert party.version == version


def test_a_revoked_token_is_refused_and_its_stream_ends(party, server, ann):
    server.seating.revoke(*server.seating.phones())
    assert ann.next_page() is None
    assert ann.send("submit", ann.typed("note Hello"))[0] == 401


@pytest.mark.parametrize(("name", "seat"), [("Ann", "p1"), ("GM", "gm")])
def test_a_taken_seat_and_the_referees_wait_for_the_laptop(party, server, ann, name, seat):
    Session.of(party, seat).do("secret The vault is empty")
    other = Client(server.link).sit(name, seat)
    (request,) = server.seating.requests()
    assert request.code in other.text
    assert {other.send(path, {})[0] for path in PATHS[:-1]} == {401}
    assert b"vault" not in other.received
    server.seating.grant(request)
    assert "The vault is empty" in other.catch_up(party).text
    assert ann.send("more", {})[0] == (401 if seat == "p1" else 200)


def test_a_seat_does_not_pass_to_whoever_joins_next(party, server):
    di = Client(server.link).sit("Di")
    party.do("undo")
    party.do("join Ed")
    assert party.table.players[-1].id == "p4"
    assert di.send("more", {})[0] == 401


def test_an_invitation_lapses_and_a_seat_stays(server, ann):
    old = Client(server.link)
    server.seating.invite_anew()
    assert old.send("seats", {}, Authorization=f"Bearer {old.invitation}")[0] == 401
    assert ann.do("note Still here")["tone"] == "made"


def test_no_token_is_written_anywhere(library, server, ann):
    ann.do("note Hello")
    written = b"".join(path.read_bytes() for path in library.root.rglob("*") if path.is_file())
    assert len(ann.token) == len(ann.invitation) == 22  # 128 bits, at six to a character
    assert ann.token.encode() not in written
    assert ann.invitation.encode() not in written


def test_a_new_campaign_of_the_same_name_does_not_inherit_seats(library, party, server, ann):
    server.stop()
    library.shelve(library.named(party.name), "trash")
    again = PhoneServer(library.root, Session(saved("divergence", players="Ann,Zed")))
    assert again.session.campaign.folder == party.folder
    assert again.seating.phone_with(ann.token) is None


def test_the_empty_page_names_no_campaign_and_no_other_file_is_served(server):
    stranger = Client(server.link)
    page = stranger.request("GET", "/")
    assert page.headers["content-security-policy"] == (
        "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
    assert b"Friday" not in page.read()
    for path in ["/../routes.py", "/%2e%2e/routes.py", "/templates/page.html"]:
        assert stranger.request("GET", path).status == 404


def test_a_seats_rate_is_limited_and_no_others(monkeypatch, server, ann):
    bo = Client(server.link).sit("Bo", "p2")
    monkeypatch.setattr(guard, "monotonic", lambda: 1e9)
    monkeypatch.setattr(guard, "LONGEST_BURST", 10.5)
    assert [ann.send("log", {})[0] for _ in range(12)] == [200] * 10 + [429] * 2
    assert bo.send("log", {})[0] == 200


def test_a_phones_oldest_stream_gives_way(server, ann):
    others = [Client(server.link, ann.token).listen() for _ in range(updates.MOST_STREAMS)]
    assert ann.next_page() is None
    ann.do("note Hello")
    assert all("Hello" in each.next_page().text for each in others)


def test_a_slow_question_and_a_stalled_phone_hold_up_nobody(monkeypatch, party, server, ann):
    bo, release, do = Client(server.link).sit("Bo", "p2"), Event(), Session.do
    monkeypatch.setattr(
        Session, "do", lambda *a, **k: (a[1] != "show" or release.wait(60)) and do(*a, **k)
    )
    body = json.dumps(ann.typed("show"))
    head = f"POST /api/submit HTTP/1.1\r\nHost: {ann.host}\r\nOrigin: http://{ann.host}\r\n"
    head += f"Authorization: Bearer {ann.token}\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.create_connection((LOOPBACK, ann.port)) as asking:
        asking.sendall((head + body).encode())
        for n in range(60):  # Ann reads none of these pages, which fill her connection
            assert bo.catch_up(party).do(f"note {n} {'word ' * 3900}")["tone"] == "made"
        release.set()
        assert asking.recv(12) == b"HTTP/1.1 200"


def test_the_shared_window_leaves_a_hand_to_its_phone():
    campaign = saved("tarrasque", dealt=True)
    laptop = Session(campaign)
    with serving(campaign) as server:
        Client(server.link).sit("Ann", "p1")
        with pytest.raises(Forbidden, match="Only Ann"):
            laptop.do("@Ann hand")
        assert laptop.do("@Bo hand").text
    assert laptop.do("@Ann hand").text


def test_nothing_listens_before_it_is_asked_or_after_it_stops(party):
    server = PhoneServer(Library().root, Session(party))
    assert not server.is_serving
    with pytest.raises(Invalid, match="Give one of this computer's addresses"):
        server.start("0.0.0.0")
    server.start(LOOPBACK, 0)
    server.stop()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, server.seating.port))
