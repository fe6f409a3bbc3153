"""Players' own cards: what is carried out, what is asked, and what is left to them."""

import shutil
from pathlib import Path
from random import Random

import pytest

from rulesets.core.cards.box import CardBox
from rulesets.core.errors import Forbidden
from rulesets.core.table.seats import Seat
from rulesets.witches_revel.cards import BOX
from rulesets.witches_revel.state import KnownCard
from rulesets.witches_revel.text.vocabulary import vocabulary_for
from saves.campaign import Campaign
from saves.session import Session
from tests.support.games import Tabletop, lines_of, saved
from tests.support.seats import play_listed

BRING = "deck Mine 1 X; bring Mine"


def with_card(kind, text, script="", **setup):
    """Ann's card is called X. A strike or a shield has the number 2."""
    game = Tabletop("witches-revel", **setup)
    number = " 2" if kind in ("strike", "shield") else ""
    game.do(f'card {kind}{number} X text="{text}"')
    return game.do(BRING if kind == "witch" else "").do(script)


# The kind, the text, a script, and what should then be read.
CASES = [
    (
        "strike",
        "When played during your Eldritch Surge, put 5 +1s on this card. "
        "Whenever the opponent plays or stitches a spell, take a +1 off this.",
        "gain offering 4; strike 1 X; strike 2 1; pass; stitch 2 strike 1; pass; ward",
        {"Ann.power": 2 + 5 - 2},
    ),
    (
        "witch",
        "When your turn begins, you may discard a spell of yours to make one eldritch offering.",
        "strike 1 1; pass; choose no; strike 3 5; pass; choose 1",
        {"Ann.power": 5, "Ann.offerings": 1},
    ),
    (
        "witch",
        "Whenever you play a shield after playing a strike last turn, "
        "if you have no Grace, gain Grace.",
        "strike 1 1; pass; strike 2 1; pass; shield 3 1",
        {"Ann.grace": 1},
    ),
    (
        "strike",
        "Whenever you play a shield or a ward next turn, gain 1 Passion.",
        "strike 1 X; pass; ward; pass; shield 2 1",
        {"Ann.passion": 1},
    ),
    (
        "strike",
        "When you lose Grace, put that many +1s on this.",
        "gain grace; strike 1 X; pass; gain grace; pass; strike 4 1; pass",
        {"Ann.power": 2 + 2},
    ),
    (
        "shield",
        "Whenever your opponent plays a spell in this lane, gain 2 Passion and put two +1s on X.",
        "shield 1 X; strike 2 1; pass; strike 1 4",
        {"Ann.passion": 2, "Ann.lane1.boosts": 2},
    ),
    (
        "shield",
        "When you replace this with a strike, put two +1s on that strike.",
        "shield 1 X; pass; strike 1 3",
        {"Ann.power": 5},
    ),
    (
        "witch",
        "Whenever you play a 🔥 strike, gain 1 Passion.",
        "card strike 1 A icon=🔥; card strike 1 B icon=💧; strike 1 A; pass; strike 2 B",
        {"Ann.passion": 1},
    ),
    (
        "strike",
        "Costs 1 Passion. Whenever you spend Passion or play a strike, put a +1 on this.",
        "gain passion 2; strike 1 X; pass; spend passion",
        {"Ann.power": 3},
    ),
    (
        "strike",
        "When played, spend up to 3 Passion. Put that many +1s on this.",
        "gain passion 5; strike 1 X; choose 2",
        {"Ann.power": 4, "Ann.passion": 3},
    ),
    (
        "strike",
        "When played, gain 2 Passion or your opponent loses 1 Stamina.",
        "strike 1 X; choose 2",
        {"Ann.passion": 0, "Bo.stamina": 3},
    ),
    (
        "strike",
        "When played, you may discard a shield you control. If you do, put three +1s on this. ",
        "shield 2 1; shield 3 1; strike 1 X; choose yes",
        {"Ann.power": 5, "Bo.lane3": 1},
    ),
    (
        "strike",
        "When played, you may discard a shield you control. If you do, put three +1s on this.",
        "strike 1 X",
        {"Ann.power": 2, "turn": "Bo"},
    ),
    (
        "strike",
        "When played, gain 1 Passion. If you are winning this lane, gain 3 Passion instead.",
        "strike 1 X; strike 1 X",
        {"Ann.passion": 3, "Bo.passion": 1},
    ),
    (
        "strike",
        "When played, if the opposing spell is a shield, discard it.",
        "pass; shield 1 5; strike 1 X",
        {"Ann.lanes": 1, "Ann.power": 2},
    ),
    (
        "strike",
        "When played, discard an opposing strike with 3 or less Power.",
        "pass; strike 1 4; pass; strike 2 3; strike 4 X",
        {"Bo.power": 4},
    ),
    (
        "strike",
        "When played, move this to an adjacent empty lane, then put a +1 on it.",
        "strike 1 X",
        {"Ann.lane2.boosts": 1},
    ),
    (
        "strike",
        "When played, swap this with another of your spells.",
        "strike 4 9; pass; strike 1 X",
        {"Ann.lane1": 9, "Ann.lane4": 2},
    ),
    (
        "strike",
        "When played, move all +1s from another of your spells to this.",
        "strike 4 1; pass; boost 4 3; strike 1 X",
        {"Ann.lane1.boosts": 3, "Ann.lane4.boosts": 0},
    ),
    (
        "strike",
        "When played, choose an opposing shield and put a +1 on it.",
        "strike 1 X",
        {"Ann.lane1.boosts": 0},
    ),
    (
        "strike",
        "When played, steal 2 Passion.",
        "set Bo.passion 1; strike 1 X",
        {"Ann.passion": 1, "Bo.passion": 0},
    ),
    (
        "strike",
        "When played, gain 1 Ember. When stitched, put a +1 on this for each Ember you have.",
        "counter Embers; gain Embers 2; strike 1 X; pass; stitch 1 strike 1",
        {"Ann.Embers": 3, "Ann.lane1.boosts": 3},
    ),
    (
        "strike",
        "When played, gain 1 Passion. While you have 9 or more Passion, this has +3 Power.",
        "gain passion 8; strike 1 X",
        {"Ann.power": 5},
    ),
    (
        "strike",
        "This has +1 Power for each Passion you have.",
        "gain passion 3; strike 1 X; set Ann.passion 1",
        {"Ann.power": 3},
    ),
    (
        "ward",
        "Your opponent's strikes get -1 Power.",
        "ward X; strike 1 3; pass; shield 2 3",
        {"Bo.power": 2, "Bo.lane2": 3},
    ),
    (
        "ward",
        "Your strikes have +1 Power.",
        "ward X; pass; strike 1 3; @Ann discard ward",
        {"Ann.power": 3},
    ),
    (
        "ward",
        "Your strikes cost 1 less Passion.",
        "ward X; pass; gain passion; strike 1 Slag Fall",
        {"Ann.passion": 0},
    ),
    (
        "strike",
        "At the end of the round, put two +1s on this.",
        "strike 1 X; strike 1 3; score",
        {"Bo.lives": 1},
    ),
    (
        "ward",
        "When you lose a round, gain 3 Passion.",
        "ward X; strike 1 1; score",
        {"Ann.passion": 3},
    ),
    (
        "witch",
        "At the start of each round, gain 2 Passion.",
        "bring Mine; score",
        {"Ann.passion": 4},
    ),
    ("witch", "At the start of the game, gain 2 Passion.", "concede; rematch", {"Ann.passion": 2}),
    ("witch", "Whenever you draw a card, gain 1 Passion.", "pass; pass", {"Ann.passion": 2}),
    (
        "witch",
        "The first time each turn you gain Passion, gain 1 Passion.",
        "gain passion; gain passion",
        {"Ann.passion": 3},
    ),
    (
        "witch",
        "Once per round, when you play a shield, gain 1 Passion.",
        "shield 1 1; pass; shield 2 1; score; shield 1 1",
        {"Ann.passion": 2},
    ),
    (
        "strike",
        "When this replaces a shield, put a +1 on this for every 3 Passion you have.",
        "gain passion 7; shield 1 1; pass; strike 2 X; pass; strike 1 X",
        {"Ann.lane1.boosts": 2, "Ann.lane2.boosts": 0},
    ),
    (
        "strike",
        "When this wins its lane, gain 2 Passion.",
        "strike 1 X; strike 1 1; strike 2 X; strike 2 5; score",
        {"Ann.passion": 2},
    ),
    (
        "strike",
        "When played, opposing strike gets -2 Power.",
        "pass; strike 1 5; strike 1 X",
        {"Bo.power": 3},
    ),
    ("witch", "Once per game, gain 3 Passion.", "use X; score", {"Ann.passion": 3}),
    (
        "ward",
        "At the start of your turn, you may discard this to gain 1 Stamina.",
        "ward X; pass; choose yes",
        {"Ann.ward": None, "Ann.stamina": 5},
    ),
    (
        "witch",
        "Spend 2 Passion: put a +1 on one of your spells.",
        "strike 1 1; pass; gain passion 5; use X; use X",
        {"Ann.power": 3, "Ann.passion": 1, "turn": "Ann"},
    ),
    (
        "strike",
        "This can't be discarded by your opponent.",
        "strike 1 X; gain offering 4; strike 1 Open the Kiln",
        {"Ann.power": 2},
    ),
    (
        "strike",
        "When played, put a +1 on this. "
        "When your turn begins, remove a +1 from this. If you can't, discard it.",
        "strike 1 X; shield 2 1; strike 3 4",
        {"Ann.power": 2 + 4},
    ),
    (
        "strike",
        "When your opponent plays a spell, take a +1 off this. If you can't, discard it.",
        "strike 1 X; strike 2 5",
        {"Ann.power": 0, "Bo.power": 5},
    ),
    (
        "strike",
        "When played, spend 2 Passion. If you can't, lose 1 Stamina.",
        "gain passion 3; strike 1 X; pass; strike 2 X",
        {"Ann.passion": 1, "Ann.stamina": 3},
    ),
    (
        "strike",
        "When your turn starts, discard this unless you spend 1 Passion.",
        "gain passion 2; strike 1 X; shield 1 1; choose yes",
        {"Ann.power": 2, "Ann.passion": 1},
    ),
    (
        "strike",
        "When your turn starts, discard this unless you pay 1 Passion.",
        "gain passion; strike 1 X; shield 1 1; choose no",
        {"Ann.power": 0, "Ann.passion": 1},
    ),
    (
        "strike",
        "When your turn starts, discard this unless you pay 2 Passion.",
        "gain passion; strike 1 X; shield 1 1",
        {"Ann.power": 0, "Ann.passion": 1},
    ),
    (
        "strike",
        "When this is discarded from a lane, gain 2 Passion.",
        "strike 1 X; pass; discard 1",
        {"Ann.passion": 2},
    ),
    (
        "strike",
        "When you play this opposite a shield, discard that shield.",
        "pass; shield 1 5; strike 1 X; strike 2 5; strike 2 X",
        {"Ann.lanes": 1, "Ann.power": 4, "Bo.power": 5},
    ),
    (
        "shield",
        "Your opponent can't play strikes in this lane.",
        "shield 1 X; strike 2 3; strike 1 4; strike 1 1",
        {"Ann.power": 4, "Bo.power": 4},
    ),
]


