"""Playing from a seat's view, listed moves and forms alone, as a phone does."""

import re

import pytest
from msgspec import to_builtins

from rulesets.core.actions.moves import Move
from rulesets.core.plain_text import section_as_text, view_as_text
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.game import GAME
from rulesets.perfect_draw.sheet.creation import gaps
from rulesets.perfect_draw.sheet.recuperating import recuperate
from saves.demo import make_demo
from saves.session import Session
from tests.support.duels import sheet
from tests.support.games import saved


class Phone:
    def __init__(self, campaign, seat):
        self.session = Session(campaign, Seat(seat))

    @property
    def text(self):
        return view_as_text(self.session.view())

    def thing(self, words):
        """The id of the first thing in the view that begins with these words."""
        for each in self.session.view().sections:
            found = [
                (each.title, each.id),
                *zip(getattr(each, "paragraphs", ()), getattr(each, "ids", ()), strict=False),
            ]
            found += [(face.title, face.id) for face in getattr(each, "cards", ())]
            for text, thing in found:
                if thing and text.startswith(words):
                    return thing
        raise AssertionError(f"no {words} in {self.text}")

    def form(self, label, on="", **answers):
        moves = self.session.moves_on(self.thing(on)) if on else self.session.main_moves()
        move = next(each.move for each in moves if each.label.startswith(label))
        given = {}
        for name, words in answers.items():
            (field,) = (f for f in self.session.form(move.answered(given)).fields if f.name == name)
            picked = (
                c.answer for c in field.choices if c.label.casefold().startswith(words.casefold())
            )
            given[name] = next(picked) if field.type.startswith("choice") else words
        return self.session.form(move.answered(given))

    def tap(self, label, on="", **answers):
        return self.session.do(self.form(label, on, **answers).move).text

    def forecast(self, label, on="", **answers):
        return " ".join(
            map(section_as_text, self.session.forecast(self.form(label, on, **answers)))
        )


def made_on_a_phone(dealt=False):
    campaign = saved("perfect-draw", "", "Teo,Kit", dealt=dealt)
    kit = Phone(campaign, "p2")
    kit.tap("Choose a playbook", name="The Prodigy", stat="passion")
    for name in ("Arrogant", "Sore", "Elegant"):
        kit.tap("Take an ability", name=name)
    for text in ("Debt", "Pride"):
        kit.tap("Take baggage", text=text)
    kit.tap("Describe the gimmick", text="Frogs")
    for name in ("Fireball", "Salve"):
        kit.tap("Take a staple", name=name)
    kit.tap("Forge an Ace", name="Toad", text="When this attacks, gain 1 life.")
    for name in ("Prince", "Zombie", "Royal Thief"):
        kit.tap("Take a premade card", name=name)
    return campaign, kit


def test_a_player_makes_a_character_edits_it_and_rolls():
    campaign, kit = made_on_a_phone()
    assert gaps(campaign.table.players[1]) == []
    assert kit.session.view().status == "Kit is ready for the next move."
    kit.tap("Backstory", text="Raised by newts")
    assert kit.form("Edit", "Raised").fields[0].answer == "Raised by newts"
    kit.tap("Edit", "Raised", text="Raised by frogs")
    assert "Raised by frogs" in kit.text
    odds = kit.forecast("Enter a Dangerous", baggage="Debt")  # +2 and −1: a 9 or more of 36
    assert "10+. Chance: 28%" in odds
    assert "= 9" in kit.tap("Enter a Dangerous", total="8", baggage="Debt")


def test_the_forge_shows_the_card_and_its_price_before_it_is_made():
    _, kit = made_on_a_phone()
    shown = kit.forecast("Forge a card", name="Newt", text="Draw 2 cards. When this dies, sing.")
    assert all(
        words in shown for words in ("Newt (Warrior", "Reminder: When this dies", "1 EP over")
    )


@pytest.mark.parametrize("dealt", [False, True])
def test_a_player_and_the_judge_prepare_and_play_a_duel(dealt):
    campaign, kit = made_on_a_phone(dealt)
    judge = Phone(campaign, "judge")
    judge.tap("New opponent", name="Vane")
    judge.tap("Edit", "Notes", text="Fears frogs")
    judge.tap("Edit", "Life", life="2")
    judge.tap("Forge a card", "Vane", name="Clerk", type_="item", strength="weak")
    judge.tap("Rework", "Clerk", text="Blocker")
    judge.tap("New scene", title="The pond", text="Mist")
    judge.tap("Reveal", "The pond")
    assert ("Mist" in kit.text, "Fears" in kit.text, "Fears" in judge.text) == (True, False, True)
    judge.tap("Start a duel", "Vane", players="Kit", baggage="Debt")
    sections = kit.session.view().sections
    duel = [each for each in sections if each.prominence == "first"]
    assert sections[: len(duel)] == duel
    titles = ["Just now", "The duel", *["Kit's hand"] * dealt, "Kit's field", "Vane's field"]
    assert [each.title for each in duel] == titles
    glance = {each.label: each.value for each in duel[1].facts}
    assert glance == {"Life": 3, "Advantage": 1, "Tension": 0, "Vane's life": 2}
    card = next(each.cards[0].title for each in duel if "hand" in each.title) if dealt else "Prince"
    kit.tap("Play it", card) if dealt else kit.tap("Play", card=card)
    kit.tap("Play", card="Fireball")
    kit.tap("End turn")
    assert GAME.is_turn_of(campaign.table, Seat("judge"))
    judge.tap("Play it", "Clerk")
    judge.tap("End turn")
    assert "Kit beat Vane" in kit.tap("Attack with it", f"a: {card}", target="Vane")


