"""What can be wrong with a duel, or with the Judge's prep, after a hand edit."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rulesets.perfect_draw.cards.effects import HAS, faults, parse
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.duel.engine.battle import forces
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Attack, Duel, Piece, Position
from rulesets.perfect_draw.state.table import Table


def load_errors(table: Table) -> Iterator[str]:
    """Callers read only the first fault, since each check assumes that earlier ones passed."""
    ids = [each.id for each in table.opponents]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(r"o[0-9]{1,9}", each) for each in ids):
        yield "opponents: each needs an id of its own, such as o1"
    for opponent in table.opponents:
        if not opponent.name.strip():
            yield "opponents: each needs a name"
        for card in (*opponent.cards, *opponent.secret_cards):
            yield from (f"opponents.cards: {fault}" for fault in _card_faults(card))
    ids = [each.id for each in table.writings]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(r"w[0-9]{1,9}", each) for each in ids):
        yield "writings: each needs an id of its own, such as w1"
    if table.duel:
        yield from (f"duel.{fault}" for fault in _duel_faults(table, table.duel))


def _card_faults(card: Card) -> Iterator[str]:
    if not card.name.strip():
        yield "each needs a name"
    yield from faults(card.effects)


def _duel_faults(table: Table, duel: Duel) -> Iterator[str]:
    seats, players = [each.id for each in duel.duelists], {each.id for each in table.players}
    known = players | {each.id for each in table.opponents}
    if len(set(seats)) < len(seats) or not known.issuperset(seats):
        yield "duelists: each must be a different character or opponent"
    if {each.side for each in duel.duelists if duel.over or not each.out} != {1, 2}:
        yield "duelists: each side needs someone who is not out"
    if duel.turn not in seats:
        yield "turn: must be a duelist"
    for entry in duel.cards:
        if entry.owner not in seats:
            yield "cards: each owner must be a duelist"
        yield from (f"cards: {fault}" for fault in _card_faults(entry.card))
    yield from _position_faults(table, duel, duel)
    last, roll = duel.last, duel.roll
    if last:
        last = replace(last, duelists=duel.duelists_before(last))
        if [each.side for each in last.duelists] != [each.side for each in duel.duelists]:
            yield "last.duelists: must be those of the duel"
        if last.by not in seats or (last.kind == "attack") != _is_possible(last.attack, last):
            yield "last: it names a duelist or a card that is not in the duel"
        if last.kind == "clash" and not last.clash:
            yield "last: its clash is missing"
        yield from (f"last.{fault}" for fault in _position_faults(table, duel, last))
    if roll and (roll.by not in players or roll.by not in seats):
        yield "roll: it must be by a character in the duel"
    if roll and roll.move == "clash" and not (last and last.kind == "clash"):
        yield "roll: there was no clash"


def _position_faults(table: Table, duel: Duel, position: Position) -> Iterator[str]:
    seats = [each.id for each in position.duelists]
    pieces = [piece for each in position.duelists for piece in each.field]
    numbers = [piece.card for piece in pieces if piece.card is not None]
    for each in position.duelists:
        numbers += each.hand + each.deck + each.graveyard
        numbers += [number for zone in each.zones for number in zone.cards]
        if any(number >= len(duel.cards) for number in each.aces_played):
            yield "duelists.aces_played: there is no such card"
    if sorted(numbers) != list(range(len(duel.cards))):
        yield "duelists: each of the duel's cards must be in exactly one place"
    ids = {piece.id for piece in pieces}
    if len(ids) < len(pieces) or not all(each.isascii() and each.isalpha() for each in ids):
        yield "duelists.field: each card needs an id of its own, in letters"
    departed = (piece for each in position.offers for piece in (each.fallen, each.gone) if piece)
    for piece in (*pieces, *departed):
        yield from _piece_faults(duel, piece)
    for offer in position.offers:
        if (
            offer.owner not in seats
            or any(faults([offer.effect]))
            or parse(offer.effect).moment == HAS
        ):
            yield "offers: each needs a duelist and an effect"
    if position.declared and position.declared.defender not in seats:
        yield "declared: its defender must be a duelist"
    if clash := position.clash:
        is_player = clash.roller in seats and any(p.id == clash.roller for p in table.players)
        if not (is_player and _is_possible(clash.attack, position)):
            yield "clash: it names a duelist or a card that is not in the duel"
        elif position is duel and not all(
            each.cards for each in forces(DuelReader(table), clash.attack)
        ):
            yield "clash: it needs a card on each side"


def _piece_faults(duel: Duel, piece: Piece) -> Iterator[str]:
    is_card = piece.card is not None and piece.card < len(duel.cards)
    if not (piece.card is None if piece.token else is_card):
        yield "duelists.field: each is either a token or one of the duel's cards"
    if piece.token:
        yield from (f"duelists.field: {fault}" for fault in _card_faults(piece.token))


def _is_possible(attack: Attack | None, position: Position) -> bool:
    if attack is None or not attack.attackers:
        return False
    ids = {piece.id for each in position.duelists for piece in each.field}
    is_seated = any(each.id == attack.defender for each in position.duelists)
    return is_seated and ids.issuperset(attack.attackers + attack.targets)
