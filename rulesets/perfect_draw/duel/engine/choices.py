"""What an effect could be aimed at, and which of its halves could be chosen."""

import re

from msgspec import Struct

from rulesets.perfect_draw.cards.effects import Step, as_phrase, describe, parse
from rulesets.perfect_draw.cards.vocabulary import ONE_CARD
from rulesets.perfect_draw.duel.engine.field import STRONG, among, earliest_turn, strength_rank
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Duelist, Offer

Target = str | int | None
"""A card on the field or a duelist by id, a card off the field by number, or nothing."""

_OPENING_KEYWORDS = re.compile(r"^(?:\{\w+\}(?: \d+)? (?=[A-Z{]))+")
_HARMFUL_TRAITS = ("underwhelm", "cannot-attack", "upkeep")


class EffectChoice(Struct):
    half: int
    """Which of the effect's alternatives."""
    target: Target
    label: str
    is_likely: bool = True
    """False for harm to one's own side or help to the other, which is never assumed."""
    is_unseen: bool = False


def choices(reader: DuelReader, offer: Offer, show_all_unseen: bool = False) -> list[EffectChoice]:
    """`show_all_unseen` lists hand and deck alike, for a window that may not tell them apart."""
    effect, user = parse(offer.effect), reader.duelist(offer.owner)
    found = []
    for half, (step, *_) in enumerate(effect.choices):
        if _has_lapsed(reader, offer, step):
            continue
        if step.target in ONE_CARD:
            found += _cards_in_play(reader, offer, step, half)
        elif step.target in ("opponent", "anyone"):
            found += _duelists(reader, offer, step, half)
        elif (pile := _pile(reader, user, step, show_all_unseen)) is not None:
            is_unseen = step.verb not in ("return", "revive")
            found += [EffectChoice(half, n, reader.card(n).name, is_unseen=is_unseen) for n in pile]
        else:
            found.append(
                EffectChoice(half, None, _label(step) if len(effect.choices) > 1 else "yes")
            )
    return found


def next_offer(reader: DuelReader, seat: str) -> Offer | None:
    """The one that `choose` answers: that seat's own first, and a response before the rest."""
    offers = reader.duel.offers
    return min(offers, key=lambda each: (each.owner != seat, not each.fleeting), default=None)


def is_owed(reader: DuelReader, offer: Offer) -> bool:
    """Whether the card leaves its player no way to decline."""
    is_optional = parse(offer.effect).is_optional
    return not is_optional and any(each.is_likely for each in choices(reader, offer, True))


def outlasts_turn(reader: DuelReader, offer: Offer) -> bool:
    """Ruling: a choice that is owed waits for good, unless it was only for this turn."""
    steps = (step for half in parse(offer.effect).choices for step in half)
    is_brief = all(step.span == "this-turn" or step.verb == "extra-attack" for step in steps)
    return not is_brief and is_owed(reader, offer)


def _label(step: Step) -> str:
    return step.trait or step.target.removeprefix("me") or step.verb


def wording(reader: DuelReader, offer: Offer, half: int | None = None) -> str:
    """An offer, or one half of it, with the cards that it is about named."""
    halves = parse(offer.effect).choices
    text = plain(describe([offer.effect if half is None else as_phrase([halves[half]])]))
    if fallen := offer.fallen:
        name = (fallen.token or reader.card(fallen.card or 0)).name
        return text.replace("in its place", f"in place of {name}")
    for placed in reader.placed(offer.same):
        return text.replace("that card", f"{placed.name} ({placed.id})")
    return text


def _has_lapsed(reader: DuelReader, offer: Offer, step: Step) -> bool:
    """Whether a card that the step depends on has gone."""
    if step.verb == "rescue":
        return not _can_rescue(reader, offer)
    needs_itself = step.span == "while-here" or step.target == "self"
    needed = {(offer.piece if needs_itself else ""), (offer.same if offer.fleeting else "")} - {""}
    return bool(needed) and len(reader.placed(*needed)) < len(needed)


def plain(text: str) -> str:
    """Without braces, so each keyword that opens a card's text is given a full stop."""
    text = _OPENING_KEYWORDS.sub(lambda run: re.sub(r" (?=\{|$)", ". ", run[0]), text)
    return text.replace("{", "").replace("}", "")


def _can_rescue(reader: DuelReader, offer: Offer) -> bool:
    fallen = offer.fallen
    if fallen is None or not reader.placed(offer.piece) or reader.placed(fallen.id):
        return False
    owner = reader.duel.cards[fallen.card].owner if fallen.card is not None else ""
    return not owner or fallen.card in reader.duelist(owner).graveyard


def _cards_in_play(reader: DuelReader, offer: Offer, step: Step, half: int) -> list[EffectChoice]:
    user = reader.duelist(offer.owner)
    strongest = strength_rank(step.strength) if step.verb == "destroy" and step.strength else STRONG
    is_harm = step.verb in ("destroy", "silence", "steal") or step.trait in _HARMFUL_TRAITS
    in_reach = [each for each in reader.field() if offer.reach is None or each.id in offer.reach]
    is_neutral = "-" in step.target or step.verb in ("pick", "fight")
    return [
        EffectChoice(
            half, each.id, each.name, is_neutral or is_harm != (each.controller.side == user.side)
        )
        for each in among(in_reach, step.target, user, offer.piece)
        if each.rank <= strongest and not (step.verb == "fight" and each.id == offer.same)
    ]


def _duelists(reader: DuelReader, offer: Offer, step: Step, half: int) -> list[EffectChoice]:
    user = reader.duelist(offer.owner)
    foes = [each for each in reader.foes(user) if each.id == offer.foe] or reader.foes(user)
    people = reader.standing if step.target == "anyone" else foes
    return [
        EffectChoice(half, each.id, reader.name(each), each.side != user.side) for each in people
    ]


def _pile(reader: DuelReader, user: Duelist, step: Step, show_all_unseen: bool) -> list[int] | None:
    """The cards off the field that a step picks from; None if it picks none."""
    if step.verb in ("return", "revive"):
        return [n for n in user.graveyard if reader.card(n).type == "warrior"]
    if not reader.sheet(user):
        return None
    # A real card that stays hidden need not be named.
    is_named = reader.table.dealt or step.verb in ("discard", "free-play")
    piles = {"search": user.deck, "search-ace": user.deck, "put-back": user.hand}
    pile = (piles | {"discard": user.hand, "free-play": user.hand}).get(step.verb)
    if pile is None or not is_named:
        return None
    if step.verb == "free-play" and reader.table.dealt:
        pile = pile[-1:]  # the card just taken
    found = reader.unseen(user) if show_all_unseen and pile else reader.could_be_in(user, pile)
    if step.verb == "free-play":
        return [n for n in found if user.turns >= earliest_turn(reader.card(n))]
    return [n for n in found if step.verb != "search-ace" or reader.card(n).ace]
