"""Phones for tests: real Chromium, or a bare client that sees every byte. All on loopback."""

import html
import json
import re
import uuid
from contextlib import contextmanager
from http.client import HTTPConnection
from subprocess import DEVNULL, PIPE, Popen
from urllib.parse import urlsplit

from saves.library import Library
from saves.session import Session
from tests.support.processes import TABLESIDE
from tui.phones.server import PhoneServer

LOOPBACK = "127.0.0.1"


@contextmanager
def serving(campaign, name="", root=None):
    server = PhoneServer(root or Library().root, Session(campaign))
    server.start(LOOPBACK, 0, name)
    try:
        yield server
    finally:
        server.stop()


@contextmanager
def serve_process(campaign, *options, port=0):
    """The process, and the first link that it printed."""
    command = [TABLESIDE, "serve", campaign.name, "--host", LOOPBACK, "--port", str(port), *options]
    with Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def buttons_in(parts):
    """What each button among these parts would send."""
    found = re.findall(r'data-tap="(.*?)"', "".join(text or "" for _, text in parts))
    return [json.loads(html.unescape(each)) for each in found]


class Client:
    """Speaks as the page's script does. `received` has every byte that it was sent."""

    def __init__(self, link, token=""):
        url = urlsplit(link)
        self.port, self.host, self.invitation = url.port, url.netloc, url.fragment
        self.token, self.received, self.page = token, b"", {}
        self._parts, self._stream = {}, None

    def request(self, method, path, body=None, **headers):
        usual = {"Host": self.host, "Origin": f"http://{self.host}"}
        usual["Authorization"] = f"Bearer {self.token}"
        connection = HTTPConnection(LOOPBACK, self.port, timeout=60)
        sent = {name: value for name, value in (usual | headers).items() if value is not None}
        connection.request(method, path, body, sent)
        response = connection.getresponse()
        self.received += str(response.headers).encode()
        return response

    def send(self, path, ask, **headers):
        """The status and the body."""
        with self.request("POST", f"/api/{path}", json.dumps(ask), **headers) as response:
            body = response.read()
        self.received += body
        return response.status, body

    def post(self, path, ask, **headers):
        status, body = self.send(path, ask, **headers)
        assert status == 200, body
        return json.loads(body)

    def claim(self, name, seat=""):
        """Without a `seat`, as a newcomer."""
        ask = {"of": seat, "label": name} if seat else {"answers": {"text": name}}
        invitation = f"Bearer {self.invitation}"
        reply = self.post("sit", ask | {"id": uuid.uuid4().hex}, Authorization=invitation)
        self.token = reply.get("token", "")
        return reply

    def sit(self, name, seat=""):
        assert "token" in (reply := self.claim(name, seat)), reply
        return self.listen()

    def listen(self):
        self.close()
        self._stream = self.request("GET", "/api/stream")
        assert self._stream.status == 200
        return self.next_page()

    def close(self):
        if self._stream:
            self._stream.close()

    def next_page(self):
        """None once the stream has ended."""
        while not (line := self._stream.readline()).startswith(b"data:"):
            if not line:
                return None
        self.received += line
        self.page = json.loads(line[5:])
        for parts in self.page["regions"].values():
            for part in parts:
                part[1] = self._parts[part[0]] = (
                    self._parts[part[0]] if part[1] is None else part[1]
                )
        return self

    def catch_up(self, campaign):
        while self.page.get("seen") != str(campaign.version):
            assert self.next_page()
        return self

    @property
    def parts(self):
        return [part for parts in self.page["regions"].values() for part in parts]

    @property
    def text(self):
        return html.unescape(re.sub("<[^>]*>", "", " ".join(text for _, text in self.parts)))

    @property
    def things(self):
        found = re.findall(r'data-thing="(.*?)"', "".join(text for _, text in self.parts))
        return [html.unescape(each) for each in found]

    def stamped(self, ask):
        """As a move: with a new id, and the table that this phone has seen."""
        return {"seen": self.page["seen"], "run": self.page["run"], "id": uuid.uuid4().hex} | ask

    def button(self, label, on=""):
        parts = self.post("thing", {"of": on, "seen": "0"})["sheet"]["parts"] if on else self.parts
        if not on:
            parts = parts + self.post("more", {})["sheet"]["parts"]
        return self.stamped(next(each for each in buttons_in(parts) if each.get("label") == label))

    def typed(self, line):
        return self.stamped({"among": "line", "answers": {"text": line}})

    def do(self, line):
        return self.post("submit", self.typed(line))
