"""How Toss-of-War games stand after each number of rounds: `python -m bench.toss_length [GAMES]`.

Each player tosses their higher card at a stack that it can take, and takes the best path. How
well people throw is a guess: half the tosses hit, one in ten misses, and the rest land next to it.
"""

import sys
from random import Random
from statistics import mean

from rulesets.core.cards.pack import JOKER, rank_of
from rulesets.core.game.perform import perform
from rulesets.core.game.start import Setup, start
from rulesets.toss_of_war import decks, paths
from rulesets.toss_of_war.field import adjacent
from rulesets.toss_of_war.game import GAME
from rulesets.toss_of_war.rounds import up_next
from rulesets.toss_of_war.state import COLOURS, NUMBERS, STACKS, Side, Table

LIMITS = (6, 8, 10, 12, 15, 20, 30, 60)
_HITS, _MISSES = 0.5, 0.1


def standings(seed: int) -> list[tuple[int, int]]:
    """Red's and black's stacks after each round, until the game ends or reaches the last limit."""
    rng, last = Random(seed), start(GAME, Setup(seed=seed))
    lines, aside = [], []
    for colour in COLOURS:
        spare, *numbers = rng.sample(NUMBERS, len(NUMBERS))
        aside.append(spare)
        lines += [f"set {at}.{colour} {n}" for at, n in zip(STACKS[4:12], numbers, strict=True)]
    for line in [*lines, f"aside {aside[0]} {aside[1]}"]:
        last = perform(GAME, last.tree, line)
    course: dict[int, tuple[int, int]] = {}
    while not last.table.over and last.table.round <= LIMITS[-1]:
        last = perform(GAME, last.tree, _next_line(last.table, rng))
        course |= {each.round: (each.red, each.black) for each in last.table.course[-1:]}
    return list(course.values())


def _next_line(table: Table, rng: Random) -> str:
    what, side, _ = up_next(table)
    if what == "move":
        return "follow" if paths.best_path(paths.position_for(table, side)) else "stop"
    if what == "retrieve":
        return f"retrieve {rng.choice(decks.retrievable(table, side))}"
    cards = decks.tossable(table, side)
    card = max(rng.sample(cards, min(2, len(cards))), key=lambda each: rank_of(each) or 6)
    aim, luck = _aim(table, side, card, rng), rng.random()
    if luck < _MISSES:
        return f"miss {card}"
    return f"toss {card} {aim if luck < _MISSES + _HITS else rng.choice(adjacent(aim, True))}"


def _aim(table: Table, side: Side, card: str, rng: Random) -> str:
    """One that the card would survive on, if there is one."""
    others = [each for each in table.field if each.owner != side.colour]
    safe = [each for each in others if card == JOKER or (each.face_up or 0) < rank_of(card)]
    return rng.choice(safe or table.field).name


def main(games: int) -> None:
    played = [standings(seed) for seed in range(games)]
    print("Rounds  Over by then  Level  No neutral left  Mean lead")
    for limit in LIMITS:
        then = [each[:limit][-1] for each in played]
        over = mean(len(each) <= limit and len(each) < LIMITS[-1] for each in played)
        level, full = mean(a == b for a, b in then), mean(sum(x) == len(STACKS) for x in then)
        lead = mean(abs(red - black) for red, black in then)
        print(f"{limit:6}  {over:12.0%}  {level:5.0%}  {full:15.0%}  {lead:9.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
