"""The card forge: the fields on one side, and the card with its EP on the other."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label, TextArea

from rulesets.core.actions.forms import Field, FieldChoice
from rulesets.core.actions.moves import Move
from rulesets.core.errors import Refusal
from rulesets.perfect_draw.cards.abilities import Glossary, printed
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.judge.decks import forge_for, glossary_for
from rulesets.perfect_draw.sheet import costing
from rulesets.perfect_draw.sheet.arguments import EFFECT
from rulesets.perfect_draw.sheet.deck import PURPOSES
from rulesets.perfect_draw.sheet.drafts import find_again, remove_effect
from rulesets.perfect_draw.sheet.forge_fields import answers_for, drafted
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.prep import Opponent
from tui.dialogs.action import MoveForm
from tui.dialogs.fields import row_type
from tui.dialogs.menu import Item, Menu
from tui.dialogs.question import Question
from tui.games.perfect_draw.finder import Finder
from tui.games.perfect_draw.forge_drawing import draw_cost, draw_draft, draw_working
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas, Inked
from tui.widgets.drawing import Drawing, draw_title

_FIELD_KEYS = {
    "name": "n",
    "type_": "t",
    "strength": "s",
    "does": "e",
    "text": "r",
    "look": "l",
    "powerful": "p",
    "versatile": "v",
    "consistent": "c",
    "weakness": "w",
    "ace": "a",
    "gimmick": "g",
    "lender": "b",
    "uncosted": "z",
}

_UNRATED = " "


def _as_shown(field: Field, card: Card) -> Field:
    """A field as the forge shows it. Numbers become choices, so that letters there stay keys."""
    if field.type == "number":
        points = range(field.least, field.most + 1)
        labels = costing.WEAKNESSES if field.name == "weakness" else [*map(str, points)]
        now = getattr(card, field.name)
        unrated = f"{now}, suggested" if card.suggested and now and not field.answer else labels[0]
        choices = [FieldChoice(str(n), labels[n]) for n in (*points[1:], 0)]
        choices.insert(0, FieldChoice(_UNRATED, unrated))
        answer = field.answer or _UNRATED
        return replace(field, type="choice", is_required=True, answer=answer, choices=choices)
    if field.name == "consistent":
        unrated = "yes, suggested" if card.suggested and card.consistent else "no"
        choices = [FieldChoice("no", unrated), FieldChoice("yes", "yes")]
        return replace(field, type="choice", is_required=True, choices=choices)
    if field.name == "type_":
        return replace(field, is_required=True)
    if field.name == "does":
        return replace(field, example="e adds one", choices=[])
    return replace(field, type="choice") if field.name == "lender" else field


def _answers_in_turn(field: Field) -> list[str]:
    """The answers that a field's key steps through."""
    if field.type == "choice":
        return [""] * (field.name == "lender") + [each.answer for each in field.choices]
    return ["no", "yes"] if field.type == "switch" else []


