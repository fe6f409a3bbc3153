"""Naming a remembered card, and the arguments that every game's `card` action has."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.kinds import KnownOrNew, Pick, Taken, Text, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.scope import AnyScope
from rulesets.core.cards.box import LONGEST_CARD_TEXT, box_of
from rulesets.core.text import named


def remembered_cards(scope: AnyScope) -> list[Option]:
    return box_of(scope).options(scope.table)


class _AsTyped(Text):
    """Offers the known names but keeps the typed spelling, so that a spelling can be corrected."""

    def take(self, words: Words, scope: AnyScope) -> Taken:
        return Text().take(words, scope)


class PlayedCard(KnownOrNew):
    """A card being played. Numbers typed before its name can show that it is a new one.

    `numbers` gives the card's field for each parameter that holds one.
    """

    def __init__(self, known: Callable[[AnyScope], list[Option]], **numbers: str) -> None:
        super().__init__(known=known)
        self._numbers = numbers

    def could_mean(self, option: Option, scope: AnyScope) -> bool:
        return option.offered and all(
            getattr(option.value, field) == scope.given[param]
            for param, field in self._numbers.items()
            if param in scope.given
        )

    def options(self, scope: AnyScope) -> Sequence[Option]:
        return sorted(super().options(scope), key=lambda each: not self.could_mean(each, scope))

    def completions(self, name: str, scope: AnyScope) -> list[str]:
        if found := super().completions(name, scope):
            starters = box_of(scope).unused_starters(scope.table)
            if any(named(deck.cards, name) for deck in starters):
                return []
        return found


def card_field(
    name: str, label: str | Callable[[AnyScope], str], about: str, is_required: bool = False
) -> Asked:
    """For a game's `card` action. It is asked of the kinds that have it, and opens filled in."""

    def applies(scope: AnyScope) -> bool:
        return name in ("kind", "name", "text") or name in box_of(scope).fields(scope.given["kind"])

    def default(scope: AnyScope) -> object:
        return getattr(scope.given.get("replaces"), name, None)

    return Asked(label, about, applies, default, is_required)


CardName = Annotated[
    str,
    _AsTyped(known=remembered_cards),
    card_field("name", "Name", "What to call it when it is played."),
]
Wording = Annotated[
    str | None,
    Text(LONGEST_CARD_TEXT),
    card_field("text", "Text", "What else it does, in your own words."),
]
Remembered = Annotated[Any, Pick("remembered card", remembered_cards)]
Replaced = Annotated[Remembered, NOT_ASKED]
IsNew = Annotated[bool | None, NOT_ASKED]
