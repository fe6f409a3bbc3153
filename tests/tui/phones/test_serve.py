"""`tableside serve`, as a process with no terminal."""

import re

from tests.support.phones import LOOPBACK, Client, serve_process
from tests.support.processes import tableside


def test_it_prints_the_tables_link_then_the_referees(party):
    with serve_process(party) as (process, link):
        referees = process.stdout.readline().strip()
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", link)
        assert "link of their own" in Client(link).claim("GM", "gm")["said"]
        assert Client(referees).sit("GM", "gm").do("combat on")["tone"] == "made"
        process.terminate()
        assert process.wait(30) == 0
        assert process.stderr.read() == ""


def test_a_seat_is_freed_at_the_laptop(party):
    with serve_process(party) as (_, link):
        ann = Client(link).sit("Ann", "p1")
        assert "--free" in Client(link).claim("Ann", "p1")["said"]
    with serve_process(party, "--free", "ann", port=ann.port) as (_, link):
        assert ann.send("more", {})[0] == 401
        assert Client(link).sit("Ann", "p1").page["is_seated"]


def test_a_port_in_use_is_named(party, server):
    done = tableside("serve", party.name, "--host", LOOPBACK, "--port", server.seating.port)
    assert done.returncode == 1
    assert f"port {server.seating.port}: address already in use" in done.stderr