class Forge(MoveForm):
    """Enter ends the typing in a field. Outside one, each field has a letter and Enter finishes."""

    is_for_a_player = _has_tried_to_finish = False
    VERTICAL_BREAKPOINTS = [(0, "short"), (36, "tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "end_typing", "Done typing", priority=True),
        Binding("enter", "accept", show=False, priority=True),
        Binding("f", "accept", "Finish", priority=True),
        Binding("ctrl+o,m", "premade", "From a premade", key_display="^O", priority=True),
        Binding("x", "remove_effect", "Remove effect", priority=True),
        Binding("tab", "next_field", show=False),
        Binding("space", "choose", show=False),
        Binding("escape", "back", "Later"),
        *(
            Binding(k, f"use('{name}')", show=False, priority=True)
            for name, k in _FIELD_KEYS.items()
        ),
    ]

    def __init__(self, board: BaseBoard, move: Move) -> None:
        self.board = board
        self.owner: Character | Opponent
        if move.action.function is forge_for:
            self.owner = board.session.form(move).given["opponent"]
        else:
            self.owner = board.character_making(move)
            move = move.given(for_=move.arguments.get("for_", "deck")).by(self.owner)
        super().__init__(board.session, move, board.submit_form, drafts=board.drafts)
        self._given = self.session.form(self.move).given
        self.old: Card | None = self._given.get("replaces")
        if self.old:
            self.AUTO_FOCUS = "Select"  # type: ignore[misc]

    @property
    def card(self) -> Card:
        return drafted(self._given, self.glossary)

    @property
    def glossary(self) -> Glossary:
        if isinstance(self.owner, Opponent):
            return glossary_for(self.board.table, self.owner, self.board.seat.is_referee)
        return self.board.table.glossary(self.owner.id)

    @property
    def _is_typing(self) -> bool:
        return isinstance(self.focused, Input | TextArea)

    def fields(self) -> list[Field]:
        self._follow_card()
        self.answers = {
            name: each if each != _UNRATED else "" for name, each in self.answers.items()
        }
        fields = super().fields()
        with suppress(Refusal):  # its owner has left, which finishing will say
            self._given = self.session.form(self.filled).given
        card = self.card
        return [_as_shown(each, card) for each in fields if each.name in _FIELD_KEYS]

    def _follow_card(self) -> None:
        """Find the card again, since another window may have moved, renamed or dropped it."""
        now = next((each for each in self.session.table.players if each.id == self.owner.id), None)
        if self.old and now and isinstance(self.owner, Character):
            card = find_again(self.old, self.owner, now)
            if card is None:  # so that the work is not lost, it becomes a new card
                self.answers = answers_for(self.old) | self.answers
            self.owner, self.old, self.move = now, card, self.move.given(replaces=card or [])

    def comment(self) -> Inked:
        if self._has_tried_to_finish and self._lacks_a_name:
            return "The card needs a name.", "bold accent"
        if self._has_draft:
            return super().comment()
        return self.row.field.about if self.row else "", "muted"

    def accept(self, forced: bool = False) -> None:
        self.session.refresh()
        self.fields()
        if self._defaults() == self._opened_with:  # nothing that happened since changed this card
            self._seen = self.session.version
        self._has_tried_to_finish = True
        if self._lacks_a_name:
            self.set_focus(self.rows["name"].entry)
        else:
            super().accept(forced)

    @property
    def _lacks_a_name(self) -> bool:
        return not self.rows["name"].answer.strip()

    def compose(self) -> ComposeResult:
        self.rows = {field.name: row_type(field)(field) for field in self.fields()}
        rules = self.board.table.rules
        yield Drawing(self._draw_title, id="title")
        with Vertical(id="box"):
            with Horizontal(id="sides"):
                with self._list:
                    yield from self.rows.values()
                yield Drawing(
                    lambda area: draw_draft(area, self.card, rules, self.glossary), id="face"
                )
            yield Drawing(lambda area: draw_cost(area, self.card, rules), id="cost")
            yield self.remark
            yield Drawing(lambda area: draw_working(area, self.card, self.glossary), id="similar")
            yield self.key_bar

    def _draw_title(self, area: Canvas) -> None:
        purpose = (
            f"reworking {self.old.name}" if self.old else PURPOSES[self._given.get("for_", "deck")]
        )
        draw_title(area, self.heading, self.owner.name, purpose)

    def on_mount(self) -> None:
        self._show_keys()

    async def update_fields(self) -> None:
        await super().update_fields()
        self._show_keys()
        self.repaint()

    def _show_keys(self) -> None:
        for name, row in self.rows.items():
            if not row.has_class("keyed"):
                label = self.inked([(f"{_FIELD_KEYS[name]} ", "bold accent"), row.field.label])
                row.add_class("keyed").query_one(Label).update(label)

    def repaint(self) -> None:
        for drawing in self.query(Drawing):
            drawing.repaint()

    def _answer(self, answers: dict[str, str]) -> None:
        self.answers |= answers
        self.answers_changed()
        self.is_busy = True
        self.call_later(self.update_fields)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "end_typing":
                return self._is_typing
            case "accept" | "use" | "remove_effect":
                is_there = action != "use" or parameters[0] in self.rows
                return is_there and not self._is_typing and super().check_action("accept", ())
        return super().check_action(action, parameters)

    def action_end_typing(self) -> None:
        self.set_focus(self.rows["type_"].entry)

    def action_use(self, name: str) -> None:
        row = self.rows[name]
        answers = _answers_in_turn(row.field)
        if name == "does":
            self._pick_effect()
            return
        self.set_focus(row.entry)
        if answers:
            self._answer({name: answers[(answers.index(row.answer) + 1) % len(answers)]})

    def _remove(self, phrase: str) -> None:
        card = replace(self.card, text=self._given.get("text", ""))
        remove_effect(card, phrase)
        self._answer({"does": ", ".join(card.effects), "text": card.text})

    def _pick_effect(self) -> None:
        def add(phrase: str) -> None:
            effects = [*self.card.effects, EFFECT.take([phrase], self.board.scope())[0]]
            self._answer({"does": ", ".join(effects)})

        common = EFFECT.options(self.board.scope())
        items = [Item(each.label, partial(add, each.label), each.hint) for each in common]
        ask = partial(self.show, Question("Effect", add))
        own = Item("Type your own…", ask, "such as: attacking create 2 weak blocker")
        self.show(Finder("Add an effect", [own, *items]))

    def action_remove_effect(self) -> None:
        items = [Item(each, partial(self._remove, each)) for each in self.card.effects]
        if len(items) > 1:
            self.show(Menu("Remove", items))
        elif items:
            items[0].choose()

    def action_premade(self) -> None:
        def start_from(premade: Card) -> None:
            name = self.card.name or premade.name
            self._answer(answers_for(replace(premade, name=name, ace=self.card.ace)))
            self.action_end_typing()

        cards = [each.card for each in premades().values()]
        items = [Item(c.name, partial(start_from, c), f"{c.kind}. {printed(c)}") for c in cards]
        self.show(Finder("Start from a premade", items))