@pytest.mark.parametrize(("kind", "text", "script", "expected"), CASES, ids=[c[1] for c in CASES])
def test_a_card_does_what_it_says(kind, text, script, expected):
    game = with_card(kind, text, script)
    assert {path: game[path] for path in expected} == expected
    assert (game.table.reminders, game.table.question) == ([], None)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("strike", "When played, gain 2 Passion unless it is raining."),
        ("strike", "When played, gain 2 Passion. If you are fatigued, gain 4 instead."),
        ("strike", "When played, gain 2 damage."),
        ("strike", "When played, put a +1 on this for each neighbour."),
        ("strike", "When played, discard a random spell."),
        ("strike", "When played, put a +1 on the spell."),
        ("strike", "When played, put two +1s on this for each."),
        ("strike", "When played, lose all your Grace to put a +1 on this for each Grace."),
        ("strike", "When played, discard a spell for each Grace you have."),
        ("strike", "When played, gain 1 Passion. This gets +1 Power for each Grace you have."),
        ("strike", "When played, this has +1 Power."),
        ("strike", "When played, if you have 9 Passion, gain it."),
        ("strike", "When played, gain 2 Passion if she has one."),
        ("strike", "When played, put a +1 on each adjacent spell."),
        ("strike", "When played, lose 2 Passion. If you can't, discard this."),
        ("strike", "When played, discard a card. If you can't, discard this."),
        ("strike", "When played, you may spend 1 Passion. If you can't, discard this."),
        ("strike", "When played, draw a card and discard this unless you spend 1 Passion."),
        ("strike", "When the round ends, gain 1 Passion unless you lose a life."),
        ("strike", "When played opposite a shield, put a +1 on it."),
        ("witch", "When you play a strike, if you have a shield, put a +1 on that strike."),
        ("witch", "When you play a strike, if you have a shield, put a +1 on it."),
        ("ward", "Your opponent can't stitch in this lane."),
        ("shield", "You may discard this to gain 2 Passion."),
        ("ward", "When played, put a +1 on this."),
        ("ward", "Whenever you pass, put a +1 on it."),
        ("ward", "When played, discard the opposing spell."),
        ("witch", "When played, gain 1 Passion."),
        ("witch", "During your turn, gain 1 Passion."),
    ],
)
def test_what_has_no_certain_meaning_is_a_reminder(kind, text):
    assert [each.is_automatic for each in BOX.abilities(KnownCard("X", kind, text=text))] == [False]


