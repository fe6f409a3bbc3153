"""The properties that every game's seats and moves are held to."""

from msgspec import to_builtins

from rulesets.core.errors import Refusal
from rulesets.core.game.perform import perform
from rulesets.core.table.seats import SHARED, Seat
from saves.campaign import Campaign
from saves.session import Session
from tests.support.listed_moves import completed
from tests.support.random_lines import random_line


def seats_at(campaign):
    referee = [Seat(campaign.game.referee)] if campaign.game.referee else []
    return [SHARED, *(Seat(each.id) for each in campaign.table.players), *referee]


def play_listed(campaign, rng, steps, own_seats=False, check_all=0.0):
    """Play main moves only, favouring the first. Gives the lines played.

    With `own_seats`, nobody uses the shared window. At the share `check_all` of the steps, every
    move that some seat is offered must be accepted once completed.
    """
    played = []
    for _ in range(steps):
        sessions = [Session(campaign, seat) for seat in seats_at(campaign)]
        if rng.random() < check_all:
            session = rng.choice(sessions)
            for listed in session.moves():
                completed(session, listed, rng)
            usual = [each for each in session.main_moves() if not each.is_rare]
            assert repr(session.usual_moves()) == repr(usual)
        offers = [
            (session, listed, 0.05 if listed.is_rare else 1 / (1 + place))
            for session in (sessions[1:] if own_seats else sessions[:1])
            for place, listed in enumerate(session.main_moves())
            if not listed.move.action.is_question
        ]
        assert any(not listed.is_rare for _, listed, _ in offers), f"stuck after {played}"
        session, listed, _ = rng.choices(offers, [weight for _, _, weight in offers])[0]
        played.append(session.do(completed(session, listed, rng)).line)
    return played


def everything_shown(session, lines):
    """A seat's view, moves and forms, and each line's completions, preview and refusal."""
    yield "view", to_builtins(session.view())
    yield "readings", [(each.path, each.value) for each in session.game.readings(session.table)]
    yield "log", [to_builtins(step) for step in session.log()]
    for listed in session.moves():
        form = session.form(listed.move)
        line = session.line_of(listed.move)
        yield line, (listed.label, listed.key, listed.hint, to_builtins(form.fields))
    for line in lines:
        for start in {line, line.rpartition(" ")[0] + " "}:
            yield f"completing {start}", to_builtins(session.complete(start).choices)
        yield f"preview of {line}", session.preview(line)
        if not session.seat.is_shared:  # the shared window may use a hand that its owner asks for
            yield f"answer to {line}", _answer(session, line)


def _answer(session, line):
    try:
        outcome = perform(session.game, session.campaign.tree, line, seat=session.seat)
    except Refusal as refusal:
        return type(refusal), str(refusal)
    return (outcome.said, outcome.value) if outcome.is_question else "accepted"


def check_secrets(campaign, with_other_secrets, rng, lines=(), tries=60):
    """No seat can tell the table from one that differs only in what it may not see.

    `with_other_secrets(table, seat, rng)` changes, in place, all that is hidden from that seat.
    Random lines are tried, completed from the shared window and every seat, and `lines` too.
    """
    campaign.do("note so that listing Undo does not look into what is changed below")
    game, seats = campaign.game, seats_at(campaign)
    tried = [random_line(game, campaign.table, rng, seat=rng.choice(seats)) for _ in range(tries)]
    for seat in seats:
        twin = Campaign(campaign.folder)
        with_other_secrets(twin.table, seat, rng)
        for note in twin.table.secrets:
            if note.seat != seat.id:
                note.text = "something else"
        twin.tree = to_builtins(twin.table)
        shown = [
            everything_shown(Session(each, seat), [*tried, *lines]) for each in (campaign, twin)
        ]
        for one, other in zip(*shown, strict=True):
            assert one == other, f"seat {seat.id!r}"
