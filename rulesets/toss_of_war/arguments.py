"""How cards and stacks are typed."""

from collections.abc import Callable, Iterable, Sequence

from rulesets.core.actions.kinds import Kind, Pick, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.cards.pack import JOKER, SUIT_NAMES, rank_of, read_card, shown, suit_of
from rulesets.core.errors import Invalid, Mismatch
from rulesets.core.text import fold, quoted
from rulesets.toss_of_war import decks
from rulesets.toss_of_war.field import legal_steps, possible_cards
from rulesets.toss_of_war.state import (
    DECK_SUIT,
    FIELD_SUIT,
    NUMBERS,
    STACKS,
    Colour,
    Stack,
    TossScope,
)


def typed(card: str) -> str:
    """A card as it is typed here, with no suit."""
    return card if card == JOKER else str(rank_of(card))


class SuitedCard(Kind):
    """A numbered card whose suit goes without saying: `7`, or `7d` in full."""

    placeholder = "NUMBER"

    def __init__(
        self,
        suit: Callable[[TossScope], str],
        offered: Callable[[TossScope], Iterable[str]] | None = None,
        or_joker: bool = False,
    ) -> None:
        self._suit, self._offered, self._or_joker = suit, offered, or_joker
        self.example = "2 to 10" + (", or jk for the Joker" if or_joker else "")

    def take(self, words: Words, scope: TossScope) -> Taken:
        suit = self._suit(scope)
        card = read_card(words[0]) or read_card(words[0] + suit)
        if card == JOKER and self._or_joker:
            return card, words[1:]
        if card is None or rank_of(card) not in NUMBERS:
            wanted = "a number from 2 to 10" + (", or jk" if self._or_joker else "")
            fault = Invalid if card or words[0].isdecimal() else Mismatch
            raise fault(f"The card must be {wanted}, not {quoted(words[0])}.")
        if suit_of(card) != suit:
            raise Invalid(f"That card has to be one of the {SUIT_NAMES[suit]}, not {shown(card)}.")
        return card, words[1:]

    def options(self, scope: TossScope) -> Sequence[Option]:
        suit = self._suit(scope)
        cards = self._offered(scope) if self._offered else (f"{n}{suit}" for n in NUMBERS)
        return [
            Option(card, card, title=shown(card))
            if card == JOKER
            else Option(rank_of(card), typed(card), card)
            for card in cards
        ]

    def write(self, value: str, scope: TossScope) -> str:
        return typed(value)

    def may_start_with_digit(self, scope: TossScope) -> bool:
        return True

    def is_whole(self, typed: str, scope: TossScope) -> bool:
        return typed in map(str, NUMBERS) or (self._or_joker and fold(typed) == JOKER)


class StackPick(Pick):
    """Any stack can be typed. `offered` names those worth a place on a menu."""

    def __init__(self, offered: Callable[[TossScope], Sequence[str]]) -> None:
        def choices(scope: TossScope) -> list[Option]:
            listed = offered(scope) or STACKS
            return [Option(name, name, offered=name in listed) for name in STACKS]

        super().__init__("stack", choices)

    def take(self, words: Words, scope: TossScope) -> Taken:
        if (name := fold(words[0])) not in STACKS:
            raise Mismatch(f"There is no stack {quoted(words[0])}. They run from a1 to d4.")
        return name, words[1:]

    def may_start_with_digit(self, scope: TossScope) -> bool:
        return True  # so that no digit becomes a menu's key, and is taken for a row

    def is_whole(self, typed: str, scope: TossScope) -> bool:
        return fold(typed) in STACKS


def field_number(colour: Colour, stack: Stack | None = None) -> SuitedCard:
    """A Heart or a Club. Given a stack, the menu leaves out those known to be elsewhere."""
    suit = FIELD_SUIT[colour]
    if stack is None:
        return SuitedCard(lambda _: suit)
    return SuitedCard(lambda _: suit, lambda scope: possible_cards(scope.table, stack, colour))


def face_up_number(scope: TossScope) -> Kind:
    stack = scope.table.stack(scope.given["stack"])
    return field_number(stack.owner or scope.actor.colour, stack)


def _deck_suit(scope: TossScope) -> str:
    return DECK_SUIT[scope.actor.colour]


TOSSED = SuitedCard(
    _deck_suit, lambda scope: decks.tossable(scope.table, scope.actor), or_joker=True
)
RETRIEVED = SuitedCard(_deck_suit, lambda scope: decks.retrievable(scope.table, scope.actor))
ANY_STACK = StackPick(lambda _: STACKS)
UNREAD_STACK = StackPick(lambda scope: [stack.name for stack in scope.table.unread])
NEXT_STACK = StackPick(lambda scope: [step.stack for step in legal_steps(scope.table, scope.actor)])
