"""Reading a card's own words, and pricing them."""

import pytest

from rulesets.perfect_draw.cards import content
from rulesets.perfect_draw.cards.abilities import effects_of, is_automatic, printed, steps_in
from rulesets.perfect_draw.cards.effects import HAS, Step, parse
from rulesets.perfect_draw.cards.english.phrases import EXAMPLES
from rulesets.perfect_draw.cards.pricing import price
from rulesets.perfect_draw.cards.records import Card
from rulesets.perfect_draw.cards.vocabulary import COMMON, TRAITS
from rulesets.perfect_draw.cards.wording import describe, plain
from tests.support.games import Tabletop


def card(text, effects=(), kind="warrior"):
    return Card(name="Moss Golem", type=kind, text=text, effects=list(effects))


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("", []),
        ("{Blocker}, {Piercer} 2", ["blocker", "piercer 2"]),
        ("{Overwork} Draw two cards. {Followup}", ["overwork", "draw 2", "followup"]),
        ("ONCE A TURN create a weak warrior", ["once-a-turn create weak"]),
        ("When Moss Golem dies, each opponent takes one damage.", ["destroyed damage opponents"]),
        ("When this attacks, it gains Piercer 1.", ["attacking grant piercer 1 self"]),
        ("Pick a warrior of yours. It gains Blocker.", ["pick my-warrior and grant blocker same"]),
        ("Enemy warriors are weakened.", ["in-play weaken their-warriors"]),
        ("Weaken all opposing warriors this turn.", ["weaken their-warriors this-turn"]),
        ("This enters with 3 heat counters.", ["entering add-counter 3 named heat"]),
        ("Create a Weak token called Ned the Bold.", ["create weak named Ned the Bold"]),
        ("Sacrifice another warrior.", ["sacrifice my-other-warrior"]),
        ("Destroy another item.", ["destroy other-item"]),
        ("Destroy all other warriors.", ["destroy all-other-warriors"]),
        (
            "When this attacks, gain 1 life. Your other warriors have Blocker.",
            ["attacking gain-life", "in-play grant blocker my-other-warriors"],
        ),
        (
            "When this dies, draw a card. This enters with 2 heat counters.",
            ["destroyed draw", "entering add-counter 2 named heat"],
        ),
        (
            "When this attacks, draw a card. Your warriors have Blocker this turn.",
            ["attacking draw and grant blocker my-warriors this-turn"],
        ),
        ("Bounce target enemy item.", ["bounce their-item"]),
        ("An opponent discards two cards and draws one.", ["discard 2 opponent and draw opponent"]),
        ("An opponent loses 1 life and you gain 1 life.", ["lose-life opponent and gain-life"]),
        ("Put the top 3 cards of your deck into your graveyard.", ["mill 3"]),
        ("Summon 2 Weak Ink Drop tokens.", ["create 2 weak named Ink Drop"]),
        ("Create a Weak item called altar with Blocker.", ["create weak item blocker named Altar"]),
        ("You may discard a card. If you do, draw 2.", ["may cost discard then draw 2"]),
        ("Unless your hand is empty, gain 1 life.", ["at-least 1 my-hand then gain-life"]),
        ("Search your deck for any card. Put it into your hand, then shuffle.", ["search"]),
        ("Destroy a Strong warrior.", ["destroy warrior only-strong"]),
        ("Bounce a Weak enemy item.", ["bounce their-item only-weak"]),
        ("Steal a warrior that is Normal or weaker.", ["steal their-warrior not-strong"]),
        ("Destroy all other Weak warriors.", ["destroy all-other-warriors only-weak"]),
        ("Sacrifice a Normal or Strong warrior.", ["sacrifice my-warrior not-weak"]),
        (
            "Weak warriors you control have Blocker.",
            ["in-play grant blocker my-warriors only-weak"],
        ),
        ("Revive a Weak warrior.", ["revive only-weak"]),
        ("Destroy an item. Its controller draws a card.", ["destroy item and draw controller"]),
        ("You and your allies each gain 1 life.", ["gain-life and gain-life allies"]),
        ("A teammate draws 2 and loses 1 life.", ["draw 2 ally and lose-life ally"]),
        ("Deal 2 damage to an opponent and 1 to you.", ["damage 2 and damage me"]),
        ("Pay 1 life to draw a card.", ["any-time cost lose-life then draw"]),
        ("When played, pay 1 life to draw a card.", ["cost lose-life then draw"]),
        ("When this deals damage, they discard a card.", ["damaging discard opponent"]),
        ("Once per duel, this can attack again.", ["once-a-duel extra-attack self"]),
        ("Once per game, pay 1 life: draw 2.", ["once-a-duel cost lose-life then draw 2"]),
        ("Draw a card. Use this only once per duel.", ["once-a-duel draw"]),
        (
            "Pay 1 life: draw 2. This can only be used once per game.",
            ["once-a-duel cost lose-life then draw 2"],
        ),
        (
            "When this attacks, you may draw 1. You can only use this effect once a duel.",
            ["once-a-duel attacking may draw"],
        ),
        (
            "When this deals damage to a player, that player discards a card.",
            ["damaging discard opponent"],
        ),
        ("When this enters or leaves play, draw 1.", ["entering draw", "leaving draw"]),
        ("Send an enemy item to the graveyard.", ["bury their-item"]),
        ("An opponent sends a card from their hand to the graveyard.", ["discard opponent"]),
        (
            "Your other warriors can't be attacked.",
            ["in-play grant cannot-be-attacked my-other-warriors"],
        ),
        (
            "Search your deck for a Weak warrior, add it to your hand, then shuffle.",
            ["search any-warrior only-weak"],
        ),
        (
            "Look at the top 2 cards of your deck. Put one in your hand, the other at the bottom.",
            ["look 2 rest-under"],
        ),
        ("Discard your whole hand, then draw as many cards.", ["redraw"]),
    ],
)
def test_sentences_become_effects(text, effects):
    assert effects_of(card(text)) == [parse(each) for each in effects]