def duelling(script, **character):
    start = f"{sheet(**character)}; duel finale Rex first=Rex; summon Imp normal; end"
    campaign = saved("perfect-draw", f"{start}; {script}", "Mara")
    return Phone(campaign, "p1"), Phone(campaign, "judge")


def test_a_lone_blocker_blocks_in_one_tap():
    mara, _ = duelling(
        "play Shield Master; play Summon Army; end; attack Imp c",
        cards="Shield Master",
        staples="Summon Army",
    )
    move = mara.session.main_moves()[0].move
    assert move.is_finished
    assert "met by Shield Master" in mara.session.do(move).text


def test_twins_are_told_apart_and_an_attack_says_who_would_win():
    mara, judge = duelling("play Summon Army", staples="Summon Army")

    def hints(form, name):
        return [each.hint for field in form.fields if field.name == name for each in field.choices]

    assert hints(mara.form("Attack"), "card") == ["(b) Weak warrior", "(c) Weak warrior"]
    assert hints(mara.form("Attack", card="Weak"), "target") == ["Normal warrior: you lose"]
    assert [each.label for each in mara.session.moves_on("piece.a")][:2] == [
        "Attack it with Weak token (b)",
        "Attack it with Weak token (c)",
    ]
    mara.tap("End turn")
    assert hints(judge.form("Attack"), "target")[0] == "(b) Weak warrior: you win"


def test_an_ace_is_played_from_behind_on_level_life():
    mara, _ = duelling("note Ready", cards="Scout ace")
    assert "Advantage is now 1" in mara.tap("Play an Ace from behind", card="Scout")


def test_a_clash_offers_no_ability_of_a_story_move():
    mara, _ = duelling("play Prince; attack Prince Imp", abilities="Hopeful Companion")
    assert [each.name for each in mara.form("Roll the clash").fields] == ["total"]


def test_a_response_to_the_winning_blow_is_no_main_button():
    _, judge = duelling("set Rex.life 1; play Fireball", staples="Fireball")
    assert not any("espond" in m.label for m in judge.session.main_moves() if not m.is_rare)
    assert "not over after all" in judge.tap("Respond to the winning blow")


def test_no_view_move_or_form_shows_a_keywords_braces(library):
    campaign = make_demo(library, GAME)
    for key in premades():
        campaign.do(f"card {key}")
    campaign.do('homebrew keyword Flow text="{Blocker}"')
    campaign.do('forge Eel warrior weak text="{Flow} Create a {Weak} warrior." powerful=1')
    campaign.do("join New")
    for line in ("note before", "@Mara duel finale Director Vane", "play Knight & Squire"):
        campaign.do(line)
        for seat in ("p1", "p4", "judge"):
            session = Session(campaign, Seat(seat))
            shown = [to_builtins(session.view()), session.do("lookup warrior").text]
            for each in session.moves():
                shown += [each.label, each.hint, to_builtins(session.form(each.move).fields)]
            assert re.findall(r"\{[A-Z]\w+\}", str(shown)) == []


def on_maras_turn():
    return saved("perfect-draw", f"{sheet(staples='Fireball')}; duel finale Rex", "Mara")


@pytest.mark.parametrize("card", ["Prince", "Fireball"])
def test_a_real_card_or_a_staple_is_played_by_tapping_it_on_the_sheet(card):
    phone = Phone(on_maras_turn(), "p1")
    play, *_ = phone.session.moves_on(phone.thing(card))
    assert f"Mara plays {card}" in phone.session.do(play.move).text
    assert "Play it" not in [each.label for each in phone.session.moves_on(phone.thing(card))]


def test_the_judge_is_told_whose_turn_a_button_would_end():
    campaign = on_maras_turn()
    judge = Phone(campaign, "judge").session
    assert "Mara: End turn" in [each.label for each in judge.main_moves()]
    campaign.do("end")
    assert "End turn" in [each.label for each in judge.main_moves()]


def test_a_swap_offers_only_generic_staples():
    campaign = saved("perfect-draw", sheet(staples="Fireball, Salve"), "Mara")
    session, move = Phone(campaign, "p1").session, Move(recuperate, option="staple").asking()

    def offered(move, name):
        (field,) = (each for each in session.form(move).fields if each.name == name)
        return [each.label for each in field.choices]

    assert offered(move, "which") == ["Fireball", "Salve"]
    assert len(offered(move.answered({"which": "Salve"}), "new")) == 10  # of the twelve
