"""The course of a duel: turns beginning and ending, duelists falling, and the result."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player, copied
from rulesets.core.text import counted, listed
from rulesets.perfect_draw.cards.effects import LARGEST_COUNT, parse
from rulesets.perfect_draw.duel.engine.battle import forces, resolve_attack
from rulesets.perfect_draw.duel.engine.choices import (
    choices,
    holding_up_battle,
    outlasts_turn,
    owed_by_another,
)
from rulesets.perfect_draw.duel.engine.editor import DuelEditor, close_move
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.resolving import resolve
from rulesets.perfect_draw.sheet.tracks import duel_ended
from rulesets.perfect_draw.state.character import Ability
from rulesets.perfect_draw.state.duel import Duelist, Offer, OpenMove, Settled
from rulesets.perfect_draw.state.table import Table


@contextmanager
def acting(
    table: Table, play: Play[Player], answers: bool = False, reopens: bool = False
) -> Iterator[DuelEditor]:
    """Wrap a change to a duel, and afterwards resolve whatever it set off.

    With `answers`, the latest move stays open. With `reopens`, it can be answered even if it won
    the duel.
    """
    editor = DuelEditor(table, play)
    if reopens and editor.duel.over and editor.duel.last:
        _reopen(editor)
    play.need(not editor.duel.over, "The duel is over. Start another, or undo.")
    if not answers:
        close_move(editor.duel)
    elif last := editor.duel.last:
        last.duelists = copied(editor.duel.duelists_before(last), list[Duelist])
    yield editor
    settle(editor)
    if last := editor.duel.last:
        editor.keep_costs_paid(last)
        last.duelists = [each for each in last.duelists if each not in editor.duel.duelists]
    if editor.is_hand_dependent and play.is_preview and table.dealt:
        play.said.clear()


def need_nothing_waiting(editor: DuelEditor) -> None:
    """Ruling: a battle and a last life hold up play, even if it is forced."""
    if dying := editor.dying:
        ways = (
            "risk, take control to stay at 1 life, or concede"
            if editor.sheet(dying)
            else "choose or concede"
        )
        editor.play.need(False, f"{editor.name(dying)} is out of life. Answer with {ways}.")
    editor.play.need(not editor.duel.clash, "A clash is waiting. Settle it with: clash")
    if editor.duel.declared and (offer := holding_up_battle(editor)):
        editor.play.need(False, f"The attack is waiting. First choose for {offer.source}.")


def check_turn(editor: DuelEditor, duelist: Duelist) -> None:
    need_nothing_waiting(editor)
    editor.play.need(not duelist.out, f"{editor.name(duelist)} is out of the duel.")
    editor.play.rule(duelist is editor.active, f"It is {editor.name(editor.active)}'s turn.")
    # A recorded move stands: it may be from a version that allowed it, or a correction may have
    # left the choice open.
    is_checked = editor.play.forced or not editor.play.scope.is_recorded
    if is_checked and (offer := owed_by_another(editor, duelist)):
        owner = editor.name(editor.duelist(offer.owner))
        editor.play.rule(False, f"{owner} must first choose for {offer.source}.")


def settle(editor: DuelEditor) -> None:
    duel = editor.duel
    while not duel.over:
        resolve(editor)
        # Ruling: the Judge's duelists have no last-life moves, and lose unless a card saves them.
        may_be_saved = [o.owner for o in duel.offers if o.is_last_chance and _is_open(editor, o)]
        for each in editor.standing:
            if not each.life and not editor.sheet(each) and each.id not in may_be_saved:
                knock_out(editor, each)
        sides, won_by = {each.side for each in editor.standing}, editor.won_by
        if won_by or len(sides) < 2:
            winner = editor.duelist(won_by.owner).side if won_by else max(sides, default=0)
            last_move = duel.last
            finish(editor, winner, f"by {won_by.source}" if won_by else "")
            duel.last = (
                last_move if last_move and _is_judges_to_answer(editor, last_move, winner) else None
            )
        elif duel.declared and not holding_up_battle(editor):
            attack, duel.declared = duel.declared, None
            resolve_attack(editor, attack)
        elif editor.active.out:
            _begin_next_turn(editor)
        else:
            break
    duel.offers = [each for each in duel.offers if _is_open(editor, each)]
    if duel.clash and not _can_be_fought(editor):
        duel.clash = None
        editor.say("The clash is called off.")


def _is_judges_to_answer(editor: DuelEditor, last_move: OpenMove, winner: int) -> bool:
    """Whether the Judge may still stop the winning move. For players, the duel waits instead."""
    losers = [each for each in editor.duel.duelists if each.side != winner]
    is_winners = (
        last_move.kind in ("play", "attack") and editor.duelist(last_move.by).side == winner
    )
    return is_winners and not any(map(editor.sheet, losers))


def _is_open(editor: DuelEditor, offer: Offer) -> bool:
    owner = editor.duelist(offer.owner)
    is_saved = offer.is_last_chance and owner.life and parse(offer.effect).is_optional
    return not (owner.out or is_saved) and bool(choices(editor, offer))


def _can_be_fought(editor: DuelEditor) -> bool:
    clash = editor.duel.clash
    assert clash
    has_both_sides = all(force.cards for force in forces(editor, clash.attack))
    return has_both_sides and not editor.duelist(clash.roller).out


def knock_out(editor: DuelEditor, duelist: Duelist) -> None:
    duelist.out = True
    if any(each.side == duelist.side for each in editor.standing):
        editor.say(f"{editor.name(duelist)} is out, and their cards leave the field.")
        for placed in editor.field(duelist):
            editor.take_off_field(placed)
            if placed.piece.card is not None:
                editor.bury(placed.piece.card)
        editor.expire(lambda boost: boost.by == duelist.id)


def finish(editor: DuelEditor, winner: int, how: str = "") -> None:
    """End the duel. `winner` is a side, or 0 for nobody."""
    duel = editor.duel
    close_move(duel)
    duel.over, duel.clash, duel.offers, duel.reminders = True, None, [], []
    duel.declared = None
    duel.winner = 1 if winner == 1 else 2 if winner else 0
    editor.play.announce(verdict(editor).rstrip(".") + (f": {how.rstrip('.')}." if how else "."))
    _keep_score(editor, 1)
    for duelist in duel.duelists:
        if sheet := editor.sheet(duelist):
            won, before = duelist.side == winner, _copy(sheet.abilities)
            foes = [editor.name(each) for each in duel.duelists if each.side != duelist.side]
            duel_ended(editor.table, sheet, won if winner else None, foes, editor.play)
            if before != sheet.abilities:
                duel.settled.append(Settled(sheet.id, before, _copy(sheet.abilities)))
            sheet.cards_owed += duelist.cards_owed
            if duelist.cards_owed:
                editor.say(f"{sheet.name} still has {counted(duelist.cards_owed, 'card')} to make.")
            if uncosted := [card.name for card in sheet.cards if card.unbalanced]:
                editor.say(f"{sheet.name} still has to cost {listed(uncosted)}.")


def _copy(abilities: list[Ability]) -> list[Ability]:
    return copied(abilities, list[Ability])


def _keep_score(editor: DuelEditor, change: int) -> None:
    duel = editor.duel
    for opponent in editor.table.opponents:
        if duel.winner and duel.holds(opponent.id):
            has_won = editor.duelist(opponent.id).side == duel.winner
            opponent.wins = max(0, opponent.wins + change * has_won)
            opponent.losses = max(0, opponent.losses + change * (not has_won))


def _reopen(editor: DuelEditor) -> None:
    duel, settled = editor.duel, {each.who: each for each in editor.duel.settled}
    for sheet in editor.table.players:
        if each := settled.get(sheet.id):
            changed = (
                f"{sheet.name}'s abilities have changed since the duel ended. Undo that first."
            )
            editor.play.need(sheet.abilities == each.after, changed)
            sheet.abilities = each.before
    for duelist in duel.duelists:
        if owed := editor.sheet(duelist):
            if owed.cards_owed < duelist.cards_owed:
                editor.say(f"A card that {owed.name} has made since is not in this duel.")
            duelist.cards_owed = min(duelist.cards_owed, owed.cards_owed)
            owed.cards_owed -= duelist.cards_owed
    _keep_score(editor, -1)
    duel.over, duel.winner, duel.settled = False, 0, []
    editor.play.announce("The duel is not over after all.")


def verdict(reader: DuelReader) -> str:
    duel = reader.duel
    about = f"a {duel.stakes.capitalize()} duel"
    if not duel.winner:
        everyone = sorted(duel.duelists, key=lambda each: each.side)
        return f"{listed(map(reader.name, everyone))} left {about} undecided."
    winners, losers = reader.side_name(duel.winner), reader.side_name(3 - duel.winner)
    return f"{winners} beat {losers} in {about}, on turn {duel.turns}."


def end_turn(editor: DuelEditor) -> None:
    duel, ending = editor.duel, editor.active
    owed = [each for each in duel.offers if outlasts_turn(editor, each)]
    lapsed = [each for each in duel.offers if each not in owed]
    for fate, offers in (("Left unused", lapsed), ("Still to be chosen for", owed)):
        if offers:
            editor.say(f"{fate}: {listed(dict.fromkeys(each.source for each in offers))}.")
    for offer in owed:
        if offer.reach is None:
            offer.reach = [each.id for each in editor.field()]
    duel.offers, duel.reminders = owed, []
    if ending.attacked:
        editor.alert_foes(ending, "opponent-attacked")
        # These happen once the turn has passed, where they can still be answered.
        for offer in editor.queue:
            offer.attackers = [each.id for each in editor.field(ending) if each.has_attacked]
    for each in editor.field(ending):
        editor.trigger(each, "turn-end")
    _begin_next_turn(editor)


def _begin_next_turn(editor: DuelEditor) -> None:
    duelists, ending = editor.duel.duelists, editor.active
    editor.expire(lambda boost: boost.span == "this-turn")
    editor.expire(
        lambda boost: (
            (boost.span, boost.by) == ("through-next-turn", ending.id) and boost.turn < ending.turns
        ),
    )
    place = [each.id for each in duelists].index(ending.id) + 1
    begin_turn(editor, next(each for each in duelists[place:] + duelists[:place] if not each.out))


def give_turn(reader: DuelReader, duelist: Duelist) -> None:
    """Hand over the turn with its draw, plays and attacks, but set nothing off."""
    close_move(reader.duel)
    for each in reader.duel.duelists:
        each.draws = each.draws_missed = each.card_plays = each.staple_plays = each.invoked = 0
        each.attacked, each.aces_played = False, []
        for piece in each.field:
            piece.attacks, piece.used = 0, False
    reader.duel.turn, reader.duel.declared = duelist.id, None
    if reader.sheet(duelist):
        duelist.draws = int(not reader.is_first_turn(duelist))
        duelist.card_plays = int("card" not in duelist.overworked)
        duelist.staple_plays = int("staple" not in duelist.overworked)


def begin_turn(editor: DuelEditor, duelist: Duelist) -> None:
    editor.duel.turns += 1
    duelist.turns += 1
    give_turn(editor, duelist)
    lost_plays = listed(dict.fromkeys(duelist.overworked), "or")
    overwork = f", with no {lost_plays} play (Overwork)" if lost_plays else ""
    editor.say(f"{editor.name(duelist)}'s turn{overwork}.")
    duelist.overworked = []
    editor.expire(lambda boost: (boost.span, boost.by) == ("until-next-turn", duelist.id))
    for each in editor.field():
        editor.trigger(each, "every-turn")
        if each.controller is duelist:
            editor.trigger(each, "each-turn")
            if upkeep := each.traits.get("upkeep"):
                cost = f"lose-life {min(LARGEST_COUNT, upkeep)}"
                editor.queue.append(Offer(duelist.id, each.name, cost))
            reminders = [effect for effect in each.at("in-play") if effect.first.verb == "remind"]
            editor.set_off(reminders, each.offer())
    if editor.queue:
        sources = listed(dict.fromkeys(each.source for each in editor.queue))
        owners = [each.owner for each in editor.queue]
        by = duelist if duelist.id in owners else editor.duelist(owners[0])
        editor.open_move("play", by, f"The effect of {sources}")
