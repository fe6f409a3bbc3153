"""Dealt bouts with decks made of every kind of ability, played at random from the seats' lists."""

from random import Random

import pytest

from rulesets.fight.text.vocabulary import VOCABULARIES
from tests.support.games import saved
from tests.support.seats import play_listed

MORE = {
    "maneuver": [
        "You may discard a card to deal 3 more damage.",
        "Remove up to 3 Time from your opponent's cards.",
        "Discard one of your opponent's cards. This cannot be interrupted.",
        "Your opponent cannot focus next turn.",
        "Look at one of your opponent's cards. Return this to your hand.",
    ],
    "defense": [
        "Prevent all damage.",
        "Halve the damage, rounded up. Your opponent discards a card.",
    ],
    "modifier": [
        "Choose one: draw two cards or move 1 Time from one of your cards to another.",
        "Your opponent cannot block this turn.",
        "Discard an event.",
        "Each fighter discards a random card.",
    ],
    "event": [
        "Whenever you are hit, you may discard this to prevent 4 damage.",
        "At the end of your turn, you may step 1 closer.",
        "Whenever you block, prevent 1 damage.",
        "Your opponent cannot play modifiers.",
        "Discard a card: prevent 2 damage.",
        "It is raining.",
    ],
}


def script(rng):
    for kind, vocabulary in VOCABULARIES.items():
        for n, text in enumerate([*vocabulary.examples, *MORE[kind]]):
            what = rng.choice(["attack", "attack", "movement"]) if kind == "maneuver" else kind
            totals = "" if kind in ("modifier", "event") else f"{rng.randint(0, 1)} 1"
            damage = f"damage={rng.randint(3, 12)}" if what == "attack" else ""
            yield f'card {what} {totals} "{kind} {n}" {damage} text="{text}"'
            yield f'deck All {3 if kind == "maneuver" else 1} "{kind} {n}"'
    yield "bring All; @Bo bring All"


@pytest.mark.parametrize("seed", range(2))
def test_play_never_gets_stuck_and_no_card_is_lost(seed):
    rng = Random(seed)
    campaign = saved("fight", "\n".join(script(rng)), dealt=True, seed=seed)
    size = sum(each.copies for each in campaign.table.decks[-1].cards)
    for _ in range(80):
        play_listed(campaign, rng, 1, own_seats=True, check_all=0.015)
        for fighter in (each for each in campaign.table.players if each.deck == "All"):
            on_table = len(fighter.slots) + len(fighter.events)
            assert sum(map(len, fighter.piles())) + on_table == size or campaign.table.over
