"""Stopping the latest move, and stopping that: counter, respond and protect."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.duel.actions.arguments import SpendsAfterwards
from rulesets.perfect_draw.duel.engine.actors import (
    counterer,
    only,
    player_of,
    reader_in,
)
from rulesets.perfect_draw.duel.engine.answers import has_prep_to_counter, is_free_to_counter
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.tension import roll_tension
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.sheet import tracks
from rulesets.perfect_draw.sheet.rolls import Total, With
from rulesets.perfect_draw.state.character import Tier
from rulesets.perfect_draw.state.duel import Duelist, OpenMove, OpenRoll
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")


def _countering(scope: PerfectDrawScope) -> Duelist:
    return counterer(reader_in(scope), scope.actor)


def _could_be_free(scope: PerfectDrawScope) -> bool:
    duelist = _countering(scope)
    return duelist.can_pay and is_free_to_counter(reader_in(scope), duelist)


def _has_prep(scope: PerfectDrawScope) -> bool:
    return has_prep_to_counter(reader_in(scope), _countering(scope))


def _has_only_prep(scope: PerfectDrawScope) -> bool:
    duelist = _countering(scope)
    return not (duelist.can_pay or is_free_to_counter(reader_in(scope), duelist))


@actions.action(key="z", asks=True, who=only(lambda reader, scope: counterer(reader, scope.actor)))
def counter(
    table: Table,
    play: Play[Player],
    total: Total = None,
    *,
    paid: Annotated[
        bool, Asked("Not the action named for the Fumble", when=_could_be_free)
    ] = False,
    prep: Annotated[bool, Asked("Pay with prep", when=_has_prep, default=_has_only_prep)] = False,
    with_: With = None,
) -> None:
    """Counter Your Opponent's Play: pay 1 Advantage, and on 7+ their latest move is undone.

    It is free during a Fumble, unless you say paid. prep pays for Counterspell Variant.
    """
    with acting(table, play, answers=True) as editor:
        duelist = counterer(editor, play.actor)
        last = editor.move_against(duelist)
        play.rule(last, "No move of theirs is open to a counter, so nothing would be undone.")
        if last:
            play.rule(duelist.id not in last.tried, "The same effect cannot be countered twice.")
        if prep:
            has_it = editor.has(duelist, "counterspell-variant")
            play.rule(has_it, "Only Counterspell Variant counters with prep.")
            tracks.spend_prep(play, table.player(duelist.id))
        elif is_free_to_counter(editor, duelist) and not paid:
            play.say("Their Fumble makes it free.")
        else:
            editor.spend_advantage(duelist)
        settle_counter(editor, duelist, roll_tension(editor, duelist, "counter", total, with_))


def settle_counter(editor: DuelEditor, duelist: Duelist, tier: Tier) -> None:
    last = editor.move_against(duelist)
    if tier == "miss":
        editor.say("The counter fails.")
        editor.duel.roll = OpenRoll("counter", duelist.id, "miss")
        if last:
            last.tried.append(duelist.id)
    elif last:
        _cancel(editor, duelist)
    else:
        editor.say("It is countered. Nothing recorded is undone.")


def _cancel(editor: DuelEditor, by: Duelist) -> None:
    done = editor.position()
    move = editor.take_back()
    editor.say(f"{move.what} is countered.")
    what = f"{editor.name(by)}'s response"
    editor.open_move("counter", by, what, before=done).against = move.by


@actions.action(key="j", label="Judge responds", who="referee")
def respond(table: Table, play: Play[Player]) -> None:
    """The Judge counters a player's latest move, even a winning one. They may then protect it."""
    with acting(table, play, answers=True, reopens=True) as editor:
        last = play.need(editor.open_to_response, "There is no move to respond to.")
        foes = editor.before(last).judges_against(editor.duelist(last.by))
        play.need(foes, "None of the Judge's duelists opposes that move.")
        foe = next((each for each in foes if each.id == play.actor.id), foes[0])
        play.say(f"{editor.name(foe)} responds.")
        _cancel(editor, foe)


@actions.action(key="P", asks=True)
def protect(
    table: Table,
    play: Play[Player],
    total: Total = None,
    *,
    advantage: SpendsAfterwards = False,
    with_: With = None,
) -> None:
    """Protect Against a Response.

    Your move stands on 10+, or on 7–9 for 1 Advantage, even after the roll.
    """
    with acting(table, play, answers=True) as editor:
        last = editor.duel.last
        if advantage and total is None and (half_done := editor.half_protected):
            play.need_own(editor.person(half_done))
            settle_protect(editor, half_done, "partial", advantage)
            return
        duelist = player_of(editor, play.actor)
        if last and last.kind == "counter":
            duelist = counterer(editor, play.actor)
        play.need_own(editor.person(duelist))
        if response := _response_to(editor, duelist):
            play.rule(duelist.id not in response.tried, "That response has been rolled against.")
            response.tried.append(duelist.id)
        tier = roll_tension(editor, duelist, "protect", total, with_)
        settle_protect(editor, duelist, tier, advantage)


def _response_to(editor: DuelEditor, duelist: Duelist) -> OpenMove | None:
    last = editor.move_against(duelist)
    return last if last and last.kind == "counter" else None


def settle_protect(editor: DuelEditor, duelist: Duelist, tier: Tier, pays: bool = False) -> None:
    response, editor.duel.roll = _response_to(editor, duelist), None
    if tier == "partial" and pays:
        editor.spend_advantage(duelist)
    elif tier != "success":
        editor.duel.roll = OpenRoll("protect", duelist.id, tier)
        unless = ", unless 1 Advantage is spent: protect advantage" if tier == "partial" else ""
        editor.say(f"The response goes through{unless}.")
        if not response:
            editor.say("No response was recorded, so nothing is undone. To undo the move: respond")
        elif tier == "partial":
            response.half_stopped_by = duelist.id
        return
    if response:
        editor.take_back()
        editor.say("The response is stopped, and the move stands.")
    else:
        editor.say("The response is stopped. None was recorded, so nothing changes.")
