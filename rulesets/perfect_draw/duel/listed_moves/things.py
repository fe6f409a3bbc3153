"""The moves on each thing in a duel's view."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.perfect_draw.cards.records import Staple
from rulesets.perfect_draw.duel import ids, questions
from rulesets.perfect_draw.duel.actions import advantage, beginning, by_hand, playing
from rulesets.perfect_draw.duel.engine import answers, battle
from rulesets.perfect_draw.duel.engine.actors import reader_in
from rulesets.perfect_draw.duel.engine.field import Placed
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.listed_moves import turn
from rulesets.perfect_draw.duel.listed_moves.abilities import ability_moves
from rulesets.perfect_draw.sheet.entries import entries
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import PerfectDrawScope


def moves_on(scope: PerfectDrawScope, thing: str) -> Iterator[ListedMove]:
    if scope.table.duel is None:
        return
    reader = reader_in(scope)
    if thing.startswith(ids.PIECE):
        for placed in reader.placed(thing.removeprefix(ids.PIECE)):
            yield from _on_piece(scope, placed)
    for duelist in () if reader.duel.over else reader.standing:
        yield from _on_duelist(scope, duelist, thing)


def _on_duelist(scope: PerfectDrawScope, duelist: Duelist, thing: str) -> Iterator[ListedMove]:
    reader, seat = reader_in(scope), duelist.id
    is_player = bool(reader.sheet(duelist))
    if thing == ids.DUELIST + seat:
        if is_player and scope.seat.acts_for(seat):
            yield from ability_moves(scope, duelist)
        yield Move(by_hand.tally).by(seat).listed(rare=True)
        yield Move(beginning.concede).by(seat).listed(rare=True)
        yield Move(beginning.win, who=seat).asking().listed(rare=True)
    elif thing == ids.FIELD + seat and turn.is_free_to_move(reader, duelist):
        yield from (_team_attack(reader, team) for team in battle.teams(reader))
    elif thing == f"{seat}.tension" and is_player:
        yield Move(advantage.tension).by(seat).listed("Tick a question")
        yield Move(questions.chances_).by(seat).listed()
    elif thing == f"{seat}.graveyard":
        yield Move(questions.graveyard).by(seat).listed("List it")
    elif thing == f"{seat}.deck" and by_hand.has_card_to_move(scope, duelist):
        yield Move(by_hand.move).by(seat).listed("Move a card")
    elif thing.startswith(f"{seat}.sheet.") and duelist is reader.active and is_player:
        yield from _on_sheet_entry(scope, duelist, thing.rpartition(".")[2])
    elif scope.table.dealt and scope.seat.owns(seat):
        for number in duelist.hand:
            if thing == f"{ids.HELD}{number}":
                yield from _on_held_card(scope, duelist, number)


def _on_sheet_entry(scope: PerfectDrawScope, duelist: Duelist, entry: str) -> Iterator[ListedMove]:
    for each in entries(scope.table.player(duelist.id)):
        if each.id == entry and each.noun in ("card", "staple"):
            yield from play_it(scope, each.name, each.noun == "staple")


def _on_held_card(scope: PerfectDrawScope, duelist: Duelist, number: int) -> Iterator[ListedMove]:
    reader = reader_in(scope)
    if duelist is reader.active:
        name = reader.card(number).name
        yield from play_it(scope, name)
        for each in turn.discards(scope):
            if each.card.name == name:
                yield Move(playing.discard, card=each).listed("Discard it, for a second staple")
    yield Move(by_hand.move, card=number).listed("Move it elsewhere", rare=True)


def play_it(scope: PerfectDrawScope, name: str, is_staple: bool = False) -> Iterator[ListedMove]:
    mover = reader_in(scope).active.id
    for each in turn.plays(scope):
        if each.label == name and isinstance(each.value.card, Staple) == is_staple:
            yield Move(playing.play_, card=each.value).by(mover).asking().listed("Play it")
            return


def _targets(reader: DuelReader, attackers: list[Placed]) -> list[str]:
    found = []
    for foe in reader.foes(attackers[0].controller):
        defending = reader.field(foe)
        found += [foe.id] if battle.can_attack_directly(attackers, defending) else []
        found += [each.id for each in battle.open_to_attack(attackers, defending)]
    return found


def _attack_with(reader: DuelReader, attackers: list[Placed]) -> Move:
    first, *others = attackers
    move = Move(playing.attack, card=first.id).by(first.controller.id)
    if others:
        move = move.given(with_=[each.id for each in others])
    return move.among(target=_targets(reader, attackers)).asking()


def _team_attack(reader: DuelReader, team: list[Placed]) -> ListedMove:
    return _attack_with(reader, team).listed(f"Attack with {battle.force_of(reader, team).shown}")


def _on_piece(scope: PerfectDrawScope, placed: Placed) -> Iterator[ListedMove]:
    reader, card, controller = reader_in(scope), placed.id, placed.controller
    is_ours, active = scope.seat.acts_for(controller.id), reader.active
    if turn.is_free_to_move(reader, active):
        if reader.is_ready(placed):
            yield _attack_with(reader, [placed]).listed("Attack with it")
            yield from (
                _team_attack(reader, each) for each in battle.teams(reader) if placed in each
            )
        if reader.is_usable(placed):
            yield Move(playing.use, card=card).by(active.id).asking().listed("Use it")
        for each in reader.field(active) if controller.side != active.side else ():
            if reader.is_ready(each) and placed in battle.open_to_attack(
                [each], reader.field(controller)
            ):
                attack = Move(playing.attack, card=each.id, target=card).by(active.id)
                has_twin = sum(one.name == each.name for one in reader.field(active)) > 1
                yield attack.listed(f"Attack it with {each.name}" + f" ({each.id})" * has_twin)
    if is_ours and placed in answers.blockers(reader):
        yield Move(playing.block, cards=[card]).listed("Block with it")
    yield Move(questions.read, card=card).listed("Read it")
    if is_ours and not reader.duel.over:
        yield Move(by_hand.adjust, card=card).asking().listed("Change its strength or keywords")
        yield Move(by_hand.counters_, card=card).asking().listed("Add or remove counters")
        yield Move(by_hand.move, card=card, zone="graveyard").listed("Send it to the graveyard")
        yield Move(by_hand.move, card=card).listed("Move it elsewhere")
