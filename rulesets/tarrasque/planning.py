"""The party's plan. It is worked out from a `Position`, which has only what one seat knows."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import all_shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import capitalised, counted, percent
from rulesets.tarrasque.actions import under_way
from rulesets.tarrasque.counting import Line, chance_under
from rulesets.tarrasque.hands import high_first, run_length
from rulesets.tarrasque.odds import question_for
from rulesets.tarrasque.state import Encounter, Hero, Table
from rulesets.tarrasque.ways import Holding, Way, best_way, cheaper_ways

actions = Actions()

NOTHING_KNOWN = "No held card is known, so there is no plan yet."
_MOST_CHEAPER = 4
_LONGEST_QUICK_LINE = 12  # cards face down


class Position(NamedTuple):
    line: Line
    holding: Holding
    wins_ties: bool

    @property
    def is_known(self) -> bool:
        """With nothing left to play, the hand as it stands is the plan."""
        return bool(self.holding.held or not self.holding.plays)

    @property
    def is_quick(self) -> bool:
        return self.line.down <= _LONGEST_QUICK_LINE


class Plan(NamedTuple):
    way: Way
    wins: Fraction
    others: int
    """Plays left to any other cards, which can only raise the chance."""

    @property
    def figure(self) -> str:
        is_close = 0 < min(self.wins, 1 - self.wins) < Fraction(1, 1000)
        return percent(self.wins, 2 if is_close else 1)

    @property
    def chance(self) -> str:
        return f"at least {self.figure}" if self.others and self.wins < 1 else self.figure


def position_for(table: Table, now: Encounter, seat: Seat) -> Position:
    question, cards = (
        question_for(table, now, seat),
        sum(each.hand.size for each in table.with_cards),
    )
    # After a correction, a player may have told of more cards than they have.
    known = (high_first(hero.known_to(seat))[: hero.hand.size] for hero in table.with_cards)
    held = high_first(card for each in known for card in each if card not in question.party)
    plays = min(table.line.size + now.unanswered, cards)
    least = plays if len(held) >= plays else max(0, plays - (cards - len(held)))
    run = run_length(len(question.party) + plays, table.rules.short_runs)
    holding = Holding(question.party, tuple(held), plays, least, run)
    return Position(question.line, holding, table.rules.ties == "party")


@lru_cache(maxsize=64)  # each phone's view asks after every step
def best_plan(position: Position) -> Plan:
    return _plan(position, best_way(position.holding))


def quick_plan(table: Table, seat: Seat) -> Plan | None:
    """The best plan, if there is one that can be worked out for every seat after every step."""
    position = position_for(table, table.under_way, seat) if table.under_way else None
    return best_plan(position) if position and position.is_known and position.is_quick else None


@lru_cache(maxsize=16)
def plans(position: Position) -> tuple[Plan, ...]:
    """The best, and then the cheaper ways that can win at all."""
    best = best_plan(position)
    ways = cheaper_ways(position.holding, best.way) if best.wins else []
    cheaper: list[Plan] = []
    for way in ways:
        plan = _plan(position, way)
        if cheaper and plan.wins == cheaper[-1].wins:
            cheaper.pop()  # as likely, and dearer
        if not plan.wins or len(cheaper) == _MOST_CHEAPER:
            break
        cheaper.append(plan)
    return best, *cheaper


def _plan(position: Position, way: Way) -> Plan:
    wins = chance_under(position.line, way.hand.strength + position.wins_ties)
    return Plan(way, wins, position.holding.plays - len(way.cards))


def shares(table: Table, seat: Seat, way: Way) -> list[tuple[Hero, list[str]]]:
    """Who plays which of its cards."""
    own = ((hero, [c for c in way.cards if c in hero.known_to(seat)]) for hero in table.with_cards)
    return [(hero, cards) for hero, cards in own if cards]


def who_plays(table: Table, seat: Seat, plan: Plan) -> str:
    parts = [f"{hero.name} {all_shown(cards)}" for hero, cards in shares(table, seat, plan.way)]
    others = [f"any {counted(plan.others, 'other card')}"] if plan.others else []
    return ", ".join(parts + others) or "nothing more"


def left_for_later(way: Way) -> str:
    first, second = way.left
    if not first.best:
        return "no known card"
    return f"{first.name}, then {second.name}" if len(second.made) > 1 else first.name


def in_words(table: Table, seat: Seat, plan: Plan, exactly: bool = False) -> str:
    is_short = exactly and 0 < plan.wins < 1 and plan.wins.denominator < 10**9
    chance = plan.chance + (f" ({plan.wins})" if is_short else "")
    return (
        f"{capitalised(plan.way.hand.name)}: wins {chance}. "
        f"Play {who_plays(table, seat, plan)}. Leaves {left_for_later(plan.way)}."
    )


@actions.action(question=True, who="anyone")
def plan(table: Table, play: Play[Hero]) -> None:
    """Give the best hand that the known cards can make, its chance, and the cheaper ways."""
    position = position_for(table, under_way(table, play), play.seat)
    if not position.is_known:
        play.answer(None, f"{NOTHING_KNOWN} Share the party's hands first.")
        return
    best, *cheaper = plans(position)
    play.answer(best.wins, in_words(table, play.seat, best, exactly=True))
    if not best.wins and not best.others:
        play.say("No hand can win. Fleeing spends no more cards.")
    for each in cheaper:
        play.say(f"Cheaper. {in_words(table, play.seat, each)}")
