"""An unfinished move's form, as a sheet."""

from itertools import groupby
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from rulesets.core.actions.forms import Field, FieldChoice, Form
from rulesets.core.actions.kinds import list_items
from rulesets.core.actions.moves import Move
from rulesets.core.cards.pack import in_order, suit_of
from saves.session import AnySession
from tui.phones.messages import Ask, Part, Sheet
from tui.phones.offers import tapped
from tui.phones.rendering import card_called, html
from tui.phones.sections import section_html

WHO = "@"
_MOST_NUMBER_BUTTONS = 14
_MOST_UNSORTED_CARDS = 14


def form_sheet(session: AnySession, ask: Ask) -> Sheet:
    listed = tapped(session, ask)
    who, form = form_of(session, listed.move, ask, is_shown=True)
    fields = sorted([*form.fields, *who], key=_is_pack)
    parts: list[Part] = [("about", html("forms", "about", listed.hint or form.about))]
    entries = [(f"field {each.name}", _field_html(each)) for each in fields]
    forecast = [(f"forecast {n}", section_html(s)) for n, s in enumerate(session.forecast(form))]
    # A forecast above a grid of cards would move them as it grew, causing wrong taps.
    has_grid = any(_card_of(choice) for each in fields for choice in each.choices[:1])
    parts += [*entries, *forecast] if has_grid else [*forecast, *entries]
    is_prose = [each.type for each in fields] == ["paragraphs"]
    is_instant = _is_one_tap(fields)
    if is_instant and ask.answers:  # a form that opened with a Done button keeps it
        is_instant = _is_one_tap([*session.form(listed.move).fields, *who])
    foot: list[Part] = [
        ("preview", html("forms", "preview", None if is_prose else session.preview(form.move))),
        ("done", html("forms", "done", "Done") if not is_instant else ""),
    ]
    again = replace(ask, answers={}, is_forced=False, id="", run="")
    sheet = Sheet(listed.label, parts, "form", again, ask.seen, foot, is_instant=is_instant)
    sheet.values = {f.name: list_items(f.answer) if _is_several(f) else f.answer for f in fields}
    if any(each.type == "paragraphs" for each in fields):
        sheet.draft = _draft_name(session, listed.move)
    return sheet


def form_of(
    session: AnySession, move: Move, ask: Ask, is_shown: bool = False
) -> tuple[list[Field], Form]:
    """A move's form and, for the referee, a field that asks who acts."""
    who: list[Field] = []
    scope = session.at(ask.version).scope()
    is_personal = move.action.is_personal and not move.actor
    if is_personal and scope.seat.runs_the_table and scope.actor and ask.among == "verb":
        actors = [FieldChoice(each.id, each.label) for each in scope.game.actors(scope.table)]
        move = move.by(ask.answers.get(WHO) or scope.actor.id)
        who = [Field(WHO, "Who", "choice", True, move.actor, actors)]
    asked = {each.name for each in move.action.params if not move.has(each)}
    answers = {name: text for name, text in ask.answers.items() if name in asked}
    return who, session.form(move.answered(answers), wants_hints=is_shown)


def _field_html(field: Field) -> str:
    cards = [(card, each) for each in field.choices if (card := _card_of(each))]
    words = [each for each in field.choices if not _card_of(each)]
    if _has_number_buttons(field):
        words = [FieldChoice(str(n), str(n)) for n in range(field.least, field.most + 1)]
    is_typed = field.type in ("text", "choices") and not cards and not _is_several(field)
    return html("forms", "field", field, _suits(cards), words, _is_several(field), is_typed)


def _card_of(choice: FieldChoice) -> str | None:
    return card_called(choice.label.split()[-1] if choice.is_playing_card else choice.label)


def _suits(cards: list[tuple[str, FieldChoice]]) -> list[list[tuple[str, FieldChoice]]]:
    """Cards in rows: one for a hand, in its own order, or one for each suit of a pack."""
    if len(cards) <= _MOST_UNSORTED_CARDS:
        return [cards] if cards else []
    order = in_order(card for card, _ in cards)
    cards = sorted(cards, key=lambda pair: order.index(pair[0]))
    return [list(group) for _, group in groupby(cards, lambda pair: suit_of(pair[0]) or "s")]


def _is_pack(field: Field) -> bool:
    """Whether a field offers a pack of cards, which fills the screen and so must come last."""
    return sum(bool(_card_of(each)) for each in field.choices) > _MOST_UNSORTED_CARDS


def _has_number_buttons(field: Field) -> bool:
    return field.type == "number" and field.most - field.least < _MOST_NUMBER_BUTTONS


def _is_several(field: Field) -> bool:
    return field.type == "choices" and bool(field.choices)


def _is_one_tap(fields: list[Field]) -> bool:
    if len(fields) != 1:
        return False
    (field,) = fields
    is_card = field.type == "text" and any(_card_of(each) for each in field.choices)
    is_picked = field.type == "choice" or is_card or _has_number_buttons(field)
    return is_picked and (field.is_required or bool(field.answer))


def _draft_name(session: AnySession, move: Move) -> str:
    """A draft's name includes the form's first answers, so it never hides another's change."""
    opening = [(each.name, each.answer) for each in session.form(move).fields]
    return f"{crc32(json.encode([session.line_of(move), opening])):x}"
