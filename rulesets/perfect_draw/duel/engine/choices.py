"""What an effect could be aimed at, and which of its alternatives could be chosen."""

from itertools import takewhile

from msgspec import Struct

from rulesets.perfect_draw.cards.effects import Step, as_phrase, parse
from rulesets.perfect_draw.cards.vocabulary import (
    CARDS,
    HOMEBREW,
    OF_THE_CARD_PICKED,
    ONE_CARD,
    PEOPLE,
)
from rulesets.perfect_draw.cards.wording import describe, plain
from rulesets.perfect_draw.duel.engine.field import STRONG, aimed_at, is_within, strength_rank
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Duelist, Offer, Piece

Target = str | int | None
"""A card on the field or a duelist by id, a card off the field by number, or nothing."""

_HARMFUL_VERBS = ("destroy", "bury", "silence", "steal", "bounce", "weaken")
_NEUTRAL_VERBS = ("pick", "fight", "add-counter", "remove-counter", "become")
_HELPFUL_VERBS = ("draw", "gain-life", "create")
_HARMFUL_TRAITS = ("underwhelm", "cannot-attack", "upkeep")


class EffectChoice(Struct):
    branch: int
    """Which of the effect's alternatives."""
    target: Target
    label: str
    is_likely: bool = True
    """False for harm to one's own side or help to the other, which is never assumed."""
    is_unseen: bool = False


def choices(reader: DuelReader, offer: Offer, show_all_unseen: bool = False) -> list[EffectChoice]:
    """The ways to answer an offer.

    `show_all_unseen` lists hand and deck together, for a window that must not learn which is which.
    """
    effect, user = parse(offer.effect), reader.duelist(offer.owner)
    found = []
    for branch, steps in enumerate(effect.choices):
        step = steps[0]
        if _has_lapsed(reader, offer, step) or not _can_begin(reader, offer, steps):
            continue
        if step.target in ONE_CARD:
            found += _cards_in_play(reader, offer, step, branch)
        elif step.target in ("opponent", "anyone", "ally", *OF_THE_CARD_PICKED):
            found += _duelists(reader, offer, step, branch)
        elif asks_before_looking(reader, offer, step):
            label = "look" if len(effect.choices) > 1 else "yes"
            found += [EffectChoice(branch, None, label)] if user.deck else []
        elif (pile := _pile(reader, user, step, show_all_unseen)) is not None:
            is_unseen = step.verb not in ("return", "revive")
            # Only the player can see whether a real deck holds a card of the type searched for.
            is_sure = reader.table.dealt or step.verb != "search" or not step.target
            found += [
                EffectChoice(branch, n, reader.card(n).name, is_sure, is_unseen) for n in pile
            ]
        else:
            found.append(
                EffectChoice(branch, None, _label(steps) if len(effect.choices) > 1 else "yes")
            )
    return found


def asks_before_looking(reader: DuelReader, offer: Offer, step: Step) -> bool:
    """Whether it is a look at dealt cards that could be declined, so must not show them yet."""
    if step.verb != "look" or not (
        reader.table.dealt and reader.sheet(reader.duelist(offer.owner))
    ):
        return False
    effect = parse(offer.effect)
    return effect.is_optional or len(effect.choices) > 1


def next_offer(reader: DuelReader, seat: str) -> Offer | None:
    """The offer that `choose` answers: that seat's own first, and a response before the rest."""
    return min(
        reader.duel.offers,
        key=lambda each: (each.owner != seat, not each.fleeting, not each.before_battle),
        default=None,
    )


def holding_up_battle(reader: DuelReader) -> Offer | None:
    """Ruling: an attack waits for a choice that it set off, if that could change the battle."""
    for offer in (each for each in reader.duel.offers if each.before_battle):
        steps = parse(offer.effect).steps
        could_matter = any(each.target in CARDS or each.verb == "tension" for each in steps)
        if could_matter and not reader.duelist(offer.owner).out and choices(reader, offer):
            return offer
    return None


def is_owed(reader: DuelReader, offer: Offer) -> bool:
    """Whether the card leaves its player no way to decline."""
    is_optional = parse(offer.effect).is_optional
    return not is_optional and any(each.is_likely for each in choices(reader, offer, True))


def owed_by_another(reader: DuelReader, mover: Duelist) -> Offer | None:
    """Ruling: nobody moves on their turn while someone else owes a choice."""
    waiting = (each for each in reader.duel.offers if each.owner != mover.id and not each.fleeting)
    return next((each for each in waiting if is_owed(reader, each)), None)


def outlasts_turn(reader: DuelReader, offer: Offer) -> bool:
    """Ruling: a choice that is owed stays open after the turn, unless it was only for that turn."""
    steps = parse(offer.effect).steps
    is_brief = all(step.span == "this-turn" or step.verb == "extra-attack" for step in steps)
    return not is_brief and is_owed(reader, offer)


def _label(steps: list[Step]) -> str:
    step = next((each for each in steps if not (each.is_test or each.is_cost)), steps[0])
    word = step.target if step.target.startswith("all-") else step.verb
    return step.trait.removeprefix(HOMEBREW).replace("_", " ") or word


def _can_begin(reader: DuelReader, offer: Offer, steps: list[Step]) -> bool:
    """Whether the tests and costs that these steps open with are met."""
    opening = list(takewhile(lambda step: step.is_test or step.is_cost, steps))
    tests = (each for each in opening if each.is_test)
    holds = all((reader.measure(offer, t) >= t.count) == (t.verb == "at-least") for t in tests)
    return holds and reader.can_pay(offer, opening)


