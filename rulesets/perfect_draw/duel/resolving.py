"""Carrying out effects. One that needs a choice becomes an offer, and play goes on."""

from msgspec.structs import replace

from rulesets.perfect_draw.cards.effects import as_phrase, parse
from rulesets.perfect_draw.cards.vocabulary import ONE_CARD
from rulesets.perfect_draw.duel.arena import Arena
from rulesets.perfect_draw.duel.choices import EffectChoice, Target, choices
from rulesets.perfect_draw.duel.state import Offer
from rulesets.perfect_draw.duel.steps import STEPS, Doing

LONGEST_CHAIN = 300
MOST_OFFERS = 40
_ONE_AT_A_TIME = ("put-back", "discard")


def resolve(arena: Arena, aim: Target = None) -> bool:
    """Work through what has been set off. The first effect that can take `aim` does; did one?"""
    is_aimed = aim is None
    for _ in range(LONGEST_CHAIN):
        if not arena.queue:
            return is_aimed
        offer = arena.queue.pop(0)
        arena.is_telling |= parse(offer.effect).first.verb == "search-ace"
        found = choices(arena, offer)
        aimed = [each for each in found if each.target == aim and not is_aimed]
        is_aimed = is_aimed or bool(aimed)
        if choice := aimed[0] if aimed else _foregone(offer, found):
            carry_out(arena, offer, choice)
        elif found and len(arena.duel.offers) < MOST_OFFERS:
            arena.duel.offers.append(offer)
        elif not parse(offer.effect).is_optional:
            arena.say(f"{offer.source} finds nothing to work on.")
    arena.queue.clear()
    arena.remind("These effects set each other off without end, so they stop here.")
    return is_aimed


def _foregone(offer: Offer, found: list[EffectChoice]) -> EffectChoice | None:
    likely = [each for each in found if each.is_likely]
    return likely[0] if len(likely) == 1 and not parse(offer.effect).is_optional else None


def carry_out(arena: Arena, offer: Offer, choice: EffectChoice) -> None:
    step, *rest = parse(offer.effect).choices[choice.half]
    if step.verb in _ONE_AT_A_TIME and step.count > 1:
        rest.insert(0, replace(step, count=step.count - 1))
    later = replace(offer, effect=as_phrase([rest]), fleeting=False, fallen=None)
    if step.target in ONE_CARD:
        later.same = str(choice.target)
        later.foe = arena.placed(later.same)[0].controller.id
    STEPS[step.verb](Doing(arena, offer, step, choice.target))
    if rest:
        arena.queue.insert(0, later)


def resolve_at(arena: Arena, aim: Target, source: str) -> None:
    arena.play.need(resolve(arena, aim), f"{source} cannot be aimed at that.")
