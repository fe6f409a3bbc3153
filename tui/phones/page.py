"""A seat's page: what to do now, its own things, the table, then the log."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from rulesets.core.actions.moves import ListedMove
from rulesets.core.common.party import PartyGame
from rulesets.core.text import capitalised
from rulesets.core.view import Section, View
from saves.records import Step
from saves.session import AnySession
from tui.phones.messages import Page, Part
from tui.phones.offers import Offer, offers
from tui.phones.rendering import remembered_html
from tui.phones.sections import section_html

_MOST_BUTTONS = 10
_LOG_STEPS = 5


def seat_page(session: AnySession, name: str, fault: str = "") -> Page:
    """A seat's whole page. `session` is fixed at one version, so that all parts agree."""
    view, game, seat = session.view(), session.game, session.seat
    moves, steps = session.usual_moves(), log_rows(islice(session.log(), _LOG_STEPS))
    lit = frozenset(each.thing for each in moves if each.thing)
    buttons = tuple(each.button for each in split_moves(moves, view)[0])
    is_turn = game.is_turn_of(session.table, seat)
    now = now_html(view, steps[0][1], fault)
    first, own, table, others = _placed(session, view.sections, lit)
    has_primary = not (lit and moves[0].thing)
    left = [
        ("now", now),
        ("moves", remembered_html("page", "moves", buttons, has_primary)),
        *first,
        *own,
    ]
    head = remembered_html("page", "head", name, game.title, game.standing(session.table))
    regions: dict[str, list[Part]] = {
        "head": [("head", head)],
        "mine": left,
        "table": [*table, *others, ("log", remembered_html("page", "log", steps))],
    }
    title = f"{'Your turn · ' * is_turn}{name} · {session.name}"
    return Page(title, regions, str(session.version), is_seated=True, is_turn=is_turn)


def now_html(view: View, latest: str, fault: str = "") -> str:
    return remembered_html("page", "now", view.status, tuple(view.oddities), latest, fault)


def log_rows(steps: Iterable[Step]) -> tuple[tuple[int, str, bool], ...]:
    return tuple((step.number, step.text, bool(step.highlights)) for step in steps)


def notice_page(title: str, body: str) -> Page:
    """A page with only a notice, for a phone that has no seat yet."""
    return Page(title, {"head": [], "mine": [("notice", body)], "table": []})


def split_moves(moves: Sequence[ListedMove], view: View) -> tuple[list[Offer], list[Offer]]:
    """The moves on the page, and those under More. Moves on a thing in view are in neither."""
    things = set(view.ids()) if any(each.thing for each in moves) else set()
    loose = [each for each in offers(moves, "main") if each.listed.thing not in things]
    buttons = [each for each in loose if not each.listed.is_rare][:_MOST_BUTTONS]
    return buttons, [each for each in loose if each not in buttons]


def _placed(
    session: AnySession, sections: Iterable[Section], lit: frozenset[str]
) -> tuple[list[Part], list[Part], list[Part], list[Part]]:
    names = {each.id: each.name for each in session.table.players}
    seat, is_party = session.seat.id, isinstance(session.game, PartyGame)
    first, own, table = list[Part](), list[Part](), list[Part]()
    by_player: dict[str, list[str]] = {}
    met: dict[str, int] = {}
    for section in sections:
        if (prominence := section.prominence) == "paper":
            continue
        is_own, name = section.owner == seat, names.get(section.owner, "")
        is_grouped = name and is_party and not is_own and prominence != "first"
        title = _without_name(section.title, name) if is_own or is_grouped else ""
        drawn = section_html(section, title, lit)
        if is_grouped:
            if drawn:
                by_player.setdefault(section.owner, []).append(drawn)
            continue
        # It stays the same while the section does, so that the phone keeps it in place.
        key = f"{section.owner}/{section.id or section.title}"
        met[key] = met.get(key, 0) + 1
        if drawn:
            place = first if prominence == "first" else own if is_own else table
            place.append((f"{key}/{met[key]}", drawn))
    others: list[Part] = [
        (owner, remembered_html("page", "player", names[owner], tuple(drawn)))
        for owner, drawn in by_player.items()
    ]
    return first, own, table, others


@lru_cache(maxsize=1024)
def _without_name(title: str, name: str) -> str:
    rest = title.removeprefix(f"{name}: ").removeprefix(f"{name}'s ") if name else title
    return capitalised(rest) if rest != title else ""
