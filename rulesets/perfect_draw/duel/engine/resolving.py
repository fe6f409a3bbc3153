"""Carrying out effects. One that needs a choice becomes an offer, and play goes on."""

from itertools import takewhile

from msgspec.structs import replace

from rulesets.core.table.state import copied
from rulesets.perfect_draw.cards.effects import Step, as_phrase, parse
from rulesets.perfect_draw.cards.vocabulary import ONE_CARD
from rulesets.perfect_draw.duel.engine.choices import (
    EffectChoice,
    Target,
    asks_before_looking,
    choices,
)
from rulesets.perfect_draw.duel.engine.editor import DuelEditor, piece_id
from rulesets.perfect_draw.duel.engine.steps import STEPS, Doing
from rulesets.perfect_draw.state.duel import Offer, Piece

LONGEST_CHAIN = 300
MOST_OFFERS = 40
_ONE_AT_A_TIME = ("put-back", "discard", "mill")


def resolve(editor: DuelEditor, aim: Target = None) -> bool:
    """Carry out the queued effects. Return whether `aim`, if given, became the target of one."""
    is_aimed = aim is None
    for _ in range(LONGEST_CHAIN):
        if not editor.queue:
            return is_aimed
        offer = editor.queue.pop(0)
        if editor.is_spent(offer.single_use):
            continue
        _note_what_it_shows(editor, offer)
        found = choices(editor, offer)
        aimed = [each for each in found if each.target == aim and not is_aimed]
        is_aimed = is_aimed or bool(aimed)
        if offer.fallen and not offer.fleeting and found:
            editor.duel.offers.append(offer)
        elif choice := aimed[0] if aimed else _only_choice(offer, found):
            carry_out(editor, offer, choice)
        elif found and len(editor.duel.offers) < MOST_OFFERS:
            editor.duel.offers.append(offer)
        elif not parse(offer.effect).is_optional:
            _skip(editor, offer)
    editor.queue.clear()
    editor.remind("These effects set each other off without end, so they stop here.")
    return is_aimed


def _note_what_it_shows(editor: DuelEditor, offer: Offer) -> None:
    """Whether there is a choice to make can tell what is in a dealt deck."""
    user = editor.duelist(offer.owner)
    for step, *_ in parse(offer.effect).choices:
        if asks_before_looking(editor, offer, step):
            continue
        if step.verb in ("search-ace", "look") or (step.verb == "search" and step.target):
            editor.depends_on_hand(user)
        if step.verb == "look" and editor.table.dealt and editor.sheet(user):
            editor.play.has_revealed = True


def _skip(editor: DuelEditor, offer: Offer) -> None:
    (step, *rest), *others = parse(offer.effect).choices
    if step.is_test:
        editor.say(f"{offer.source}: its condition does not hold.")
        return
    editor.say(
        f"{offer.source} {'cannot be paid for' if step.is_cost else 'finds nothing to work on'}."
    )
    if rest and rest[0].is_apart and not others:
        editor.queue.insert(0, replace(offer, effect=as_phrase([rest]), same=""))


def _only_choice(offer: Offer, found: list[EffectChoice]) -> EffectChoice | None:
    likely = [each for each in found if each.is_likely]
    return likely[0] if len(likely) == 1 and not parse(offer.effect).is_optional else None


def carry_out(editor: DuelEditor, offer: Offer, choice: EffectChoice) -> None:
    steps, user = parse(offer.effect).choices[choice.branch], editor.duelist(offer.owner)
    if offer.single_use:
        user.spent.append(offer.single_use)
        editor.single_uses.append(offer)
        editor.say(f"{offer.source}'s once-a-duel effect is spent.")
        offer = replace(offer, single_use="")
    if asks_before_looking(editor, offer, steps[0]):
        editor.say(f"{offer.source}: {editor.name(user)} chooses to look.")
        editor.queue.insert(
            0, replace(offer, effect=as_phrase([steps]), fleeting=False, fallen=None)
        )
    else:
        _do_first_step(editor, offer, choice, steps)


def _do_first_step(
    editor: DuelEditor, offer: Offer, choice: EffectChoice, steps: list[Step]
) -> None:
    step, *rest = steps
    if step.verb in _ONE_AT_A_TIME and step.target not in ("", "me"):
        _hand_to_others(Doing(editor, offer, step, choice.target), rest)
        return
    if step.verb in _ONE_AT_A_TIME and step.count > 1:
        is_named = editor.sheet(editor.duelist(offer.owner)) or step.verb == "put-back"
        rest[:0] = [replace(step, count=step.count - 1, is_apart=True)] if is_named else []
    if step.measure and not step.is_test:
        step = replace(step, count=step.count * editor.measure(offer, step))
    later = replace(offer, effect=as_phrase([rest]), fleeting=False, fallen=None)
    if step.target in ONE_CARD:
        later.same = str(choice.target)
        (picked,) = editor.placed(later.same)
        later.foe = picked.controller.id
        if picked.piece.card is not None and any(each.target == "owner" for each in rest):
            later.foe = editor.owner_of(picked.piece.card).id
    elif step.target in ("opponent", "ally"):
        later.foe = str(choice.target)
    source, pieces = editor.placed(offer.piece), editor.duel.pieces
    if rest:  # before the step, so that whatever the step asks of someone else comes first
        editor.queue.insert(0, later)
    STEPS[step.verb](Doing(editor, offer, step, choice.target))
    if step.verb == "counter" and rest and later not in editor.queue:
        editor.queue.insert(0, later)
    if step.verb in ("create", "revive"):
        later.same = piece_id(pieces) if editor.duel.pieces > pieces else ""
    if source and not editor.placed(offer.piece):
        later.gone = copied(source[0].piece, Piece)


def _hand_to_others(do: Doing, rest: list[Step]) -> None:
    """Make others choose among their own cards. Their further steps wait for that choice."""
    theirs = list(takewhile(lambda each: each.target == do.step.target, rest))
    if ours := rest[len(theirs) :]:
        later = replace(do.offer, effect=as_phrase([ours]), fleeting=False, fallen=None)
        do.editor.queue.insert(0, later)
    for each in reversed(do.people):
        do.then(as_phrase([[replace(step, target="me") for step in (do.step, *theirs)]]), each)


def resolve_at(editor: DuelEditor, aim: Target, source: str) -> None:
    editor.play.need(resolve(editor, aim), f"{source} cannot be aimed at that.")
