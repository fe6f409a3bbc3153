"""The arguments that name something in a duel."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from rulesets.core.actions.action import NOT_ASKED, Asked
from rulesets.core.actions.kinds import Pick
from rulesets.core.actions.options import Option
from rulesets.core.errors import Invalid
from rulesets.core.text import fold
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.abilities import Glossary, printed
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.cards.vocabulary import USED
from rulesets.perfect_draw.duel.engine import battle
from rulesets.perfect_draw.duel.engine.actors import mover, player_of, reader_in
from rulesets.perfect_draw.duel.engine.choices import (
    EffectChoice,
    choices,
    is_owed,
    next_offer,
    wording,
)
from rulesets.perfect_draw.duel.engine.field import Placed, strength_name
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.sheet.arguments import knows_prepared
from rulesets.perfect_draw.state.duel import Attack, Duelist, Offer
from rulesets.perfect_draw.state.prep import Opponent, latest_by_name
from rulesets.perfect_draw.state.table import PerfectDrawScope

_MENU_KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def may_see_hand(scope: PerfectDrawScope, duelist: Duelist) -> bool:
    return scope.table.dealt and scope.seat.owns(duelist.id)


def summary(card: Card | Staple, glossary: Glossary = ()) -> str:
    kind = card.kind if isinstance(card, Card) else "Staple"
    return f"{'Ace. ' if card.ace else ''}{kind}. {printed(card, glossary)}".strip()


def _keyed(options: list[Option]) -> list[Option]:
    """Give each offered option a key that is not the first letter of any option's name."""
    initials = {each.label[:1].upper() for each in options if each.offered}
    keys = (key for key in _MENU_KEYS if key not in initials)
    unkeyed = (each for each in options if each.offered and not each.key)
    for option, key in zip(unkeyed, keys, strict=False):
        option.key = key
    return options


def piece_option(placed: Placed, hint: str = "", offered: bool = True) -> Option:
    key = placed.id if len(placed.id) == 1 else ""
    hint = hint or f"{strength_name(placed.rank)} {placed.card.type}"
    return Option(placed.id, placed.name, placed.id, hint=hint, key=key, offered=offered)


def pick_in_play(noun: str, options_in: Callable[[PerfectDrawScope], list[Option]]) -> Pick:
    """A `Pick` whose hints show the letters of cards in play that share a name."""

    def told_apart(scope: PerfectDrawScope) -> list[Option]:
        options = options_in(scope)
        if scope.wants_hints:
            names = {each.id: each.name for each in reader_in(scope).field()}
            counts = Counter(names.values())
            for each in options:
                if counts[names.get(each.id, "")] > 1:
                    each.hint = f"({each.id}) {each.hint}"
        return options

    return Pick(noun, told_apart)


def person_option(
    reader: DuelReader, duelist: Duelist, hint: str = "", offered: bool = True
) -> Option:
    return Option(duelist.id, reader.name(duelist), duelist.id, hint=hint, offered=offered)


# Playing


class Playable(Struct):
    card: Card | Staple
    number: int | None = None
    """Its place in `Duel.cards`, or None for a staple or one of the Judge's cards."""


def own_cards(scope: PerfectDrawScope, reader: DuelReader, duelist: Duelist) -> dict[str, Option]:
    """One option for each card name, using the copy most likely to be meant.

    Only its owner's window is told what is in a dealt hand.
    """
    in_hand = reader.could_be_in(duelist, duelist.hand)
    listed = (
        in_hand if may_see_hand(scope, duelist) else (reader.unseen(duelist) if in_hand else [])
    )
    owned = [n for n, entry in enumerate(reader.duel.cards) if entry.owner == duelist.id]
    returning = [n for n in duelist.graveyard if reader.can_return(reader.card(n), duelist)]
    best = {fold(reader.card(n).name): n for n in (*owned, *duelist.deck, *returning, *in_hand)}
    glossary = scope.table.glossary(duelist.id)
    offered = {fold(reader.card(n).name) for n in (*listed, *returning)}
    return {
        name: Option(
            Playable(reader.card(n), n),
            reader.card(n).name,
            hint=summary(reader.card(n), glossary) if scope.wants_hints else "",
            offered=name in offered,
        )
        for name, n in best.items()
    }


