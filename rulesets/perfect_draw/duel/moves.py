"""The combat moves that turn on Tension and Advantage."""

from typing import Annotated, Any

from rulesets.core.actions import Actions
from rulesets.core.kinds import Depends, Kind, Option, Pick, Scope
from rulesets.core.play import Play
from rulesets.core.text import counted
from rulesets.perfect_draw.duel import battle
from rulesets.perfect_draw.duel.arena import Arena
from rulesets.perfect_draw.duel.arguments import DECK_CARD, counterer, player_of
from rulesets.perfect_draw.duel.scene import QUESTIONS, Scene
from rulesets.perfect_draw.duel.state import Duelist, Move, Question, Roll
from rulesets.perfect_draw.duel.tension import roll_tension
from rulesets.perfect_draw.duel.turns import acting, hold_to_turn
from rulesets.perfect_draw.sheet import moves as sheet_moves
from rulesets.perfect_draw.sheet import tracks
from rulesets.perfect_draw.sheet.baggage import BaggageList, add_baggage
from rulesets.perfect_draw.sheet.character import Tier
from rulesets.perfect_draw.sheet.kinds import NOTHING, Words
from rulesets.perfect_draw.sheet.rolls import Total, With, move_of
from rulesets.perfect_draw.state import Table

actions = Actions(page="duel")

_RISK_PAYS = {"success": 2, "partial": 1, "miss": 0}

Split = Annotated[
    str,
    Pick(
        "result",
        [
            Option("both", "both", hint="on 7–9, both cards win: each destroys the other"),
            Option("neither", "neither", hint="on 7–9, neither wins: both stay"),
        ],
    ),
]


def spend_advantage(arena: Arena, duelist: Duelist, cost: int = 1) -> None:
    name = arena.name(duelist)
    if duelist.channelled:
        duelist.channelled = False
        arena.say("Storm Conduit pays for it.")
        return
    arena.play.rule(
        duelist.advantage >= cost, f"That costs {cost} Advantage; {name} has {duelist.advantage}."
    )
    duelist.advantage = max(0, duelist.advantage - cost)
    arena.say(f"{name} spends {cost} Advantage, leaving {duelist.advantage}.")


@actions.action(key="k", asks=True)
def clash(
    table: Table,
    play: Play[Any],
    total: Total = None,
    result: Split = "",
    *,
    advantage: bool = False,
    with_: With = None,
) -> None:
    """Decide the Outcome of a Clash. With no total the dice are rolled for you.

    On 7–9 say both or neither. Advantage raises the result a tier, and may be spent after
    seeing the roll: clash advantage.
    """
    with acting(table, play, answers=True) as arena:
        duel, tier = arena.duel, None
        if advantage and total is None and duel.last and duel.last.kind == "clash":
            arena.take_back()
            tier = "miss"
        waiting = play.need(duel.clash, "There is no clash to decide.")
        roller = arena.duelist(waiting.roller)
        if waiting.is_split:
            play.need(total is None, "The clash is rolled. Say both or neither.", "result")
            play.need(result or advantage, "Do both cards win, or neither?", "result")
            tier = "partial"
        _decide_clash(
            arena, tier or roll_tension(arena, roller, "clash", total, with_), result, advantage
        )


actions.shortcut("y", "reroll ", "Reroll")


def _decide_clash(arena: Arena, tier: str, result: str = "", is_raised: bool = False) -> None:
    duel = arena.duel
    clash = duel.clash
    assert clash
    roller = arena.duelist(clash.roller)
    duel.last = duel.roll = None
    duel.offers = [each for each in duel.offers if not each.fleeting]
    if is_raised and tier != "success":
        arena.play.rule(not clash.is_raised, "Advantage raises a clash by one tier only.")
        spend_advantage(arena, roller)
        clash.is_raised, tier = True, "success" if tier == "partial" else "partial"
    if tier == "partial" and not result:
        clash.is_split = True
        arena.say("Do both cards win, or neither?")
        return
    if tier == "miss":
        arena.open_window("clash", roller, "The clash")
        duel.roll = Roll("clash", roller.id, "miss")
    duel.clash = None
    ours, theirs = battle.forces(arena, clash.attack)
    if ours.cards[0].controller is not roller:
        ours, theirs = theirs, ours
    both = tier == "partial" and result == "both"
    battle.decide(arena, ours, theirs, both or tier == "success", both or tier == "miss")


