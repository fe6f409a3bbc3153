"""An encounter, from the GM's line to the final tally."""

from collections.abc import Iterator
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number, Text
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import shown
from rulesets.core.table.state import Player
from rulesets.core.text import capitalised, counted, quoted
from rulesets.tarrasque.arguments import GMsCard, OwnCard
from rulesets.tarrasque.hands import FULL_HAND
from rulesets.tarrasque.holding import check_held, check_unseen, mark_seen
from rulesets.tarrasque.state import (
    FLED,
    GM,
    HIGHEST_LEVEL,
    MOST_ENCOUNTERS,
    Encounter,
    Finished,
    Hero,
    Played,
    Result,
    Table,
)
from rulesets.tarrasque.wording import called, comparison, narration

actions = Actions()

Level = Annotated[
    int | None,
    Number(0, HIGHEST_LEVEL, "The level"),
    Asked("Challenge level", default=lambda scope: scope.table.rules.level),
]
Title = Annotated[str, Text(), Asked("Name, if it has one")]
_RESULTS: dict[str | None, Result] = {"party": "win", "gm": "loss"}
_OUTCOMES = {"win": "The party wins", "loss": "The party loses", "stalemate": "A stalemate in"}


@actions.action(key="c", asks=True, who="referee")
def encounter(table: Table, play: Play[Hero], level: Level = None, name: Title = "") -> None:
    """Start an encounter, by default at the party's level."""
    is_slip = level is None and any(char.isdigit() for char in name.partition(" ")[0])
    play.need(not is_slip, f"{quoted(name)} is not a level. Give the level first, then any name.")
    play.need(table.present, "Nobody is here to face it. Add someone with: join NAME")
    play.need(not table.under_way, "An encounter is under way. Play it out, or flee.")
    play.need(len(table.today) < MOST_ENCOUNTERS, "The day is full. Start a new one with: day")
    level = table.rules.level if level is None else level
    wanted = max(1, FULL_HAND + level - table.rules.level)
    play.need(table.can_lay_a_line, "The GM's deck is empty. Start a new day with: day")
    if table.deck.size < wanted and table.rules.empty_deck == "reshuffle":
        _shuffle_back(table, play)
    table.deck.deal_to(table.line, wanted, play.chance, GM)
    table.encounter = Encounter(level=level, name=name)
    play.say(
        f"Encounter {len(table.today) + 1}{called(name)}: "
        f"{_line_arithmetic(level, table.rules.level)} {counted(wanted, 'card')} face down."
    )
    if table.line.size < wanted:
        play.say(f"The deck has only {table.line.size}, so the line is shortened.")


@actions.action(who="referee")
def flip(table: Table, play: Play[Hero], card: GMsCard = None) -> None:
    """Turn over one of the GM's cards. With real cards, say which."""
    now = under_way(table, play)
    play.need(table.line.size, "The GM has no card left to flip.")
    play.rule(not table.is_partys_turn, "The party has yet to play to the GM's last card.")
    if table.dealt:
        play.need(not card, "Tableside holds the GM's cards, so type only: flip")
        card = play.chance.deal(table.line.cards)
    else:
        card = play.need(card, "Say which card the GM turns over, as in: flip kh", ask="card")
        play.need(card not in now.gm, f"{shown(card)} is already in the GM's line.")
        check_unseen(table, play, card, None)
        table.line.count -= 1
    mark_seen(table, card, table.flipped)
    now.gm.append(card)
    now.unanswered = now.unanswered + 1 if table.with_cards else 0
    if table.with_cards:
        play.say(f"The GM flips {shown(card)}: {table.hands()[0].name}.")
    else:
        play.say(f"The GM flips {shown(card)}.")  # the comparison names the hand
        _end_exchange(table, play, now)