@pytest.mark.parametrize(("read_as", "kind"), [("spell", "strike"), ("ward",) * 2, ("witch",) * 2])
def test_every_phrase_that_is_offered_works(read_as, kind):
    for text in vocabulary_for(read_as).examples:
        assert all(each.is_automatic for each in BOX.abilities(KnownCard("X", kind, text=text)))


def test_writing_a_card_says_what_was_understood():
    said = with_card("strike", "Costs 2 Passion. When played, sing.").last.said
    assert said[1:3] == ["Automatic: Costs 2 Passion.", "Reminder: When played, sing."]


def test_a_reminder_holds_the_turn_at_its_own_moment_and_other_abilities_work():
    game = with_card("strike", "When played, gain 1 Passion. When stitched, sing.", "strike 1 X")
    assert (game["Ann.passion"], game["turn"]) == (1, "Bo")
    game.do("pass; stitch 1 strike 1")
    assert "When stitched, sing." in game.game.status(game.table)
    assert game.do("end")["turn"] == "Bo"


def test_the_score_waits_for_a_reminder_at_the_end_of_the_round():
    game = with_card("strike", "At the end of the round, sing.", "strike 1 X; strike 1 3; score")
    game.illegal("strike 2 1", "end the turn")
    assert (game.do("boost 1 2; end")["Bo.lives"], game["round"]) == (1, 2)


