"""Who may do and see what in a duel, and its list of moves."""

import re
from random import Random

import pytest

from rulesets.core.errors import Forbidden, Invalid, Refusal
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.duel.engine.reader import DuelReader
from rulesets.perfect_draw.state.prep import Opponent
from saves.session import Session
from tests.support.duels import sheet
from tests.support.games import saved
from tests.support.seats import check_secrets, play_listed

LINE_UPS = ["Rival", "Teo", "Rival, Goon allies=Teo", "Teo, Rival"]
ABILITIES = [
    "Plot Armour, My Second Ace, Gift Card, Mark of Destiny",
    "A Trick Up Your Sleeve, Counterspell Variant, Storm Conduit, Combat Trained",
]
PREPARED = "opponent Nemesis; prepare Kraken weak; opponent Rival; prepare Hydra strong text=Bites"


def campaign_of(script, cards="", abilities="", **setup):
    sheets = "; ".join(sheet(who, cards, "Fireball, Augury", abilities) for who in ("Mara", "Teo"))
    return saved("perfect-draw", f"{sheets}; select Mara; {script}", "Mara,Teo", **setup)


def at(campaign, seat):
    return Session(campaign, Seat(seat))


def random_duel(seed, dealt):
    rng = Random(seed)
    cards = [each.card.name for each in content.premades().values()]
    staples = [each.name for each in content.staples().values() if each.base != "resolved"]
    script = [
        sheet(who, ",".join(rng.sample(cards, 7)), ",".join(rng.sample(staples, 3)), has, filler="")
        for who, has in zip(("Mara", "Teo"), rng.sample(ABILITIES, 2), strict=True)
    ]
    script += [PREPARED, f"@Mara duel significant {LINE_UPS[seed % 4]}", "set Mara.advantage 3"]
    return saved("perfect-draw", "; ".join(script), "Mara,Teo", dealt=dealt, seed=seed), rng


def play_on(campaign, rng, own_seats, check_all=0.0):
    """The shared window is offered every unseen card, where a person would know their own hand."""
    wrong_guess = "is not in .*'s (hand|deck)|is not there to choose|takes the place of one in"
    try:
        play_listed(campaign, rng, 1, own_seats, check_all)
    except Refusal as refusal:
        if own_seats or not campaign.table.dealt or not re.search(wrong_guess, str(refusal)):
            raise


@pytest.mark.parametrize(
    ("seed", "own_seats", "dealt"),
    [(0, False, True), (1, True, True), (2, True, False), (3, False, False)],
)
def test_a_duel_played_from_the_list_reaches_a_result(seed, own_seats, dealt):
    campaign, rng = random_duel(seed, dealt)
    for _ in range(400):
        play_on(campaign, rng, own_seats, check_all=0.03)
        if not campaign.table.is_duelling:
            break
    assert not campaign.table.is_duelling


def with_other_secrets(table, seat, rng):
    for duelist in table.duel.duelists if table.duel and table.dealt else ():
        rng.shuffle(duelist.deck)
        if not seat.owns(duelist.id):
            cards, held = duelist.deck + duelist.hand, len(duelist.hand)
            duelist.hand, duelist.deck = cards[:held], cards[held:]
    if not seat.is_referee:
        table.opponents = [
            each if each.met else Opponent(id=each.id, name="Other")
            for each in table.opponents[::-1]
        ]
        for each in table.opponents:
            each.secret_cards = [content.fresh(content.premades()["scout"].card)]


GUESSES = [
    *(
        f"@{who} {line}"
        for card in ("Leviathan", "Zombie")
        for who, line in [
            ("Mara", f"play {card}"),
            ("Mara", f"discard {card}"),
            ("Mara", f"choose {card}"),
            ("Mara", f"control top {card}"),
            ("Mara", f"move {card} graveyard"),
            ("Mara", f"second-ace {card}"),
            ("Mara", f"gift {card} Teo"),
            ("Mara", f"side! {card} Scout"),
            ("Teo", f"play {card}"),
        ]
    ),
    "@Mara forge Neo warrior weak ace for=perfect",
    "@Mara effect search-ace",
    "@Mara hand",
    "play Hydra",
    "play Hydra Mara",
    "@Rival play Hydra",
    "summon Hydra",
    "summon hydra weak",
    "duel! filler nemesis",
    "duel! filler Neme",
    "duel! filler o1",
    "forget Nemesis",
    "forget Rival Hydra",
    "@Nemesis note hello",
    "opponents",
]


@pytest.mark.parametrize(
    "script",
    [
        "duel finale Teo, Rival; set Mara.advantage 3",
        "duel finale Rival first=Rival; end; set Mara.advantage 3; effect discard 1",
        "duel finale Rival allies=Teo; effect search; end",
        "duel filler Rival; concede; duel filler Goon; call-off",
    ],
)
def test_a_seat_cannot_tell_what_others_hold_or_have_prepared(script):
    before = f"{PREPARED}; ace Leviathan; card Zombie; card! Scout for=sideboard"
    campaign = campaign_of(
        f"{before}; {script}; note Go on", "", "My Second Ace, Gift Card", dealt=True
    )
    check_secrets(campaign, with_other_secrets, Random(0), GUESSES, tries=10)


