"""What the table might overlook just now, and the move that answers it."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from rulesets.core.actions.moves import Move
from rulesets.core.errors import Invalid
from rulesets.core.table.state import Player
from rulesets.core.text import fold, listed
from rulesets.perfect_draw.duel.actions.advantage import risk
from rulesets.perfect_draw.duel.actions.beginning import relevant
from rulesets.perfect_draw.duel.actions.clashes import clash
from rulesets.perfect_draw.duel.actions.playing import block, choose
from rulesets.perfect_draw.duel.actions.responses import counter, protect, respond
from rulesets.perfect_draw.duel.engine import answers
from rulesets.perfect_draw.duel.engine.actors import counterer, player_of
from rulesets.perfect_draw.duel.engine.choices import wording
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.engine.tension import modifiers_for, outlook
from rulesets.perfect_draw.sheet.moves import reroll
from rulesets.perfect_draw.state.duel import Duelist, TensionMove

# Kept short, to fit between the two fields while the roll is typed.
_ROLL_RULES: dict[Callable[..., None], tuple[TensionMove, list[str]]] = {
    risk: (
        "risk",
        [
            "Name your price: a hard truth, a precious loss, an obstacle or lasting harm.",
            "You gain baggage, and 2 Advantage on 10+ or 1 on 7–9.",
        ],
    ),
    counter: ("counter", ["Pay 1 Advantage first, unless they Fumble. 7+ stops their move."]),
    protect: ("protect", ["Your move stands on 10+, or on 7–9 for 1 Advantage."]),
}


class Notice(Struct):
    text: str
    move: Move | None = None


def uncounted_baggage(reader: DuelReader, duelist: Duelist) -> list[str]:
    sheet = reader.sheet(duelist)
    texts = (fold(each.text) for each in (sheet.baggage if sheet else ()))
    return [each for each in texts if each not in reader.duel.relevant]


def has_baggage_to_name(reader: DuelReader) -> bool:
    duel = reader.duel
    is_unsaid = reader.is_untouched and not duel.relevant
    return is_unsaid and any(uncounted_baggage(reader, each) for each in duel.duelists)


def notices(reader: DuelReader) -> Iterator[Notice]:
    """The notices that apply now, most pressing first."""
    duel = reader.duel
    if could := answers.blockers(reader):
        names = dict.fromkeys(each.name for each in could)
        yield Notice(f"{listed(names, 'or')} may block that attack.", Move(block))
    if duel.over:
        if answers.can_respond(reader):
            yield Notice("The Judge may still respond to the winning blow.", Move(respond))
        return
    for offer in duel.offers:
        owner = reader.name(reader.duelist(offer.owner))
        yield Notice(
            f"{offer.source} ({owner}): {wording(reader, offer)}", Move(choose).by(offer.owner)
        )
    if answers.could_raise_clash(reader):
        yield Notice("1 Advantage would raise that clash a tier.", Move(clash, advantage=True))
    if answers.could_reroll(reader):
        yield Notice("That miss may be rolled again.", Move(reroll).asking())
    if answers.could_pay_to_protect(reader):
        yield Notice("1 Advantage would stop that response.", Move(protect, advantage=True))
    if answers.protectors(reader):
        yield Notice("The move may be protected against that response.", Move(protect).asking())
    for each in reader.standing:
        if each.cards_owed:
            yield Notice(f"{reader.name(each)} has a card to make and shuffle in.")
    if has_baggage_to_name(reader):
        yield Notice(
            "Each relevant baggage is 1 Advantage, and none has been named.", Move(relevant)
        )
    yield from map(Notice, reversed(duel.reminders))


def spending_advantage(reader: DuelReader) -> Move:
    """The move that spends Advantage on the latest roll. It is given even if there is none."""
    duel = reader.duel
    if duel.clash and not duel.clash.is_split:
        raise Invalid("Roll the clash first. Advantage can raise it afterwards.")
    is_protect = reader.half_protected or (duel.roll and duel.roll.move == "protect")
    return Move(protect if is_protect else clash, advantage=True)


def before_rolling(
    reader: DuelReader, action: Callable[..., None], actor: Player | None
) -> list[str]:
    """A Tension roll's odds and its rule, to read before paying for it."""
    if action not in _ROLL_RULES:
        return []
    move, rule = _ROLL_RULES[action]
    try:
        roller = player_of(reader, actor) if action is risk else counterer(reader, actor)
    except Invalid:
        return []
    return [f"{reader.name(roller)}: {outlook(modifiers_for(reader, roller, move))}", *rule]
