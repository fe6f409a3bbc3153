"""Reading a duel: who is who, whose move it is, and what they could do."""

from functools import cached_property
from zlib import crc32

from msgspec.structs import replace

from rulesets.core.errors import Invalid
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.perfect_draw.cards.abilities import effects_of
from rulesets.perfect_draw.cards.effects import Effect, Step, as_phrase, traits_of
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.duel.engine.field import (
    Placed,
    aimed_at,
    among,
    cards_on_fields,
    counters_on,
)
from rulesets.perfect_draw.state.caching import once_per_table
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.duel import Clash, Duel, Duelist, Offer, OpenMove, Piece
from rulesets.perfect_draw.state.prep import Opponent
from rulesets.perfect_draw.state.table import Table

LIFE = {"filler": 2, "significant": 3, "finale": 4}
HAND = {"filler": 1, "significant": 2, "finale": 3}
QUESTIONS = {
    "life": "half your life is gone",
    "baggage": "your baggage was used against you",
    "stakes": "something dear to you is at risk",
}
_GROUPS_COUNTED = {
    "own-warriors": "my-warriors",
    "other-warriors": "my-other-warriors",
    "own-items": "my-items",
    "opposing-warriors": "their-warriors",
}
NO_DUEL = "No duel is being played. Start one with: duel significant OPPONENT"


def single_use(effect: Effect, piece: Piece | None) -> str:
    """The entry in `Duelist.spent` for a card's once-a-duel effect, or nothing for other effects.

    Ruling: it stays spent if the card leaves the field and returns.
    """
    if not (effect.is_once_a_duel and piece):
        return ""
    which = crc32(f"{effect.moment} {as_phrase(effect.choices)}".encode())
    return f"once {piece.id if piece.card is None else piece.card} {which}"


