"""Changing between real and dealt cards. What the table has seen stays; the rest is dealt again."""

from rulesets.core.actions.play import Play
from rulesets.core.cards.pack import all_shown
from rulesets.core.table.state import Player
from rulesets.core.text import listed
from rulesets.tarrasque.hands import high_first
from rulesets.tarrasque.state import GM, Packet, Table, unseen


def to_real(table: Table, play: Play[Player]) -> None:
    for packet in table.packets:
        packet.count, packet.cards = packet.size, []
    if seen := table.flipped + table.played:
        play.say(f"Take out the cards already used today: {all_shown(high_first(seen))}.")
    if told := [f"{each.name} {all_shown(each.shown)}" for each in table.players if each.shown]:
        play.say(f"Give {listed(told)}.")
    if table.returned:
        play.say(f"Keep apart, for the GM's deck: {all_shown(high_first(table.returned))}.")
    owed = [(each.name, each.unshown) for each in table.players]
    deal = listed(f"{name} {count}" for name, count in owed if count)
    play.say(f"Shuffle the rest and deal {deal}." if deal else "Shuffle the rest.")
    piles = {"face down in the line": table.line, "discarded unseen": table.unturned}
    others = [f"{pile.size} {where}" for where, pile in piles.items() if pile.size]
    play.say(f"The GM has {listed([f'a deck of {table.deck.size}', *others])}.")


def to_dealt(table: Table, play: Play[Player]) -> None:
    if now := table.under_way:
        on_table = now.gm + now.party_cards
        is_sound = len(on_table) == len({*on_table} & {*table.flipped, *table.played})
        play.need(is_sound, "A card of this encounter is in two places. Finish it first.")
    pack = Packet(cards=unseen(table))
    # As in a day's deal: after an undo, a card seen in another deal must say nothing of this one.
    sizes = [(each.id, table.person_in(each.id), each.hand.size) for each in table.players]
    play.chance.shuffle(pack.cards, f"{sizes}")
    owed = {hero.id: hero.unshown for hero in table.players}
    for hero in table.players:
        hero.hand = Packet(cards=list(hero.shown))
        pack.deal_to(hero.hand, owed[hero.id], play.chance, hero.id)
    spare = max(0, len(pack.cards) - max(0, table.unseen_with_gm))  # they left with a player
    pack.cards = pack.cards[spare:] + table.returned
    line, unturned = table.line.size, table.unturned.size
    table.deck, table.line, table.unturned = pack, Packet(), Packet()
    pack.deal_to(table.line, line, play.chance, GM)
    pack.deal_to(table.unturned, unturned, play.chance, GM)
    play.say("Cards that were shown stay with their players. The others are dealt afresh.")
