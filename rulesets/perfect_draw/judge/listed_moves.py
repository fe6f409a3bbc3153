"""What the Judge can do next, and with each thing prepared."""

from collections.abc import Callable, Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.core.common import dealing
from rulesets.core.common.secrets import secret
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.duel.actions.beginning import duel
from rulesets.perfect_draw.duel.listed_moves.things import play_it
from rulesets.perfect_draw.judge import decks, ids, opponents, writings
from rulesets.perfect_draw.state.prep import Opponent, Writing
from rulesets.perfect_draw.state.table import JUDGE, PerfectDrawScope


def moves(scope: PerfectDrawScope) -> Iterator[ListedMove]:
    if not scope.seat.is_referee:
        return
    is_rare = scope.table.is_duelling
    yield Move(opponents.opponent).listed(rare=is_rare)
    yield Move(writings.scene).asking().listed(rare=is_rare)
    yield Move(secret).listed("New secret", rare=is_rare)
    yield Move(writings.private_note).listed(rare=is_rare)
    yield Move(writings.announce).listed(rare=True)
    if not scope.table.is_duelling:
        yield dealing.switch(scope.table)


def moves_on(scope: PerfectDrawScope, thing: str) -> Iterator[ListedMove]:
    table = scope.table
    if not (scope.seat.is_referee or thing.startswith("opponent.")):
        return
    for opponent in table.opponents:
        is_known = opponent.met or scope.seat.is_referee
        if is_known and f"{thing}.".startswith(f"{ids.of_opponent(opponent)}."):
            yield from _on_opponents_thing(scope, opponent, thing)
    for writing in table.writings:
        if thing == ids.of_writing(writing):
            yield from _on_writing(writing)
    for number, _ in enumerate(table.secrets_of(JUDGE), 1):
        if thing == ids.of_secret(number):
            yield Move(writings.reveal, what=f"s{number}").listed(_REVEAL, key="R", rare=True)


_REVEAL = "Reveal it to the table"


def _on_writing(writing: Writing) -> Iterator[ListedMove]:
    yield Move(writings.rewrite, what=writing.id).listed("Edit")
    yield Move(writings.retitle, what=writing.id).listed("Change its title", rare=True)
    yield Move(writings.scrap, what=writing.id).listed("Delete", rare=True)
    if writing.revealed:
        yield Move(writings.conceal, what=writing.id).listed(key="H")
    else:
        yield Move(writings.reveal, what=writing.id).listed(_REVEAL, key="R")


def new_card(opponent: Opponent) -> Move:
    return Move(decks.forge_for, opponent=opponent.id, replaces=[])  # so that it is not asked for


def new_card_for_each(scope: PerfectDrawScope) -> list[ListedMove]:
    """A move to forge a card for each opponent that this seat knows, and one to add another."""
    known = (each for each in scope.table.opponents if each.met or scope.seat.is_referee)
    for_each = [new_card(each).listed(each.name) for each in known]
    return [*for_each, Move(opponents.opponent).listed()]


def _on_opponents_thing(
    scope: PerfectDrawScope, opponent: Opponent, thing: str
) -> Iterator[ListedMove]:
    for card in opponent.deck if scope.seat.is_referee else opponent.cards:
        if thing == ids.of_card(opponent, card.name):
            yield from _on_card(scope, opponent, card)
    if not scope.seat.is_referee:
        return
    edits: dict[str, Callable[..., None]] = {
        ids.of_opponent(opponent, "description"): opponents.describe,
        ids.of_opponent(opponent, "notes"): opponents.opponent_notes,
        ids.of_opponent(opponent, "life"): opponents.opponent_life,
    }
    if thing in edits:
        yield Move(edits[thing], opponent=opponent.id).asking().listed("Edit")
    elif thing == ids.of_opponent(opponent):
        yield from _on_opponent(scope, opponent)
    for number, keyword in enumerate(opponent.all_keywords, 1):
        if thing == ids.of_keyword(opponent, keyword.name):
            edit = Move(decks.opponent_keyword, opponent=opponent.id, name=keyword.name)
            yield edit.asking().listed("Edit")
            forget = Move(decks.forget, opponent=opponent.id, card=f"k{number}")
            yield forget.listed("Forget it", rare=True)


def _on_opponent(scope: PerfectDrawScope, opponent: Opponent) -> Iterator[ListedMove]:
    table, who = scope.table, opponent.id
    yield new_card(opponent).listed("Forge a card")
    yield Move(decks.opponent_card, opponent=who).listed("Take a premade card")
    yield Move(decks.opponent_keyword, opponent=who).listed("Add a keyword", rare=True)
    yield Move(opponents.rename_opponent, opponent=who).listed("Rename", rare=True)
    yield Move(opponents.copy_opponent, opponent=who).asking().listed("Copy", rare=True)
    if table.present and not table.is_duelling:
        yield against(opponent).listed("Start a duel", key="d")
    if not table.is_in_duel(opponent):
        yield Move(decks.forget, opponent=who).listed("Forget them", key="x", rare=True)


def against(opponent: Opponent) -> Move:
    return Move(duel, opponents=[opponent.name])


def _on_card(scope: PerfectDrawScope, opponent: Opponent, card: Card) -> Iterator[ListedMove]:
    table, who = scope.table, opponent.id
    if scope.seat.is_referee:
        rework = Move(decks.forge_for, opponent=who, replaces=ids.of_card(opponent, card.name))
        yield rework.listed("Rework in the forge")
        if not card.ace:
            yield Move(decks.opponent_ace, opponent=who, card=card.name).listed("Make it the Ace")
    if table.duel and table.is_duelling and table.duel.turn == who:
        for each in play_it(scope, card.name):
            yield each.move.listed(each.label, key="p")
    yield Move(decks.forget, opponent=who, card=card.name).listed("Forget it", key="x", rare=True)
