"""Cards' art: how it is kept, and that it goes wherever its card goes."""

from io import BytesIO

import pytest
from PIL import Image

from rulesets.core.errors import Forbidden, Refusal
from rulesets.core.table.seats import Seat
from saves import pictures
from saves.card_transfer import Workshop
from saves.packing import import_campaign
from saves.session import Session
from tests.support.cards import BLUE, RED, bring, decks_of, is_about, picture, picture_file, shows
from tests.support.games import saved
from tests.support.processes import run
from tui.exports import export

EBB = 'forge Ebb invocation text="Draw 1 card."'


@pytest.fixture
def revel(tmp_path):
    campaign = saved(script="card strike 3 Dart; deck Mine 2 Dart")
    Workshop(campaign).set_picture(picture_file(tmp_path), "dart")
    return campaign


@pytest.fixture
def party(tmp_path):
    campaign = saved("perfect-draw", f"@Ann {EBB}", name="Party")
    Workshop(campaign).set_picture(picture_file(tmp_path), "Ebb")
    return campaign


def kept(data):
    return Image.open(BytesIO(pictures.scaled(data, "it")))


def test_a_photograph_is_scaled_upright_and_loses_its_metadata():
    photo, exif, written = Image.new("RGB", (4000, 2000), RED), Image.Exif(), BytesIO()
    photo.paste(BLUE, (0, 0, 2000, 2000))
    exif.update({0x0112: 6, 0x010F: "Secret camera"})  # 6: its left edge is the top
    photo.save(written, "JPEG", exif=exif, comment="Secret place")
    small = kept(written.getvalue())
    assert small.size == (400, 800)
    assert is_about(small.getpixel((200, 100)), BLUE)
    assert b"Secret" not in pictures.scaled(written.getvalue(), "it")


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (picture((0, 0, 0, 0), mode="RGBA"), (255, 255, 255)),
        (picture(32_768, mode="I;16"), (128, 128, 128)),
        (picture((0, 255, 255, 0), kind="JPEG", mode="CMYK"), (255, 0, 0)),
        *((picture(kind=kind), RED) for kind in ("GIF", "WEBP", "BMP")),
    ],
    ids=range(6),
)
def test_usual_pictures_keep_their_colour_and_small_ones_their_size(data, colour):
    assert kept(data).size == (60, 40)
    assert is_about(kept(data).getpixel((5, 5)), colour)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: picture(0, (8000, 8000), mode="1"), "50 million pixels"),
        (lambda: picture(0, (20_000, 20_000), mode="1"), "50 million pixels"),
        (lambda: bytes(32 * 2**20 + 1), "32 MiB"),
        (lambda: picture()[:60], "not a whole PNG"),
        (lambda: b"<svg/>", "not a whole PNG"),
    ],
)
def test_a_picture_past_a_limit_or_broken_is_refused(revel, tmp_path, data, cause):
    (tmp_path / "bad.png").write_bytes(data())
    done = run("import", tmp_path / "bad.png", "--into", revel.name, "--card", "Dart")
    assert (done.exit_code, cause in done.output) == (1, True)


def test_only_its_name_is_in_the_save_and_undo_brings_back_the_one_before(revel, tmp_path):
    size = revel.history.path.stat().st_size
    Workshop(revel).set_picture(picture_file(tmp_path, BLUE), "Dart")
    assert shows(revel, revel.table.cards[0], BLUE)
    assert revel.history.path.stat().st_size - size < 500
    assert revel.do("remove-picture Dart").table.cards[0].picture == ""
    revel.do("undo")
    assert shows(revel, revel.do("undo").table.cards[0], RED)


def test_it_outlasts_every_edit_of_its_card(library, revel, party, tmp_path):
    revel.do("card strike 4 Dart")
    revel.do("card shield 1 Wall replaces=Dart")
    bring(revel, tmp_path / "Mine.csv", "Name,Kind\nWall,ward\n", update=True)
    assert shows(revel, revel.table.cards[0], RED)
    party.do("@Ann forge Ebb item weak text=Odd replaces=Ebb")
    export(library, party, tmp_path / "ann.txt", "Ann")
    text = (tmp_path / "ann.txt").read_text("utf-8").replace("Odd", "Even")
    bring(party, tmp_path / "ann.txt", text, update=True)
    (card,) = party.table.players[0].cards
    assert (card.text, shows(party, card, RED)) == ("Even", True)
    assert Session(party).view().pictures() == {card.picture}


