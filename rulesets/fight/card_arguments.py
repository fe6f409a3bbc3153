"""Naming a card in a typed line or a form, and finding the card that was meant."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Depends, Kind, Number, Pick, Taken, Words
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards import own_decks
from rulesets.core.cards.arguments import PlayedCard
from rulesets.core.text import fold
from rulesets.fight.cards import BOX, CONCENTRATION_TOTAL, TIME_TOTAL
from rulesets.fight.state import SECTIONS, Fighter, FightScope, KnownCard, Slot, Table


def own_cards(scope: FightScope, fighter: Fighter, *kinds: str) -> list[KnownCard]:
    """Those that this seat is offered as the fighter's."""
    cards = own_decks.playable_cards(BOX, scope.table, fighter, scope.seat)
    return [each for each in cards if each.kind in kinds]


def keyed_options(
    table: Table, offered: Sequence[KnownCard], numbered: Sequence[KnownCard]
) -> list[Option]:
    """Every remembered card. One keeps its digit among the `numbered`, if there are few enough."""
    order = list(dict.fromkeys(each.name for each in (numbered if len(numbered) < 10 else offered)))
    keys = {name: str(n) for n, name in enumerate(order[:9], 1) if numbered}
    names = {each.name for each in offered}
    options = [
        Option(card, card.name, hint=_hint(card), key=keys.get(card.name, ""))
        if card.name in names
        else Option(card, card.name, offered=False)
        for card in table.cards
    ]
    return sorted(options, key=lambda each: each.key or "z")


def _hint(card: KnownCard) -> str:
    return ". ".join(filter(None, (BOX.described(card), " ".join(card.text.split()))))


class _Total(Number):
    """Offers no more than lies on the card. More can be typed, to be refused by rule or forced."""

    def __init__(self, printed: Number, on_card: int) -> None:
        super().__init__(0, min(on_card, printed.most), printed.noun)
        self._printed = printed

    def take(self, words: Words, scope: FightScope) -> Taken:
        return self._printed.take(words, scope)

    def is_whole(self, typed: str, scope: FightScope) -> bool:
        return self._printed.is_whole(typed, scope)


class _ConcentrationTotal(_Total):
    def is_whole(self, typed: str, scope: FightScope) -> bool:
        """One more digit would ask for more than lies on the card."""
        is_enough = typed.isdecimal() and self.most < max(1, int(typed)) * 10
        return is_enough or super().is_whole(typed, scope)


def _concentration_total(scope: FightScope) -> Kind:
    return _ConcentrationTotal(CONCENTRATION_TOTAL, scope.given["slot"].concentration)


def _time_total(scope: FightScope) -> Kind:
    if "concentration" not in scope.given:
        return Pick("Time total", ())
    # Firing adds the turn's Time first.
    table, slot = scope.table, scope.given["slot"]
    is_due = not table.timed and any(each is slot for each in table.active.slots)
    return _Total(TIME_TOTAL, slot.time + is_due)


def _maneuvers(scope: FightScope) -> list[Option]:
    # Only the slot's section, which everyone can see, narrows the offer.
    slot, table = scope.given.get("slot"), scope.table
    owner = next((each for each in table.players if any(s is slot for s in each.slots)), None)
    if slot and owner and owner.deck:
        return keyed_options(table, own_decks.brought_cards(BOX, table, owner, slot.section), ())
    return BOX.options(table, *([slot.section] if slot else SECTIONS))


def _placeable(scope: FightScope) -> list[Option]:
    section = scope.given.get("section", "")
    numbered = own_decks.brought_cards(BOX, scope.table, scope.actor, section)
    return keyed_options(scope.table, own_cards(scope, scope.actor, section), numbered)


Concentration = Annotated[
    int | None,
    Depends(_concentration_total),
    Asked("Concentration total", "As printed. A remembered card needs only its name."),
]
Time = Annotated[
    int | None,
    Depends(_time_total),
    Asked(
        "Time total", "As printed.", lambda scope: "concentration" in scope.given, is_required=True
    ),
]


ManeuverName = Annotated[
    str,
    PlayedCard(_maneuvers, concentration="concentration", time="time"),
    Asked("Card's name", "Optional with its totals. It is remembered for next time."),
]
PlacedName = Annotated[
    str,
    PlayedCard(_placeable),
    Asked("Card's name", "Only you are shown it. Tableside then keeps the card's Time."),
]


TrueName = Annotated[str, PlayedCard(_maneuvers), Asked("It is really", "Only you are shown it.")]


def _is_starter(typed: KnownCard) -> bool:
    """A player's own card may share a starter's name, but hardly its totals too."""
    return bool(typed.name) and any(
        (each.kind, each.concentration, each.time) == (typed.kind, typed.concentration, typed.time)
        and fold(each.name) == fold(typed.name)
        for deck in BOX.starters
        for each in deck.cards
    )


def maneuver_in(
    table: Table, play: Play[Fighter], slot: Slot, totals: tuple[int | None, int | None], name: str
) -> KnownCard:
    """What a slot turns out to be. Totals that are typed outrank remembered ones."""
    concentration, time = totals
    if concentration is None:
        play.need(name, "Give its Concentration and Time totals, or a remembered card's name.")
        card = BOX.recall(table, play, name, "give its two totals before its name")
    else:
        play.need(time is not None, "Give its Time total after its Concentration.", "time")
        typed = KnownCard(name, slot.section, concentration, time)
        known = BOX.look_up(table, play, name) if _is_starter(typed) else BOX.find(table, name)
        card = known or typed
        if (card.concentration, card.time) != totals:
            card = replace(card, concentration=concentration, time=time, damage=None)
    play.need(card.kind in SECTIONS, f"{card.name} is played from the hand, not face down.")
    play.rule(
        card.kind == slot.section,
        f"{card.name} belongs in {card.kind}, and {slot.label} lies in {slot.section}.",
    )
    return card
