"""The card forge: the fields on one side, and the card with its EP on the other."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from rulesets.core.actions.forms import Field
from rulesets.core.actions.moves import Move
from rulesets.core.errors import Illegal, Refusal
from rulesets.core.text import one_line
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.effects import EFFECT, describe
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.sheet import costing, view
from rulesets.perfect_draw.sheet.deck import PURPOSES
from rulesets.perfect_draw.sheet.drafts import add_effect, answers_for, drafted, remove_effect
from rulesets.perfect_draw.sheet.reference import similar_premades
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.filling import Filling
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas, fit
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Finder, Item, Menu, Question
from tui.widgets.shapes import heading, pips
from tui.widgets.surface import Surface, draw_title

_LABEL_WIDTH = 14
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


def _answers_in_turn(field: Field) -> list[str]:
    """What its key steps through. Empty for what is typed or picked."""
    if field.type == "number":
        return [str(n or "") for n in range(field.least, field.most + 1)]
    if field.type == "switch":
        return ["no", "yes"]
    answers = [each.answer for each in field.choices]
    return {"lender": ["", *answers], "does": []}.get(field.name, answers)


def _shown(field: Field) -> str:
    if field.name == "weakness":
        return costing.WEAKNESSES[int(field.answer or 0)]
    return field.answer or ("0" if field.type == "number" else "")


class ForgeScreen(Surface):
    def __init__(self, board: BaseBoard, move: Move) -> None:
        self.board, self.filling = board, Filling(board, move)
        self.old: Card | None = self.filling.form.given.get("replaces")
        self._untouched = self.card
        self.index, self.trouble = 0, ""

    @property
    def card(self) -> Card:
        return drafted(self.filling.form.given)

    @property
    def fields(self) -> list[Field]:
        return [each for each in self.filling.form.fields if each.name in _FIELD_KEYS]

    def live_keys(self) -> Sequence[Key]:
        return [
            *self._commands(),
            *(
                Key(_FIELD_KEYS[each.name], each.label, partial(self._use, n))
                for n, each in enumerate(self.fields)
            ),
            Key("up", "Up", partial(self._move, -1)),
            Key("down", "Down", partial(self._move, 1)),
            Key("left", "Less", partial(self._turn, -1)),
            Key("right", "More", partial(self._turn, 1)),
            Key("!", "Do it anyway", self.insist),
        ]

    def _commands(self) -> list[Key]:
        return [
            Key("f", "Finish", self._finish),
            Key("enter", "Change", lambda: self._use(self.index)),
            Key("m", "From a premade", self._pick_premade),
            Key("x", "Remove effect", self._remove_effect),
            Key("escape", "Cancel", self._cancel),
        ]

    def press(self, key: str) -> None:
        field = self.fields[self.index]
        if len(key) == 1 and key.isupper() and not field.choices and not _answers_in_turn(field):
            self._ask(field, first=key)  # small letters are keys, so a capital starts the words
        else:
            super().press(key)

    def before_input(self) -> None:
        super().before_input()
        self.trouble = ""

    def refused(self, refusal: Refusal) -> None:
        self.trouble = f"✗ {refusal}"
        if isinstance(refusal, Illegal):
            self.trouble += f" {self.offer_anyway(partial(self._finish, is_forced=True))}"

    def _move(self, step: int) -> None:
        self.index = (self.index + step) % len(self.fields)

    def _turn(self, step: int) -> None:
        field = self.fields[self.index]
        if answers := _answers_in_turn(field):
            place = step + (answers.index(field.answer) if field.answer in answers else 0)
            is_rating = field.name in ("powerful", "versatile")  # which must not go from 0 to 9
            place = max(0, place) if is_rating else place
            self.filling.answer({field.name: answers[place % len(answers)]})

    def _use(self, index: int) -> None:
        self.index, field = index, self.fields[index]
        if field.name == "does":
            self._pick_effect(field)
        elif _answers_in_turn(field):
            self._turn(1)
        else:
            self._ask(field)

    def _ask(self, field: Field, then: Callable[[], None] = lambda: None, first: str = "") -> None:
        def answer(text: str) -> None:
            self.filling.answer({field.name: one_line(text)})
            then()

        self.show(Question(field.label, answer, first or field.answer))

    def _change_effects(self, change: Callable[[Card, str], None], phrase: str) -> None:
        card = self.card
        change(card, phrase)
        answers = answers_for(card)
        self.filling.answer({name: answers[name] for name in ("does", "text")})

    def _pick_effect(self, field: Field) -> None:
        def add(phrase: str) -> None:
            self._change_effects(add_effect, EFFECT.take([phrase], self.board.scope())[0])

        items = [Item(each.label, partial(add, each.label), each.hint) for each in field.choices]
        question = Question("Effect", add)
        own = Item(
            "Type your own…",
            partial(self.show, question),
            "such as: attacking create 2 weak blocker",
        )
        self.show(Finder("Add an effect", [own, *items]))

    def _remove_effect(self) -> None:
        remove = partial(self._change_effects, remove_effect)
        items = [Item(each, partial(remove, each)) for each in self.card.effects]
        if len(items) > 1:
            self.show(Menu("Remove", items))
        elif items:
            items[0].choose()

    def _pick_premade(self) -> None:
        def start_from(premade: Card) -> None:
            name = self.card.name or premade.name
            self.filling.answer(answers_for(replace(premade, name=name, ace=self.card.ace)))
            self._move(0)

        cards = [each.card for each in premades().values()]
        items = [Item(c.name, partial(start_from, c), f"{c.kind}. {c.text}") for c in cards]
        self.show(Finder("Start from a premade", items))

    def _finish(self, is_forced: bool = False) -> None:
        if not self.fields[0].answer:
            self._ask(self.fields[0], lambda: self._finish() if self.fields[0].answer else None)
            return
        move = self.filling.form.move.forced() if is_forced else self.filling.form.move
        if self.prompt:
            self.prompt.close()
        # A trial run, so that a refusal is shown here and the card is not lost.
        self.board.session.dry_run(move)
        self.close()
        self.board.do(move, self.filling.seen if self.old else 0)

    def _cancel(self) -> None:
        if self.card == self._untouched:
            self.close()
            return
        items = [Item("Keep working", lambda: None), Item("Throw it away", self.close)]
        self.show(Menu("This card is not finished", items))

    def draw(self, screen: Canvas) -> None:
        purpose = PURPOSES[self.filling.form.given["for_"]]
        purpose = f"reworking {self.old.name}" if self.old else purpose
        draw_title(screen, "Card forge", self.filling.character.name, purpose)
        is_tall = screen.height >= 36
        width = min(screen.width - 2, 120)
        body = screen.area((screen.width - width) // 2, 1 + is_tall, width, screen.height - 3)
        card_width = 36 if is_tall else 30
        rows = 22 if is_tall else 14
        self._draw_fields(body.area(0, 0, width - card_width - 2, rows), is_tall)
        shown = replace(self.card, name=self.card.name or "Unnamed")
        shown.text = shown.text or describe(shown.effects)
        face = view.card_face(shown, self.board.table.rules)
        face.foot = costing.rating(shown)
        draw_card(body.area(width - card_width, 0, None, rows), face)
        self._draw_advice(body.area(0, rows + is_tall))
        draw_keys(screen.area(1, screen.height - 1, screen.width - 2), self._commands())

    def _draw_fields(self, area: Canvas, is_tall: bool) -> None:
        y = 0
        for n, field in enumerate(self.fields):
            y += is_tall and field.name in ("does", "powerful", "ace")
            text, is_on = _shown(field), n == self.index
            text = f"‹ {text or 'nobody'} ›" if is_on and _answers_in_turn(field) else text or "…"
            height = 1 + 2 * (is_tall and field.name in ("does", "text"))
            row = area.area(0, y, None, height)
            row.line(
                0,
                (f"{_FIELD_KEYS[field.name]} ", "bold accent"),
                (field.label, "reverse" if is_on else "muted"),
            )
            row.area(_LABEL_WIDTH).paragraph(0, text[:600], "bold")
            row.on_click(partial(self._use, n))
            y += height

    def _draw_advice(self, area: Canvas) -> None:
        card, rules = self.card, self.board.table.rules
        spent, budget = (
            costing.total(costing.costs(card)),
            costing.total(costing.budget(card, rules)),
        )
        ink = "bold bad" if spent > budget else "bold good"
        area.line(
            0,
            ("EP ", "bold"),
            *pips(spent, budget, ink),
            "  ",
            (costing.ep_arithmetic(card, rules), ink),
        )
        note = self.trouble or self.fields[self.index].about
        area.area(0, 1, None, 3).paragraph(0, note, "bold bad" if self.trouble else "muted")
        guide = area.area(0, 4 if area.height > 9 else 3 + (len(note) > 2 * area.width - 16))
        if guide.height > 1:
            heading(guide, 0, "Similar premades")
        for y, each in enumerate(similar_premades(card)[: min(8, max(0, guide.height - 1))], 1):
            name = (f"{fit(each.card.name, 19):20}", "bold")
            guide.line(
                y, name, (f"{costing.rating(each.card)}: ", "blue"), (each.card.text, "muted")
            )
