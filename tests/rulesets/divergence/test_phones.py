"""Playing with only what a phone has: the view, the listed moves and their forms."""

import re

from rulesets.core.plain_text import section_as_text, view_as_text
from rulesets.core.table.seats import Seat
from saves.session import Session
from tests.support.games import saved


class Phone:
    def __init__(self, campaign, seat):
        self.session, self.taps = Session(campaign, Seat(seat)), 0

    @property
    def text(self):
        return view_as_text(self.session.view())

    @property
    def buttons(self):
        return [each for each in self.session.main_moves() if not each.is_rare]

    def listed(self, label, on=""):
        assert not on or on in self.session.view().ids()
        moves = self.session.moves_on(on) if on else self.session.main_moves()
        return next(each for each in moves if each.label == label)

    def tap(self, label, on="", **answers):
        """A list of labels is picked from the field's choices."""
        move = self.listed(label, on).move
        assert move.is_finished == (not answers)
        self.taps += 1 + bool(on) + bool(answers)
        for name, answer in answers.items():
            if isinstance(answer, list):
                field = next(it for it in self.session.form(move).fields if it.name == name)
                self.taps += len(answer)
                choices = {each.label: each.answer for each in field.choices}
                answer = ",".join(choices[each] for each in answer)
            move = move.answered({name: answer})
        return self.session.do(self.session.form(move).move if answers else move)


def party(script="", **setup):
    names = ["Ann", "Bo", "Cy", "Di"]
    sheets = "; ".join(
        f"@{name} {line}"
        for name in names
        for line in ("stats 4 4 4 4", "skill Melee 3", "weapon Sabre 2", "armour 1")
    )
    campaign = saved("divergence", f"{sheets}; {script}", ",".join(names), **setup)
    return campaign, *(Phone(campaign, seat) for seat in ("gm", "p1", "p2", "p3", "p4"))


def test_a_draw_of_three_real_cards_is_five_taps_on_the_live_deck():
    campaign, _, _, bo, *_ = party("@Bo swap qh 9c; @Bo damage 4 2 2h 9d")
    for move in (bo.listed("Draw for Vigour"), bo.listed("Draw for Vigour", "p2.vigour")):
        (field,) = bo.session.form(move.move).fields
        answers = [each.answer for each in field.choices]
        assert len(answers) == len(set(answers)) == 40
        assert not {"9♣", "2♥", "9♦"} & set(answers)
    bo.tap("Draw for Vigour", cards=["6♣", "7♦", "8♠"])
    assert (bo.taps, campaign.table.last.value) == (5, 4)
    assert "Success: 6♣ 7♦ 8♠ for Vigour" in bo.text


def test_both_jokers_can_be_picked_and_the_player_is_led_through_what_follows():
    campaign, gm, ann, *_ = party()
    ann.tap("Draw for Wits", cards=["Joker", "Second Joker", "9♦"])
    assert campaign.table.players[0].hand == ["jk", "jk", "9d"]
    (asked,) = ann.session.follow_ups(ann.tap("Play Joker").action)
    assert "Success: Joker" in ann.text
    assert "Shuffle your discards" in ann.session.view().status
    assert gm.buttons[0].label == asked.label
    gm.tap(asked.label, text="The rope frays.")
    ann.tap("I have shuffled")
    assert ann.session.view().status == "You are ready to Draw."


def test_a_real_choice_of_plays_is_finished_main_moves_best_first():
    _, _, ann, *_ = party("combat on")
    ann.tap("Draw for Vigour", cards=["3♥", "3♠", "4♠", "5♠"])
    first, second = ann.buttons[:2]
    assert (first.label, second.label) == ("Play 3♥ 3♠", "Play 3♥ 4♠ 5♠")
    assert ("+2 Points, +1 Trauma" in first.hint, "+1 Point, +2 Trauma" in second.hint) == (
        True,
    ) * 2
    assert ann.tap(second.label).table.last.extra == 2


def test_a_deck_is_built_from_its_cards_with_the_odds_following():
    campaign, _, ann, *_ = party("skill Melee 1")
    assert "Current deck. Success: 42.9%" in ann.text  # 18 cards of 42
    ann.tap("Swap it in for 9♠", "p1.card.kd")
    ann.tap("Swap it for Q♥", "p1.card.8c")
    assert "Current deck. Success: 47.6%" in ann.text
    ann.tap("Keep this deck as a build", name="Mine")
    ann.tap("Build the best deck")
    assert "Current deck. Success: 54.8%" in ann.text
    assert (
        "Mine 47.6%, Current deck 54.8%"
        in ann.tap("Compare with Current deck", "p1.build.Mine").text
    )
    ann.tap("Use this build", "p1.build.Mine")
    assert campaign.table.players[0].faces == ["kd", "qh"]