def test_it_travels_with_a_campaign_and_so_do_those_that_undo_needs(library, revel, tmp_path):
    Workshop(revel).set_picture(picture_file(tmp_path, BLUE), "Dart")
    export(library, revel, tmp_path / "all.toml")
    for copy in (
        import_campaign(library, tmp_path / "all.toml"),
        import_campaign(library, revel.history.path),
        library.copy(library.named(revel.name), "Copy"),
    ):
        assert shows(copy, copy.table.cards[0], BLUE)
        assert shows(copy, copy.do("undo").table.cards[0], RED)


def test_it_travels_with_a_deck_and_with_a_character(library, revel, party, tmp_path):
    export(library, revel, tmp_path / "deck.toml", "Mine")
    export(library, party, tmp_path / "ann.toml", "Ann")
    duel, other = saved(name="Duel"), saved("perfect-draw", players="Cy", name="Other")
    bring(duel, tmp_path / "deck.toml")
    bring(other, tmp_path / "ann.toml")
    assert shows(duel, duel.table.cards[0], RED)
    assert shows(other, other.table.players[1].cards[0], RED)
    with pytest.raises(Refusal, match="say where it goes with --into"):
        import_campaign(library, tmp_path / "deck.toml")


def test_an_export_with_a_changed_or_foreign_picture_is_refused(library, revel, tmp_path):
    path, other, large = tmp_path / "deck.toml", saved(name="Other"), picture(size=(900, 9))
    export(library, revel, path, "Mine")
    text = path.read_text("utf-8")
    with pytest.raises(Refusal, match="it is damaged"):
        bring(other, path, text.replace('jpeg = "/9j/', 'jpeg = "/8j/'))
    with pytest.raises(Refusal, match="not a JPEG of card size"):
        bring(
            other,
            path,
            text.replace("[end]", pictures.as_toml(pictures.name_of(large), large) + "[end]"),
        )
    assert not (other.folder / pictures.FOLDER_NAME).exists()


def test_a_sheet_reaches_no_picture_outside_its_own_folder(tmp_path):
    campaign, private = saved(), picture_file(tmp_path)
    (tmp_path / "sheets").mkdir()
    rows = f"Name,Kind,Image\nA,ward,../art.png\nB,ward,{private}\n"
    assert "not in the sheet's folder" in bring(campaign, tmp_path / "sheets" / "a.csv", rows)
    Session(campaign).bring_in(rows.replace("A,", "C,").replace("B,", "D,"))
    assert [card.picture for card in campaign.table.cards] == [""] * 4


def test_a_player_gives_pictures_only_to_their_own_cards(party, tmp_path):
    with pytest.raises(Forbidden):
        Workshop(party, Seat("p2")).set_picture(picture_file(tmp_path, BLUE), "Ebb", "Ann")


# Copies


def test_a_deck_and_a_card_are_copied_to_another_campaign(revel):
    other = saved(name="Other")
    assert run("copy", revel.name, "Other", "--deck", "Mine").exit_code == 0
    assert run("copy", revel.name, "Other", "--card", "Dart", "--name", "Pin").exit_code == 0
    assert "has that card already" in run("copy", revel.name, "Other", "--card", "Dart").output
    other.refresh()
    assert decks_of(other) == {"Mine": {"Dart": 2}}
    assert [(c.name, shows(other, c, RED)) for c in other.table.cards] == [
        ("Dart", True),
        ("Pin", True),
    ]


def test_copies_within_a_campaign_are_changed_apart(revel):
    for line in ("copy-card Dart Pin", "copy-deck Mine Yours", "deck Yours 1 Dart"):
        revel.do(line)
    revel.do("card strike 9 Pin")
    Workshop(revel).copy(Workshop(revel), "", "Dart")
    assert [(c.name, c.value) for c in revel.table.cards] == [
        ("Dart", 3),
        ("Pin", 9),
        ("Dart (2)", 3),
    ]
    assert decks_of(revel) == {"Mine": {"Dart": 2}, "Yours": {"Dart": 1}}


def test_a_card_is_copied_to_another_character_and_not_to_another_game(party, revel):
    assert run("copy", "Party", "Party", "--card", "Ebb", "--to", "Bo").exit_code == 0
    party.refresh()
    assert party.table.players[1].cards == party.table.players[0].cards
    assert "More than one card is called" in run("copy", "Party", "Party", "--card", "Ebb").output
    assert "is a game of" in run("copy", "Party", revel.name, "--character", "Ann").output
