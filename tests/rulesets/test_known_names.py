"""Naming what is known: accents are optional, and part of a name never makes a twin."""

import pytest

from rulesets.core.actions.completion import complete
from rulesets.core.game.catalog import game_keys, load_game
from rulesets.core.game.perform import scope_of
from rulesets.core.game.start import seat_named
from rulesets.core.text import nearest
from saves.transfer import import_piece
from tests.support.duels import Duel, sheet
from tests.support.games import Tabletop, saved


def revel(script="", **setup):
    return Tabletop("witches-revel", script, **setup)


def names(things):
    return [each.name for each in things]


def offered(session, line):
    return [each.label for each in complete(line, scope_of(session.game, session.table)).choices]


@pytest.mark.parametrize("game", game_keys())
def test_a_player_is_named_without_accents(game):
    most = load_game(game).most_players
    session = Tabletop(game, "@Zoe rename Søren", players="Ann,Zoë" if most > 1 else "Zoë")
    last = session.table.players[-1]
    assert last.name == "Søren"
    assert seat_named(session.game, session.table, "soren").id == last.id
    assert offered(session, "@sor") == ["Søren"]


def test_the_exact_spelling_outranks_and_one_that_could_mean_two_names_both():
    session = revel("set Zoe.passion 1; set Zoë.passion 2", players="Zoë,Zoe")
    assert [each.passion for each in session.table.players] == [2, 1]
    assert offered(session, "@zoe") == ["Zoe", "Zoë"]
    session.invalid("@Zoé pass", "Say Zoë or Zoe")
    revel(players="Zoë,Zoé").invalid("get Zoe.passion", "Zoë.passion or Zoé.passion")
    cards = revel("card strike 1 Pâte; card strike 2 Pâté")
    assert "Pâte is another card" in cards.said
    cards.invalid("strike 1 Pate", "Pâte or Pâté")
    assert cards.do("strike 1 pâté")["Ann.power"] == 2


@pytest.mark.parametrize("typed", ["Creme Brulee", '"creme brulee"', "3 Crème Brulée"])
def test_a_card_is_played_without_its_accents(typed):
    session = revel(f"card strike 3 Crème Brûlée; strike 1 {typed}")
    assert (session["Ann.power"], names(session.table.cards)) == (3, ["Crème Brûlée"])


def test_a_card_is_corrected_completed_and_suggested_without_its_accents():
    session = revel("card strike 3 Crème Brûlée; card strike 4 Creme Brulee")
    assert [(each.name, each.value) for each in session.table.cards] == [("Crème Brûlée", 4)]
    assert offered(session, "strike 1 creme bru") == ["Crème Brûlée"]
    assert nearest("epe", ["Épée", "Axe"]) == " Did you mean Épée?"
    session.do("card strike 4 Creme Brulee replaces=Creme Brulee")
    assert names(session.table.cards) == ["Creme Brulee"]


def test_a_deck_and_the_names_it_lists_are_found_without_accents():
    session = revel("deck Été 1 Épée; deck Ete 2 Epee; deck Ete 1 Fleche; card strike 1 Flèche")
    (deck,) = session.table.decks
    assert [(each.name, each.copies) for each in deck.cards] == [("Épée", 2), ("Flèche", 1)]


def test_an_imported_deck_fills_in_a_card_that_was_played_without_accents(tmp_path):
    campaign = saved(script="strike 1 3 Epee; card ward Égide")
    (file := tmp_path / "deck.toml").write_text(
        'format = 1\ngame = "witches-revel"\n[deck]\nname = "D"\n'
        'cards = [{name = "Épée", kind = "strike", value = 3, text = "Draw."}]\n'
        'names_only = [{name = "Egide", copies = 1}]\n',
        encoding="utf-8",
    )
    import_piece(campaign, file)
    assert names(campaign.table.cards) == names(campaign.table.decks[0].cards) == ["Épée", "Égide"]


def test_counters_skills_baggage_and_opponents_are_named_without_accents():
    assert not revel("counter Âme; gain ame; counter ame remove").table.players[0].counters
    (ann,) = Tabletop("divergence", "skill Épée 2; skill epee 3", players="Ann").table.players
    assert [(each.name, each.cards) for each in ann.skills] == [("Épée", 3)]
    script = (
        f"{sheet()}; baggage Owes the café; opponent René; duel finale Rene baggage=owes the cafe"
    )
    session = Tabletop("perfect-draw", script, players="Mara")
    assert (names(session.table.opponents), session["Mara.advantage"]) == (["René"], 1)


def test_a_name_on_a_sheet_needs_its_accents_only_if_it_is_somebody_elses():
    assert Tabletop("perfect-draw", players="Zoë").table.means("Zoe", "Zoë")
    assert not Tabletop("perfect-draw", players="Zoë,Zoe").table.means("Zoe", "Zoë")


@pytest.mark.parametrize(
    ("game", "before", "line", "whole"),
    [
        ("witches-revel", "card ward Ring of Fire", "ward {}", "Ring of Fire"),
        ("witches-revel", "card ward Ring of Fire", "recycle {}", "Ring of Fire"),
        ("witches-revel", "card strike 3 Iron Ring", "strike 1 3 {}", "Iron Ring"),
        ("witches-revel", "card shield 3 Ringmail", "shield 1 3 {}", "Ringmail"),
        ("witches-revel", "card ward Ring of Fire", "deck Mine 1 {}", "Ring of Fire"),
        ("witches-revel", "new-deck Ring Road", "deck {} 1 Axe", "Ring Road"),
        ("fight", "card event Ring Out", "event {}", "Ring Out"),
        ("divergence", "skill Ringcraft 2", "skill {} 3", "Ringcraft"),
        ("divergence", "arcanum dark Ring of Ash", "arcanum dark {}", "Ring of Ash"),
        ("perfect-draw", f"{sheet('Ann')}; join Ringo; select Ann", "duel finale {}", "Ringo"),
    ],
)
def test_part_of_a_known_name_is_refused_unless_quotes_make_it_new(game, before, line, whole):
    session = Tabletop(game, before)
    session.invalid(line.format("ring"), f"Did you mean {whole}. If it is a new name")
    assert " ring" in " " + session.do(line.format('"ring"')).said


def test_part_of_a_zone_makes_no_new_zone():
    Duel().invalid("move Zombie grave", "Did you mean graveyard")


def test_other_numbers_or_another_kind_make_a_new_card_with_no_quotes():
    session = revel("card strike 3 Fireball; strike 1 5 Fire; ward Fireb")
    assert names(session.table.cards) == ["Fireball", "Fire", "Fireb"]
    fight = Tabletop("fight", "card attack 1 1 Jabber; place attack; focus a1")
    fight.invalid("fire a1 1 1 Jab", "Did you mean Jabber")