@pytest.mark.parametrize(
    ("text", "script", "line", "reason"),
    [
        ("Costs 2 Passion and 1 Grace.", "gain passion 2", "strike 1 X", "costs 1 Grace"),
        ("Play only during your Eldritch Surge.", "", "strike 1 X", "cannot be played now"),
        ("This cannot be stitched.", "strike 1 X; pass", "stitch 1 strike 1", "be stitched"),
        ("This cannot be moved.", "strike 1 X; pass", "stitch 2 strike 1", "be moved"),
        ("Recycle.", "strike 1 Spark Hymn; pass", "stitch 1 Wick and Tallow", "matching icons"),
        ("Recycle.", "starter Midnight Minuet", "recycle Hall of Mirrors", "does not recycle"),
        ("Once a turn, gain 1 Passion.", "strike 1 X; pass; use X", "use X", "used already"),
        ("Spend 1 Passion: draw a card.", "strike 1 X; pass", "use X", "cannot be used now"),
        ("Your opponent can't play wards.", "strike 1 X", "ward", "X forbids"),
        ("Players cannot play shields here.", "strike 1 X", "shield 1 1", "X forbids"),
        ("You can't stitch.", "strike 1 X; pass", "stitch 1 strike 1", "X forbids"),
        ("Once a turn, draw a card.", "strike 1 X", "@Ann use X", "Bo's turn"),
    ],
)
def test_what_a_card_forbids_is_refused_and_can_be_forced(text, script, line, reason):
    game = with_card("strike", text, script)
    game.illegal(line, reason)
    verb = line.removeprefix("@Ann ").split()[0]
    assert game.do(line.replace(verb, f"{verb}!", 1)).last.broken