def judges_cards(scope: PerfectDrawScope, opponent: Opponent) -> list[Option]:
    """An opponent's cards. A newly prepared version replaces the one that was played."""
    secret = opponent.secret_cards if knows_prepared(scope) else []
    played = {fold(card.name) for card in opponent.cards}
    return [
        Option(
            Playable(card),
            card.name,
            hint=summary(card, scope.table.glossary(opponent.id)) if scope.wants_hints else "",
            offered=fold(card.name) in played or scope.seat.is_referee,
        )
        for card in latest_by_name(*opponent.cards, *secret)
    ]


def playable(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    duelist = mover(reader, scope)
    person = reader.person(duelist)
    if isinstance(person, Opponent):
        options, staples = judges_cards(scope, person), list(content.generic_staples().values())
    else:
        options = list(own_cards(scope, reader, duelist).values())
        staples = scope.table.player(duelist.id).staples
    for n, option in enumerate(options, 1):
        option.id = f"c{n}"
    options += [
        Option(Playable(staple), staple.name, f"s{n}", hint=summary(staple))
        for n, staple in enumerate(staples, 1)
    ]
    return _keyed(options)


def _hand_cards(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    return _keyed(list(own_cards(scope, reader, player_of(reader, scope.actor)).values()))


def _deck_cards(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    duelist = player_of(reader, scope.actor)
    pile = sorted(duelist.deck) if may_see_hand(scope, duelist) else reader.unseen(duelist)
    best = {reader.card(n).name: n for n in (*reader.unseen(duelist), *duelist.deck)}
    names = dict.fromkeys(reader.card(n).name for n in pile)
    return _keyed([Option(best[name], name) for name in names])


def _aims(scope: PerfectDrawScope) -> list[Option]:
    """Anything in play may be named. Only what the card could be aimed at is offered."""
    reader = reader_in(scope)
    user, source = mover(reader, scope), scope.given.get("card")
    if isinstance(source, Playable):
        effects = [
            each
            for each in reader.effects(source.card, user)
            if each.moment in ("played", "entering")
        ]
    else:
        effects = [
            each
            for one in reader.placed(str(source))
            for each in one.effects
            if each.moment in USED
        ]
    offers = (Offer(user.id, "", step.phrase) for each in effects for step, *_ in each.choices)
    fits = {choice.target for offer in offers for choice in choices(reader, offer)}
    options = [person_option(reader, each, "", each.id in fits) for each in reader.standing]
    options += [
        piece_option(each, _whose(reader, each), each.id in fits) for each in reader.field()
    ]
    options += [
        Option(n, reader.card(n).name, f"g{n + 1}", hint="in the graveyard")
        for n in user.graveyard
        if n in fits
    ]
    meant = {fold(each.label) for each in options if each.offered}
    return [each for each in options if each.offered or fold(each.label) not in meant]


def _whose(reader: DuelReader, placed: Placed) -> str:
    return f"{reader.name(placed.controller)}'s {strength_name(placed.rank)} {placed.card.type}"


def _usable(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    field = reader.field(mover(reader, scope))
    return [
        piece_option(each, printed(each.card, each.glossary), reader.is_usable(each))
        for each in field
    ]


# Attacking


def _attackers(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    field = reader.field(mover(reader, scope))
    is_any_ready = any(map(reader.is_ready, field))
    return [piece_option(each, "", reader.is_ready(each) or not is_any_ready) for each in field]


def _attack_targets(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    ids = list(dict.fromkeys([scope.given.get("card", ""), *scope.given.get("with_", ())]))
    field = reader.field()
    options: list[Option] = []
    attackers = [each for each in field if each.id in ids]

    def outlook(*target: str, foe: str) -> str:
        is_wanted = attackers and scope.wants_hints
        attack = Attack(ids, foe, list(target))
        return f": {battle.forecast(reader, attack, field)}" if is_wanted else ""

    foes = reader.foes(mover(reader, scope))
    for foe in foes:
        whose = f"{reader.name(foe)}'s " if len(foes) > 1 else ""
        defending = [each for each in field if each.controller is foe]
        is_open = battle.can_attack_directly(attackers, defending)
        open_ids = {each.id for each in battle.open_to_attack(attackers, defending)}
        options.append(person_option(reader, foe, f"directly{outlook(foe=foe.id)}", is_open))
        for each in defending:
            kind = f"{whose}{strength_name(each.rank)} {each.card.type}"
            shown = f"{kind}{outlook(each.id, foe=foe.id)}"
            options.append(piece_option(each, shown, each.id in open_ids))
    return options


def _defenders(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    last = reader.open_attack
    if not (last and last.attack):
        raise Invalid("There is no attack to block. A block comes straight after one.")
    before = reader.before(last)
    side = before.duelist(last.attack.defender).side
    return [
        piece_option(
            each,
            "",
            bool({"blocker", "teamwork"} & each.traits.keys())
            and scope.seat.acts_for(each.controller.id),
        )
        for each in before.field()
        if each.controller.side == side
    ]


# Choosing


def offer_to_answer(reader: DuelReader, scope: PerfectDrawScope) -> Offer | None:
    return next_offer(reader, scope.actor.id if scope.actor else "")


def _answers(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    offer = offer_to_answer(reader, scope)
    if offer is None:
        raise Invalid("No effect is waiting for a choice.")
    is_blind = scope.table.dealt and not scope.seat.owns(offer.owner)
    really_there = choices(reader, offer)
    options: list[Option] = []
    named = set()
    for choice in choices(reader, offer, is_blind):
        if not choice.is_unseen:
            options.append(_answer(reader, offer, choice))
        elif (name := (choice.branch, choice.label)) not in named:
            named.add(name)
            # Of several copies of a hidden card, the one that is really there is meant.
            same = (each for each in really_there if (each.branch, each.label) == name)
            options.append(_answer(reader, offer, next(same, choice)))
    refusal = Option(False, "no", "no", ("skip",), f"leave {offer.source}", "0")
    refusal.offered = not is_owed(reader, offer)
    return [*_keyed(options), refusal]


def _answer(reader: DuelReader, offer: Offer, choice: EffectChoice) -> Option:
    option = Option(choice, choice.label, hint=wording(reader, offer, choice.branch))
    suffix = f".{choice.branch + 1}" if choice.branch else ""
    if isinstance(choice.target, str):
        option.id = choice.target
        for placed in reader.placed(choice.target):
            option.hint = f"{_whose(reader, placed)}: {option.hint}"
            option.key = piece_option(placed).key
        if any(
            each.target == choice.target and each.branch < choice.branch
            for each in choices(reader, offer)
        ):
            option.id, option.key = option.id + suffix, ""
    elif not choice.is_unseen and choice.label != "yes":
        option.id = (
            f"g{choice.target + 1}{suffix}"
            if choice.target is not None
            else f"#{choice.branch + 1}"
        )
    return option


def _everyone(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    return [person_option(reader, each) for each in reader.standing]


def _pieces(scope: PerfectDrawScope) -> list[Option]:
    reader = reader_in(scope)
    return [piece_option(each, _whose(reader, each)) for each in reader.field()]


AnyPlayable = Annotated[Playable, Pick("card or staple", playable), Asked("Card or staple")]
HandCard = Annotated[Playable, Pick("card of yours", _hand_cards)]
DECK_CARD = Pick("card of yours", _deck_cards)
Aim = Annotated[str | int | None, pick_in_play("target", _aims), Asked("Target")]
Usable = Annotated[str, pick_in_play("usable card", _usable)]
Attacker = Annotated[str, pick_in_play("attacking card", _attackers)]
AttackTarget = Annotated[
    str, pick_in_play("target", _attack_targets), Asked("Target", is_required=True)
]
Defender = Annotated[str, pick_in_play("defending card", _defenders)]
AnyChoice = Annotated[EffectChoice | bool, pick_in_play("choice", _answers)]
AnyDuelist = Annotated[str, Pick("duelist", _everyone)]
AnyPiece = Annotated[str, pick_in_play("field card", _pieces)]
SpendsAfterwards = Annotated[bool, NOT_ASKED]
"""No form asks this. Spending Advantage is listed as its own move once the dice are known."""
