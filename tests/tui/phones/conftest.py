import pytest

from tests.support.games import saved
from tests.support.phones import LOOPBACK, serving
from tests.support.touch import HOSTNAME, chromium
from tui.phones.addresses import Address


@pytest.fixture
def party():
    return saved("divergence", "@Ann stats 4 4 4 4; @Bo stats 4 4 4 4", "Ann,Bo,Cy")


@pytest.fixture
def server(party):
    with serving(party, HOSTNAME) as server:
        yield server


@pytest.fixture(scope="module")
def _browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def browser(_browser):
    yield _browser
    for context in _browser.contexts:
        context.close()


@pytest.fixture
def on_loopback(monkeypatch):
    """This computer's addresses, as the Phones dialog finds them."""
    found = [Address(LOOPBACK, "lo")]
    for module in ("tui.phones.server", "tui.dialogs.phones"):
        monkeypatch.setattr(f"{module}.addresses", lambda: found)
    monkeypatch.setattr("tui.phones.server.usual_address", lambda _: LOOPBACK)
    return found
