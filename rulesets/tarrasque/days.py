"""The day: dealing it, ending it, and looking back."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Number
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import PACK
from rulesets.core.table.state import LARGEST
from rulesets.core.text import counted, listed
from rulesets.tarrasque.state import DAYS_KEPT, Day, Hero, Result, Table
from rulesets.tarrasque.wording import called

actions = Actions()

_PLURALS: dict[Result, str] = {"win": "wins", "loss": "losses", "stalemate": "stalemates"}


def score(results: Sequence[Result]) -> str:
    counts = Counter(results)
    return listed(counted(counts[one], one, many) for one, many in _PLURALS.items() if counts[one])


def today_in_words(table: Table) -> list[str]:
    return [
        f"Encounter {number}{called(each.name)}, level {each.level}: {each.result}; {each.how}."
        for number, each in enumerate(table.today, 1)
    ]


def earlier_in_words(table: Table) -> list[str]:
    return [f"Day {day.number}: {score(day.results)}." for day in reversed(table.earlier)]


@actions.action(key="d", label="New day", asks=True, who="referee")  # d also means Diamonds
def day(table: Table, play: Play[Hero]) -> None:
    """Shuffle the whole pack for a new day or, before any encounter, deal today again."""
    play.need(table.present, "Nobody is here to be dealt to. Add someone with: join NAME")
    play.rule(not table.under_way, "An encounter is under way. Play it out, or flee.")
    if table.under_way:
        table.encounter = None
    if results := [each.result for each in table.today]:
        play.announce(f"Day {table.day} ends with {score(results)}.")
        table.earlier = [*table.earlier, Day(number=table.day, results=results)][-DAYS_KEPT:]
        table.day, table.today = min(LARGEST, table.day + 1), []
    play.say(f"Day {table.day} begins.")
    table.deal_day(play)


@actions.action()
def draw(
    table: Table,
    play: Play[Hero],
    count: Annotated[int, Number(1, len(PACK), "The count"), Asked("Cards drawn")] = 1,
) -> None:
    """Take cards from the GM's deck, as a latecomer or as a reward."""
    hero = play.actor
    play.need(count <= table.deck.size, f"The GM's deck has {counted(table.deck.size, 'card')}.")
    # The odds rely on cards that were shuffled back staying with the GM.
    play.need(not table.returned, "Nobody draws once the GM's cards have been shuffled back.")
    table.deck.deal_to(hero.hand, count, play.chance, hero.id)
    play.say(f"{hero.name} draws {counted(count, 'card')}, and has {hero.hand.size}.")


@actions.action(key="v", question=True)
def days(table: Table, play: Play[Hero]) -> None:
    """List today's encounters and the latest days. The log has all the rest."""
    for sentence in today_in_words(table) or [f"Day {table.day} has had no result yet."]:
        play.say(sentence)
    for sentence in earlier_in_words(table):
        play.say(sentence)