@actions.action(key="i", label="Risk", asks=True)
def risk(
    table: Table, play: Play[Any], total: Total = None, baggage: Words = "", *, with_: With = None
) -> None:
    """Risk Everything to Win: take baggage, for 2 Advantage on 10+ or 1 on 7–9.

    Tell the table the price: a hard truth, a precious loss, an obstacle, or lasting harm.
    """
    with acting(table, play, answers=True) as arena:
        duelist = player_of(arena, play.actor)
        tier = roll_tension(arena, duelist, "risk", total, with_)
        foes = arena.side_name(3 - duelist.side)[:300]
        add_baggage(play, table.player(duelist.id), baggage or f"Risked everything against {foes}")
        _reward_risk(arena, duelist, tier)


def _reward_risk(arena: Arena, duelist: Duelist, tier: Tier) -> None:
    if gained := _RISK_PAYS[tier]:
        duelist.advantage += gained
        arena.say(f"+{gained} Advantage, making {duelist.advantage}.")
    else:
        arena.duel.roll = Roll("risk", duelist.id, "miss")


_CONTROLS = [
    Option("draw", "draw", hint="an extra draw, if the turn is yours"),
    Option("top", "top", hint="put a card of your choice on top of your deck"),
    Option("life", "life", hint="stay at 1 life, having lost your last"),
]


def _card_for_the_top(scope: Scope) -> Kind:
    return DECK_CARD if scope.given["option"] == "top" else NOTHING


@actions.action(key="t", label="Take control", secret=True)
def control(
    table: Table,
    play: Play[Any],
    option: Annotated[str, Pick("option", _CONTROLS)],
    card: Annotated[Any, Depends(_card_for_the_top)] = None,
) -> None:
    """Take Control of the Game for 1 Advantage: draw, stack your deck, or stay at 1 life."""
    with acting(table, play) as arena:
        duelist = player_of(arena, play.actor)
        name = arena.name(duelist)
        spend_advantage(arena, duelist)
        if option == "life":
            play.need(
                not duelist.life, f"{name} still has {counted(duelist.life, 'life', 'life')}."
            )
            duelist.life = 1
            play.say(f"{name} takes control, and stays at 1 life.")
            return
        if option == "draw":
            hold_to_turn(arena, duelist)
            arena.draw(duelist, 1)
            return
        play.need(duelist.deck, f"{name}'s deck is empty.")
        if table.dealt and (card is None or not arena.is_blind_to(duelist)):
            play.need(card is not None, "Which card goes on top?", "card")
            play.need(card in duelist.deck, f"That card is not in {name}'s deck.")
            duelist.deck.remove(card)
            duelist.deck.insert(0, card)
        play.say(f"{name} takes control, and puts a card on top of the deck.")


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
    with acting(table, play, answers=True) as arena:
        duelist = _answerer(arena)
        last = _open_to_counter(arena, duelist)
        if last:
            play.rule(duelist.id not in last.tried, "The same effect cannot be countered twice.")
        if prep:
            has_it = arena.has(duelist, "counterspell-variant")
            play.rule(has_it, "Only Counterspell Variant counters with prep.")
            tracks.spend_prep(play, table.player(duelist.id))
        elif arena.has_fumble(duelist, last.by if last else "") and not paid:
            play.say("Their Fumble makes it free.")
        else:
            spend_advantage(arena, duelist)
        _settle_counter(arena, duelist, roll_tension(arena, duelist, "counter", total, with_))


def _answerer(arena: Arena) -> Duelist:
    """On a shared screen the other side is meant. A player's own window never rolls for them."""
    actor = arena.play.actor
    duelist = counterer(arena, actor)
    is_for_another = arena.play.viewer == actor.id != duelist.id
    arena.play.need(not is_for_another, f"That move is for {arena.name(duelist)} to answer.")
    return duelist


def _open_to_counter(arena: Arena, duelist: Duelist) -> Move | None:
    last = arena.duel.last
    is_theirs = last and last.kind != "clash" and arena.duelist(last.by).side != duelist.side
    return last if is_theirs else None


def _settle_counter(arena: Arena, duelist: Duelist, tier: Tier) -> None:
    last = _open_to_counter(arena, duelist)
    if tier == "miss":
        arena.say("The counter fails.")
        arena.duel.roll = Roll("counter", duelist.id, "miss")
        if last:
            last.tried.append(duelist.id)
    elif last:
        _cancel(arena, duelist)
    else:
        arena.say("It is countered. Nothing recorded is undone.")


def _cancel(arena: Arena, by: Duelist) -> None:
    done = arena.position()
    move = arena.take_back()
    arena.say(f"{move.what} is countered.")
    if move.kind != "counter":
        arena.open_window("counter", by, f"{arena.name(by)}'s response", before=done)


