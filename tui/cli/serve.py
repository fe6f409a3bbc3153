"""Serving phones with no board."""

import signal
import sys
import time
from collections.abc import Iterable

import click

from rulesets.core.game.start import seat_named
from saves.library import Library
from saves.session import AnySession
from tui.interpreter import tune_for_play
from tui.phones.qr_code import qr_rows
from tui.phones.server import PhoneServer


def serve(session: AnySession, host: str, port: int | None, name: str, free: Iterable[str]) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    tune_for_play()
    server = PhoneServer(Library().root, session, can_grant=False)
    for who in free:
        if phone := server.seating.holder_of(seat_named(session.game, session.table, who)):
            server.seating.revoke(phone)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server.start(host, port, name)
    try:
        _announce(server)
        _wait(server)
    except KeyboardInterrupt:
        pass
    finally:
        server.stop()


def _announce(server: PhoneServer) -> None:
    click.echo(server.link)
    if server.session.game.referee:
        click.echo(server.referees_link)
    if sys.stdout.isatty():
        for row in qr_rows(server.link):
            click.secho(row, fg=(0, 0, 0), bg=(255, 255, 255))
        referee = " The second link is for the referee alone." * bool(server.session.game.referee)
        click.echo(f"Players scan the code and tap their name.{referee} Ctrl+C stops serving.")


def _wait(server: PhoneServer) -> None:
    was_lost = False
    while server.is_serving:
        time.sleep(1)  # on Windows, Ctrl+C would not end a wait on the thread
        if server.has_lost_its_address and not was_lost:
            click.echo("This computer's address has changed. Stop, and serve again.", err=True)
        was_lost = server.has_lost_its_address
