"""Rolling two dice with modifiers, in a duel or outside one."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated

from msgspec import Struct

from rulesets.core.actions.action import Asked
from rulesets.core.actions.kinds import Number, Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.core.text import percent, signed
from rulesets.perfect_draw.sheet.arguments import character_in
from rulesets.perfect_draw.sheet.content import Edge, MoveRules, moves, rules_of
from rulesets.perfect_draw.state.character import (
    Ability,
    Baggage,
    Character,
    Modifier,
    Roll,
    Tier,
    brief,
    tier_of,
)
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

WORST = -1
TIERS: dict[Tier, str] = {"success": "10+", "partial": "7–9", "miss": "6−"}
_VERDICTS = {"success": "a success", "partial": "a partial success", "miss": "a miss"}


class OfferedEdge(Struct):
    """An edge, and the ability that gives it."""

    edge: Edge
    ability: Ability

    @property
    def is_used(self) -> bool:
        is_marked = any(c.marked and c.what == self.edge.marks for c in self.ability.choices)
        return is_marked or (self.edge.spends and self.ability.spent)

    @property
    def condition(self) -> str:
        named = self.ability.picked(self.edge.needs)
        return f"{self.edge.when} ({named[0]})" if named else self.edge.when


def offers(character: Character, allies: Sequence[Character] = ()) -> list[OfferedEdge]:
    """Every edge that could apply to one of this character's rolls."""
    shared = [each for ally in allies if (each := ally.ability("stronger-together"))]
    found = {
        edge.id: OfferedEdge(edge, ability)
        for ability in (*shared, *character.abilities)
        for edge in rules_of(ability).edges
        if not edge.needs or ability.picked(edge.needs)
    }
    return list(found.values())


def general_moves() -> list[MoveRules]:
    """The six moves that every character can roll outside a duel."""
    return [move for move in moves().values() if move.stat and not move.in_duel]


def rolled_moves(character: Character) -> list[MoveRules]:
    return general_moves() + [move for each in character.abilities if (move := rules_of(each).roll)]


def move_of(character: Character, move_id: str) -> MoveRules:
    own = (move for move in rolled_moves(character) if move.id == move_id)
    return moves().get(move_id) or next(own, MoveRules(id=move_id, name=move_id))


class Attempt(Struct):
    """A roll that has not been made yet."""

    character: Character
    move: MoveRules
    with_: Sequence[str] = ()
    """The edges whose conditions hold. Those with no condition apply anyway."""
    baggage: Sequence[Baggage] = ()
    tension: int = 0
    bonus: int = 0
    allies: Sequence[Character] = ()

    @property
    def on_offer(self) -> list[OfferedEdge]:
        return [o for o in offers(self.character, self.allies) if o.edge.applies_to(self.move)]

    @property
    def applied(self) -> list[OfferedEdge]:
        return [o for o in self.on_offer if not o.edge.when or o.edge.id in self.with_]

    @property
    def fixed_result(self) -> int:
        return max((each.edge.counts_as for each in self.applied), default=0)

    @property
    def cannot_miss(self) -> bool:
        return any(each.edge.cannot_miss for each in self.applied)

    @property
    def modifiers(self) -> list[Modifier]:
        edges = [each.edge for each in self.applied]
        if self.fixed_result:
            return [Modifier(edge.name, 0) for edge in edges if edge.counts_as]
        is_ignored = self.move.stat == "baggage" or any(edge.ignores == "all" for edge in edges)
        if not is_ignored and (serious := [each for each in self.baggage if each.serious]):
            return [Modifier(f"serious baggage, {brief(serious[0].text, 300)}", WORST)]
        found = [*self._base(edges), *self._bonuses(edges), *self._from_baggage(edges)]
        total = bonus_of(found)
        floors = [(edge.at_least, edge.name) for edge in edges if edge.at_least]
        least, why = max([(WORST, "never below −1"), *floors])
        return found + ([Modifier(why, least - total)] if total < least else [])

    @property
    def formula(self) -> str:
        return f"{self.fixed_result or '2d6'} {arithmetic(self.modifiers)}".strip()

    @property
    def odds(self) -> dict[Tier, Fraction]:
        if self.fixed_result:
            return {tier: Fraction(tier == tier_of(self.fixed_result)) for tier in TIERS}
        return chances(bonus_of(self.modifiers), self.cannot_miss)

    def _base(self, edges: list[Edge]) -> Iterator[Modifier]:
        stat, character = self.move.stat, self.character
        substitutes = [
            Modifier(f"{e.stat.capitalize()} ({e.name})", character.stat(e.stat))
            if e.stat
            else Modifier(e.name, e.flat)
            for e in edges
            if e.stat or e.flat
        ]
        if substitutes:
            yield max(substitutes, key=lambda each: each.value)
        elif stat == "tension":
            yield Modifier("Tension", self.tension)
        elif stat and stat != "baggage":
            yield Modifier(stat.capitalize(), character.stat(stat))

    def _bonuses(self, edges: list[Edge]) -> Iterator[Modifier]:
        for edge in edges:
            if edge.adds:
                name = f"{edge.adds.capitalize()} ({edge.name})"
                yield Modifier(name, self.character.stat(edge.adds))
            if edge.bonus or edge.doubles_tension:
                yield Modifier(edge.name, edge.bonus + self.tension * edge.doubles_tension)
        if self.character.forward:
            yield Modifier("newfound strength", self.character.forward)
        yield from (
            Modifier(f"facing {brief(threat, 300)}", 1) for threat in self.character.threats
        )
        if self.bonus:
            yield Modifier("from the Judge", self.bonus)

    def _from_baggage(self, edges: list[Edge]) -> Iterator[Modifier]:
        is_added = self.move.stat == "baggage"
        yield from (Modifier(brief(each.text), 1 if is_added else -1) for each in self.baggage)
        ignoring = sorted((edge for edge in edges if edge.ignores), key=lambda edge: edge.ignores)
        if ignoring and self.baggage and not is_added:
            best = ignoring[0]
            yield Modifier(best.name, len(self.baggage) if best.ignores == "all" else 1)


