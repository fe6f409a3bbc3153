"""A tap, until every phone and the board have the saved step, beside a bare server."""

import gzip
import re
import select
import socket
import subprocess
import sys
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec import json, structs

import tui.phones
from bench.measure import RUNS, TABLESIDE, Case, Row
from bench.terminal import Terminal
from rulesets.core.actions.forms import move_of
from rulesets.core.game.catalog import game_keys
from rulesets.core.table.seats import Seat
from saves.library import Library
from saves.session import AnySession, Session
from tui.phones.messages import Ask
from tui.phones.offers import offers
from tui.phones.server import PhoneServer

LOOPBACK = "127.0.0.1"


class Phones:
    """Bare clients, each with a stream. The last of them taps."""

    def __init__(self, port: int, tokens: Sequence[str]) -> None:
        self._port, self._token, self._page = port, tokens[-1], b""
        self._streams = [socket.create_connection((LOOPBACK, port)) for _ in tokens]
        for stream, token in zip(self._streams, tokens, strict=True):
            stream.sendall(self._request("GET /api/stream", token))
        self.wait([])

    def tap(self, ask: Ask, board: Terminal | None = None) -> float:
        """Until each stream has a whole event, and the board has painted."""
        page = dict(re.findall(r'"(seen|run)":"(\w+)"', self._page.decode()))
        body = json.encode(structs.replace(ask, id=uuid.uuid4().hex, **page)).decode()
        request = self._request("POST /api/submit", self._token, body)
        with socket.create_connection((LOOPBACK, self._port)) as connection:
            began = perf_counter()
            connection.sendall(request)
            self.wait([board] if board else [])
            return (perf_counter() - began) * 1000

    def wait(self, boards: list[Terminal]) -> None:
        received = dict.fromkeys(self._streams, b"")
        waiting = [*self._streams, *boards]
        while waiting:
            if not (ready := select.select(waiting, [], [], 10)[0]):
                raise TimeoutError("a tap did not reach everyone")
            for each in ready:
                if each in received:
                    received[each] += each.recv(1 << 20)
                if each not in received or re.search(rb"data: .*\n\n", received[each]):
                    waiting.remove(each)
        self._page = received[self._streams[-1]]

    def _request(self, start: str, token: str, body: str = "") -> bytes:
        host = f"{LOOPBACK}:{self._port}"
        headers = f"Host: {host}\r\nOrigin: http://{host}\r\nAuthorization: Bearer {token}"
        return (
            f"{start} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )


def last_tap(session: AnySession, line: str) -> Ask:
    """What a phone sends to finish the form of the move that this line is."""
    move = move_of(line, session.scope())
    answers = {each.name: each.answer for each in session.form(move).fields}
    for each in offers(session.usual_moves(), "main"):
        if each.listed.move.action is move.action and not each.listed.move.arguments:
            return structs.replace(each.ask, answers=answers)
    return Ask(among="verb", of=move.action.verb, answers=answers)


def tap_row(case: Case, count: int, target: float | None = None) -> Row:
    """Players are added until each phone has a seat of its own. The tap is the case's step."""
    extra = [f"join Guest {n}" for n in range(count - len(case.players))]
    case = replace(case, title=f"{case.title}, {count} phones", lines=[*case.lines, *extra])
    case.make()
    library = Library()
    laptop = Session(library.open(case.title))
    step = laptop.dry_run(case.typed)
    tapper = laptop.game.referee if step.action.who == "referee" else step.by
    ask = last_tap(Session(laptop.campaign, Seat(tapper)), case.typed)
    server = PhoneServer(library.root, laptop)
    server.start(LOOPBACK, 0)  # the board goes back to this address, and these seats
    seats = sorted(server.seating.seats(), key=lambda each: each.id != tapper)[:count]
    tokens = [server.seating.claim(each, is_referees_link=True) for each in reversed(seats)]
    server.stop()
    bare_command = [sys.executable, str(Path(__file__).with_name("bare_server.py"))]
    with ExitStack() as running:
        bare = running.enter_context(subprocess.Popen(bare_command, stdout=subprocess.PIPE))
        running.callback(bare.kill)
        board = running.enter_context(Terminal([TABLESIDE, "open", case.title]))
        board.launch_time("? Help")
        board.send("#")
        board.launch_time(f"http://{LOOPBACK}:{server.seating.port}")
        board.send_key("escape")
        ours = Phones(server.seating.port, tokens)
        theirs = Phones(int(bare.stdout.readline()), tokens)
        times, bare_times = [], []
        for _ in range(2 * RUNS):
            board.settle()
            times.append(ours.tap(ask, board))
            board.settle()
            board.send("u")
            ours.wait([])
            board.settle()
            bare_times.append(theirs.tap(ask))
    return Row(f"A tap: {case.title}", median(times), median(bare_times), target)


def rows() -> Iterator[Row]:
    team_duel = import_module("bench.games.perfect_draw_duel").CASES[-1]
    yield from (tap_row(team_duel, count, 10) for count in (6, 12))
    for game in game_keys():
        usual, *_, largest = import_module(f"bench.games.{game.replace('-', '_')}").CASES
        yield from (tap_row(each, len(each.players)) for each in (usual, largest))
    static = Path(tui.phones.__file__).with_name("static")
    size = sum(len(gzip.compress(p.read_bytes())) for p in static.iterdir() if p.stem == "phone")
    yield Row("A phone's script and styles, gzipped, beside the target", size / 1000, 16, 1, "KB")