@pytest.mark.parametrize(
    "text",
    [
        "Whatever holds it has {Overwhelm}.",
        "Flip a coin. Gain 1 life.",
        "Gain 2 life unless it is raining.",
        "{Sniper} 40",
        "Create a Weak indestructible warrior.",
        "Create a Weak warrior named Bob that explodes.",
        "Put a +1/+1 counter on this.",
        "Stay at 1 life.",
        "Your warriors have Blocker. Draw a card.",
        "At the end of your turn, strengthen this until end of turn.",
        "Strengthen a warrior. Then strengthen another warrior.",
        "Weaken an opposing warrior and weaken another opposing warrior.",
        "While you have 2 or less life, this has Overwhelm.",
        "This has Piercer 1 if you control an item.",
        "When another warrior of yours is destroyed, return it to your hand.",
        "Search your deck for any card.",
        "Have an opponent draw a card and discard a card.",
        "Destroy all warriors. Its controller draws a card.",
        "Its controller draws a card.",
        "Destroy an item and an opponent draws a card. Its controller gains 1 life.",
        "Destroy a Weak enemy Strong warrior.",
        "Destroy a friendly Weak warrior an opponent controls.",
        "Your Weak warriors are Strengthened.",
        "When played, your Weak warriors become Normal and gain Blocker.",
        "Return a Weak invocation from your graveyard to your hand.",
        "When this blocks, destroy it.",
        "When this wins a clash, return it to its owner's hand.",
        "When this attacks, they discard a card.",
        "When you play an invocation, return it to your hand.",
        "Strengthen a warrior and give it Blocker this turn.",
        "Once a turn, when this attacks, draw a card.",
        "Look at the top 3 cards of your deck.",
        "Look at the top 3 cards of your deck. Add one to your hand.",
        "Look at the top 2 cards of your deck. You may add one to your hand and mill the other.",
        "Send a card to the graveyard.",
        "Draw a card and send it to the graveyard.",
        "When this is sent to the graveyard, draw a card.",
        "When this leaves the field, return it to your hand.",
        "Search your deck for an item.",
        "Search your deck for a Dragon and add it to your hand.",
        "This can't be attacked while you control another warrior.",
        "This can't be attacked by Strong warriors.",
        "You can't be attacked.",
        "Once per duel, when this would be destroyed, it is not.",
        "Use this only once per duel.",
        "Draw a card. Use this only twice per duel.",
        "Draw a card. Use this only once per duel. Gain 1 life.",
        "Your warriors have Blocker. Use this only once per duel.",
        "Blocker. Use this ability only once per duel.",
        "If you have no cards in hand, draw 2. Otherwise draw 1.",
    ],
)
def test_what_leaves_any_doubt_is_only_a_reminder(text):
    assert {step.verb for each in effects_of(card(text)) for step in each.steps} == {"remind"}


@pytest.mark.parametrize(
    "phrase",
    [
        "destroy item only-strong and draw 1 controller",
        "bounce their-warriors not-strong",
        "strengthen my-other-warrior only-weak",
        "return any-item not-weak",
        "invoking recycle",
        "once-a-duel damage 2",
        "once-a-duel played draw 1",
        "once-a-duel leaving may draw 1",
        "look 3 rest-shuffled",
        "search any-item not-weak",
        "bury their-warriors",
        "winning-clash gain-life 1 allies",
    ],
)
def test_limits_and_allies_are_read_back_from_their_descriptions(phrase):
    assert steps_in(effects_of(card(plain(describe([phrase]))))) == steps_in([parse(phrase)])


@pytest.mark.parametrize("moment", ["When this attacks", "Once per duel, when played"])
def test_an_invocation_has_no_later_moment(moment):
    (effect,) = effects_of(card(f"{moment}, draw a card.", kind="invocation"))
    assert (effect.moment, effect.first.verb) == ("played", "remind")