def test_four_players_fight_a_round_that_the_gm_runs():
    campaign, gm, ann, bo, cy, di = party()
    gm.tap("Keep a foe ready", name="Ghoul", health="6", strength="4", trauma="2")
    assert "Ghoul" not in ann.text
    gm.tap("Put it on the table", "ready.Ghoul")
    gm.tap("Start combat")
    ann.tap("Attack Ghoul", stat=["Vigour"], skill=["Melee"], cards=["3♥", "4♠", "9♦"])
    gm.tap("Put it on the table", "ready.Ghoul")
    gm.tap("Ghoul attacks", who=["Bo"])
    gm.tap("Attack Cy", "foes.Ghoul 2")
    # 16 of 42 cards hurt: 325, 416 and 120 of the 861 pairs.
    assert bo.buttons[0].hint == "Trauma 0: 38% · 1: 48% · 2: 14%"
    assert "Blow Ghoul. 0: 38%; 1: 48%; 2: 14%" in bo.text
    turns = [campaign.game.is_turn_of(campaign.table, each.session.seat) for each in (bo, di)]
    assert turns == [True, False]
    bo.tap("Take Ghoul's blow", cards=["2♥", "9♣"])
    cy.tap("Tap Protection against Ghoul 2")
    cy.tap("Attack Ghoul 2", stat=["Wits"], cards=["A♣"])
    bo.tap("Attack Ghoul", "foes.Ghoul", stat=["Wits"], cards=["2♣", "2♦", "9♦"])
    assert gm.session.view().status == "Round 1. Yet to act: Di."
    di.tap("Mark as acted", "p4.acted")
    assert [each.health for each in campaign.table.foes] == [0, 4]
    assert "Character Bo. Acted: yes; Trauma: 1; Protection: 1 of 1" in di.text
    gm.tap("Next round")
    ann.taps = 0
    ann.tap("Attack Ghoul 2", cards=["5♣", "6♣", "7♣"])  # the stat is remembered
    assert (ann.taps, campaign.table.foes[1].health) == (5, 0)
    for phone in (gm, ann):
        words = phone.text + " ".join(each.label + each.hint for each in phone.session.moves())
        assert not re.search(r"[{}]|\w=|\bp\d\b", words)


def test_in_a_dealt_campaign_a_trump_reaches_cards_that_cannot_be_named():
    campaign, _, ann, *_ = party(
        "swap qh 9c; move qh hand; move jk jk 2c 3c trauma; draw wits 1; play qh", dealt=True
    )
    ann.tap("Look at the top cards", cards="3")
    assert "Top of the deck" in ann.text
    ann.tap("Discard the top cards", cards="2")
    ann.tap("Heal at random", random=["2"])
    assert len(campaign.table.players[0].trauma) == 2
    ann.tap("Shuffle in Trauma at random", random=["1"])
    assert len(campaign.table.players[0].trauma) == 1


def test_a_form_shows_what_its_move_would_come_to():
    _, _, ann, *_ = party("skill Melee 1")

    def forecast(label, **answers):
        form = ann.session.form(ann.listed(label).move.answered(answers))
        return " ".join(map(section_as_text, ann.session.forecast(form)))

    swap = ann.listed("Swap in a face card").move.answered({"face": "Q♥", "card": "9♣"})
    assert "Success 42.9% → 45.2%" in ann.session.preview(swap).text  # 18, then 19 cards of 42
    assert "0: 38%; 1: 48%; 2: 14%" in forecast("Take damage", strength="4", trauma="2")
    assert "7♦ 8♠: failure" in forecast("Draw for Wits", cards="7♦,8♠")
    assert "→" not in ann.session.do(swap).text


def test_an_attack_is_with_the_weapon_last_used_or_else_the_first():
    campaign, _, ann, *_ = party("weapon Axe 5; foe Ogre 20 4 2")
    ann.tap("Attack Ogre", stat=["Wits"], cards=["A♣"])
    ann.tap("Attack Ogre", with_=["Axe"], cards=["2♣"])
    ann.tap("Attack Ogre", cards=["3♣"])
    assert campaign.table.foes[0].health == 20 - 2 - 5 - 5


def test_a_players_buttons_are_those_of_the_moment():
    campaign = saved("divergence")
    ann = Phone(campaign, "p1")

    def labels():
        return [each.label for each in ann.buttons]

    assert labels() == ["Set the stats", "Add or change a skill", "Swap in a face card"]
    for line in ("stats 4 4 4 4", "armour 1", "foe Rat 2 2 1", "combat on", "attack Rat Ann"):
        campaign.do(line)
    assert labels() == ["Take Rat's blow", "Tap Protection against Rat"]


def test_an_attack_opens_on_the_skill_of_the_last_one_until_the_stat_changes():
    campaign, gm, ann, *_ = party("foe Ghoul 4 4 2; combat on")

    def skill_in(move):
        return next(each.answer for each in ann.session.form(move).fields if each.name == "skill")

    assert skill_in(ann.listed("Attack Ghoul").move) == ""
    ann.tap("Attack Ghoul", stat=["Wits"], skill=["Melee"], cards=["A♣", "7♦", "9♦"])
    move = ann.listed("Attack Ghoul").move
    assert [skill_in(move.answered(each)) for each in ({"stat": "spirit"}, {"skill": ""})] == [
        ""
    ] * 2
    ann.tap("Attack Ghoul", cards=["A♦", "7♣", "9♣"])
    assert campaign.table.players[0].last.draw.skill == "Melee"
    assert gm.session.view().status == "Round 1. Every foe is down."
