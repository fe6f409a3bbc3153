"""Your turn: draw, play a card, play a staple or invocation, and attack, in any order."""

from itertools import product
from typing import Annotated, Literal

from msgspec.structs import replace

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.declaring import Actions
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards.content import fresh
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.duel.actions import opponents
from rulesets.perfect_draw.duel.actions.arguments import (
    Aim,
    AnyChoice,
    AnyPlayable,
    Attacker,
    AttackTarget,
    Defender,
    HandCard,
    Usable,
    offer_to_answer,
)
from rulesets.perfect_draw.duel.engine import battle
from rulesets.perfect_draw.duel.engine.actors import (
    acting_player,
    dealt_hand_of,
    mover,
    only,
    player_of,
    reader_in,
)
from rulesets.perfect_draw.duel.engine.casting import (
    cast,
    cast_copy,
    check_earliest_turn,
    is_repeat,
    staple_streak,
    with_costs_checked,
)
from rulesets.perfect_draw.duel.engine.choices import (
    EffectChoice,
    choices,
    holding_up_battle,
    is_owed,
    next_offer,
)
from rulesets.perfect_draw.duel.engine.editor import DuelEditor, close_move
from rulesets.perfect_draw.duel.engine.field import Placed, names_of
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.resolving import carry_out, resolve, resolve_at
from rulesets.perfect_draw.duel.engine.turns import (
    acting,
    check_turn,
    end_turn,
    need_nothing_waiting,
)
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.duel import Attack, Duelist
from rulesets.perfect_draw.state.table import PerfectDrawScope, Table

actions = Actions(page="duel")

SECOND_ACE = "my-second-ace"


def _is_deck_empty(scope: PerfectDrawScope) -> bool:
    return not mover(reader_in(scope), scope).deck


def _is_players_ace(scope: PerfectDrawScope) -> bool:
    return scope.given["card"].card.ace and isinstance(scope.actor, Character)


Reshuffle = Annotated[Literal["reshuffle"] | None, Asked("For 1 life", when=_is_deck_empty)]


@actions.action(key="d")
def draw(table: Table, play: Play[Player], reshuffle: Reshuffle = None) -> None:
    """Draw your card for the turn. With an empty deck, reshuffle the graveyard for 1 life."""
    with acting(table, play) as editor:
        duelist = mover(editor, play.scope)
        check_turn(editor, duelist)
        play.need(editor.sheet(duelist), "The Judge's duelists have no deck. Use: summon")
        count = 1
        if duelist.draws_missed and not duelist.deck:
            count, duelist.draws_missed = duelist.draws_missed, 0
        else:
            spend_draw(editor, duelist)
        if reshuffle or not duelist.deck:
            play.rule(not duelist.deck, "The graveyard is shuffled in only when the deck is empty.")
            play.need(duelist.graveyard, "There is no card in the deck or the graveyard.")
            play.need(reshuffle, "The deck is empty. Reshuffle, for 1 life?", "reshuffle")
            editor.recycle(duelist)
            editor.lose_life(duelist, 1, "The graveyard is shuffled in")
        editor.draw(duelist, count)


def spend_draw(editor: DuelEditor, duelist: Duelist) -> None:
    why = "There is no draw on the first turn."
    if not editor.is_first_turn(duelist):
        why = f"{editor.name(duelist)} has no draw left this turn."
    editor.play.rule(duelist.draws, why)
    duelist.draws = max(0, duelist.draws - 1)


@actions.action("play", key="p", hand_of=dealt_hand_of(mover))
def play_(
    table: Table,
    play: Play[Player],
    card: AnyPlayable,
    target: Aim = None,
    *,
    staple: Annotated[bool, NOT_ASKED] = False,
    behind: Annotated[bool, Asked("Behind, though not on life", when=_is_players_ace)] = False,
) -> None:
    """Play a card or a staple.

    staple makes an invocation use the staple play. behind earns an Ace's Advantage though you are
    not on less life.
    """
    with acting(table, play) as editor:
        duelist = mover(editor, play.scope)
        check_turn(editor, duelist)
        if isinstance(card.card, Staple):
            _pay_for_staple(editor, duelist, card.card)
            cast_copy(editor, duelist, card.card, behind)
        elif card.number is None:
            opponents.play_judges_card(editor, duelist, card.card)
        else:
            _pay_for_card(editor, duelist, card.card, staple)
            _take_to_play(editor, duelist, card.number)
            cast(editor, duelist, card.number, behind)
        resolve_at(editor, target, card.card.name)


