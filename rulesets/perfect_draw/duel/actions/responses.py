"""Stopping the latest move, and stopping that: counter, respond and protect."""

from typing import Any

from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.play import Play
from rulesets.perfect_draw.duel.engine.actors import counterer, player_of
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.tension import roll_tension
from rulesets.perfect_draw.duel.engine.turns import acting
from rulesets.perfect_draw.sheet import tracks
from rulesets.perfect_draw.sheet.rolls import Total, With
from rulesets.perfect_draw.state.character import Tier
from rulesets.perfect_draw.state.duel import Duelist, OpenMove, OpenRoll
from rulesets.perfect_draw.state.table import Table

actions = Actions(page="duel")


@actions.action(key="z", asks=True)
def counter(
    table: Table,
    play: Play[Any],
    total: Total = None,
    *,
    paid: bool = False,
    prep: bool = False,
    with_: With = None,
) -> None:
    """Counter Your Opponent's Play: pay 1 Advantage, and on 7+ their latest move is undone.

    It is free while they Fumble; say paid if this is not the action you named. Counterspell
    Variant may pay with prep.
    """
    with acting(table, play, answers=True) as editor:
        duelist = _answerer(editor)
        last = editor.move_against(duelist)
        play.rule(last, "No move of theirs is open to a counter, so nothing would be undone.")
        if last:
            play.rule(duelist.id not in last.tried, "The same effect cannot be countered twice.")
        if prep:
            has_it = editor.has(duelist, "counterspell-variant")
            play.rule(has_it, "Only Counterspell Variant counters with prep.")
            tracks.spend_prep(play, table.player(duelist.id))
        elif editor.has_fumble(duelist, last.by if last else "") and not paid:
            play.say("Their Fumble makes it free.")
        else:
            editor.spend_advantage(duelist)
        settle_counter(editor, duelist, roll_tension(editor, duelist, "counter", total, with_))


def _answerer(editor: DuelEditor) -> Duelist:
    """On a shared screen the other side is meant. A player's own window never rolls for them."""
    actor = editor.play.actor
    duelist = counterer(editor, actor)
    is_for_another = editor.play.seat.id == actor.id != duelist.id
    editor.play.need(not is_for_another, f"That move is for {editor.name(duelist)} to answer.")
    return duelist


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
    editor.open_window("counter", by, what, before=done).against = move.by


@actions.action(key="j", label="Judge responds")
def respond(table: Table, play: Play[Any]) -> None:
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
    play: Play[Any],
    total: Total = None,
    *,
    advantage: bool = False,
    with_: With = None,
) -> None:
    """Protect Against a Response: on 10+ your move stands, and on 7–9 for 1 Advantage.

    The Advantage may be spent after seeing the roll: protect advantage.
    """
    with acting(table, play, answers=True) as editor:
        last = editor.duel.last
        if advantage and total is None and (half_done := editor.half_protected):
            settle_protect(editor, half_done, "partial", advantage)
            return
        duelist = player_of(editor, play.actor)
        if last and last.kind == "counter":
            duelist = _answerer(editor)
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
