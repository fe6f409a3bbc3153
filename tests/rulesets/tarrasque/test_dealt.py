from contextlib import suppress
from random import Random

import pytest

from rulesets.core.cards.pack import PACK, shown
from rulesets.core.errors import Forbidden, Refusal
from rulesets.core.game.perform import perform
from rulesets.core.plain_text import view_as_text
from rulesets.core.table.seats import Seat
from tests.support.games import Tabletop, saved
from tests.support.random_lines import random_line

FIVE = "Ann,Bo,Cy,Di,Ed"


def dealt(script="", seed=1):
    return Tabletop("tarrasque", script, FIVE, dealt=True, seed=seed)


def exchange(game):
    game.do("flip")
    if game.table.is_partys_turn:
        hero = game.table.with_cards[0]
        game.do(f"@{hero.id} play {hero.hand.cards[0]}")
    return game


def test_the_gms_own_window_sees_the_line_but_has_the_tables_odds():
    game = exchange(dealt("encounter 1"))
    line = " ".join(map(shown, game.table.line.cards))
    assert line in view_as_text(game.game.view(game.table, Seat("gm")))
    assert game.ask("odds", seat=Seat("gm")) == game.ask("odds")


def test_a_players_own_odds_are_those_the_table_would_have_if_shown_that_hand():
    game = dealt("rule level 4; encounter 1; flip")
    game.do(f"@Ann play {max(game.table.players[0].hand.cards)}")
    own = perform(game.game, game.last.tree, "odds", seat=Seat("p2")).said
    assert own != game.do("odds").last.said
    assert own == game.do("@Bo hold; odds").last.said


def test_a_hand_is_shown_to_its_owner_but_not_in_another_seats_window():
    game = dealt()
    cards = set(map(shown, game.table.players[1].hand.cards))
    assert set(game.ask("@Bo hand").split()) == cards
    assert set(game.ask("hand", seat=Seat("p2")).split()) == cards
    for seat in ("p1", "gm"):
        for line in ("@Bo hand", "@Bo hold", "@Bo hold!"):
            with pytest.raises(Refusal, match=r"Only Bo|Bo's window"):
                game.ask(line, seat=Seat(seat))


@pytest.mark.parametrize("seat", ["p1", "gm"])
@pytest.mark.parametrize("verb", ["play", "play!", "hold"])
@pytest.mark.parametrize("has_shown_one", [False, True])
def test_another_seat_cannot_find_a_hand_by_trying_cards(seat, verb, has_shown_one):
    game = dealt("encounter 1; flip")
    first, second = game.table.players[1].hand.cards[:2]
    game.do(f"@Bo hold {first}" if has_shown_one else "")
    refusals = set()
    for card in (second, game.table.deck.cards[0], game.table.players[2].hand.cards[0]):
        with pytest.raises(Forbidden) as refusal:
            perform(game.game, game.last.tree, f"@Bo {verb} {card}", seat=Seat(seat))
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_the_gm_may_play_a_card_that_its_owner_has_shown():
    game = dealt("encounter 1; flip; @Bo hold")
    card = game.table.players[1].hand.cards[0]
    outcome = perform(game.game, game.last.tree, f"@Bo play {card}", seat=Seat("gm"))
    assert f"Bo plays {shown(card)}." in outcome.said


def test_only_a_card_in_hand_is_played_and_the_gms_card_is_never_chosen():
    game = dealt("encounter 1")
    game.invalid("flip! kh", "type only: flip")
    game.do("flip").invalid(f"@Ann play! {game.table.deck.cards[0]}", "Ann does not hold")


def test_the_log_names_no_hidden_card_and_an_undone_flip_comes_up_again():
    campaign = saved("tarrasque", "encounter 1; flip", FIVE, dealt=True)
    (first,) = campaign.table.flipped
    log = " ".join(step.text for step in campaign.story())
    assert [card for card in PACK if shown(card) in log] == [first]
    for line in ("undo", "undo", "encounter 1", "flip"):
        campaign.do(line)
    assert campaign.table.flipped == [first]


@pytest.mark.parametrize("seed", range(4))
def test_all_52_cards_are_always_somewhere_once(seed):
    game, rng = dealt(seed=seed), Random(seed)
    verbs = ["encounter", "flee", "hold", "forget", "draw", "away", "back", "join", "tally"]
    for step in range(150):
        with suppress(Refusal):
            if rng.random() < 0.5:
                exchange(game)
            else:
                game.do(random_line(game.game, game.table, rng, verbs if step % 50 else ["day"]))
        table = game.table
        packets = [table.deck, table.line, table.unturned, *(hero.hand for hero in table.players)]
        hidden = [card for packet in packets for card in packet.cards]
        assert sorted(hidden + table.flipped + table.played) == sorted(PACK)
