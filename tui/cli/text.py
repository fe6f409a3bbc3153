"""Plain text and JSON, for the command line."""

import json
from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction
from itertools import islice

from msgspec import to_builtins

from rulesets.core.game.catalog import title_of
from rulesets.core.plain_text import view_as_text
from rulesets.core.text import Value, clean, listed, unaccented
from saves.journal import day_of, evenings
from saves.library import Listing
from saves.session import AnySession


def _plain(value: Value) -> object:
    return str(value) if isinstance(value, Fraction) else value


def answer_json(ok: bool, text: str, value: Value = None) -> str:
    # Escaped to ASCII, so that no reader splits it at a Unicode line break.
    return json.dumps({"ok": ok, "text": text, "value": _plain(value)})


def table_text(session: AnySession) -> str:
    return f"{session.name}: {view_as_text(session.view())}"


def table_json(session: AnySession) -> str:
    game, table = session.game, session.table
    readings = list(game.readings(table))
    paths = [reading.path for reading in readings]
    shown = {
        "name": session.name,
        "game": game.key,
        "players": {player.id: player.name for player in table.players},
        "rules": to_builtins(table.rules),
        **to_builtins(session.view()),
        "readings": {
            each.path if paths.count(each.path) == 1 else each.seat_path: _plain(each.value)
            for each in readings
        },
    }
    return json.dumps(shown, indent=2, ensure_ascii=False)


def log_lines(session: AnySession, last: int | None, search: str) -> Iterator[str]:
    found = session.log()
    if search:
        wanted = unaccented(search)
        steps = (
            each for each in session.log(with_lost=True) if wanted in unaccented(each.searchable)
        )
        found = iter(sorted(steps, key=lambda step: -step.when.timestamp()))
    for evening in evenings(reversed(list(islice(found, last)))):
        yield day_of(evening[0].when)
        yield from (f"  {step.number}. {step.text}" for step in evening)


def last_played(listing: Listing, today: datetime) -> str:
    when = datetime.fromtimestamp(listing.played)
    days = (today.date() - when.date()).days
    if days in (0, 1):
        return f"{('today', 'yesterday')[days]} {when:%H:%M}"
    return f"{days} days ago" if 0 < days < 14 else f"{when.day} {when:%b %Y}"


def listing_line(listing: Listing, is_twin: bool) -> str:
    """One campaign's line in `list`.

    A twin shares its name with another, so its folder is shown.
    """
    heading, name = (
        listing.heading,
        listing.name + (f" ({clean(listing.folder.name)})" if is_twin else ""),
    )
    if heading is None:
        return f"{name}: its state.toml cannot be read. Open it to see why."
    players = f" with {listed(heading.summary.players)}" if heading.summary.players else ""
    return (
        f"{name}: {title_of(heading.game)}{players}. {heading.summary.standing}. "
        f"Last played {last_played(listing, datetime.now())}."
    )
