from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from rulesets.core.actions.completion import complete
from rulesets.core.cards.pack import PACK, shown
from rulesets.core.errors import Refusal
from rulesets.core.game.loading import load_table
from rulesets.core.game.perform import perform, scope_of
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
        hero = game.table.able[0]
        game.do(f"@{hero.id} play {hero.hand.cards[0]}")
    return game


def with_secrets_swapped(tree, viewer, rng):
    """The same table as far as this seat can know, with every other card somewhere else."""
    tree = deepcopy(tree)
    known = {*tree.get("returned", ()), *(c for p in tree["players"] for c in p.get("shown", ()))}
    packets = [tree["deck"], tree["unturned"], *([] if viewer == "gm" else [tree["line"]])]
    packets += [player["hand"] for player in tree["players"] if player["id"] != viewer]
    piles = [packet.get("cards", []) for packet in packets]
    cards = [card for pile in piles for card in pile if card not in known]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [card if card in known else cards.pop() for card in pile]
    return tree


def everything_shown(game, tree, viewer):
    table = load_table(game, tree)
    yield view_as_text(game.view(table, Seat(viewer)))
    yield [(each.path, each.value) for each in game.readings(table)]
    yield perform(game, tree, "odds", seat=Seat(viewer)).text
    scope = scope_of(game, table, Seat(viewer))
    for start in ("flip ", "play ", "@Bo play ", "@Bo hold ", "@Bo forget ", "get "):
        yield [(each.label, each.hint) for each in complete(start, scope).choices]
    for line in [
        "@Bo hold",
        *(f"@Bo {verb} {card}" for verb in ("play!", "hold") for card in PACK),
    ]:
        try:
            yield perform(game, tree, line, seat=Seat(viewer), dry=True).said
        except Refusal as refusal:
            yield str(refusal)


@pytest.mark.parametrize("viewer", ["", "p1", "gm"])
@pytest.mark.parametrize("before", ["", "encounter 26; flip; flee"])
def test_odds_views_completions_and_previews_use_no_card_that_a_seat_cannot_know(viewer, before):
    game = exchange(dealt(f"{before}; @Cy hold; encounter 1")).do("flip")
    tree = game.last.tree
    swapped = with_secrets_swapped(tree, viewer, Random(1))
    assert swapped != tree
    assert [*everything_shown(game.game, tree, viewer)] == [
        *everything_shown(game.game, swapped, viewer)
    ]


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
    for viewer in ("p1", "gm"):
        for line in ("@Bo hand", "@Bo hold", "@Bo hold!"):
            with pytest.raises(Refusal, match="Only Bo"):
                game.ask(line, seat=Seat(viewer))


@pytest.mark.parametrize("viewer", ["p1", "gm"])
@pytest.mark.parametrize("verb", ["play", "play!", "hold"])
def test_another_seat_cannot_find_a_hand_by_trying_cards(viewer, verb):
    game = dealt("encounter 1; flip")
    for card in (game.table.players[1].hand.cards[0], game.table.deck.cards[0]):
        with pytest.raises(Refusal, match="Only Bo"):
            perform(game.game, game.last.tree, f"@Bo {verb} {card}", seat=Seat(viewer))


def test_any_seat_may_record_a_card_that_its_owner_has_shown():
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
