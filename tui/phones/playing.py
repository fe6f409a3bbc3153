"""Making a phone's move, and saying what came of it."""

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Invalid
from rulesets.core.game.perform import Outcome
from saves.session import AnySession
from tui.phones import pasting
from tui.phones.forms import form_of, form_sheet
from tui.phones.menus import follow_up_sheet
from tui.phones.messages import Ask, Reply
from tui.phones.offers import PASSED_ON, Offer, has_passed_on, tapped


def tap(session: AnySession, ask: Ask) -> Reply:
    """Handle a tapped button: make its move, or open its form."""
    listed = tapped(session, ask)
    move = listed.move
    if Offer(listed, ask).opens_a_form and form_of(session, move, ask)[1].fields:
        return Reply(sheet=form_sheet(session.at(), ask))
    try:
        return _make(session, move, ask)
    except Invalid as refusal:
        if not refusal.ask:
            raise
        return Reply(refusal.without_usage, "refused", form_sheet(session.at(), ask))


def submit(session: AnySession, ask: Ask) -> Reply:
    """Handle a submitted form, counter, typed line or pasted text."""
    if ask.among == "paste":
        return Reply(pasting.bring_in(session, ask), "made")
    if ask.among == "line":
        return _make(session, ask.text, ask)
    if ask.among == "thing" and has_passed_on(session.at(), ask):
        raise Invalid(PASSED_ON)  # a form that is overtaken would start afresh, on the other thing
    move = tapped(session, ask).move
    then = form_of(session.at(ask.version), move, ask)[1]
    present = session.at()
    now = then if present.version == ask.version else form_of(present, move, ask)[1]
    # A field left alone takes another's change. A choice that has gone is refused, not dropped.
    picked = {f.name: f.answer for f in then.fields if f.name in ask.answers}
    if missing := [
        f.label for f in now.fields if f.is_required and not (f.answer or f.name in picked)
    ]:
        raise Invalid(f"{missing[0]} is still needed.")
    picked |= {name: ask.answers[name] for name in picked if ask.answers[name]}
    try:
        return _make(session, now.move.answered(picked), ask)
    except Invalid as refusal:
        raise Invalid(refusal.without_usage) from None


def _make(session: AnySession, move: Move | str, ask: Ask) -> Reply:
    move = session.forced(move) if ask.is_forced else move
    return _reply(session, session.do(move, seen=ask.version, finish_later=True))


def _reply(session: AnySession, outcome: Outcome) -> Reply:
    if outcome.is_question:
        return Reply("\n\n".join(outcome.said), "answer")
    made = Ask(of=outcome.action.verb if outcome.action else "")
    return Reply(" ".join(outcome.said), "made", follow_up_sheet(session.at(), made))