CLASH = "duel finale Rival allies=Teo first=Rival; summon Ogre normal; end; play Zombie; attack b a"
ATTACKED = (
    "duel finale Rival allies=Teo; play Zombie; move Shield Master field deck; end;"
    "summon Ogre strong; attack Ogre Zombie"
)


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("duel finale Teo", "@Mara play Zombie"),
        ("duel finale Teo", "end!"),
        ("duel finale Rival allies=Teo; end", "end!"),
        ("duel finale Rival allies=Teo; end", "summon Imp weak"),
        ("duel finale Rival allies=Teo; end", "@Rival concede"),
        ("duel finale Rival allies=Teo; play Zombie", "respond"),
        ("duel finale Teo; play Warlock", "choose yes"),
        ("duel finale Teo; play Zombie", "move a graveyard"),
        ("duel finale Teo; play Zombie", "adjust a weak"),
        ("duel finale Teo", "move Zombie hand of=Mara"),
        ("duel finale Teo", "win Teo"),
        ("duel finale Teo", "call-off"),
        ("duel finale Rival", "duel! filler Goon"),
        ("duel finale Teo", "rematch!"),
        ("duel finale Rival; concede", "rematch"),
        ("", "duel filler Rival allies=Mara"),
        ("duel finale Teo; end; play Zombie", "counter! 12"),
        ("duel finale Rival allies=Teo; play Zombie; respond; protect 8", "protect! advantage"),
        (CLASH, "clash 2"),
        (f"{CLASH}; clash 2", "clash! advantage"),
        (f"ability! Plot Armour; {CLASH}; clash 2", "reroll 12"),
        (ATTACKED, "block Shield Master"),
    ],
)
def test_a_players_seat_never_moves_for_another_duelist_or_the_judge(script, line):
    campaign = campaign_of(script, "Warlock, Shield Master")
    with pytest.raises(Forbidden):
        at(campaign, "p2").do(line)
    assert at(campaign, "").do(line.replace("duel filler", "@Teo duel filler")).said


def test_a_player_names_only_their_own_baggage():
    campaign = campaign_of("baggage Debt; @Teo baggage Pride; @Mara duel finale Teo")
    with pytest.raises(Invalid):
        at(campaign, "p2").do("relevant Debt")
    at(campaign, "p2").do("relevant Pride")
    assert [each.advantage for each in campaign.table.duel.duelists] == [0, 1]


@pytest.mark.parametrize("line", ["play", "discard", "control! top", "side! Zombie"])
def test_the_judge_cannot_use_a_dealt_hand(line):
    campaign = campaign_of("card! Scout for=sideboard; duel finale Rival", dealt=True)
    with pytest.raises(Forbidden, match="Only Mara"):
        at(campaign, "judge").do(f"@Mara {line} Scout" if "side" in line else f"{line} Zombie")


def test_the_judge_plays_real_cards_for_a_player():
    assert "Mara plays" in at(campaign_of("duel finale Rival"), "judge").do("play Zombie").text


@pytest.mark.parametrize("verb", ["summon", "play"])
def test_a_prepared_card_is_played_at_the_shared_window_but_previewed_only_by_the_judge(verb):
    campaign, line = campaign_of(f"{PREPARED}; duel finale Rival first=Rival"), f"{verb} Hydra"
    assert at(campaign, "").preview(line) is None
    assert "Bites" in at(campaign, "judge").preview(line).text
    assert "Bites" in at(campaign, "").do(line).text


def test_a_card_prepared_afresh_is_played_in_place_of_the_old_one():
    again = "summon Hydra; prepare Hydra weak"
    campaign = campaign_of(f"{PREPARED}; duel finale Rival first=Rival; {again}")
    assert "Hydra (Weak warrior)" in at(campaign, "judge").do("play Hydra").text


def test_a_player_meets_a_prepared_opponent_by_name_and_never_by_id():
    campaign = campaign_of(PREPARED)
    assert "Nemesis" not in at(campaign, "p1").do("duel filler o1").text
    at(campaign, "p1").do("concede")
    at(campaign, "p1").do("duel filler Nemesis")
    assert campaign.table.duel.holds("o1")


def test_a_deck_shuffled_after_an_undo_does_not_fall_as_anothers_did():
    campaign, orders = campaign_of("", "Scout, Warlock, Assassin", dealt=True), []
    for who in ("Mara", "Teo", "Mara"):
        campaign.do(f"@{who} duel finale Rival")
        duelist = campaign.table.duel.duelists[0]
        orders.append(duelist.hand + duelist.deck)
        campaign.do("undo")
    assert orders[0] == orders[2] != orders[1]


def test_a_player_cannot_look_at_their_deck_by_a_correction_and_an_undo():
    session = at(campaign_of("duel finale Rival", dealt=True), "p1")
    session.do("set Mara.hand 5")
    with pytest.raises(Forbidden, match="showed hidden cards"):
        session.do("undo")


def labels(moves):
    return [each.label for each in moves if not each.is_rare]


def test_each_seat_is_offered_its_own_answer_to_an_attack():
    campaign = campaign_of(
        ATTACKED.replace("; play", "; set Teo.advantage 1; play"), "Shield Master"
    )
    assert [labels(at(campaign, seat).main_moves()) for seat in ("p1", "p2")] == [
        ["Block with Shield Master"],
        ["Counter"],
    ]


def test_a_card_in_a_dealt_hand_is_played_from_the_view():
    session = at(campaign_of("duel finale Rival", dealt=True), "p1")
    (hand,) = (each for each in session.view().sections if each.title == "Mara's hand")
    card = hand.cards[0]
    session.do(session.form(session.moves_on(card.id)[0].move).move)
    assert [each.name for each in DuelReader(session.table).field()] == [card.title]


def test_a_form_offers_only_the_staples_that_may_be_played():
    session = at(campaign_of("duel finale Rival; play Zombie; play Fireball; end; end"), "p1")
    (play,) = (each for each in session.main_moves() if each.label == "Play")
    offered = {each.label for each in session.form(play.move).fields[0].choices}
    assert offered & {"Fireball", "Augury", "Zombie", "Prince"} == {"Augury", "Prince"}
