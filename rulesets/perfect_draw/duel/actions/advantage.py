"""The combat moves that earn and spend Advantage, and rolling any of them again."""

from typing import Annotated

from rulesets.core.actions.action import Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Depends, Kind, Pick
from rulesets.core.actions.moves import Move
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.common.actions import Sentence
from rulesets.core.table.state import Player
from rulesets.core.text import counted
from rulesets.perfect_draw.duel.actions.arguments import DECK_CARD
from rulesets.perfect_draw.duel.engine.actors import player_of
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.reader import QUESTIONS, DuelReader
from rulesets.perfect_draw.duel.engine.tension import roll_tension
from rulesets.perfect_draw.duel.engine.turns import acting, check_turn
from rulesets.perfect_draw.sheet import moves as sheet_moves
from rulesets.perfect_draw.sheet.arguments import NOTHING
from rulesets.perfect_draw.sheet.baggage import BaggageList, add_baggage
from rulesets.perfect_draw.sheet.moves import reroll
from rulesets.perfect_draw.sheet.rolls import Total, With, move_of
from rulesets.perfect_draw.state.character import Tier
from rulesets.perfect_draw.state.duel import Duelist, OpenRoll, TensionQuestion
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")

_RISK_PAYS = {"success": 2, "partial": 1, "miss": 0}


actions.shortcut("y", Move(reroll).asking(), "Reroll")


@actions.action(key="i", label="Risk", asks=True)
def risk(
    table: Table,
    play: Play[Player],
    total: Total = None,
    baggage: Annotated[Sentence, Asked("The price, as baggage")] = "",
    *,
    with_: With = None,
) -> None:
    """Risk Everything to Win: name a price and take baggage, for 2 Advantage on 10+ or 1 on 7–9."""
    with acting(table, play, answers=True) as editor:
        duelist = player_of(editor, play.actor)
        tier = roll_tension(editor, duelist, "risk", total, with_)
        foes = editor.side_name(3 - duelist.side)[:300]
        add_baggage(play, table.player(duelist.id), baggage or f"Risked everything against {foes}")
        reward_risk(editor, duelist, tier)


def reward_risk(editor: DuelEditor, duelist: Duelist, tier: Tier) -> None:
    if gained := _RISK_PAYS[tier]:
        duelist.advantage += gained
        editor.say(f"+{gained} Advantage, making {duelist.advantage}.")
    else:
        editor.duel.roll = OpenRoll("risk", duelist.id, "miss")


_CONTROLS = [
    Option("draw", "draw", hint="an extra draw, if the turn is yours"),
    Option("top", "top", hint="put a card of your choice on top of your deck"),
    Option("life", "life", hint="stay at 1 life, having lost your last"),
]


def _needs_card(scope: PerfectDrawScope) -> bool:
    return scope.table.dealt and scope.given["option"] == "top"


def _card_for_the_top(scope: PerfectDrawScope) -> Kind:
    return DECK_CARD if scope.given["option"] == "top" else NOTHING


@actions.action(key="t", label="Take control", secret="actor")
def control(
    table: Table,
    play: Play[Player],
    option: Annotated[str, Pick("option", _CONTROLS), Asked("For 1 Advantage")],
    card: Annotated[
        int | None, Depends(_card_for_the_top), Asked("Card", when=_needs_card, is_required=True)
    ] = None,
) -> None:
    """Take Control of the Game for 1 Advantage: draw, stack your deck, or stay at 1 life."""
    with acting(table, play) as editor:
        duelist = player_of(editor, play.actor)
        name = editor.name(duelist)
        editor.spend_advantage(duelist)
        if option == "life":
            play.need(
                not duelist.life, f"{name} still has {counted(duelist.life, 'life', 'life')}."
            )
            duelist.life = 1
            play.say(f"{name} takes control, and stays at 1 life.")
            return
        if option == "draw":
            check_turn(editor, duelist)
            editor.draw(duelist, 1)
            return
        editor.need_hand_of(duelist)
        play.need(duelist.deck, f"{name}'s deck is empty.")
        if table.dealt and (card is None or not editor.is_blind_to(duelist)):
            play.need(card is not None, "Which card goes on top?", "card")
            play.need(card in duelist.deck, f"That card is not in {name}'s deck.")
            assert card is not None
            duelist.deck.remove(card)
            duelist.deck.insert(0, card)
        play.say(f"{name} takes control, and puts a card on top of the deck.")


@actions.action(label="Combat Trained")
def channel(
    table: Table, play: Play[Player], total: Total = None, *, baggage: BaggageList = None
) -> None:
    """Combat Trained: roll Storm Conduit in place of spending your next Advantage."""
    with acting(table, play, answers=True) as editor:
        duelist = player_of(editor, play.actor)
        character = table.player(duelist.id)
        play.need(character.has("storm-conduit"), f"{character.name} has no Storm Conduit.")
        play.rule(character.has("combat-trained"), f"{character.name} is not Combat Trained.")
        play.need(not duelist.channelled, "Storm Conduit is already paying for the next move.")
        play.maybe_actor = character
        sheet_moves.roll(table, play, move_of(character, "storm-conduit"), total, baggage=baggage)
        duelist.channelled = True
        play.say("The next move that costs Advantage is paid for.")


def _questions(scope: PerfectDrawScope) -> list[Option]:
    ticked = player_of(DuelReader(scope.table), scope.actor).questions
    return [
        Option(key, key, hint=f"{text} (ticked)" if key in ticked else text)
        for key, text in QUESTIONS.items()
    ]


@actions.action(key="T")
def tension(
    table: Table,
    play: Play[Player],
    question: Annotated[TensionQuestion, Pick("question", _questions)],
) -> None:
    """Tick a Tension question, or untick it."""
    with acting(table, play, answers=True) as editor:
        duelist = player_of(editor, play.actor)
        is_ticked = question not in duelist.questions
        last = editor.duel.last
        for each in (duelist, *(last.duelists if last else ())):
            if each.id == duelist.id:
                others = [one for one in each.questions if one != question]
                each.questions = others + ([question] if is_ticked else [])
        reason = QUESTIONS[question] if is_ticked else f"the {question} question is unticked"
        play.say(f"{editor.name(duelist)}'s Tension is {editor.tension(duelist)}: {reason}.")
