"""A deck list or a character's text sheet, pasted on a phone. It is only ever text."""

from msgspec.structs import replace

from rulesets.core.actions.forms import Field
from rulesets.core.errors import Forbidden, Invalid
from rulesets.core.table.state import LONGEST_TEXT
from rulesets.core.text import clean, fold
from saves.campaign import STEP_IS_SAFE
from saves.session import AnySession
from saves.transfer import exportable_of
from tui.phones.messages import Ask, Part, Sheet
from tui.phones.rendering import html

_LONGEST = 2 * LONGEST_TEXT


def paste_label(session: AnySession) -> str:
    """The label of the paste button. Empty if the game has no text form."""
    exportable = session.game.exportable
    if not (exportable and exportable.has_text):
        return ""
    if exportable.noun == "deck":
        return "Paste a deck list"
    return "Paste your sheet" if _is_own_sheet(session) else "Paste a sheet"


def _is_own_sheet(session: AnySession) -> bool:
    """Whether this seat can only replace its own sheet, since players cannot add characters."""
    exportable = session.game.exportable
    return bool(exportable and exportable.noun != "deck" and not session.seat.runs_the_table)


def paste_sheet(session: AnySession, ask: Ask) -> Sheet:
    if not (title := paste_label(session)):
        raise Invalid("This game has nothing to paste.")
    # One more than can be sent, so that a longer text is refused and not cut short.
    fields = [Field("text", "Text", "paragraphs", True, most=_LONGEST + 1)]
    if _is_own_sheet(session):
        fields[0].about = "This replaces your sheet. Undo restores the old one."
    else:
        fields.append(Field("update", "Update", "switch", about="Replace the one of that name."))
    parts: list[Part] = [
        (each.name, html("forms", "field", each, [], [], False, False)) for each in fields
    ]
    seen = str(session.version)
    again = replace(ask, among="paste", seen=seen, answers={}, id="", run="")
    foot: list[Part] = [("done", html("forms", "done", "Bring it in"))]
    return Sheet(title, parts, "", again, seen, foot, draft="paste")


def bring_in(session: AnySession, ask: Ask) -> str:
    said = _bring_in(session, ask)
    # A warning about the save files may hold a path on the laptop.
    return f"Brought in. {STEP_IS_SAFE}" if STEP_IS_SAFE in said else said


def _bring_in(session: AnySession, ask: Ask) -> str:
    if not (paste_label(session) and ask.text.strip()):
        raise Invalid("Paste the text first.")
    if not _is_own_sheet(session):
        return session.bring_in(ask.text, ask.answers.get("update") == "yes")
    name = session.table.name_of(session.seat.id) if session.seat.is_player else None
    sheets = exportable_of(session.game).read_text(clean("\n".join(ask.text.splitlines())))
    if [fold(each.name) for each, _ in sheets] != [fold(name or "")]:
        raise Forbidden(f"From your seat, it must be one sheet, with the name {name}.")
    return session.bring_in(ask.text, update=True)