def _pay_for_staple(editor: DuelEditor, duelist: Duelist, staple: Staple) -> None:
    if not editor.sheet(duelist):
        return
    _spend_staple_play(editor, duelist)
    editor.play.rule(
        not is_repeat(editor, duelist, staple), f"{staple.name} was the last staple played."
    )
    duelist.staple_streak = staple_streak(duelist, staple)
    duelist.last_staple = staple.base or staple.name


def _spend_staple_play(editor: DuelEditor, duelist: Duelist) -> None:
    editor.play.rule(duelist.staple_plays, f"{editor.name(duelist)} has no staple play left.")
    duelist.staple_plays = max(0, duelist.staple_plays - 1)


def _spend_card_play(editor: DuelEditor, duelist: Duelist) -> None:
    if duelist.can_play_card and not duelist.card_plays:
        duelist.invoked -= 1
        duelist.staple_plays -= 1
        editor.say("The invocation counts as the staple.")
        return
    editor.play.rule(duelist.card_plays, f"{editor.name(duelist)} has no card play left.")
    duelist.card_plays = max(0, duelist.card_plays - 1)


def _pay_for_card(editor: DuelEditor, duelist: Duelist, card: Card, as_staple: bool) -> None:
    check_earliest_turn(editor, duelist, card)
    is_invocation = card.type == "invocation"
    editor.play.rule(is_invocation or not as_staple, "Only an invocation replaces a staple.")
    # Ruling: an invocation is the turn's card, until another card makes it the turn's staple.
    if as_staple or (is_invocation and not duelist.card_plays):
        _spend_staple_play(editor, duelist)
    else:
        _spend_card_play(editor, duelist)
        duelist.invoked += is_invocation


def _take_to_play(editor: DuelEditor, duelist: Duelist, number: int) -> None:
    if number in duelist.graveyard:
        card = editor.card(number)
        editor.play.rule(editor.can_return(card, duelist), f"{card.name} is in the graveyard.")
        duelist.graveyard.remove(number)
    else:
        _take_from_hand(editor, duelist, number)


def _take_from_hand(editor: DuelEditor, duelist: Duelist, number: int) -> None:
    name, who = editor.card(number).name, editor.name(duelist)
    editor.play.need(number in editor.unseen(duelist), f"{name} has already left {who}'s hand.")
    editor.play.rule(duelist.hand, f"{who}'s hand is empty.")
    if duelist.hand and not editor.is_blind_to(duelist):
        is_held = number in editor.could_be_in(duelist, duelist.hand)
        editor.play.rule(is_held, f"{name} is not in {who}'s hand.")
    editor.take_unseen(duelist, number, duelist.hand)


def _discard(editor: DuelEditor, duelist: Duelist, number: int | None) -> None:
    assert number is not None
    check_turn(editor, duelist)
    _spend_card_play(editor, duelist)
    _take_from_hand(editor, duelist, number)
    editor.bury(number)
    editor.say(f"{editor.name(duelist)} discards {editor.card(number).name}.")


@actions.action(key="x", hand_of=dealt_hand_of(acting_player))
def discard(table: Table, play: Play[Player], card: HandCard) -> None:
    """Discard a card in place of playing one, to play a second staple."""
    with acting(table, play) as editor:
        duelist = player_of(editor, play.actor)
        _discard(editor, duelist, card.number)
        duelist.staple_plays += 1
        play.say("One more staple may be played.")


def aces_to_copy(reader: DuelReader, duelist: Duelist) -> list[Option]:
    aces = {each.name: each.card for each in reader.field(duelist) if each.card.ace}
    aces |= {reader.card(n).name: reader.card(n) for n in duelist.aces_played}
    return [Option(card, name) for name, card in aces.items()]


