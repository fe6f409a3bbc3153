"""Plays the starter decks against each other through the list of moves, and reports who wins.

A game takes part by having `bench/players/<game>.py`, with a `PLAYER`.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from statistics import mean, median

import click

from bench import players
from bench.self_play import play_game
from rulesets.core.game.catalog import load_game

FAIR = 45, 55
KEYS = [each.name.replace("_", "-") for each in iter_modules(players.__path__)]


def _play(key, short, seed):
    player = import_module(f"bench.players.{key.replace('-', '_')}").PLAYER
    return play_game(load_game(key), player, seed, short)


def report(key, results):
    """Prints the figures, and gives whether the decks are in balance."""
    game = load_game(key)
    wins = Counter(each.winning_deck for each in results)
    played = Counter(name for each in results for name in each.played)
    unfinished = sum(not each.is_over for each in results)
    is_fair = not unfinished
    for deck in game.exportable.starters:
        share = 100 * wins[deck.name] / len(results)
        is_fair &= FAIR[0] <= share <= FAIR[1]
        cards = [card.name for card in deck.cards if game.exportable.is_shuffled_in(card)]
        is_fair &= all(played[name] for name in cards)
        print(f"  {deck.name} wins {share:.1f}%. Games in which each card is played:")
        print("    " + ", ".join(f"{name} {played[name]}" for name in cards))
    first = 100 * mean(each.starter_won for each in results)
    print(
        f"  Who starts wins {first:.1f}%; {wins[''] - unfinished} drawn, {unfinished} unfinished."
    )
    for label in results[0].figures:
        values = sorted(each.figures[label] for each in results)
        high = values[len(values) * 9 // 10]
        print(f"  {label}: mean {mean(values):.1f}, median {median(values):g}, 9 in 10 ≤ {high}")
    return is_fair


@click.command()
@click.argument("keys", nargs=-1, type=click.Choice(KEYS))
@click.option("--games", default=1000, help="How many to play of each.")
@click.option("--first-seed", default=0)
@click.option("--jobs", type=int, help="Processes; one for each core unless given.")
@click.option("--published", is_flag=True, help="Play by the published rules, not the short game.")
def main(keys, games, first_seed, jobs, published):
    """Fails unless each deck wins 45 to 55% of the games and every card is played."""
    verdicts = []
    for key in keys or KEYS:
        print(f"{load_game(key).title}, {games:,} games:")
        seeds = range(first_seed, first_seed + games)
        with ProcessPoolExecutor(jobs) as pool:
            results = list(pool.map(partial(_play, key, not published), seeds, chunksize=10))
        verdicts.append(report(key, results))
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