def bonus_of(terms: Sequence[Modifier]) -> int:
    return sum(each.value for each in terms)


def chances(bonus: int, cannot_miss: bool = False) -> dict[Tier, Fraction]:
    ways = dict.fromkeys(TIERS, 0)
    for dice in range(2, 13):
        ways[tier_of(dice + bonus, cannot_miss)] += 6 - abs(dice - 7)
    return {tier: Fraction(count, 36) for tier, count in ways.items()}


def odds_in_words(odds: dict[Tier, Fraction]) -> str:
    return ", ".join(f"{percent(chance)} {tier}" for tier, chance in odds.items())


def arithmetic(terms: Sequence[Modifier]) -> str:
    return " ".join(f"{signed(each.value)} {each.name}" for each in terms)


def make_roll(
    table: Table,
    play: Play[Player],
    character: Character,
    move_id: str,
    total: int | None,
    terms: Sequence[Modifier],
    cannot_miss: bool = False,
) -> Roll:
    """Make and report a roll. `total` is what real dice show; without it, Tableside rolls."""
    faces = play.chance.dice() if total is None else []
    roll = Roll(
        who=character.id,
        move=move_id,
        dice=total or sum(faces),
        modifiers=list(terms),
        cannot_miss=cannot_miss,
    )
    table.record_roll(roll)
    character.forward = 0
    dice = f"{roll.dice} ({faces[0]} and {faces[1]})" if faces else str(roll.dice)
    play.say(
        f"{character.name} rolls {move_of(character, move_id).name}: "
        f"{f'{dice} {arithmetic(terms)}'.strip()} = {roll.total}, {_VERDICTS[roll.tier]}."
    )
    return roll


def _conditional_edges(scope: PerfectDrawScope) -> Iterator[Option]:
    move = scope.given.get("move")
    tension_moves = [each for each in moves().values() if each.stat == "tension"]
    rolled = [move] if isinstance(move, MoveRules) else tension_moves * scope.table.is_duelling
    for offer in offers(character_in(scope), scope.table.present):
        edge = offer.edge
        fits = edge.when and (not rolled or any(map(edge.applies_to, rolled)))
        is_offered = bool(fits) and not offer.is_used
        yield Option(edge.id, edge.name, edge.id, hint=offer.condition, offered=is_offered)


_DICE = Asked("Dice", "The total of real dice. Leave it empty to have them rolled.")

Total = Annotated[int | None, Number(2, 12, "The total of two dice"), _DICE]
With = Annotated[
    list[Annotated[str, Pick("ability of yours", _conditional_edges)]] | None,
    Asked("Abilities that apply"),
]
