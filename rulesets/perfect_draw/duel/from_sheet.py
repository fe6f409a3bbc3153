"""What a change to a sheet does to the duel: the functions of `DuelHooks`."""

from rulesets.core.actions.play import Play
from rulesets.core.table.state import Player
from rulesets.perfect_draw.cards.content import fresh
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.duel.actions.advantage import reward_risk
from rulesets.perfect_draw.duel.actions.beginning import deal_hand
from rulesets.perfect_draw.duel.actions.clashes import decide_clash
from rulesets.perfect_draw.duel.actions.playing import spend_draw
from rulesets.perfect_draw.duel.actions.responses import settle_counter, settle_protect
from rulesets.perfect_draw.duel.engine.actors import duelist_of
from rulesets.perfect_draw.duel.engine.editor import DuelEditor, close_move
from rulesets.perfect_draw.duel.engine.turns import acting, check_turn
from rulesets.perfect_draw.sheet.deck import replace_ace
from rulesets.perfect_draw.state.character import Ability, Character, Tier
from rulesets.perfect_draw.state.duel import Duelist, Offer
from rulesets.perfect_draw.state.table import Table

SET_ASIDE = "Set aside"


def draw_perfect(table: Table, play: Play[Player], character: Character, card: Card) -> None:
    with acting(table, play, answers=True) as editor:
        duelist = duelist_of(editor, character)
        if card.ace:
            editor.need_hand_of(duelist)
        drawn = duelist.just_drawn
        if duelist.draws_missed:
            duelist.draws_missed -= 1
        elif drawn and not duelist.draws:  # in place of the card that an effect drew
            drawn -= 1
            duelist.deck[:0], duelist.hand = duelist.hand[-1:], duelist.hand[:-1]
            play.say("The card just drawn goes back on top of the deck.")
        else:
            check_turn(editor, duelist)
            spend_draw(editor, duelist)
        close_move(editor.duel)
        duelist.just_drawn = drawn
        editor.spend_advantage(duelist, 2 if card.ace else 1)
        number = _replace_ace(editor, duelist, character, card) if card.ace else None
        # The cards just drawn stay last in the hand.
        duelist.hand.insert(0, editor.add_card(duelist, fresh(card)) if number is None else number)
        character.cards.append(card)
        play.announce(f"{character.name} draws the Perfect Card: {card.name}.")


def _replace_ace(
    editor: DuelEditor, duelist: Duelist, character: Character, new: Card
) -> int | None:
    editor.depends_on_hand(duelist)
    is_blind = editor.is_blind_to(duelist) and duelist.deck
    piles = (
        *duelist.graveyard,
        *(editor.unseen(duelist) if is_blind else editor.could_be_in(duelist, duelist.deck)),
    )
    aces = [n for n in piles if editor.card(n).ace and editor.card(n) in character.cards]
    aces.sort(key=lambda n: editor.card(n).name in character.picked("self"))
    editor.play.rule(aces, "A new Ace takes the place of one in the deck or the graveyard.")
    if not aces:
        return None
    number, old = aces[0], editor.card(aces[0])
    if number in duelist.graveyard:
        duelist.graveyard.remove(number)
    else:
        editor.take_unseen(duelist, number, duelist.deck)
    replace_ace(character, next(each for each in character.cards if each == old), new)
    editor.duel.cards[number].card = fresh(new)
    duelist.cards_owed += 1
    editor.play.announce(f"{old.name} leaves {character.name}'s deck.")
    editor.say("Now make a prepared card that is not an Ace, to shuffle in.")
    return number


def shuffle_in(table: Table, play: Play[Player], character: Character, card: Card) -> None:
    """Shuffle in a card made in preparation, or the extra card that comes with a new Ace."""
    with acting(table, play) as editor:
        duelist = duelist_of(editor, character)
        play.rule(duelist.cards_owed, f"{character.name} did not prepare for this duel.")
        play.rule(not card.ace, "This card cannot be an Ace.")
        duelist.cards_owed = max(0, duelist.cards_owed - 1)
        duelist.deck.append(editor.add_card(duelist, fresh(card)))
        character.cards.append(card)
        play.announce(f"{character.name} shuffles a new card into their deck: {card.name}.")
        if editor.is_untouched and not any(each.startswith("gift ") for each in duelist.spent):
            deal_hand(editor, duelist)
        else:
            editor.shuffle(duelist)


def side_in(table: Table, play: Play[Player], character: Character, old: Card, new: Card) -> None:
    """Swap a card in the hand for one from the Sideboard."""
    if table.is_in_duel(character):
        with acting(table, play) as editor:
            duelist = editor.duelist(character.id)
            editor.need_hand_of(duelist)
            held = [n for n in editor.could_be_in(duelist, duelist.hand) if editor.card(n) == old]
            if editor.is_blind_to(duelist):
                return
            play.need(held, f"{old.name} is not in {character.name}'s hand.")
            editor.take_unseen(duelist, held[0], duelist.hand)
            duelist.hand.append(held[0])
            editor.duel.cards[held[0]].card = fresh(new)


def change_persona(
    table: Table, play: Play[Player], character: Character, left: list[Card], came: list[Card]
) -> None:
    """Mask Change. Ruling: a card on the field or in the graveyard stays there."""
    if not table.is_in_duel(character):
        return
    with acting(table, play) as editor:
        duelist = editor.duelist(character.id)
        held, aside = len(duelist.hand), editor.zone(duelist, SET_ASIDE).cards
        duelist.deck, duelist.hand = editor.unseen(duelist), []
        for card in left:
            for number in [n for n in duelist.deck if editor.card(n) == card][:1]:
                duelist.deck.remove(number)
                aside.append(number)
        entries = list(enumerate(editor.duel.cards))
        for card in came:
            known = [n for n, each in entries if (each.owner, each.card) == (duelist.id, card)]
            for number in [n for n in known if n in aside][:1]:
                aside.remove(number)
                duelist.deck.append(number)
            if not known:
                duelist.deck.append(editor.add_card(duelist, fresh(card)))
        editor.shuffle(duelist)
        play.say(f"{character.name} shuffles their hand away.")
        editor.draw(duelist, held)


def search_by_destiny(
    table: Table, play: Play[Player], character: Character, mark: Ability
) -> None:
    """Offer the search that Mark of Destiny gives."""
    gifts = (*mark.picked("gift"), *character.picked("second-gift"))
    if table.is_in_duel(character) and any(gift.startswith("Search") for gift in gifts):
        with acting(table, play) as editor:
            editor.queue.append(Offer(character.id, "Mark of Destiny", "may search"))


def redo_roll(table: Table, play: Play[Player], tier: Tier) -> None:
    """Apply the new result of a missed Tension roll that was rolled again."""
    with acting(table, play, answers=True) as editor:
        roll, editor.duel.roll = editor.duel.roll, None
        missed = roll if roll and roll.tier == "miss" else None
        roll = play.need(missed, "Only a miss can be rerolled, and only straight after it.")
        play.need_own(table.player(roll.by))
        if roll.move == "clash":
            editor.take_back()
            decide_clash(editor, tier)
        else:
            settle = {"risk": reward_risk, "counter": settle_counter, "protect": settle_protect}
            settle[roll.move](editor, editor.duelist(roll.by), tier)
