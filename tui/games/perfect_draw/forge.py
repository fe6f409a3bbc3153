"""The card forge: the fields on one side, and the card with its EP on the other."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from rulesets.core.errors import Illegal, Refusal
from rulesets.core.text import one_line, spelled
from rulesets.perfect_draw.cards.content import fresh, premades
from rulesets.perfect_draw.cards.effects import EFFECT, describe
from rulesets.perfect_draw.cards.records import STRENGTHS, Card, CardType
from rulesets.perfect_draw.sheet import costing, view
from rulesets.perfect_draw.sheet.deck import IN_A_DUEL, PURPOSES
from rulesets.perfect_draw.sheet.drafts import add_effect, forge_line, keep_in_shape, remove_effect
from rulesets.perfect_draw.sheet.forge import MOST_POINTS, lenders
from rulesets.perfect_draw.sheet.reference import RATINGS, similar_premades
from rulesets.perfect_draw.state.character import Character
from tui.games.perfect_draw.faces import draw_card
from tui.games.perfect_draw.page import BaseBoard
from tui.widgets.canvas import Canvas, fit
from tui.widgets.keys import Key, draw_keys
from tui.widgets.overlays import Finder, Item, Menu, Question
from tui.widgets.shapes import heading, pips
from tui.widgets.surface import Surface, draw_title

_LABEL_WIDTH = 14


class CardField(NamedTuple):
    key: str
    label: str
    name: str
    about: str
    choices: Sequence[Any] = ()
    """Empty for what is typed or picked."""


_SWITCH, _POINTS = (False, True), range(MOST_POINTS + 1)
_FIELDS = [
    CardField("n", "Name", "name", "What the card is called."),
    CardField(
        "t",
        "Type",
        "type",
        "Warriors fight, items stay, invocations happen once.",
        get_args(CardType),
    ),
    CardField("s", "Strength", "strength", "The stronger it is, the less EP it has.", STRENGTHS),
    CardField("e", "Effects", "effects", "What a duel carries out by itself. x takes one off."),
    CardField(
        "r", "Rules text", "text", "Your own words for it. Left empty, the effects are written out."
    ),
    CardField("l", "Looks", "appearance", "What the table sees when it is played."),
    CardField("p", "Powerful", "powerful", RATINGS["Powerful"], _POINTS),
    CardField("v", "Versatile", "versatile", RATINGS["Versatile"], _POINTS),
    CardField("c", "Consistent", "consistent", RATINGS["Consistent"], _SWITCH),
    CardField("w", "Weakness", "weakness", RATINGS["Weakness"], range(3)),
    CardField("a", "Ace", "ace", RATINGS["Ace"], _SWITCH),
    CardField("g", "Gimmick", "gimmick", RATINGS["Gimmick"], _SWITCH),
]


class ForgeScreen(Surface):
    def __init__(
        self,
        board: BaseBoard,
        character: Character,
        purpose: str,
        old: Card | None,
        ace: bool,
    ) -> None:
        self.board, self.character, self.purpose, self.old = board, character, purpose, old
        self.seen = board.session.version
        blank = Card(name="", type="warrior", strength="normal", ace=ace or purpose == "self")
        self.card = fresh(old) if old else blank
        if self.card.text == describe(self.card.effects):
            self.card.text = ""  # so that it goes on following the effects
        self._untouched = fresh(self.card)
        self.index, self.trouble = 0, ""
        self.fields = list(_FIELDS)
        if names := lenders(board.table, character):
            about = "Whose gimmick it leans on, through a Trade Binder."
            self.fields.append(CardField("b", "Borrowed", "lender", about, ["", *names]))
        if purpose in IN_A_DUEL or self.card.unbalanced:
            about = "Play it now, and cost it after the duel."
            self.fields.append(CardField("z", "Cost later", "unbalanced", about, _SWITCH))
            self.card.unbalanced = False

    def live_keys(self) -> Sequence[Key]:
        return [
            *self._commands(),
            *(
                Key(each.key, each.label, partial(self._use, n))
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
        if len(key) == 1 and key.isupper() and not field.choices and field.name != "effects":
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
        field, card = self.fields[self.index], self.card
        if field.choices:
            value = getattr(card, field.name)
            place = field.choices.index(value) if value in field.choices else 0
            place = max(0, place + step) if field.choices is _POINTS else place + step
            setattr(card, field.name, field.choices[place % len(field.choices)])
            keep_in_shape(card)

    def _use(self, index: int) -> None:
        self.index, field = index, self.fields[index]
        if field.choices:
            self._turn(1)
        elif field.name == "effects":
            self._pick_effect()
        else:
            self._ask(field)

    def _ask(
        self, field: CardField, then: Callable[[], None] = lambda: None, first: str = ""
    ) -> None:
        def answer(text: str) -> None:
            setattr(self.card, field.name, one_line(text))
            then()

        self.open_overlay(Question(field.label, answer, first or getattr(self.card, field.name)))

    def _pick_effect(self) -> None:
        def add(phrase: str) -> None:
            add_effect(self.card, EFFECT.take([phrase], scope)[0])

        scope = self.board.scope()
        items = [Item(o.label, partial(add, o.label), o.hint) for o in EFFECT.options(scope)]
        question = Question("Effect", add)
        own = Item(
            "Type your own…",
            partial(self.open_overlay, question),
            "such as: attacking create 2 weak blocker",
        )
        self.open_overlay(Finder("Add an effect", [own, *items]))

    def _remove_effect(self) -> None:
        card = self.card
        items = [Item(each, partial(remove_effect, card, each)) for each in card.effects]
        if len(items) > 1:
            self.open_overlay(Menu("Remove", items))
        elif items:
            items[0].choose()

    def _pick_premade(self) -> None:
        def start_from(premade: Card) -> None:
            name = self.card.name or premade.name
            self.card = replace(fresh(premade), name=name, ace=self.card.ace, premade="")

        cards = [each.card for each in premades().values()]
        items = [Item(c.name, partial(start_from, c), f"{c.kind}. {c.text}") for c in cards]
        self.open_overlay(Finder("Start from a premade", items))

    def _finish(self, is_forced: bool = False) -> None:
        if not self.card.name:
            self._ask(self.fields[0], lambda: self._finish() if self.card.name else None)
            return
        board = self.board
        line = forge_line(self.character, self.card, self.purpose, self.old, is_forced)
        if self.overlay:
            self.overlay.close()
        # A trial run, so that a refusal is shown here and the card is not lost.
        board.session.dry_run(line)
        self.close()
        board.do(line, self.seen if self.old else 0)

    def _cancel(self) -> None:
        if replace(self.card, unbalanced=self._untouched.unbalanced) == self._untouched:
            self.close()
            return
        items = [Item("Keep working", lambda: None), Item("Throw it away", self.close)]
        self.open_overlay(Menu("This card is not finished", items))

    def draw(self, screen: Canvas) -> None:
        purpose = f"reworking {self.old.name}" if self.old else PURPOSES[self.purpose]
        draw_title(screen, "Card forge", self.character.name, purpose)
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
            y += is_tall and field.name in ("effects", "powerful", "ace")
            value = getattr(self.card, field.name)
            text = ", ".join(value) if isinstance(value, list) else spelled(value)
            if field.name == "weakness":
                text = ("none", "+1 EP", "significant, +2 EP")[value]
            is_on = n == self.index
            text = f"‹ {text or 'nobody'} ›" if field.choices and is_on else text or "…"
            height = 1 + 2 * (is_tall and field.name in ("effects", "text"))
            row = area.area(0, y, None, height)
            row.line(
                0, (f"{field.key} ", "bold accent"), (field.label, "reverse" if is_on else "muted")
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
