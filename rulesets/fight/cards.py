"""Remembered cards. The game was published with no card list, so they are learnt when revealed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.moves import Move
from rulesets.core.actions.play import Play
from rulesets.core.cards.arguments import CardName, IsNew, Replaced, Wording, card_field
from rulesets.core.cards.box import BoxTable, Deck
from rulesets.core.cards.deck_files import ExportableBox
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


CONCENTRATION_TOTAL = Number(0, MOST_TOTAL, "The Concentration total")
TIME_TOTAL = Number(0, MOST_TOTAL, "The Time total")


Damage = Annotated[int | None, Number(0, MOST_DAMAGE, "The damage")]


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
    concentration: Annotated[int | None, CONCENTRATION_TOTAL, _CONCENTRATION_FIELD] = None,
    time: Annotated[int | None, TIME_TOTAL, _TIME_FIELD] = None,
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
    """Add or edit a card without playing it.

    overcharge is extra damage for each Time over, stops is damage prevented, distance moves the
    fighters apart, and new=yes refuses a name in use.
    """
    BOX.write(table, play, **play.scope.given)
