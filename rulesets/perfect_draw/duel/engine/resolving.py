"""Carrying out effects. One that needs a choice becomes an offer, and play goes on."""

from msgspec.structs import replace

from rulesets.perfect_draw.cards.effects import as_phrase, parse
from rulesets.perfect_draw.cards.vocabulary import ONE_CARD
from rulesets.perfect_draw.duel.engine.choices import EffectChoice, Target, choices
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.steps import STEPS, Doing
from rulesets.perfect_draw.state.duel import Offer

LONGEST_CHAIN = 300
MOST_OFFERS = 40
_ONE_AT_A_TIME = ("put-back", "discard")


def resolve(editor: DuelEditor, aim: Target = None) -> bool:
    """Work through what has been set off. The first effect that can take `aim` does; did one?"""
    is_aimed = aim is None
    for _ in range(LONGEST_CHAIN):
        if not editor.queue:
            return is_aimed
        offer = editor.queue.pop(0)
        if any(half[0].verb == "search-ace" for half in parse(offer.effect).choices):
            editor.tell_of_hand(editor.duelist(offer.owner))
        found = choices(editor, offer)
        aimed = [each for each in found if each.target == aim and not is_aimed]
        is_aimed = is_aimed or bool(aimed)
        if choice := aimed[0] if aimed else _foregone(offer, found):
            carry_out(editor, offer, choice)
        elif found and len(editor.duel.offers) < MOST_OFFERS:
            editor.duel.offers.append(offer)
        elif not parse(offer.effect).is_optional:
            editor.say(f"{offer.source} finds nothing to work on.")
    editor.queue.clear()
    editor.remind("These effects set each other off without end, so they stop here.")
    return is_aimed


def _foregone(offer: Offer, found: list[EffectChoice]) -> EffectChoice | None:
    likely = [each for each in found if each.is_likely]
    return likely[0] if len(likely) == 1 and not parse(offer.effect).is_optional else None


def carry_out(editor: DuelEditor, offer: Offer, choice: EffectChoice) -> None:
    step, *rest = parse(offer.effect).choices[choice.half]
    if step.verb in _ONE_AT_A_TIME and step.count > 1:
        rest.insert(0, replace(step, count=step.count - 1))
    later = replace(offer, effect=as_phrase([rest]), fleeting=False, fallen=None)
    if step.target in ONE_CARD:
        later.same = str(choice.target)
        later.foe = editor.placed(later.same)[0].controller.id
    STEPS[step.verb](Doing(editor, offer, step, choice.target))
    if rest:
        editor.queue.insert(0, later)


def resolve_at(editor: DuelEditor, aim: Target, source: str) -> None:
    editor.play.need(resolve(editor, aim), f"{source} cannot be aimed at that.")