class DuelReader:
    def __init__(self, table: Table) -> None:
        if table.duel is None:
            raise Invalid(NO_DUEL)
        self.table = table
        self.duel: Duel = table.duel

    def before(self, move: OpenMove) -> "DuelReader":
        """The duel as it stood before a move took effect."""
        duel = replace(self.duel, duelists=self.duel.duelists_before(move))
        return DuelReader(replace(self.table, duel=duel))

    def duelist(self, seat: str) -> Duelist:
        return next(each for each in self.duel.duelists if each.id == seat)

    def person(self, duelist: Duelist) -> Player:
        people = (*self.table.players, *self.table.opponents)
        return next(each for each in people if each.id == duelist.id)

    def name(self, duelist: Duelist) -> str:
        return self.person(duelist).name

    def sheet(self, duelist: Duelist) -> Character | None:
        """A duelist's character, or None for one of the Judge's duelists."""
        return next((each for each in self.table.players if each.id == duelist.id), None)

    def has(self, duelist: Duelist, ability: str) -> bool:
        sheet = self.sheet(duelist)
        return sheet is not None and sheet.has(ability)

    def full_life(self, duelist: Duelist) -> int:
        return duelist.full_life or LIFE[self.duel.stakes]

    def side_name(self, side: int) -> str:
        return listed(self.name(each) for each in self.duel.duelists if each.side == side)

    @property
    def active(self) -> Duelist:
        return self.duelist(self.duel.turn)

    @property
    def standing(self) -> list[Duelist]:
        return [each for each in self.duel.duelists if not each.out]

    def foes(self, duelist: Duelist) -> list[Duelist]:
        return [each for each in self.standing if each.side != duelist.side]

    def allies(self, duelist: Duelist) -> list[Duelist]:
        """Ruling: a duelist's allies are the others on their side."""
        return [e for e in self.standing if e.side == duelist.side and e.id != duelist.id]

    def judges_against(self, duelist: Duelist) -> list[Duelist]:
        return [each for each in self.foes(duelist) if not self.sheet(each)]

    @property
    def dying(self) -> Duelist | None:
        """Whoever has lost their last life, and has not yet saved themselves or conceded."""
        return next((each for each in self.standing if not each.life), None)

    @property
    def waited_for(self) -> Duelist:
        duel = self.duel
        choosers = (
            each.owner for each in reversed(duel.offers) if duel.declared and each.before_battle
        )
        seat = duel.clash.roller if duel.clash else next(choosers, duel.turn)
        return self.dying or self.duelist(seat)

    @property
    def open_to_response(self) -> OpenMove | None:
        """The latest move, if it is of a kind that can be stopped."""
        last = self.duel.last
        return last if last and last.kind != "clash" else None

    @property
    def open_attack(self) -> OpenMove | None:
        """The latest move, if it is an attack."""
        last = self.duel.last
        return last if last and last.kind == "attack" else None

    @property
    def latest_clash(self) -> Clash | None:
        """The clash that is waiting, or that was just lost and may yet be raised."""
        last = self.duel.last
        return last.clash if last and last.kind == "clash" else self.duel.clash

    @property
    def half_protected(self) -> Duelist | None:
        """Who rolled 7 to 9 to protect a move. They may Risk for the Advantage before they pay."""
        last, roll = self.duel.last, self.duel.roll
        seats = [last.half_stopped_by] if last else []
        if roll and (roll.move, roll.tier) == ("protect", "partial"):
            seats.append(roll.by)
        return next((each for each in self.duel.duelists if each.id in seats), None)

    def move_against(self, duelist: Duelist) -> OpenMove | None:
        """The latest move, if it is the other side's and could be stopped."""
        last = self.open_to_response
        return last if last and self.duelist(last.by).side != duelist.side else None

    @property
    def is_untouched(self) -> bool:
        """Whether nothing has been played yet."""
        played = any(each.graveyard or each.last_staple for each in self.duel.duelists)
        return self.duel.turns <= 1 and not self.duel.pieces and not played

    @property
    def is_first_round(self) -> bool:
        return self.duel.turns <= len(self.duel.duelists)

    def is_first_turn(self, duelist: Duelist) -> bool:
        """Whether this is the turn on which they have no draw and no attack."""
        is_starter_only = self.table.rules.first_turn == "starter"
        return (self.duel.turns if is_starter_only else duelist.turns) == 1

    # Cards

    def card(self, number: int) -> Card:
        return self.duel.cards[number].card

    def effects(self, card: Card | Staple, owner: Duelist) -> list[Effect]:
        return effects_of(card, self.table.glossary(owner.id))

    def traits(self, card: Card | Staple, owner: Duelist) -> dict[str, int]:
        """The traits of a card that is not in play."""
        return traits_of(self.effects(card, owner))

    def earliest_turn(self, card: Card, owner: Duelist) -> int:
        return self.traits(card, owner).get("not-before-turn", 0)

    def can_return(self, card: Card, owner: Duelist) -> bool:
        return "from-graveyard" in self.traits(card, owner)

    def _all_placed(self) -> list[Placed]:
        return cards_on_fields(self.table)

    def field(self, duelist: Duelist | None = None) -> list[Placed]:
        return [each for each in self._all_placed() if not duelist or each.controller is duelist]

    def placed(self, *ids: str) -> list[Placed]:
        """Those of these cards that are still on the field."""
        by_id = {each.id: each for each in self._all_placed()}
        return [by_id[each] for each in ids if each in by_id]

    def unseen(self, duelist: Duelist) -> list[int]:
        """Hand and deck together, sorted so that the order does not show which card is where."""
        return sorted(duelist.hand + duelist.deck)

    def could_be_in(self, duelist: Duelist, pile: list[int]) -> list[int]:
        """With real cards, any unseen card could be in the hand, or in the deck."""
        return sorted(pile) if self.table.dealt or not pile else self.unseen(duelist)

    def is_ready(self, placed: Placed) -> bool:
        controller = placed.controller
        is_on_turn = controller.id == self.duel.turn and not self.duel.over
        can_attack = is_on_turn and placed.attacks_left > 0 and not self.is_first_turn(controller)
        return can_attack and self._has_a_target(placed)

    def _has_a_target(self, attacker: Placed) -> bool:
        """Ruling: a warrior that cannot be attacked still prevents a direct attack."""
        return "direct" in attacker.traits or any(
            not any(each.is_warrior for each in field)
            or any("cannot-be-attacked" not in each.traits for each in field)
            for field in map(self.field, self.foes(attacker.controller))
        )

    def ready_cards(self) -> list[Placed]:
        return [each for each in self.field(self.active) if self.is_ready(each)]

    def must_still_attack(self, placed: Placed) -> bool:
        return "must-attack" in placed.traits and not placed.piece.attacks and self.is_ready(placed)

    def is_usable(self, placed: Placed) -> bool:
        is_on_turn = placed.controller.id == self.duel.turn and not self.duel.over
        offer = placed.offer()
        return is_on_turn and any(self.can_pay(offer, e.choices[0]) for e in self.uses_left(placed))

    def uses_left(self, placed: Placed) -> list[Effect]:
        uses = ([] if placed.piece.used else placed.at("once-a-turn")) + placed.at("any-time")
        return [each for each in uses if not self.is_spent(single_use(each, placed.piece))]

    def is_spent(self, use: str) -> bool:
        return bool(use) and any(use in each.spent for each in self.duel.duelists)

    def can_pay(self, offer: Offer, steps: list[Step]) -> bool:
        """Whether the costs among these steps could all be paid."""
        user = self.duelist(offer.owner)
        for step in (each for each in steps if each.is_cost):
            cards = aimed_at(self.field(), step, user, offer.piece)
            held = {
                "lose-life": user.life,
                "discard": len(user.hand) if self.sheet(user) else step.count,
                "sacrifice": len(cards),
                "remove-counter": max((counters_on(c.piece, step.name) for c in cards), default=0),
            }
            if held[step.verb] < step.count:
                return False
        return True

    def measure(self, offer: Offer, step: Step) -> int:
        """The number that a step counts or tests."""
        user, field = self.duelist(offer.owner), self.field()
        if step.measure == "counters":
            piece = next((each.piece for each in field if each.id == offer.piece), offer.gone)
            return counters_on(piece, step.name) if piece else 0
        if step.measure == "their-life":  # whichever opponent suits the card
            lives = [each.life for each in self.foes(user)] or [0]
            return min(lives) if step.verb == "fewer-than" else max(lives)
        if step.measure == "life-behind":
            return max([0, *(each.life - user.life for each in self.foes(user))])
        if group := _GROUPS_COUNTED.get(step.measure):
            return len(among(field, group, user, offer.piece))
        sizes = {"my-hand": len(user.hand), "my-graveyard": len(user.graveyard)}
        return sizes.get(step.measure, user.life)

    # Tension

    def tension_reasons(self, duelist: Duelist) -> list[tuple[str, int]]:
        reasons = [(QUESTIONS[question], 1) for question in duelist.questions]
        reasons += [(each.source, each.value) for each in duelist.boosts if each.what == "tension"]
        for each in self.field():
            if each.controller.id == duelist.id:
                steps = (effect.first for effect in each.at("in-play"))
                more = sum(step.count for step in steps if step.verb == "tension")
                reasons.append((each.name, each.traits.get("pressure", 0) + more))
        return [reason for reason in reasons if reason[1]]

    def tension(self, duelist: Duelist) -> int:
        return sum(value for _, value in self.tension_reasons(duelist))

    def has_fumble(self, duelist: Duelist, against: str = "") -> bool:
        """Whether they have made an opponent Fumble."""
        fumbles = (each for each in duelist.boosts if each.what.startswith("fumble "))
        return any(against in ("", each.what.removeprefix("fumble ")) for each in fumbles)


