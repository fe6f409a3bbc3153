"""Who wins a lane, and who would win the round as it stands."""

from typing import NamedTuple

from msgspec import Struct

from rulesets.core.text import counted
from rulesets.witches_revel.state import LANES, VALUE_WORDS, SpellKind, Spot, Table, Witch


class SpellNumber(NamedTuple):
    kind: SpellKind
    total: int
    terms: str
    """The sum behind the total, if there is one: "5 + 2"."""


class LaneResult(Struct):
    lane: int
    nets: list[int]
    """Each witch's Power after shields, in seat order."""
    winner: Witch | None
    is_open: bool

    @property
    def margin(self) -> int:
        return abs(self.nets[0] - self.nets[1])

    @property
    def verdict(self) -> str:
        if self.winner:
            return f"{self.winner.name} by {self.margin}"
        return "open" if self.is_open else "nobody"


class RoundResult(Struct):
    winner: Witch | None
    reason: str
    """Follows the winner's name and "wins": "2 lanes to 1"."""
    is_overwhelming: bool = False


def lane_results(table: Table, with_shields: bool = True) -> list[LaneResult]:
    results = []
    for lane in LANES:
        spots = [witch.spot(lane) for witch in table.players]
        nets = [
            max(0, mine.power - theirs.resistance(table.rules) * with_shields)
            for mine, theirs in (spots, spots[::-1])
        ]
        is_open = not any(spot.spells for spot in spots)
        results.append(LaneResult(lane, nets, _ahead(table, nets), is_open))
    return results


def lanes_won(table: Table, witch: Witch) -> int:
    return sum(result.winner is witch for result in lane_results(table))


def round_result(table: Table) -> RoundResult:
    shielded = lane_results(table)
    lanes = _lane_counts(table, shielded)
    if winner := _ahead(table, lanes):
        return RoundResult(winner, _lanes_to(lanes), max(lanes) == len(LANES))
    raw = [witch.power for witch in table.players]
    net = [sum(result.nets[seat] for result in shielded) for seat in (0, 1)]
    power = net if table.rules.tiebreak == "net" else raw
    bare = _lane_counts(table, lane_results(table, with_shields=False))
    tied = f"with lanes tied at {lanes[0]}"
    for totals, reason in (
        (power, f"on Power, {max(power)} to {min(power)}, {tied}"),
        (bare, f"{_lanes_to(bare)} once shields are gone"),
        (raw, f"on Power, {max(raw)} to {min(raw)}, once shields are gone"),
    ):
        if winner := _ahead(table, totals):
            return RoundResult(winner, reason)
    return RoundResult(None, f"lanes {bare[0]} to {bare[1]} and Power {raw[0]} to {raw[1]}")


def lane_arithmetic(table: Table, result: LaneResult) -> str:
    sides = []
    for witch, net in zip(table.players, result.nets, strict=True):
        spot = witch.spot(result.lane)
        if spot.has("strike"):
            shield = table.opponent(witch).spot(result.lane).resistance(table.rules)
            left = f"= {net}" if shield <= spot.power else "leaves 0"
            sides.append(f"{witch.name} {spot.power}" + (f" − {shield} {left}" if shield else ""))
    return f"Lane {result.lane}: {' against '.join(sides) or 'no strike'}; {result.verdict}."


def spell_numbers(table: Table, spot: Spot) -> list[SpellNumber]:
    """Its Power, its Resistance, or both."""
    shown: list[tuple[SpellKind, int, bool]] = [
        ("strike", spot.power, spot.has("strike")),
        ("shield", spot.resistance(table.rules), spot.shields(table.rules)),
    ]
    return [SpellNumber(kind, total, _sum(spot.terms(kind))) for kind, total, has in shown if has]


def totals(table: Table, spot: Spot) -> str:
    """A spell's numbers with their sums: "Power 5 + 2 = 7"."""
    return " and ".join(
        f"{VALUE_WORDS[kind]} {f'{terms} = ' if terms else ''}{total}"
        for kind, total, terms in spell_numbers(table, spot)
    )


def _sum(terms: list[int]) -> str:
    return " + ".join(map(str, terms)).replace("+ -", "− ") if len(terms) > 1 else ""


def _lane_counts(table: Table, results: list[LaneResult]) -> list[int]:
    return [sum(result.winner is witch for result in results) for witch in table.players]


def _lanes_to(lanes: list[int]) -> str:
    return f"{counted(max(lanes), 'lane')} to {min(lanes)}"


def _ahead(table: Table, totals: list[int]) -> Witch | None:
    return None if totals[0] == totals[1] else table.players[totals[1] > totals[0]]