@pytest.mark.parametrize("text", EXAMPLES)
def test_every_offered_wording_is_automatic(text):
    assert is_automatic(card(text))


def test_every_published_or_offered_effect_is_read_back_from_its_own_description():
    cards = [*content.staples().values(), *(each.card for each in content.premades().values())]
    traits = [Step(HAS, trait=each).phrase for each in TRAITS]
    for phrase in [*COMMON, *traits, *(phrase for each in cards for phrase in each.effects)]:
        if "remind" not in phrase:
            assert steps_in(effects_of(card(plain(describe([phrase]))))) == steps_in(
                [parse(phrase)]
            )


@pytest.mark.parametrize(
    ("text", "effects", "shown", "steps"),
    [
        ("Gain 1 life.", ["gain-life 1"], "Gain 1 life.", 1),
        ("Heal one life.", ["gain-life 1"], "Heal one life.", 1),
        ("Draw 1 and gain 1 life.", ["gain-life", "draw"], "Draw 1 and gain 1 life.", 2),
        ("Draw a card.", ["piercer 1"], "Piercer 1. Draw a card.", 2),
        (
            "Draw one.",
            ["draw then damage"],
            "Draw 1 card, then deal 1 damage to an opponent. Draw one.",
            2,
        ),
        ("Draw a card.", ["draw 1", "remind"], "Draw a card.", 1),
    ],
)
def test_both_halves_are_printed_and_what_is_in_both_counts_once(text, effects, shown, steps):
    made = card(text, effects)
    assert (printed(made), steps_in(effects_of(made)).total()) == (shown, steps)


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("Draw three cards.", (3, 0, True, 0)),
        ("Create four Weak warriors.", (2, 0, True, 0)),
        ("As your turn starts, gain 1 life.", (2, 0, True, 0)),  # two turns in play
        ("Destroy every opposing warrior.", (2, 0, True, 0)),  # they have two
        ("Weaken an opposing warrior.", (1, 1, False, 0)),
        ("Draw 2 cards. An opponent draws 1 card.", (2, 0, True, 1)),
        ("As your turn ends, lose 1 life.", (0, 0, False, 2)),
        ("Destroy a Strong warrior. Its controller draws a card.", (1, 1, False, 1)),
        ("You and an ally each gain 1 life.", (2, 0, True, 0)),
        ("Once per duel, gain 2 life.", (2, 0, False, 0)),  # not for each of two turns
        ("Sing a song.", (0, 0, False, 0)),
    ],
)
def test_a_price_follows_the_rules_of_thumb(text, rating):
    found = price(card(text))
    assert (found.powerful, found.versatile, found.consistent, found.weakness) == rating


def test_the_price_is_within_1_ep_of_all_published_ratings_but_one():
    def net(rated):
        return rated.powerful + rated.versatile + rated.consistent - rated.weakness

    cards = [each.card for each in content.premades().values()]
    assert [each.name for each in cards if abs(net(price(each)) - net(each)) > 1] == [
        "Perilous Beast"
    ]


def forge(script=""):
    return Tabletop("perfect-draw", script, "Kit")


def test_the_forge_marks_each_ability_and_shows_its_working():
    said = forge('forge Imp warrior weak text="Blocker. When this attacks, sing."').said
    assert "Automatic: Blocker (Powerful 1, Consistent)." in said
    assert "Reminder: When this attacks, sing (not priced)." in said
    assert "1 EP left: 3 Weak warrior − 1 Powerful − 1 Consistent." in said


@pytest.mark.parametrize(
    "line", ['forge Imp invocation text="Sing."', "homebrew staple Air text=Sing."]
)
def test_examples_are_offered_while_writing_and_are_not_logged(line):
    assert "This would work" in forge().do(line, dry=True).said
    assert "This would work" not in forge(line).said


def test_a_price_is_held_to_the_budget_unless_the_table_rates_the_card():
    table = forge()
    table.illegal(
        'forge Win invocation does="damage 9","draw 5"', "12 EP over, priced at Powerful 14"
    )
    table.do('forge Win invocation does="damage 9" powerful=0; forge Win replaces=Win look=Red')
    assert [(each.powerful, each.unbalanced) for each in table.table.players[0].cards] == [
        (0, False)
    ]


def test_a_suggested_price_follows_the_text_and_a_rating_does_not():
    table = forge('forge A invocation text="Draw 1."; forge B invocation text="Draw 1." powerful=1')
    table.do("reword A Draw 4.; reword B Draw 4.")
    assert [(c.powerful, c.unbalanced) for c in table.table.players[0].cards] == [
        (4, True),
        (1, False),
    ]


def test_a_card_forged_before_prices_is_played_again_from_the_history():
    table = forge().do('forge Win invocation does="damage 9"', recorded=[])
    assert not table.table.players[0].cards[0].unbalanced
