"""One dealt game between two greedy players, each of whom sees only its seat's listed moves."""

from random import Random

from msgspec import Struct

from rulesets.core.actions.forms import form_for
from rulesets.core.actions.writing import line_of
from rulesets.core.common import moves
from rulesets.core.errors import Refusal
from rulesets.core.game.perform import perform, scope_of
from rulesets.core.game.start import Setup, start
from rulesets.core.table.seats import Seat

MOST_STEPS = 1_000
DEEPEST_CHOICE = 3


class GreedyPlayer:
    """Tries each listed move and makes the one that scores best. A game overrides `score`."""

    def score(self, table, player):
        """How good the position is for this player, from what the player may know."""
        raise NotImplementedError

    def things(self, table, player):
        """The ids of the things whose moves are tried besides the main ones."""
        return ()

    def considers(self, table, listed):
        """Leaving out moves that only record something by hand keeps a run quick."""
        return not listed.is_rare

    def played(self, outcome):
        """The names of the cards that this step played."""
        return [card.name for card in outcome.table.cards if card.name in outcome.line]

    def figures(self, steps):
        """Numbers to report of a game, from the outcome of each step."""
        return {"Steps": len(steps)}


class Result(Struct):
    is_over: bool
    winning_deck: str
    starter_won: bool
    played: set[str]
    figures: dict[str, int]


def play_game(game, greedy, seed, short=True):
    steps = list(steps_of(game, greedy, opening(game, seed, short), Random(seed)))
    table = steps[-1].table
    return Result(
        table.over,
        table.player(table.winner).deck if table.winner else "",
        table.winner == table.players[0].id,
        {name for each in steps for name in greedy.played(each)},
        greedy.figures(steps),
    )


def opening(game, seed, short=True):
    return start(game, setup(game, seed, short))


def setup(game, seed, short=True):
    """The decks take turns to start."""
    decks = [each.label for each in game.starter_decks()][:: -1 if seed % 2 else 1]
    short = short and game.short_game is not None
    return Setup(["Ann", "Bo"], dealt=True, seed=seed, decks=decks, short=short)


def steps_of(game, greedy, now, rng):
    for _ in range(MOST_STEPS):
        if now.table.over:
            return
        now = best_step(game, greedy, now, rng)[1]
        yield now


def best_step(game, greedy, now, rng, depth=0):
    """Its score and its outcome. A move that ends in a choice is worth its best answer."""
    player = game.waiting_for(now.table)
    scored = []
    for outcome in _outcomes(game, greedy, now, player):
        if depth < DEEPEST_CHOICE and _must_choose(game, outcome.table, player):
            score = best_step(game, greedy, outcome, rng, depth + 1)[0]
        else:
            score = greedy.score(outcome.table, outcome.table.player(player.id))
        scored.append((score, rng.random(), outcome))
    assert scored, f"{player.name} has no move: {game.status(now.table)}"
    score, _, outcome = max(scored, key=lambda each: each[:2])
    return score, outcome


def _must_choose(game, table, player):
    if table.over or game.waiting_for(table).id != player.id:
        return False
    first = next(iter(game.moves(scope_of(game, table, Seat(player.id)))), None)
    return first is not None and first.move.action.verb == "choose"


def _outcomes(game, greedy, now, player):
    seat = Seat(player.id)
    scope = scope_of(game, now.table, seat)
    listed = moves.main_moves(scope)
    for thing in greedy.things(now.table, player):
        listed += moves.permitted(game.moves_on(scope, thing), scope)
    lines = {
        line_of(move, scope): None
        for each in listed
        if not each.move.action.is_question and greedy.considers(now.table, each)
        for move in _finished(each.move, scope)
    }
    for line in lines:
        try:
            yield perform(game, now.tree, line, seat=seat)
        except Refusal:  # a form's answers need not all go together
            continue


def _finished(move, scope):
    """The move with each way of picking the answers that its form requires."""
    if move.is_finished:
        yield move
        return
    form = form_for(move, scope)
    field = next((each for each in form.fields if each.is_required and not each.answer), None)
    if field is None:
        yield form.move
        return
    for choice in field.choices:
        yield from _finished(move.answered({field.name: choice.answer}), scope)