@pytest.mark.parametrize(
    ("written", "icon", "gain"),
    [("🔥", "Fire", 1), ("fire", "🔥", 1), ("💧", "water", 1), ("☀️", "☀", 1), ("🔥", "💧", 0)],
)
def test_an_icon_is_the_same_as_a_symbol_or_as_its_name(written, icon, gain):
    text = f"Whenever you play a {written} spell, gain 1 Passion."
    game = with_card("ward", text, f"card strike 1 Y icon={icon}; ward X; pass; strike 1 Y")
    assert game["Ann.passion"] == gain


def test_a_payment_to_avoid_something_says_what_yes_means():
    text = "When played, discard this unless you spend 1 Passion."
    game = with_card("strike", text, "gain passion; strike 1 X")
    assert game.table.question.text.endswith("Spend 1 Passion?")


def test_of_two_neighbours_the_one_with_the_icon_is_stitched():
    script = "strike 1 Spark Hymn; pass; strike 3 Wick and Tallow; pass; stitch 2 Bellows Roar"
    ann = Tabletop("witches-revel", script).table.players[0]
    assert [len(spot.spells) for spot in ann.lanes] == [0, 2, 1, 0]


def test_a_name_that_begins_with_a_kind_needs_no_kind():
    game = Tabletop("witches-revel", "card shield 3 Shield Wall; strike 1 1; pass")
    assert game.do("stitch 1 Shield Wall")["Ann.lane1.2"] == 3


def test_a_choice_waits_is_its_witchs_own_and_can_be_undone():
    campaign = saved(script="gain passion 3; strike 1 Bellows Roar")
    bo = Session(Campaign(campaign.folder), Seat("p2"))
    with pytest.raises(Forbidden):
        bo.do("choose yes")
    assert not [each for each in bo.main_moves() if not each.is_rare and each.label in "YesNo"]
    for line in lines_of("choose yes; undo; choose no"):
        campaign.do(line)
    assert (campaign.table.players[0].passion, campaign.table.turn) == (3, "p2")


def test_nothing_is_played_past_a_choice_and_one_that_is_spoilt_goes_away():
    game = Tabletop("witches-revel", "gain passion 3; strike 1 Bellows Roar")
    game.invalid("pass", "must choose first")
    game.invalid("choose 7", "Yes or No")
    assert game.do("spend passion")["turn"] == "Bo"
    game.invalid("choose yes", "No choice is waiting")


def test_a_waiting_choice_outlasts_its_card_being_forgotten():
    game = Tabletop("witches-revel", "gain passion 3; strike 1 Bellows Roar; forget Bellows Roar")
    assert game.do("choose yes")["Ann.lane1.boosts"] == 2


