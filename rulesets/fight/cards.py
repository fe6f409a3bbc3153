"""Remembered cards. The game was published with no card list, so they are learnt when revealed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec.structs import replace

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Number, Pick, Taken, Text, Words
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.cards import own_decks
from rulesets.core.cards.box import BoxTable, Deck
from rulesets.core.cards.deck_files import ExportableBox
from rulesets.core.cards.deck_lists import (
    CardName,
    IsNew,
    PlayedCard,
    Replaced,
    Wording,
    card_field,
)
from rulesets.core.cards.text.abilities import Ability, Vocabulary
from rulesets.core.text import capitalised, counted, fold, signed
from rulesets.core.view import Face
from rulesets.fight.state import (
    MOST_DAMAGE,
    MOST_TOTAL,
    OPENING_HAND,
    SECTIONS,
    CardKind,
    Fighter,
    FightScope,
    KnownCard,
    Slot,
    Table,
    Timing,
)
from rulesets.fight.text.meanings import clauses_of, doings, is_certain, lessens_hit
from rulesets.fight.text.numbers import fitted

actions = Actions()
T = TypeVar("T")

_REMINDERS = {
    "instant": "Fire it on the turn its Time is met, or reset its Time.",
    "hold": "Stops gaining Time at its total. Fire it when you like.",
    "charged": "Goes on gaining Time. Fire it when you like.",
    "modifier": "Play it from your hand.",
    "event": "Stays face up.",
}


class FightBox(ExportableBox[KnownCard]):
    card_type = KnownCard
    starters_file = Path(__file__).with_name("starters.toml")

    def face(self, card: KnownCard) -> Face:
        kind = " · ".join(filter(None, (card.kind, card.timing)))
        corner = f"{card.concentration} × {card.time}" if card.kind in SECTIONS else ""
        totals = f"Concentration {card.concentration}, Time {card.time}." if corner else ""
        text = "\n".join(filter(None, [totals, what_it_does(card)]))
        return Face(
            card.name,
            corner,
            kind,
            text,
            _REMINDERS.get(card.timing or card.kind, ""),
            picture=card.picture,
        )

    def described(self, card: KnownCard) -> str:
        totals = f"{card.concentration}×{card.time}" if card.kind in SECTIONS else ""
        what = " ".join(filter(None, (card.kind, totals, card.timing)))
        return ", ".join([what, *_effects(card)])

    def fields(self, kind: str) -> Sequence[str]:
        if kind == "event":
            return ("distance",)
        if kind == "modifier":
            return ("damage", "stops", "distance")
        stops = ("stops",) if kind == "defense" else ()
        return ("concentration", "time", "timing", "damage", "overcharge", *stops, "distance")

    def card_renamed(self, table: Any, old: str, new: str) -> None:
        super().card_renamed(table, old, new)
        for task in table.tasks:
            task.card = new if fold(task.card) == fold(old) else task.card

    def vocabulary(self, card: KnownCard) -> Vocabulary:
        from rulesets.fight.text.vocabulary import vocabulary_for

        return vocabulary_for(card.kind)

    def abilities(self, card: KnownCard | None) -> tuple[Ability, ...]:
        found = super().abilities(card)
        return fitted(card, found) if card and found else ()

    def card_move(self) -> Move:
        return Move(card)

    def flaw(self, card: KnownCard) -> str:
        if card.kind in SECTIONS and None in (card.concentration, card.time):
            return "A maneuver needs its Concentration and Time totals."
        if card.kind in SECTIONS and card.printed_damage < 0:
            return "A maneuver's damage cannot be negative."
        return ""

    def faults(self, table: BoxTable[KnownCard], deck: Deck) -> list[str]:
        size = self.size(table, deck)
        too_few = f"{counted(size, 'card')}, too few for an opening hand of {OPENING_HAND}"
        return super().faults(table, deck) + ([too_few] if size < OPENING_HAND else [])


def what_it_does(card: KnownCard) -> str:
    effects = [f"{capitalised(each)}." for each in _effects(card)]
    return "\n".join(filter(None, [*effects, card.text]))


def _effects(card: KnownCard) -> list[str]:
    """A menu asks this of every card, so only the words that are needed are made."""
    effects = []
    if card.kind in SECTIONS:
        if (damage := card.printed_damage) and not stops_by_its_text(card):
            effects.append(f"{damage} damage")
    elif card.damage:
        effects.append(f"{signed(card.damage)} damage")
    if card.stops:
        effects.append(f"stops {card.stops} damage")
    if card.overcharge:
        effects.append(f"+{card.overcharge} for each Time over")
    if card.distance:
        effects.append(f"distance {signed(card.distance)}")
    return effects


BOX = FightBox()


def traits(card: KnownCard | None, kind: type[T]) -> list[T]:
    return [each.trait for each in BOX.abilities(card) if isinstance(each.trait, kind)]


def certain_steps(card: KnownCard) -> Iterator[Any]:
    """What playing it always does, costs included."""
    for ability in BOX.abilities(card):
        yield from doings(*(each for each in clauses_of(ability) if is_certain(ability, each)))


def stops_by_its_text(card: KnownCard) -> bool:
    """A defense card with no number of its own would otherwise stop its totals multiplied."""
    is_unnumbered = card.kind == "defense" and not card.stops and card.damage is None
    return is_unnumbered and any(map(lessens_hit, certain_steps(card)))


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
    return (
        f"{BOX.described(card)}. {' '.join(card.text.split())}"
        if card.text
        else BOX.described(card)
    )


_CONCENTRATION = Number(0, MOST_TOTAL, "The Concentration total")
_TIME = Number(0, MOST_TOTAL, "The Time total")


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
    return _ConcentrationTotal(_CONCENTRATION, scope.given["slot"].concentration)


def _time_total(scope: FightScope) -> Kind:
    if "concentration" not in scope.given:
        return Pick("Time total", ())
    # Firing adds the turn's Time first.
    table, slot = scope.table, scope.given["slot"]
    is_due = not table.timed and any(each is slot for each in table.active.slots)
    return _Total(_TIME, slot.time + is_due)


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


def name_among(*kinds: CardKind) -> Text:
    return PlayedCard(
        lambda scope: BOX.options(scope.table, *kinds), damage="damage", stops="stops"
    )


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
Damage = Annotated[int | None, Number(0, MOST_DAMAGE, "The damage")]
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


def _damage_label(scope: FightScope) -> str:
    return "Damage added" if scope.given["kind"] == "modifier" else "Damage"


_KIND_FIELD = card_field("kind", "Kind", "A maneuver's section, or a modifier or an event.")
_CONCENTRATION_FIELD = card_field(
    "concentration", "Concentration", "Its Concentration total.", is_required=True
)
_TIME_FIELD = card_field("time", "Time", "Its Time total.", is_required=True)
_TIMING_FIELD = card_field(
    "timing", "Timing", "An instant must fire on time, a hold waits, and a charged card grows."
)
_DAMAGE_FIELD = card_field(
    "damage", _damage_label, "If this is empty, a maneuver deals Concentration × Time."
)
_OVERCHARGE_FIELD = card_field("overcharge", "Overcharge", "What each Time past the total adds.")
_STOPS_FIELD = card_field(
    "stops", "Damage stopped", "What it takes off a hit, played by the defender."
)
_DISTANCE_FIELD = card_field(
    "distance", "Distance", "Steps by which it parts the fighters. Negative closes in."
)


@actions.action(who="anyone", label="Remember a card")
def card(
    table: Table,
    play: Play[Fighter],
    kind: Annotated[CardKind, _KIND_FIELD],
    concentration: Annotated[int | None, _CONCENTRATION, _CONCENTRATION_FIELD] = None,
    time: Annotated[int | None, _TIME, _TIME_FIELD] = None,
    name: CardName = "",
    *,
    timing: Annotated[Timing | None, _TIMING_FIELD] = None,
    damage: Annotated[
        int | None, Number(-MOST_DAMAGE, MOST_DAMAGE, "The damage"), _DAMAGE_FIELD
    ] = None,
    overcharge: Annotated[
        int | None, Number(0, MOST_TOTAL, "The overcharge"), _OVERCHARGE_FIELD
    ] = None,
    stops: Annotated[Damage, _STOPS_FIELD] = None,
    distance: Annotated[
        int | None, Number(-MOST_TOTAL, MOST_TOTAL, "The distance"), _DISTANCE_FIELD
    ] = None,
    text: Wording = None,
    replaces: Replaced = None,
    new: IsNew = None,
) -> None:
    """Remember a card without playing it, or correct one. Damage is the two totals multiplied
    unless given. Overcharge is extra damage for each Time over, stops is what it takes off a hit,
    and distance is how far it parts the fighters. With new=yes, a name that is taken is refused."""
    BOX.write(table, play, **play.scope.given)
