"""Asking for the odds, and for the best deck."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Either, Number
from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import SUIT_NAMES, all_shown
from rulesets.core.text import counted, percent
from rulesets.divergence import aims, builds, odds
from rulesets.divergence.arguments import SKILL_NAME, AnyStat, ForArcana, size_of
from rulesets.divergence.state import PLAIN_DECK, Character, Skill, Table, matching_suit

actions = Actions(page="deck")

_ANY_SIZE = Either(Number(1, len(PLAIN_DECK), "The number of cards"), SKILL_NAME)


@actions.action("odds", question=True)
def odds_(
    table: Table,
    play: Play[Character],
    stat: AnyStat,
    cards: Annotated[Skill | int, _ANY_SIZE, Asked("Skill, or how many cards")],
    *,
    match: aims.WithMatch = False,
    arcana: ForArcana = None,
) -> None:
    """Give the chance of success for a skill or a number of cards.

    match also requires a suit match.
    """
    character, combos, suit = play.actor, table.rules.combos, matching_suit(stat, arcana)
    question = odds.Question(character.score(stat), combos, suit if match else "")
    source, size = odds.live(character), size_of(cards)
    now = odds.chance(source, question, size)
    using = f" using {cards.name}" if isinstance(cards, Skill) else ""
    play.answer(
        now,
        f"{stat.title()} {question.stat}{using} on {counted(size, 'card')}: "
        f"{percent(now, 1)} ({now}) for {aims.goal_name(match)}; "
        f"{percent(odds.chance(odds.PLAIN, question, size), 1)} with a fresh plain deck.",
    )
    if held := (*odds.next_draw(character).held, *character.saved):
        chance = percent(odds.chance(source._replace(held=held), question, size), 1)
        play.say(f"With {all_shown(held)}, already held: {chance}.")
    if character.trauma:
        healed = odds.chance(odds.live(character, healed=True), question, size)
        play.say(f"With the Trauma healed: {percent(healed, 1)}.")
    matching = odds.chance(source, odds.any_match(suit, combos), size)
    play.say(f"Any card of {SUIT_NAMES[suit]}: {percent(matching, 1)}.")


@actions.action(question=True, label="Find the best deck")
def suggest(
    table: Table,
    play: Play[Character],
    stat: aims.OneStat = None,
    cards: aims.OneSize = None,
    *,
    match: aims.WithMatch = False,
    lock: aims.Locked = False,
    arcana: aims.OneMagic = None,
) -> None:
    """Find the best deck for one Draw, or else for those you care about or your skills.

    match requires a suit match, and lock keeps your face cards.
    """
    goal = aims.goal_asked(table, play, stat, cards, arcana, match, lock)
    best = goal.best()
    most, own, plain = map(goal.chance, (best, play.actor.build, builds.PLAIN))
    if not stat:
        play.say(f"For {aims.aims_in_words(play.actor)}:")
    play.answer(
        most,
        f"The best deck{' with your face cards' if lock else ''} gives {percent(most, 1)} for "
        f"{goal.name}; yours gives {percent(own, 1)} and the plain deck {percent(plain, 1)}.",
    )
    if match:
        play.say(goal.cost_in_success(best))
    play.say(f"It swaps in {builds.swaps_in_words(best)}.")
    play.say(f"To use it, type: build {' '.join(best.faces)} for {' '.join(best.outs)}")