def _aces(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    return aces_to_copy(reader, player_of(reader, scope.actor))


@actions.action(label="My Second Ace", hand_of=dealt_hand_of(acting_player))
def second_ace(
    table: Table,
    play: Play[Player],
    discarding: Annotated[HandCard, Asked("Card to discard")],
    ace: Annotated[Card | None, Pick("Ace in play", _aces), Asked("Ace to copy")] = None,
) -> None:
    """My Second Ace: discard a card to copy an Ace in play or played this turn."""
    with acting(table, play) as editor:
        duelist = player_of(editor, play.actor)
        aces = aces_to_copy(editor, duelist)
        play.need(aces, "No Ace of yours is in play, or was played this turn.")
        play.need(ace or len(aces) == 1, "Which Ace is copied?", "ace")
        play.rule(editor.has(duelist, SECOND_ACE), f"{editor.name(duelist)} has no My Second Ace.")
        play.rule(SECOND_ACE not in duelist.spent, "My Second Ace works once a duel.")
        duelist.spent.append(SECOND_ACE)
        _discard(editor, duelist, discarding.number)
        cast_copy(editor, duelist, fresh(ace or aces[0].value), False)


@actions.action(key="o", label="Use")
def use(table: Table, play: Play[Player], card: Usable, target: Aim = None) -> None:
    """Use a card's effect."""
    with acting(table, play) as editor:
        (placed,) = editor.placed(card)
        check_turn(editor, placed.controller)
        once, paid = placed.at("once-a-turn"), placed.at("any-time")
        play.need(once or paid, f"{placed.name} has no effect to use.")
        uses, offer = editor.uses_left(placed), placed.offer()
        play.rule(uses, f"{placed.name} has been used this {'turn' if once else 'duel'}.")
        uses = uses or [replace(each, is_once_a_duel=False) for each in once or paid]
        uses = [each for each in uses if editor.can_pay(offer, each.choices[0])] or uses[:1]
        uses = [with_costs_checked(editor, offer, each) for each in uses]
        if len(uses) > 1:  # so ask before paying for any of them
            uses = [
                replace(e, is_optional=e.is_optional or e.first.is_cost or e.is_once_a_duel)
                for e in uses
            ]
        placed.piece.used |= any(each.moment == "once-a-turn" for each in uses)
        play.say(f"{editor.name(placed.controller)} uses {placed.name}.")
        editor.open_move("play", placed.controller, f"The effect of {placed.name}")
        editor.set_off(uses, offer)
        resolve_at(editor, target, placed.name)


def _chooser(reader: DuelReader, scope: PerfectDrawScope) -> Duelist | None:
    offer = offer_to_answer(reader, scope)
    return reader.duelist(offer.owner) if offer else None


def _chooser_of_unseen(reader: DuelReader, scope: PerfectDrawScope) -> Duelist | None:
    offer = offer_to_answer(reader, scope)
    is_unseen = offer and any(each.is_unseen for each in choices(reader, offer, True))
    return _chooser(reader, scope) if is_unseen else None


@actions.action(
    key="c", secret="actor", who=only(_chooser), hand_of=dealt_hand_of(_chooser_of_unseen)
)
def choose(table: Table, play: Play[Player], choice: AnyChoice) -> None:
    """Make a card's choice."""
    with acting(table, play, answers=True) as editor:
        offer = next_offer(editor, play.actor.id)
        assert offer
        last, offers = editor.duel.last, editor.duel.offers
        # An offer from before the latest move must not be undone when that move is countered.
        is_older = last is not None and last.offers.count(offer) >= offers.count(offer)
        offers.remove(offer)
        if isinstance(choice, EffectChoice):
            if choice.is_unseen and editor.is_blind_to(editor.duelist(offer.owner)):
                return
            play.need(choice in choices(editor, offer), f"{choice.label} is not there to choose.")
            if is_older:
                close_move(editor.duel)
            before = editor.position()
            carry_out(editor, offer, choice)
            if is_older or (offer.is_reaction and not offer.fallen):  # a move of its own
                owner = editor.duelist(offer.owner)
                editor.open_move("play", owner, f"The effect of {offer.source}", before=before)
        else:
            play.rule(not is_owed(editor, offer), f"{offer.source} is not optional.")
            if last and is_older:
                last.offers.remove(offer)
            play.say(f"{offer.source} is left unused.")


def _can_team_up(scope: PerfectDrawScope) -> bool:
    return battle.can_team_up(reader_in(scope))


@actions.action(key="a")
def attack(
    table: Table,
    play: Play[Player],
    card: Attacker,
    target: AttackTarget = "",
    *,
    with_: Annotated[list[Attacker] | None, Asked("Together with", when=_can_team_up)] = None,
) -> None:
    """Attack a card or an opponent, by default the only one. with= names Teamwork cards."""
    with acting(table, play) as editor:
        ids = list(dict.fromkeys([card, *(with_ or ())]))
        field = editor.field()
        attackers = [each for wanted in ids for each in field if each.id == wanted]
        duelist = attackers[0].controller
        check_turn(editor, duelist)
        play.rule(not editor.is_first_turn(duelist), "There is no attack on the first turn.")
        play.rule(battle.is_a_team(attackers), "A team has at most one card without Teamwork.")
        for each in attackers:
            play.need(each.can_fight, f"{each.name} is an item, and items cannot attack.")
            play.rule("cannot-attack" not in each.traits, f"{each.name} cannot attack.")
            play.rule(each.attacks_left, f"{each.name} has no attack left this turn.")
            each.piece.attacks += 1
        duelist.attacked = True
        declared = _aimed(editor, field, attackers, target)
        editor.open_move("attack", duelist, f"The attack of {names_of(attackers)}", declared)
        _fight(editor, declared, field)


def _aimed(editor: DuelEditor, field: list[Placed], attackers: list[Placed], target: str) -> Attack:
    play, foes = editor.play, editor.foes(attackers[0].controller)
    play.need(target or len(foes) == 1, "Who or what is attacked?", "target")
    aimed_at = [each for each in field if each.id == target]
    defender = aimed_at[0].controller if aimed_at else editor.duelist(target or foes[0].id)
    defending = [each for each in field if each.controller is defender]
    if aimed_at:
        is_open = target in (each.id for each in battle.open_to_attack(attackers, defending))
        why = "is Inconspicuous, and is not the only target"
        why = "cannot be attacked" if "cannot-be-attacked" in aimed_at[0].traits else why
        play.rule(is_open, f"{aimed_at[0].name} {why}.")
    else:
        guards = names_of(each for each in defending if each.is_warrior)
        is_open = battle.can_attack_directly(attackers, defending)
        play.rule(is_open, f"{editor.name(defender)} cannot be attacked directly past {guards}.")
    return Attack([each.id for each in attackers], defender.id, [each.id for each in aimed_at])


def _fight(editor: DuelEditor, attack: Attack, field: list[Placed]) -> None:
    ours, theirs = battle.forces(editor, attack, field)
    manner = "in person" if theirs.cards else "directly"
    directly = f"{editor.name(editor.duelist(attack.defender))} {manner}"
    verb = "attacks" if len(ours.cards) == 1 else "attack"
    editor.say(f"{ours.shown} {verb} {theirs.shown if attack.targets else directly}.")
    for each in ours.cards:
        editor.trigger(each, "attacking", foe=attack.defender)
        if each.is_warrior:
            editor.alert_foes(each.controller, "opponent-attacks", each.id, field)
    for each, attacker in product(theirs.cards, ours.cards[:1]):
        editor.trigger(each, "attacked", attacker.id, attacker.controller.id)
    resolve(editor)
    if offer := holding_up_battle(editor):
        editor.duel.declared = attack
        editor.say(f"First, a choice for {offer.source}.")
    else:
        battle.resolve_attack(editor, attack)


def _defending_side(scope: PerfectDrawScope) -> list[Player] | None:
    last = scope.table.duel.last if scope.table.duel else None
    if not (last and last.attack):
        return None
    reader = DuelReader(scope.table)
    side = reader.duelist(last.attack.defender).side
    return [
        sheet
        for each in reader.duel.duelists
        if each.side == side and (sheet := reader.sheet(each))
    ]


@actions.action(key="b", who=_defending_side)
def block(table: Table, play: Play[Player], cards: list[Defender]) -> None:
    """Straight after an attack, have a Blocker take it or a Teamwork card join in."""
    with acting(table, play, answers=True, reopens=True) as editor:
        move = editor.take_back()
        assert move.attack
        targets, defenders = move.attack.targets, editor.placed(*dict.fromkeys(cards))
        for each in defenders:
            play.need_own(editor.person(each.controller))
        play.rule(targets, "Only an attack on a card can be blocked.")
        if not any("blocker" in each.traits and each.id not in targets for each in defenders):
            defenders = editor.placed(*dict.fromkeys([*targets, *cards]))
            play.need(
                len(defenders) > len(targets), f"{names_of(defenders)} is the target already."
            )
        is_one_side = len({each.controller.id for each in defenders}) == 1
        play.need(is_one_side, "Cards defend together only from one field.")
        play.rule(battle.is_a_team(defenders), "That takes Blocker, or Teamwork.")
        play.say(f"The attack is met by {names_of(defenders)} instead.")
        ids = [each.id for each in defenders]
        met = Attack(move.attack.attackers, defenders[0].controller.id, ids)
        editor.open_move("attack", editor.duelist(move.by), move.what, met)
        for each in defenders:
            if "blocker" in each.traits and each.id not in targets:
                editor.trigger(each, "blocking", met.attackers[0], move.by)
        _fight(editor, met, editor.field())


@actions.action(key="space", label="End turn", who=only(lambda reader, _: reader.active))
def end(table: Table, play: Play[Player]) -> None:
    """End the turn."""
    with acting(table, play) as editor:
        need_nothing_waiting(editor)
        check_turn(editor, mover(editor, play.scope))
        for each in editor.field(editor.active):
            play.rule(not editor.must_still_attack(each), f"{each.name} has to attack.")
        end_turn(editor)
