"""The sheets that list moves, and those that are only read."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import actions, corrections, secrets
from rulesets.core.errors import Refusal
from rulesets.core.text import unaccented
from rulesets.core.view import Face, Fact
from saves.session import AnySession
from tui.phones.forms import form_sheet
from tui.phones.messages import Ask, Part, Sheet
from tui.phones.offers import PASSED_ON, Offer, has_passed_on, main_moves, offers
from tui.phones.page import log_rows, now_html, split_moves
from tui.phones.pasting import paste_label
from tui.phones.rendering import html
from tui.phones.sections import tint_of
from tui.phones.things import look_of

_LOG_PAGE = 50
_MOST_COMPLETIONS = 24


def thing_sheet(session: AnySession, ask: Ask) -> Sheet:
    """A larger view of something that was tapped, and the moves on it."""
    if has_passed_on(session, ask):
        return _sheet(session, "Gone", [("moves", html("sheets", "menu", [], PASSED_ON))], "", ask)
    title, look = look_of(session.view(), ask.of)
    found = offers(session.moves_on(ask.of) if title else [], "thing", ask.of)
    counter = next((each for each in found if _counts(session, each.listed, look)), None)
    is_first_tap = not ask.seen
    if is_first_tap and len(found) == 1 and not (counter or found[0].listed.move.is_finished):
        return form_sheet(session, replace(found[0].ask, seen=str(session.version)))
    if isinstance(look, Face):
        parts: list[Part] = [("look", html("sheets", "large_card", look, tint_of(look)))]
    elif isinstance(look, Fact):
        parts = [("look", html("sheets", "large_fact", look))]
        parts += [("counter", html("sheets", "counter", counter, look.label))] if counter else []
    else:
        parts = [("look", html("sheets", "large_text", look))]
    nothing = "You can do nothing with this just now." if title else PASSED_ON
    parts.append(("moves", html("sheets", "menu", _rare_last(found), nothing)))
    return _sheet(session, title or "Gone", parts, "thing", ask)


def follow_up_sheet(session: AnySession, ask: Ask) -> Sheet | None:
    """The moves to offer straight after this phone's move, if there are any."""
    action = session.game.action(ask.of)
    found = offers(session.follow_ups(action) if action else [], "after", ask.of)
    if len(found) == 1 and not found[0].listed.move.is_finished:
        return form_sheet(session, replace(found[0].ask, seen=str(session.version)))
    if not found:
        return None
    parts: list[Part] = [
        ("said", now_html(session.view(), next(session.log()).text)),
        ("moves", html("sheets", "menu", found, "")),
    ]
    return _sheet(session, "Next", parts, "", ask)


def more_sheet(session: AnySession, ask: Ask) -> Sheet:
    rest = split_moves(main_moves(session), session.view())[1]
    common = [Move(each).listed() for each in (secrets.secret, actions.set_, corrections.redo)]
    allowed = filter(session.may_use, session.game.actions.values())
    every = sorted((Move(a).listed(hint=a.summary) for a in allowed), key=lambda m: m.label)
    parts: list[Part] = [
        ("common", html("sheets", "common", _by_verb(common), paste_label(session))),
        ("moves", html("sheets", "menu", rest, "")),
        ("every", html("sheets", "every_action", _by_verb(every))),
    ]
    return _sheet(session, "More", parts, "more", ask)


def log_sheet(session: AnySession, ask: Ask) -> Sheet:
    wanted, count = unaccented(ask.text), ask.place or _LOG_PAGE
    steps = (each for each in session.log() if not wanted or wanted in unaccented(each.searchable))
    found = list(islice(steps, count + 1))
    more = count + _LOG_PAGE if len(found) > count else 0
    parts: list[Part] = [
        ("search", html("sheets", "entry", "Search", "search")),
        ("steps", html("sheets", "steps", log_rows(found[:count]), more)),
    ]
    return _sheet(session, "Log", parts, "log", ask)


def help_sheet(session: AnySession, ask: Ask) -> Sheet:
    parts: list[Part] = [("help", html("sheets", "help", session.game, session.table))]
    return _sheet(session, "How to play", parts, "help", ask)


def line_sheet(session: AnySession, ask: Ask) -> Sheet:
    """A typed line, with what could come next and what it would do."""
    completion, preview = session.complete(ask.text), session.preview(ask.text)
    choices = completion.choices[:_MOST_COMPLETIONS]
    parts: list[Part] = [
        ("line", html("sheets", "entry", "Line", "text")),
        ("choices", html("sheets", "completions", completion.action, choices)),
    ]
    sheet = _sheet(session, "Type a line", parts, "line", replace(ask, among="line"))
    sheet.foot = [
        ("preview", html("forms", "preview", preview)),
        ("done", html("forms", "done", "Do it")),
    ]
    return sheet


def _sheet(session: AnySession, title: str, parts: list[Part], path: str, ask: Ask) -> Sheet:
    seen = str(session.version)
    return Sheet(title, parts, path, replace(ask, seen=seen, answers={}, id="", run=""), seen)


def _by_verb(moves: Sequence[ListedMove]) -> list[Offer]:
    return [Offer(each, Ask(among="verb", of=each.move.action.verb)) for each in moves]


def _rare_last(found: list[Offer]) -> list[Offer]:
    return sorted(found, key=lambda each: each.listed.is_rare)


def _counts(session: AnySession, listed: ListedMove, look: Face | Fact | str) -> bool:
    """Whether a move corrects a count, for which +1 means adding one."""
    if isinstance(look, Fact) and listed.move.action.function is actions.set_:
        with suppress(Refusal):
            return any(
                f.type == "number" and f.least >= 0 for f in session.form(listed.move).fields
            )
    return False