@actions.action(key="p")
def play_(table: Table, play: Play[Hero], card: OwnCard) -> None:
    """Add one card to the party's hand."""
    now, hero = under_way(table, play), play.actor
    play.rule(not hero.away, f"{hero.name} is sitting out.")
    play.rule(hero.hand.size, f"{hero.name} has no cards left today.")
    play.rule(now.unanswered, "The GM flips first, and then one player plays one card.")
    play.need(card not in now.party_cards, f"{shown(card)} is already in the party's hand.")
    check_unseen(table, play, card, hero)
    if not check_held(table, play, [card]):
        return
    if table.dealt:
        hero.hand.cards.remove(card)
    else:
        play.rule(
            card in hero.shown or not 0 < hero.hand.count <= len(hero.shown),
            f"{shown(card)} is not among the cards that {hero.name} holds.",
        )
        hero.hand.count = max(0, hero.hand.count - 1)
    mark_seen(table, card, table.played)
    now.party.append(Played(card, hero.id))
    now.unanswered = max(0, now.unanswered - 1)
    play.say(f"{hero.name} plays {shown(card)}.")
    _end_exchange(table, play, now)


@actions.action(key="x")
def flee(table: Table, play: Play[Hero]) -> None:
    """Give up the encounter, as a loss. The GM's face-down cards are discarded unseen."""
    now = under_way(table, play)
    play.announce(f"The party flees {_title(table, now)}: a loss.")
    _finish(table, now, "loss", FLED)


@actions.action(key="t", who="referee")
def tally(table: Table, play: Play[Hero]) -> None:
    """Settle the encounter as the hands stand. This is automatic after the last exchange."""
    now = under_way(table, play)
    for reason in _reasons_to_go_on(table):
        play.rule(False, reason)
    _tally(table, play, now)


def under_way(table: Table, play: Play[Hero]) -> Encounter:
    return play.need(table.under_way, "No encounter is under way. Start one with: encounter LEVEL")


def tally_if_due(table: Table, play: Play[Player]) -> None:
    """A correction may leave nothing to flip or play."""
    if (now := table.under_way) and now.gm and not any(_reasons_to_go_on(table)):
        _tally(table, play, now)


def _line_arithmetic(level: int, party_level: int) -> str:
    is_raised = FULL_HAND + level - party_level < 1
    return f"{FULL_HAND} + level {level} − party {party_level}" + (
        " is under 1, so" if is_raised else " ="
    )


def _shuffle_back(table: Table, play: Play[Hero]) -> None:
    count = len(table.flipped) + table.unturned.size
    if not count:
        return
    table.unturned.empty_into(table.deck)
    if table.dealt:
        table.deck.cards += table.flipped
        play.chance.shuffle(table.deck.cards)
    else:
        table.deck.count += len(table.flipped)
    table.returned, table.flipped = table.returned + table.flipped, []
    play.say(f"The deck is short, so the GM shuffles back {counted(count, 'earlier card')}.")


def _reasons_to_go_on(table: Table) -> Iterator[str]:
    if table.line.size:
        yield f"The GM has {counted(table.line.size, 'card')} left to flip."
    elif table.is_partys_turn:
        yield "The party has yet to play to the GM's last card."


def _end_exchange(table: Table, play: Play[Hero], now: Encounter) -> None:
    if any(_reasons_to_go_on(table)):
        play.say(f"{capitalised(comparison(table))}.")
        play.say(narration(table))
    else:
        _tally(table, play, now)


def _tally(table: Table, play: Play[Player], now: Encounter) -> None:
    # Only this last comparison decides, whoever led on the way.
    result, how = _RESULTS.get(table.leader(*table.hands()), "stalemate"), comparison(table)
    play.announce(f"{_OUTCOMES[result]} {_title(table, now)}: {how}.")
    _finish(table, now, result, how)
    play.say(narration(table))


def _title(table: Table, now: Encounter) -> str:
    return (
        f"encounter {len(table.today) + 1} of day {table.day}{called(now.name)}, level {now.level}"
    )


def _finish(table: Table, now: Encounter, result: Result, how: str) -> None:
    table.line.empty_into(table.unturned)
    now.is_over, now.unanswered = True, 0
    table.today.append(Finished(level=now.level, name=now.name, result=result, how=how))
