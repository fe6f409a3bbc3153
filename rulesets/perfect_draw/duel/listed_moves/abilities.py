"""The abilities that are a move of their own in a duel."""

from collections.abc import Iterator

from rulesets.core.actions.moves import ListedMove, Move
from rulesets.perfect_draw.duel import ids
from rulesets.perfect_draw.duel.actions import advantage, beginning, playing, responses
from rulesets.perfect_draw.duel.engine import answers
from rulesets.perfect_draw.duel.engine.actors import may_use_hand, reader_in
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.duel.listed_moves import turn
from rulesets.perfect_draw.sheet import deck, staples, tracks
from rulesets.perfect_draw.sheet.content import rules_of
from rulesets.perfect_draw.state.character import Character
from rulesets.perfect_draw.state.duel import Duelist
from rulesets.perfect_draw.state.table import PerfectDrawScope


def ability_moves(scope: PerfectDrawScope, duelist: Duelist) -> Iterator[ListedMove]:
    character = scope.table.player(duelist.id)
    for ability in character.abilities:
        if ability.playbook and (move := _move_for(scope, duelist, ability.id)):
            thing, hint = ids.DUELIST + duelist.id, rules_of(ability).text
            yield move.by(character).listed(ability.name, thing=thing, hint=hint, rare=True)


def _move_for(scope: PerfectDrawScope, duelist: Duelist, ability_id: str) -> Move | None:
    """The move for an ability, or None if it has none or cannot be used just now."""
    reader, character = reader_in(scope), scope.table.player(duelist.id)
    ability, has_prep = character.ability(ability_id), tracks.has_prep(character)
    match ability_id:
        case playing.SECOND_ACE if duelist is reader.active and ability_id not in duelist.spent:
            held = turn.discards(scope) if playing.aces_to_copy(reader, duelist) else []
            return Move(playing.second_ace).among(discarding=held) if held else None
        case "gift-card":
            return loan(reader, character)
        case tracks.TRICK if has_prep:
            old = [each for each in character.staples if staples.choosable(character, each)]
            return Move(deck.swap).among(old=old) if old else None
        case "sideboard" if has_prep and character.sideboard:
            is_seen = not scope.table.dealt or scope.seat.owns(duelist.id)
            pile = reader.could_be_in(duelist, duelist.hand) if is_seen else reader.unseen(duelist)
            out = [each for each in character.cards if each in map(reader.card, pile)]
            may_look = may_use_hand(scope.seat, reader, duelist)
            return Move(deck.side).among(out=out) if out and duelist.hand and may_look else None
        case "counterspell-variant" if has_prep and duelist in answers.counterers(reader):
            return Move(responses.counter, prep=True).asking()
        case "combat-trained" if character.has("storm-conduit") and not duelist.channelled:
            return Move(advantage.channel).asking()
        case tracks.DESTINY if ability and not ability.spent:
            return Move(tracks.activate, ability=ability)
        case "mask-change" if deck.can_change_persona(character):
            return Move(deck.persona)
    return None


def loan(reader: DuelReader, giver: Character) -> Move | None:
    """The move to lend a card, if either the giver or some receiver has Gift Card."""
    if not reader.is_untouched:
        return None
    takers = [
        each.id
        for each in reader.standing
        if reader.sheet(each)
        and each.id != giver.id
        and (giver.has("gift-card") or reader.has(each, "gift-card"))
        and f"gift {giver.id}" not in each.spent
    ]
    cards = giver.cards if takers else []
    if reader.duel.holds(giver.id):
        left = [reader.card(number) for number in reader.unseen(reader.duelist(giver.id))]
        cards = [each for each in cards if each in left]
    return Move(beginning.gift).by(giver).among(card=cards, to=takers) if cards else None
