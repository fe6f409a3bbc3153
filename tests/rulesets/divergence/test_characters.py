import pytest
from msgspec.structs import replace

from rulesets.core.cards.pack import in_order
from rulesets.core.errors import Invalid
from rulesets.core.game.catalog import load_game
from saves.campaign import Campaign
from saves.demo import make_demo
from saves.errors import SaveError
from saves.transfer import import_piece
from tests.support.browser import printed
from tests.support.games import saved
from tests.support.processes import run
from tui.exports import export

HEAD = 'format = 1\ngame = "divergence"\n[character]\nid = "p1"\nname = "Di"\n'


@pytest.fixture
def demo(library):
    return make_demo(library, load_game("divergence"))


def test_a_character_comes_back_whole_beside_one_of_the_same_name(library, demo, tmp_path):
    demo.do("draw wits 7d 8s")
    export(library, demo, tmp_path / "ann.toml", "Ann")
    import_piece(demo, tmp_path / "ann.toml")
    ann, *_, copy = demo.table.players
    assert copy == replace(ann, id="p4", name="Ann (2)")


def test_an_export_does_not_give_away_a_dealt_decks_order(library, tmp_path):
    campaign = saved("divergence", players="Ann", dealt=True)
    export(library, campaign, tmp_path / "ann.toml", "Ann")
    real = saved("divergence", players="", name="Real")
    import_piece(real, tmp_path / "ann.toml")
    import_piece(campaign, tmp_path / "ann.toml")
    ann, copy = campaign.table.players
    assert '"ac",\n    "2c",\n    "3c"' in (tmp_path / "ann.toml").read_text()
    assert real.table.players[0].deck == in_order(ann.deck) != copy.deck != ann.deck


def test_a_character_written_without_piles_gets_a_fresh_deck(demo, tmp_path):
    (tmp_path / "di.toml").write_text(HEAD + 'swaps = [{face = "qh", out = "9c"}]\n')
    import_piece(demo, tmp_path / "di.toml")
    deck = demo.table.players[-1].deck
    assert (len(deck), "qh" in deck, "9c" in deck) == (42, True, False)


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ('deck = ["2c", "2c"]', "too many: 2♣"),
        ('swaps = [{face = "5h", out = "9c"}]', "face card of its own"),
        ('swaps = [{face = "qh", out = "9c"}, {face = "kh", out = "9c"}]', "another card"),
        ('offers = ["2c"]', "only a face card"),
        ('skills = [{name = "", cards = 2}]', "needs a name"),
        ('builds = [{name = "A", swaps = [{face = "5h", out = "9c"}]}]', "builds.0..swaps"),
        ("weapons = {Sabre = 20}", "character.weapons"),
        ("wits = 11", "character.wits"),
    ],
)
def test_a_character_that_contradicts_itself_is_refused_by_key(demo, tmp_path, fault, reason):
    (tmp_path / "di.toml").write_text(f"{HEAD}{fault}\n")
    with pytest.raises(SaveError, match=reason):
        import_piece(demo, tmp_path / "di.toml")
    assert len(demo.table.players) == 3


def test_the_sheet_prints_in_chromium_with_its_deck_pull_list_and_odds(library, demo, tmp_path):
    demo.do("rename <b>Ann</b> & <script>document.write(1)</script>")
    export(library, demo, tmp_path / "ann.html", "p1")
    page = (tmp_path / "ann.html").read_text(encoding="utf-8")
    assert not any(outside in page for outside in ("<script", "src=", "href=", "@import"))
    pages = printed(page)
    text = " ".join(each.text for each in pages)
    assert len(pages) <= 2
    assert "<b>Ann</b> &" in text
    assert "take out 8♣ 9♣ 8♥ 9♥ 9♠ and put in J♦ Q♦ Q♥ J♠ K♠" in text
    assert "55% (43)" in text  # Vigour 4 on one card: 23 of 42, and 18 of 42
    assert "Borrowed Face" in text


def test_long_texts_keep_their_line_breaks_in_a_save_an_export_show_and_print(library, tmp_path):
    text = "First line.\n\n" + "word " * 1000 + "end."
    line = text.replace("\n", "↵")
    script = f"swap qh 9c; trump qh {line}; arcanum dark Gloom text={line}; jot x"
    campaign = saved("divergence", f"{script}; edit-note 1 {line}", "Ann")
    export(library, campaign, tmp_path / "ann.toml", "Ann")
    export(library, campaign, tmp_path / "ann.html", "Ann")
    import_piece(campaign, tmp_path / "ann.toml")
    for each in Campaign(campaign.folder).table.players:
        assert [each.trumps[0].text, each.arcana[0].text, *each.notes] == [text] * 3
    assert run("show", campaign.name).output.count("First line.\n\n    word") == 6
    assert (tmp_path / "ann.html").read_text().count("First line.\n\nword") == 3


def test_entries_are_reordered_by_name_or_number():
    script = "skill A 1; skill B 1; skill C 1; jot x; jot y; reorder C 1; reorder note 1 down"
    ann = saved("divergence", script).table.players[0]
    assert ([each.name for each in ann.skills], ann.notes) == (["C", "A", "B"], ["y", "x"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("reorder Gloom 3", "from 1 to 2"),
        ("reorder Gloom up", "in that place already"),
        ("edit-note 1 x", "There is no note"),
        ("arcanum dark Cog replaces=Gloom", "knows Cog already"),
    ],
)
def test_an_edit_that_does_not_fit_is_refused(line, reason):
    campaign = saved("divergence", "arcanum dark Gloom; arcanum engine Cog")
    with pytest.raises(Invalid, match=reason):
        campaign.do(line)