class FixedReader(DuelReader):
    """A reader for a duel that will not change, so that its fields are worked out only once."""

    @cached_property
    def _everything(self) -> list[Placed]:
        return cards_on_fields(self.table)

    def _all_placed(self) -> list[Placed]:
        return self._everything

    @cached_property
    def _fields(self) -> dict[str, list[Placed]]:
        fields: dict[str, list[Placed]] = {each.id: [] for each in self.duel.duelists}
        for each in self._everything:
            fields[each.controller.id].append(each)
        return fields

    def field(self, duelist: Duelist | None = None) -> list[Placed]:
        return [*(self._fields[duelist.id] if duelist else self._everything)]

    @cached_property
    def _before_the_latest(self) -> DuelReader:
        assert self.duel.last
        return FixedReader(super().before(self.duel.last).table)

    def before(self, move: OpenMove) -> DuelReader:
        return self._before_the_latest if move is self.duel.last else super().before(move)


@once_per_table
def shared_reader(table: Table) -> FixedReader:
    """The one reader that all seats use for their views and listed moves."""
    return FixedReader(table)


def running(table: Table) -> DuelReader | None:
    return DuelReader(table) if table.duel and not table.duel.over else None


def opponents_met(table: Table) -> list[Opponent]:
    """The opponents met, the latest duel's last. The stored order would reveal the Judge's prep."""
    met = (each for each in table.opponents if each.met)
    return sorted(
        met, key=lambda each: (bool(table.duel and table.duel.holds(each.id)), int(each.id[1:]))
    )