def test_yes_to_a_choice_of_targets_asks_for_the_target():
    game = Tabletop("witches-revel", "strike 1 7; pass; strike 2 Sidelong Step; choose yes")
    assert game.do("choose 3")["Ann.lane3"] == 7


def test_by_house_rule_the_witch_picks_the_order():
    script = "strike 1 1; pass; set Ann.grace 2; stitch 1 Silver Pirouette; choose 2"
    game = Tabletop("witches-revel", script, rules=["effect-order=ask"])
    assert (game["Ann.lane1.boosts"], game["Ann.grace"]) == (2, 3)


@pytest.mark.parametrize("copies", [1, 3])
def test_abilities_that_set_each_other_off_are_stopped(copies):
    game = with_card(
        "witch", "Whenever you gain Passion, gain 1 Passion. " * copies, "gain passion"
    )
    assert "keep setting each other off" in game.said
    assert game.do("pass")["turn"] == "Bo"


def test_an_ability_is_listed_while_it_can_be_used_without_reading_any_card(monkeypatch):
    session = Session(saved(script="bring Choir; strike 1 1; pass; strike 2 1; pass"))
    with monkeypatch.context() as patch:
        patch.delattr(CardBox, "abilities")
        (use,) = (each for each in session.main_moves() if each.label.startswith("Use"))
    session.do(use.move)
    session.do("choose 1")
    assert not any(each.label.startswith("Use") for each in session.main_moves())


def test_a_known_card_is_played_in_two_taps_from_its_owners_seat():
    session = Session(saved(script="bring Choir; strike 1 Spark Hymn; pass"), Seat("p1"))
    (deck,) = (each for each in session.view().sections if each.id == "p1.hand")
    moves = {face.title: session.moves_on(face.id) for face in deck.cards}
    assert "Ottilie of the Kiln" not in moves
    assert all(each.move.is_finished for found in moves.values() for each in found)
    assert not any("Stitch" in each.label for each in moves["Wick and Tallow"])
    session.do(next(each.move for each in moves["Slag Fall"] if each.label == "Strike in lane 2"))
    assert (session.table.players[0].passion, session.table.turn) == (3 - 2 + 1, "p2")


@pytest.mark.parametrize("dealt", [False, True])
def test_play_with_all_these_cards_never_gets_stuck(dealt):
    campaign = saved(dealt=dealt)
    for number, (kind, text, _, _) in enumerate(CASES):
        value = " 2" if kind in ("strike", "shield") else ""
        campaign.do(f'card {kind}{value} Card{number} text="{text}"')
        campaign.do(f"deck! Deck{number % 2} 1 Card{number}")
    for line in ("@Ann bring Deck0", "@Bo bring Deck1"):
        campaign.do(line)
    play_listed(campaign, Random(1), 150, own_seats=True, check_all=0.05)
    assert any("wins round" in step.text for step in campaign.story())


@pytest.fixture
def old_campaign(tmp_path):
    """Saved in mid-turn, when effects were typed by hand and icons were left to the players."""
    return Campaign(shutil.copytree(Path(__file__).with_name("before-card-text"), tmp_path / "old"))


def test_an_old_campaign_plays_on_with_its_old_cards_read(old_campaign):
    for line in lines_of("end; strike 3 Opening Curtsy; strike 3 Spark Hymn"):
        old_campaign.do(line)
    ann, bo = old_campaign.table.players
    assert (ann.passion, bo.grace, old_campaign.table.turn) == (4 + 2, 2, "p2")


def test_amending_an_old_campaign_does_no_effect_twice(old_campaign):
    for line in lines_of("end; strike 3 Opening Curtsy; amend 6 strike 4 5; amend 6 strike 4 6"):
        old_campaign.do(line)
    ann, bo = old_campaign.table.players
    assert (ann.passion, ann.offerings, bo.grace, bo.spot(4).power) == (4, 2, 2, 6)
