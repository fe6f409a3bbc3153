"""Playing a card or staple that has been paid for."""

from msgspec.structs import replace

from rulesets.perfect_draw.cards.effects import Effect, traits_of
from rulesets.perfect_draw.cards.records import Card, Staple
from rulesets.perfect_draw.duel.engine.editor import DuelEditor
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.duel import Duelist, Offer

_ACE = "ace"


def staple_streak(duelist: Duelist, staple: Staple) -> int:
    """How many times in a row this staple will have been played, if it is played now."""
    return duelist.staple_streak + 1 if (staple.base or staple.name) == duelist.last_staple else 1


def is_repeat(reader: DuelReader, duelist: Duelist, staple: Staple) -> bool:
    is_pet = staple.ace and reader.has(duelist, "pet-cards")
    return staple_streak(duelist, staple) > 1 + is_pet


def check_earliest_turn(editor: DuelEditor, duelist: Duelist, card: Card) -> None:
    turn = editor.earliest_turn(card, duelist)
    editor.play.rule(
        duelist.turns >= turn, f"{card.name} cannot be played before your turn {turn}."
    )


def cast(editor: DuelEditor, duelist: Duelist, number: int, claims_behind: bool = False) -> None:
    """Play a card that has been taken from wherever it was."""
    card = editor.card(number)
    duelist.aces_played += [number] if card.ace else []
    editor.bury(number)  # where it ends up if it is countered
    _announce(editor, duelist, card, claims_behind)
    piece = ""
    if card.type != "invocation":
        editor.owner_of(number).graveyard.remove(number)
        piece = editor.enter(duelist, number).id
    _take_effect(editor, duelist, card, piece)


def cast_copy(
    editor: DuelEditor, duelist: Duelist, card: Card | Staple, claims_behind: bool
) -> None:
    """Play something that is not in the deck: a staple, or a token copy of a card."""
    _announce(editor, duelist, card, claims_behind)
    piece = ""
    if isinstance(card, Card) and card.type != "invocation":
        piece = editor.enter(duelist, card).id
    _take_effect(editor, duelist, card, piece)


def _announce(
    editor: DuelEditor, duelist: Duelist, card: Card | Staple, claims_behind: bool
) -> None:
    kind = f" ({card.kind})" if isinstance(card, Card) else ""
    editor.say(f"{editor.name(duelist)} plays {card.name}{kind}.")
    if card.ace:
        _play_your_ace(editor, duelist, claims_behind)
    editor.open_move("play", duelist, card.name)


def has_ace_play_left(reader: DuelReader, duelist: Duelist) -> bool:
    sheet = reader.sheet(duelist)
    return sheet is not None and duelist.spent.count(_ACE) < sheet.ace_plays


def is_behind(reader: DuelReader, duelist: Duelist) -> bool:
    """Ruling: behind means on less life than an opponent. The table may agree on other cases."""
    return any(foe.life > duelist.life for foe in reader.foes(duelist))


def _play_your_ace(editor: DuelEditor, duelist: Duelist, claims_behind: bool) -> None:
    if has_ace_play_left(editor, duelist) and (claims_behind or is_behind(editor, duelist)):
        duelist.spent.append(_ACE)
        duelist.advantage += 1
        editor.say(f"Play Your Ace Card: Advantage is now {duelist.advantage}.")


def _take_effect(editor: DuelEditor, duelist: Duelist, card: Card | Staple, piece: str) -> None:
    effects = editor.effects(card, duelist)
    traits = traits_of(effects)
    if "followup" in traits and editor.sheet(duelist):
        duelist.card_plays += 1
        editor.say("Followup: one more card may be played.")
    if "overwork" in traits and editor.sheet(duelist):
        duelist.overworked.append("card" if isinstance(card, Card) else "staple")
        editor.say(f"Overwork: no {duelist.overworked[-1]} play next turn.")
    offer = Offer(duelist.id, card.name, "", piece)
    played = [effect for effect in effects if effect.moment == "played"]
    editor.set_off([with_costs_checked(editor, offer, each) for each in played], offer)
    if isinstance(card, Card) and card.type != "warrior":
        editor.alert_foes(duelist, "opponent-casts", piece)
    if isinstance(card, Card) and card.type == "invocation":
        for each in editor.field(duelist):
            editor.trigger(each, "invoking")


def with_costs_checked(editor: DuelEditor, offer: Offer, effect: Effect) -> Effect:
    """Refuse an effect whose cost cannot be paid. If the move is forced, drop the cost."""
    if effect.is_optional or editor.can_pay(offer, effect.choices[0]):
        return effect
    editor.play.rule(False, f"The cost of {offer.source} cannot be paid.")
    free = [[step for step in steps if not step.is_cost] or steps for steps in effect.choices]
    return replace(effect, choices=free)
