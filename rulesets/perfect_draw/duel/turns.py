"""The course of a duel: turns beginning and ending, duelists falling, and the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rulesets.core.actions.play import Play
from rulesets.core.table.state import copied
from rulesets.core.text import counted, listed
from rulesets.perfect_draw.duel.arena import Arena, close_window
from rulesets.perfect_draw.duel.battle import forces
from rulesets.perfect_draw.duel.choices import choices, outlasts_turn
from rulesets.perfect_draw.duel.resolving import resolve
from rulesets.perfect_draw.duel.scene import Scene
from rulesets.perfect_draw.duel.state import Duelist, Offer, OpenMove, Settled
from rulesets.perfect_draw.sheet.character import Ability
from rulesets.perfect_draw.sheet.tracks import battle_ended
from rulesets.perfect_draw.state import Table


@contextmanager
def acting(
    table: Table, play: Play[Any], answers: bool = False, reopens: bool = False
) -> Iterator[Arena]:
    """Frames every change to a duel.

    One that `answers` the latest move leaves it open. One that `reopens` may do so even if that
    move won the duel.
    """
    arena = Arena(table, play)
    if reopens and arena.duel.over and arena.duel.last:
        _reopen(arena)
    play.need(not arena.duel.over, "The duel is over. Start another, or undo.")
    if not answers:
        close_window(arena.duel)
    elif last := arena.duel.last:
        last.duelists = copied(arena.duel.duelists_before(last), list[Duelist])
    yield arena
    settle(arena)
    if last := arena.duel.last:
        arena.keep_costs_paid(last)
        last.duelists = [each for each in last.duelists if each not in arena.duel.duelists]
    if arena.is_telling and play.is_preview and table.dealt:
        play.said.clear()


def need_clear(arena: Arena) -> None:
    """Ruling: only a clash and a last life hold up play."""
    if dying := arena.dying:
        ways = "risk, control life or concede" if arena.sheet(dying) else "concede"
        arena.play.need(False, f"{arena.name(dying)} is out of life. Answer with {ways}.")
    arena.play.need(not arena.duel.clash, "A clash is waiting. Settle it with: clash")


def hold_to_turn(arena: Arena, duelist: Duelist) -> None:
    need_clear(arena)
    arena.play.need(not duelist.out, f"{arena.name(duelist)} is out of the duel.")
    arena.play.rule(duelist is arena.active, f"It is {arena.name(arena.active)}'s turn.")


def settle(arena: Arena) -> None:
    duel = arena.duel
    while not duel.over:
        resolve(arena)
        # Ruling: the Judge's duelists have no last-life moves, and lose at once.
        for each in arena.standing:
            if not each.life and not arena.sheet(each):
                knock_out(arena, each)
        sides = {each.side for each in arena.standing}
        if len(sides) < 2:
            winner, blow = sides.pop() if sides else 0, duel.last
            finish(arena, winner)
            duel.last = blow if blow and _is_judges_to_answer(arena, blow, winner) else None
        elif arena.active.out:
            _begin_next_turn(arena)
        else:
            break
    duel.offers = [each for each in duel.offers if _is_open(arena, each)]
    if duel.clash and not _can_be_fought(arena):
        duel.clash = None
        arena.say("The clash is called off.")


def _is_judges_to_answer(arena: Arena, blow: OpenMove, winner: int) -> bool:
    """A player answers a last blow while the duel waits. The Judge can only do so afterwards."""
    losers = [each for each in arena.duel.duelists if each.side != winner]
    is_winners = blow.kind in ("play", "attack") and arena.duelist(blow.by).side == winner
    return is_winners and not any(map(arena.sheet, losers))


def _is_open(arena: Arena, offer: Offer) -> bool:
    return not arena.duelist(offer.owner).out and bool(choices(arena, offer))


def _can_be_fought(arena: Arena) -> bool:
    clash = arena.duel.clash
    assert clash
    is_manned = all(force.cards for force in forces(arena, clash.attack))
    return is_manned and not arena.duelist(clash.roller).out


def knock_out(arena: Arena, duelist: Duelist) -> None:
    duelist.out = True
    if any(each.side == duelist.side for each in arena.standing):
        arena.say(f"{arena.name(duelist)} is out, and their cards leave the field.")
        for placed in arena.field(duelist):
            arena.lift(placed)
            if placed.piece.card is not None:
                arena.bury(placed.piece.card)
        arena.expire(lambda boost: boost.by == duelist.id)


def finish(arena: Arena, winner: int, how: str = "") -> None:
    """`winner` is a side, or 0 for nobody."""
    duel = arena.duel
    close_window(duel)
    duel.over, duel.clash, duel.offers, duel.reminders = True, None, [], []
    duel.winner = 1 if winner == 1 else 2 if winner else 0
    arena.play.announce(verdict(arena).rstrip(".") + (f": {how.rstrip('.')}." if how else "."))
    _keep_score(arena, 1)
    for duelist in duel.duelists:
        if sheet := arena.sheet(duelist):
            won, before = duelist.side == winner, _copy(sheet.abilities)
            foes = [arena.name(each) for each in duel.duelists if each.side != duelist.side]
            battle_ended(arena.table, sheet, won if winner else None, foes, arena.play)
            if before != sheet.abilities:
                duel.settled.append(Settled(sheet.id, before, _copy(sheet.abilities)))
            sheet.cards_owed += duelist.cards_owed
            if duelist.cards_owed:
                arena.say(f"{sheet.name} still has {counted(duelist.cards_owed, 'card')} to make.")
            if uncosted := [card.name for card in sheet.cards if card.unbalanced]:
                arena.say(f"{sheet.name} still has to cost {listed(uncosted)}.")


def _copy(abilities: list[Ability]) -> list[Ability]:
    return copied(abilities, list[Ability])


def _keep_score(arena: Arena, change: int) -> None:
    duel = arena.duel
    for opponent in arena.table.opponents:
        if duel.winner and duel.holds(opponent.id):
            has_won = arena.duelist(opponent.id).side == duel.winner
            opponent.wins = max(0, opponent.wins + change * has_won)
            opponent.losses = max(0, opponent.losses + change * (not has_won))


def _reopen(arena: Arena) -> None:
    duel, settled = arena.duel, {each.who: each for each in arena.duel.settled}
    for sheet in arena.table.players:
        if each := settled.get(sheet.id):
            changed = (
                f"{sheet.name}'s abilities have changed since the duel ended. Undo that first."
            )
            arena.play.need(sheet.abilities == each.after, changed)
            sheet.abilities = each.before
    for duelist in duel.duelists:
        if owed := arena.sheet(duelist):
            if owed.cards_owed < duelist.cards_owed:
                arena.say(f"A card that {owed.name} has made since is not in this duel.")
            duelist.cards_owed = min(duelist.cards_owed, owed.cards_owed)
            owed.cards_owed -= duelist.cards_owed
    _keep_score(arena, -1)
    duel.over, duel.winner, duel.settled = False, 0, []
    arena.play.announce("The duel is not over after all.")


def verdict(scene: Scene) -> str:
    duel = scene.duel
    about = f"a {duel.stakes.capitalize()} duel"
    if not duel.winner:
        everyone = sorted(duel.duelists, key=lambda each: each.side)
        return f"{listed(map(scene.name, everyone))} left {about} undecided."
    winners, losers = scene.side_name(duel.winner), scene.side_name(3 - duel.winner)
    return f"{winners} beat {losers} in {about}, on turn {duel.turns}."


def end_turn(arena: Arena) -> None:
    duel, ending = arena.duel, arena.active
    owed = [each for each in duel.offers if outlasts_turn(arena, each)]
    lapsed = [each for each in duel.offers if each not in owed]
    for fate, offers in (("Left unused", lapsed), ("Still to be chosen for", owed)):
        if offers:
            arena.say(f"{fate}: {listed(dict.fromkeys(each.source for each in offers))}.")
    for offer in owed:
        if offer.reach is None:
            offer.reach = [each.id for each in arena.field()]
    duel.offers, duel.reminders = owed, []
    if ending.attacked:
        arena.alert_foes(ending, "opponent-attacked")
        # These happen once the turn has passed, where they can still be answered.
        for offer in arena.queue:
            offer.attackers = [each.id for each in arena.field(ending) if each.has_attacked]
    _begin_next_turn(arena)


def _begin_next_turn(arena: Arena) -> None:
    duelists, ending = arena.duel.duelists, arena.active
    arena.expire(lambda boost: boost.span == "this-turn")
    arena.expire(
        lambda boost: (
            (boost.span, boost.by) == ("through-next-turn", ending.id) and boost.turn < ending.turns
        ),
    )
    place = [each.id for each in duelists].index(ending.id) + 1
    begin_turn(arena, next(each for each in duelists[place:] + duelists[:place] if not each.out))


def give_turn(scene: Scene, duelist: Duelist) -> None:
    """Hand over the turn with its draw, plays and attacks, but set nothing off."""
    close_window(scene.duel)
    for each in scene.duel.duelists:
        each.draws = each.draws_missed = each.card_plays = each.staple_plays = 0
        each.attacked, each.aces_played = False, []
        for piece in each.field:
            piece.attacks, piece.used = 0, False
    scene.duel.turn = duelist.id
    if scene.sheet(duelist):
        duelist.draws = int(not scene.is_first_turn(duelist))
        duelist.card_plays = int("card" not in duelist.overworked)
        duelist.staple_plays = int("staple" not in duelist.overworked)


def begin_turn(arena: Arena, duelist: Duelist) -> None:
    arena.duel.turns += 1
    duelist.turns += 1
    give_turn(arena, duelist)
    tired = listed(dict.fromkeys(duelist.overworked), "or")
    arena.say(
        f"{arena.name(duelist)}'s turn{f', with no {tired} play (Overwork)' if tired else ''}."
    )
    duelist.overworked = []
    arena.expire(lambda boost: (boost.span, boost.by) == ("until-next-turn", duelist.id))
    for each in arena.field():
        arena.trigger(each, "every-turn")
        if each.controller is duelist:
            arena.trigger(each, "each-turn")
            if upkeep := each.traits.get("upkeep"):
                arena.queue.append(Offer(duelist.id, each.name, f"lose-life {min(9, upkeep)}"))
            if any(effect.first.verb == "remind" for effect in each.at("in-play")):
                arena.queue.append(Offer(duelist.id, each.name, "remind", each.id))
    if arena.queue:
        sources = listed(dict.fromkeys(each.source for each in arena.queue))
        owners = [each.owner for each in arena.queue]
        by = duelist if duelist.id in owners else arena.duelist(owners[0])
        arena.open_window("play", by, f"The effect of {sources}")
