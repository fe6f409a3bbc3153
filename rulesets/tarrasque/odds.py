"""The odds, from what one seat knows. They are worked out from a `Question`, never the table."""

from fractions import Fraction
from typing import NamedTuple

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import shown
from rulesets.core.table.seats import Seat
from rulesets.core.text import counted, percent
from rulesets.tarrasque.actions import under_way
from rulesets.tarrasque.counting import SAMPLES, Line, endings
from rulesets.tarrasque.hands import high_first, run_length, strength_of
from rulesets.tarrasque.state import Encounter, Hero, Table, unseen

actions = Actions()


class Question(NamedTuple):
    line: Line
    party: tuple[str, ...]
    playable: tuple[tuple[str, str], ...]
    """Each card known to be in the hand of someone who is here, with their seat."""
    short_runs: bool
    ties: str


class Choice(NamedTuple):
    card: str
    seat: str
    wins: Fraction


class Forecast(NamedTuple):
    wins: Fraction
    """The chance that the party's hand as it stands beats the GM's finished line."""
    stalemate: Fraction
    endings: dict[str, Fraction]
    choices: list[Choice]
    """Best first, and of two as good, the lower card."""
    is_exact: bool

    def spelled(self, chance: Fraction, places: int = 0) -> str:
        return percent(float(chance), places) if self.is_exact else f"~{float(chance):.0%}"


def question_for(table: Table, now: Encounter, seat: Seat) -> Question:
    cards, returned = unseen(table, seat), sorted(table.returned)
    cards, returned = ([c for c in pile if c not in now.gm] for pile in (cards, returned))
    # After corrections the counts may ask for more cards than there are.
    down = min(table.line.size, len(cards) + len(returned))
    with_gm = min(len(cards), max(table.unseen_with_gm, down - len(returned), 0))
    run = run_length(len(now.gm) + down, table.rules.short_runs)
    line = Line(tuple(now.gm), down, tuple(cards), tuple(returned), with_gm * bool(returned), run)
    seats = {card: hero.id for hero in table.with_cards for card in hero.known_to(seat)}
    party = now.party_cards
    playable = tuple((card, seats[card]) for card in high_first(seats) if card not in party)
    return Question(line, tuple(party), playable, table.rules.short_runs, table.rules.ties)


def forecast(question: Question) -> Forecast:
    def strength(*added: str) -> int:
        cards = question.party + added
        return strength_of(cards, run_length(len(cards), question.short_runs))

    now, after = strength(), {card: strength(card) for card, _ in question.playable}
    edge = question.ties == "party"  # which lifts the party's hand over a level one
    ends = endings(question.line, [now, now + 1, *(each + edge for each in after.values())])
    choices = [
        Choice(card, seat, ends.below(after[card] + edge))
        for card, seat in reversed(question.playable)
    ]
    return Forecast(
        ends.below(now + edge),
        (ends.below(now + 1) - ends.below(now)) * (question.ties == "stalemate"),
        ends.by_category(),
        sorted(choices, key=lambda choice: -choice.wins),
        ends.is_exact,
    )


@actions.action(question=True)
def odds(table: Table, play: Play[Hero]) -> None:
    """Give the chance that the party's hand wins as it stands.

    It also shows how the GM's may end.
    """
    question = question_for(table, under_way(table, play), play.seat)
    found = forecast(question)
    if not found.is_exact:
        down = counted(question.line.down, "card")
        play.say(f"With {down} face down these are estimates, from {SAMPLES:,} trial lines.")
    exactly = f" ({found.wins})" if found.is_exact and 0 < found.wins < 1 else ""
    level = f", and is a stalemate {found.spelled(found.stalemate, 1)}" if found.stalemate else ""
    chance = found.spelled(found.wins, 1)
    play.answer(found.wins, f"The party's hand as it stands wins {chance}{exactly}{level}.")
    ends = (f"{name} {found.spelled(each, 1)}" for name, each in found.endings.items() if each)
    play.say(f"The GM ends with: {', '.join(ends)}.")
    if found.choices:
        after = (
            f"{table.seated_name(seat)}'s {shown(card)} {found.spelled(wins, 1)}"
            for card, seat, wins in found.choices
        )
        play.say(f"After playing: {', '.join(after)}.")