@actions.action(key="j", label="Judge responds")
def respond(table: Table, play: Play[Any]) -> None:
    """The Judge counters a player's latest move, even a winning one. They may then protect it."""
    with acting(table, play, answers=True, reopens=True) as arena:
        last = play.need(arena.open_to_response, "There is no move to respond to.")
        foes = arena.before(last).judges_against(arena.duelist(last.by))
        play.need(foes, "None of the Judge's duelists opposes that move.")
        play.say(f"{arena.name(foes[0])} responds.")
        _cancel(arena, foes[0])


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
    with acting(table, play, answers=True) as arena:
        last, roll = arena.duel.last, arena.duel.roll
        response = last if last and last.kind == "counter" else None
        if (
            advantage
            and total is None
            and roll
            and (roll.move, roll.tier) == ("protect", "partial")
        ):
            _settle_protect(arena, arena.duelist(roll.by), "partial", advantage)
            return
        duelist = _answerer(arena) if response else player_of(arena, play.actor)
        if response:
            play.rule(duelist.id not in response.tried, "That response has been rolled against.")
            response.tried.append(duelist.id)
        tier = roll_tension(arena, duelist, "protect", total, with_)
        _settle_protect(arena, duelist, tier, advantage)


def _settle_protect(arena: Arena, duelist: Duelist, tier: Tier, pays: bool = False) -> None:
    last, arena.duel.roll = arena.duel.last, None
    if tier == "partial" and pays:
        spend_advantage(arena, duelist)
    elif tier != "success":
        arena.duel.roll = Roll("protect", duelist.id, tier)
        unless = ", unless 1 Advantage is spent: protect advantage" * (tier == "partial")
        arena.say(f"The response goes through{unless}.")
        if not (last and last.kind == "counter"):
            arena.say("No response was recorded, so nothing is undone. To undo the move: respond")
        return
    if last and last.kind == "counter":
        arena.take_back()
    arena.say("The response is stopped, and the move stands.")


def redo_roll(table: Table, play: Play[Any], tier: Tier) -> None:
    """A missed Tension roll has been rolled again."""
    with acting(table, play, answers=True) as arena:
        roll, arena.duel.roll = arena.duel.roll, None
        missed = roll if roll and roll.tier == "miss" else None
        roll = play.need(missed, "Only a miss, with nothing since, is rerolled.")
        if roll.move == "clash":
            arena.take_back()
            _decide_clash(arena, tier)
        else:
            settle = {"risk": _reward_risk, "counter": _settle_counter, "protect": _settle_protect}
            settle[roll.move](arena, arena.duelist(roll.by), tier)


@actions.action()
def channel(
    table: Table, play: Play[Any], total: Total = None, *, baggage: BaggageList = None
) -> None:
    """Combat Trained: roll Storm Conduit, in place of the next Advantage that you would spend."""
    with acting(table, play, answers=True) as arena:
        duelist = player_of(arena, play.actor)
        character = table.player(duelist.id)
        play.need(character.has("storm-conduit"), f"{character.name} has no Storm Conduit.")
        play.rule(character.has("combat-trained"), f"{character.name} is not Combat Trained.")
        play.need(not duelist.channelled, "Storm Conduit is already paying for the next move.")
        play.maybe_actor = character
        sheet_moves.roll(table, play, move_of(character, "storm-conduit"), total, baggage=baggage)
        duelist.channelled = True
        play.say("The next move that costs Advantage is paid for.")


def _questions(scope: Scope) -> list[Option]:
    ticked = player_of(Scene(scope.table), scope.actor).questions
    return [
        Option(key, key, hint=f"{text} (ticked)" if key in ticked else text)
        for key, text in QUESTIONS.items()
    ]


@actions.action(key="T")
def tension(
    table: Table, play: Play[Any], question: Annotated[Question, Pick("question", _questions)]
) -> None:
    """Tick a Tension question, or untick it."""
    with acting(table, play, answers=True) as arena:
        duelist = player_of(arena, play.actor)
        is_ticked = question not in duelist.questions
        last = arena.duel.last
        for each in (duelist, *(last.duelists if last else ())):
            if each.id == duelist.id:
                others = [one for one in each.questions if one != question]
                each.questions = others + [question] * is_ticked
        reason = QUESTIONS[question] if is_ticked else f"the {question} question is unticked"
        play.say(f"{arena.name(duelist)}'s Tension is {arena.tension(duelist)}: {reason}.")