def wording(reader: DuelReader, offer: Offer, branch: int | None = None) -> str:
    """An offer, or one of its alternatives, in English, with the cards that it is about named."""
    branches = parse(offer.effect).choices
    text = plain(describe([offer.effect if branch is None else as_phrase([branches[branch]])]))
    if offer.text:
        return plain(offer.text)
    if fallen := offer.fallen:
        name = (fallen.token or reader.card(fallen.card or 0)).name
        return text.replace("in its place", f"in place of {name}")
    for placed in reader.placed(offer.same):
        return text.replace("that card", f"{placed.name} ({placed.id})")
    return text


def _has_lapsed(reader: DuelReader, offer: Offer, step: Step) -> bool:
    """Whether a card that the step depends on has gone, or its one use has."""
    if reader.is_spent(offer.single_use):
        return True
    if step.verb == "rescue":
        return not _can_rescue(reader, offer)
    if step.verb == "rise" or (step.verb == "bounce" and step.target == "self" and offer.gone):
        return not is_buried(reader, offer.gone)
    needs_itself = step.span == "while-here" or step.target == "self" or step.verb == "equip"
    needed = {(offer.piece if needs_itself else ""), (offer.same if offer.fleeting else "")} - {""}
    return bool(needed) and len(reader.placed(*needed)) < len(needed)


def is_buried(reader: DuelReader, piece: Piece | None) -> bool:
    if piece is None or piece.card is None:
        return False
    return piece.card in reader.duelist(reader.duel.cards[piece.card].owner).graveyard


def _can_rescue(reader: DuelReader, offer: Offer) -> bool:
    fallen = offer.fallen
    if fallen is None or not reader.placed(offer.piece) or reader.placed(fallen.id):
        return False
    return fallen.card is None or is_buried(reader, fallen)


def _cards_in_play(reader: DuelReader, offer: Offer, step: Step, branch: int) -> list[EffectChoice]:
    user = reader.duelist(offer.owner)
    strongest = strength_rank(step.strength) if step.verb == "destroy" and step.strength else STRONG
    is_harm = step.verb in _HARMFUL_VERBS or step.trait in _HARMFUL_TRAITS
    in_reach = [each for each in reader.field() if offer.reach is None or each.id in offer.reach]
    is_neutral = step.target.startswith(("my-", "their-")) or step.verb in _NEUTRAL_VERBS
    return [
        EffectChoice(
            branch, each.id, each.name, is_neutral or is_harm != (each.controller.side == user.side)
        )
        for each in aimed_at(in_reach, step, user, offer.piece)
        if each.rank <= strongest and not (step.verb == "fight" and each.id == offer.same)
    ]


def _duelists(reader: DuelReader, offer: Offer, step: Step, branch: int) -> list[EffectChoice]:
    user = reader.duelist(offer.owner)
    if step.target in OF_THE_CARD_PICKED:
        found = [each for each in reader.standing if offer.same and each.id == offer.foe]
        return [EffectChoice(branch, each.id, reader.name(each)) for each in found]
    side = reader.allies(user) if step.target == "ally" else reader.foes(user)
    named = [each for each in side if each.id == offer.foe] or side
    people = reader.standing if step.target == "anyone" else named
    is_help = step.target == "ally" or (step.target == "anyone" and step.verb in _HELPFUL_VERBS)
    return [
        EffectChoice(branch, each.id, reader.name(each), (each.side == user.side) == is_help)
        for each in people
    ]


def _of_its_kind(reader: DuelReader, step: Step, pile: list[int]) -> list[int]:
    kind = step.target.removeprefix("any-") or "warrior"
    typed = (n for n in pile if kind in ("card", reader.card(n).type))
    return [n for n in typed if is_within(step.limit, strength_rank(reader.card(n).strength))]


def _pile(reader: DuelReader, user: Duelist, step: Step, show_all_unseen: bool) -> list[int] | None:
    """The cards off the field that a step picks from; None if it picks none."""
    if step.verb in ("return", "revive"):
        return _of_its_kind(reader, step, user.graveyard)
    if not reader.sheet(user) or step.target in PEOPLE.keys() - {"me"}:
        return None
    if step.verb == "mill":  # a real card has to be named
        return None if reader.table.dealt else reader.could_be_in(user, user.deck)
    # A real card that stays hidden need not be named.
    is_by_type = step.verb == "search" and bool(step.target)
    is_named = reader.table.dealt or is_by_type or step.verb in ("discard", "free-play")
    piles = {"search": user.deck, "search-ace": user.deck, "look": user.deck[: step.count]}
    pile = (piles | dict.fromkeys(("put-back", "discard", "free-play"), user.hand)).get(step.verb)
    if pile is None or not is_named:
        return None
    if step.verb == "free-play" and reader.table.dealt:
        pile = pile[-1:]  # the card just taken
    found = reader.unseen(user) if show_all_unseen and pile else reader.could_be_in(user, pile)
    if is_by_type:
        return _of_its_kind(reader, step, found)
    if step.verb == "free-play":
        return [n for n in found if user.turns >= reader.earliest_turn(reader.card(n), user)]
    return [n for n in found if step.verb != "search-ace" or reader.card(n).ace]
