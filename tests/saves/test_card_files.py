"""Spreadsheets, deck lists and save.perf: faults, limits, updates and exports."""

import csv
import json
import re
import zipfile
from base64 import b64encode
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.cards.sheets.cells import read_cell, written_cell
from rulesets.core.cards.sheets.columns import text_column
from rulesets.core.errors import Forbidden, Refusal
from rulesets.core.table.seats import Seat
from rulesets.perfect_draw.cards.content import premades
from rulesets.perfect_draw.cards.records import Card
from saves.card_transfer import CardImport, Workshop
from saves.session import Session
from tests.support.cards import BLUE, bring, cards_of, decks_of, picture, shows, workbook
from tests.support.games import saved
from tests.support.processes import run
from tui.exports import export

HEADER = "Name,Qty,Kind,Value,Text\n"
DART = "Dart,2,strike,3,Sharp.\n"


@pytest.fixture
def sheet(tmp_path):
    return tmp_path / "fen.csv"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + DART + "\nWall,1,sheild,4,", "Row 4: Kind is “sheild”, and should be one of"),
        (HEADER + DART + "Wall,1,shield,,", "Row 3: A shield needs its Resistance"),
        (HEADER + DART + "Wall,1,,4,", "Row 3: Wall needs a kind"),
        (HEADER + DART + ",1,shield,4,", "Row 3: it has no name"),
        (HEADER + DART + "Wall,1.000,shield,4,", "Row 3: Qty is “1.000”"),
        (HEADER + DART + "Wall,n/a,shield,4,", "Row 3: Qty is “n/a”"),
        (HEADER + DART + "Wall,1,shield,2.5,", "Row 3: Value is “2.5”"),
        (HEADER + DART + "Wall,1,shield,4,#NAME?", r"Row 3: Text is #NAME\?, from a formula"),
        (HEADER + DART + "Wall,1,shield,4,Wet, cold", "Row 3 has more cells than the header"),
        (HEADER + 'Wall,1,shield,4,"Wet\n' + DART, "Row 2 has a quote that is never closed"),
        (HEADER + DART + "dart,1,strike,4,Sharp.", "Row 3: dart is in row 2 too"),
        (HEADER + DART + f"Wall,1,shield,4,{'a' * 1001}", "1,001 characters, and the limit is"),
        (HEADER + "Dart,99,strike,3,\n" * 2, "A deck holds 99 of Dart at most"),
        (HEADER + "A,x,ward,,\n" * 7, "Row 2.*Row 6.*There are 2 more faults"),
        ("Name,Qty,Qty,Kind\nDart,1,2,ward", "Which column is the copies"),
        (HEADER, "no cards under its header"),
        ("", "It is empty"),
        (HEADER + DART * 10_000, "the limit is 10,000 rows"),
        (HEADER + "\n" * 100_000 + DART, "the limit is 100,000 lines"),
        (HEADER + "x," * 101, "the limit is 100 columns"),
        (HEADER + "".join(f"C{n},1,ward,,\n" for n in range(2001)), "2,000 cards at most"),
    ],
    ids=range(21),
)
def test_a_bad_row_is_named_and_nothing_is_imported(sheet, text, cause):
    campaign = saved()
    version = campaign.version
    with pytest.raises(Refusal, match=f"(?s)Nothing was imported from fen.csv.*{cause}"):
        bring(campaign, sheet, text)
    assert (campaign.version, campaign.table.cards) == (version, [])


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_refused_with_the_way_out(sheet, encoding):
    sheet.write_bytes((HEADER + "Glühen,1,ward,,\n").encode(encoding))
    with pytest.raises(Refusal, match="Save it as UTF-8"):
        bring(saved(), sheet)


def test_a_heading_that_only_looks_like_the_text_is_reported_and_not_joined_to_it(sheet):
    campaign = saved()
    said = bring(campaign, sheet, "Name,Type,Text,Text (flavour),Description\nVeil,ward,A.,B.,C.")
    assert campaign.table.cards[0].text == "A."
    assert "not used: “Text (flavour)” and “Description”" in said


def test_2000_cards_are_remembered_though_they_are_no_deck(sheet):
    campaign = saved()
    said = bring(campaign, sheet, HEADER + "".join(f"C{n},1,strike,1,\n" for n in range(2000)))
    assert (len(campaign.table.cards), campaign.table.decks) == (2000, [])
    assert "A deck holds 500 cards at most" in said


def repacked(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, change(data) if part in name else data)
    return path


def one_card(tmp_path, copies=2):
    return workbook(tmp_path / "a.xlsx", Cards=[["Name", "Kind", "Qty"], ["Veil", "ward", copies]])


def test_a_formula_gives_its_saved_result_and_is_refused_without_one(tmp_path):
    campaign, path = saved(), one_card(tmp_path, "=1+2")
    with pytest.raises(Refusal, match="Row 2: Qty is a formula with no saved result"):
        bring(campaign, path)
    bring(
        campaign, repacked(path, "sheet1", lambda xml: re.sub(b"<v ?/>|<v></v>", b"<v>3</v>", xml))
    )
    assert decks_of(campaign) == {"a": {"Veil": 3}}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 2**25, "32 MiB, unpacked"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"'), "3,000,000 cells"),
        (lambda xml: xml[:-40], "not a whole .xlsx"),
    ],
)
def test_a_workbook_past_a_limit_or_broken_is_refused(tmp_path, change, cause):
    with pytest.raises(Refusal, match=cause):
        bring(saved(), repacked(one_card(tmp_path), "sheet1", change))


def test_a_workbook_that_understates_its_size_is_read_whole(tmp_path):
    campaign = saved()
    bring(campaign, repacked(one_card(tmp_path), "sheet1", lambda x: x.replace(b"A1:C2", b"A1:A1")))
    assert decks_of(campaign) == {"a": {"Veil": 2}}


def test_a_range_that_excel_has_made_a_date_is_refused(tmp_path):
    rows = [["Name", "Type", "Range"], ["Rain", "event", datetime(2027, 1, 2)]]
    with pytest.raises(Refusal, match="Row 2: its range is “2027-01-02”"):
        bring(saved("fight"), workbook(tmp_path / "a.xlsx", Cards=rows))


def test_tabs_are_decks_and_may_only_list_another_tabs_cards(tmp_path):
    campaign = saved()
    pool, listed = [["Name", "Kind", "Qty"], ["Veil", "ward", 0]], [["Name", "Qty"], ["veil", 1]]
    bring(campaign, workbook(tmp_path / "a.xlsx", Ann=listed, Pool=pool, Bo=listed))
    assert decks_of(campaign) == {"Ann": {"Veil": 1}, "Bo": {"Veil": 1}}


# Updating


def test_an_update_changes_cards_and_copies_in_one_step_and_keeps_what_has_no_column(sheet):
    campaign = saved()
    bring(campaign, sheet, HEADER + DART + "Wall,1,shield,4,Wet.\nVeil,1,ward,,\n")
    campaign.do("card strike 3 Dart icon=Eye")
    before = campaign.tree
    said = bring(
        campaign, sheet, HEADER + "Dart,1,strike,5,\nWall,1,ward,,Wet.\nNew,1,ward,,", True
    )
    assert cards_of(campaign.table) == {
        "Dart": {"kind": "strike", "value": 5, "icon": "Eye"},
        "Wall": {"kind": "ward", "text": "Wet."},
        "Veil": {"kind": "ward"},
        "New": {"kind": "ward"},
    }
    assert decks_of(campaign) == {"fen": {"Dart": 1, "Wall": 1, "New": 1}}
    assert "Changed: Dart and Wall.\nCopies: Dart 2 → 1, Veil 1 → 0 and New 0 → 1." in said
    version = campaign.version
    assert "No card has changed." in bring(campaign, sheet, update=True)
    assert campaign.version == version
    assert campaign.do("undo").tree == before


def test_an_update_follows_a_card_that_was_numbered_and_spares_its_namesake(sheet):
    campaign = saved(script="card strike 9 Dart; deck Mine 1 Dart")
    assert "so it is called Dart (2)" in bring(campaign, sheet, HEADER + DART)
    bring(campaign, sheet, HEADER + DART.replace("3", "4"), update=True)
    assert [(c.name, c.value) for c in campaign.table.cards] == [("Dart", 9), ("Dart (2)", 4)]
    assert decks_of(campaign) == {"Mine": {"Dart": 1}, "fen": {"Dart (2)": 2}}


def test_there_must_be_something_to_update(sheet):
    with pytest.raises(Refusal, match="leave out --update"):
        bring(saved(), sheet, HEADER + DART, update=True)


# Deck lists


@pytest.mark.parametrize(
    "text",
    [
        "2x Spark Hymn\n1x Slag Fall",
        "\ufeff2 spark hymn\r\n\r\nSLAG FALL\r\n",
        "Saturday\n\nStrikes (3)\n- Spark Hymn x2\n- 1 × Slag Fall\n3 cards\nSideboard\n1 Fan",
        "// mine\nSpark Hymn\nSlag Fall\nSpark Hymn",
        "Spark Hymn (2)\nSlag Fall: 1",
        "Qty\tName\n2\tSpark Hymn\n1\tSlag Fall",
    ],
)
@pytest.mark.parametrize("script", ["starter Furnace Choir", ""])
def test_a_plain_list_is_a_deck_of_known_or_starter_cards(tmp_path, text, script):
    campaign = saved(script=script)
    bring(campaign, tmp_path / "list.txt", text)
    assert decks_of(campaign)["list"] == {"Spark Hymn": 2, "Slag Fall": 1}
    assert {"Spark Hymn", "Slag Fall"} <= set(cards_of(campaign.table))


def test_a_pasted_list_has_its_title_and_says_which_names_are_new():
    campaign = saved(script='card ward "3 Wishes"')
    said = Session(campaign).bring_in("Deck: Mine\n3 Wishes\n2x Spark Hym")
    assert decks_of(campaign) == {"Mine": {"3 Wishes": 1, "Spark Hym": 2}}
    assert "Known only by name so far: Spark Hym. Did you mean Spark Hymn?" in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear Bo,\nsee you soon", "not a deck list"),
        ("1x Dart\n100x Wall", "Line 2: a deck holds 99"),
        ("1x Dart\n1.5 Wall", "Line 2: “1.5 Wall” should begin with a whole number"),
    ],
)
def test_a_bad_list_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        Session(saved()).bring_in(text)


# Exports


@pytest.mark.parametrize("suffix", [".csv", ".txt"])
@pytest.mark.parametrize(
    ("key", "deck"), [("fight", "Darting Heron"), ("witches-revel", "Furnace Choir")]
)
def test_a_deck_comes_back_unchanged(library, tmp_path, suffix, key, deck):
    first = saved(key, f'starter {deck}; deck! {deck} 1 "# 4 x2:"')
    export(library, first, tmp_path / f"out{suffix}", deck)
    second = saved(key, name="Saturday")
    bring(second, tmp_path / f"out{suffix}")
    assert (cards_of(second.table), decks_of(second)) == (cards_of(first.table), decks_of(first))


def test_text_like_a_formula_stays_text_and_comes_back(library, sheet, tmp_path):
    texts = ["=1+1", "+1 Stamina", "-", "@Ann", "'=already", "#REF!", "a\\nb <br>", "'Tis"]
    first, second = saved(), saved(name="Saturday")
    cards = [
        f"{{name = '={n}', kind = 'ward', text = {json.dumps(t)}}}" for n, t in enumerate(texts)
    ]
    deck = (
        f'format = 1\ngame = "witches-revel"\n[deck]\nname = "=Mine"\ncards = [{",".join(cards)}]'
    )
    bring(first, tmp_path / "deck.toml", deck)
    export(library, first, sheet, "=Mine")
    cells = [cell for row in csv.reader(sheet.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    bring(second, sheet)
    assert [card.text for card in second.table.cards] == texts
    assert decks_of(second) == decks_of(first)


@given(st.lists(st.sampled_from([*"='+-@#\\n\na ", "<br>", "<b>", "&nbsp;"]), min_size=1))
def test_any_text_survives_a_cell(pieces):
    text = "".join(pieces).strip()
    assert (read_cell(text_column(1000), written_cell(text)) or "") == text


# Perfect Draw!


def perf_file(path, **changes):
    def card(name, type, strength, **more):
        usual = {"isAce": False, "customImg": None, "effect": "Draw 1 card.", "id": 0}
        return {name: {"name": name, "type": type, "strength": strength} | usual | more}

    art = f"data:image/png;base64,{b64encode(picture(BLUE)).decode()}"
    ace = {"isAce": True, "customImg": art, "effect": "{Blocker}\r\n" + "Waits. " * 280} | changes
    groups = {
        "warriors": card("Iron Crane", "warrior", "Weak", **ace),
        "items": {},
        "invocations": card("Ebb", "invocation", ""),
    }
    path.write_text(json.dumps({k: {"id": 0, "cards": v} for k, v in groups.items()}), "utf-8")
    return path


def test_a_save_perf_joins_a_characters_deck_with_its_pictures(tmp_path):
    campaign, path = saved("perfect-draw"), perf_file(tmp_path / "save.perf")
    assert "Say so with --character" in run("import", path, "--into", campaign.name).output
    for _ in range(2):
        assert run("import", path, "--into", campaign.name, "--character", "bo").exit_code == 0
    campaign.refresh()
    crane, ebb = campaign.table.players[1].cards
    assert (crane.name, crane.kind, crane.ace) == ("Iron Crane", "Weak warrior", True)
    assert crane.text == "{Blocker}\n" + " ".join(["Waits."] * 280)
    assert (ebb.kind, ebb.ace, ebb.picture, ebb.suggested) == ("Invocation", False, "", True)
    assert shows(campaign, crane, BLUE)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"customImg": "data:image/png;base64,AAAA"}, "Iron Crane.*not a whole PNG"),
        ({"strength": ""}, "Iron Crane needs a strength"),
        ({"effect": 3}, "not as the card creator saves it"),
    ],
)
def test_a_bad_save_perf_changes_nothing(tmp_path, change, cause):
    campaign, path = saved("perfect-draw", players="Ann"), perf_file(tmp_path / "save.perf")
    data = json.loads(path.read_text("utf-8"))
    data["warriors"]["cards"]["Iron Crane"] |= change
    with pytest.raises(Refusal, match=cause):
        bring(campaign, path, json.dumps(data))
    assert campaign.table.players[0].cards == []


def test_a_characters_cards_come_back_from_a_spreadsheet_and_are_updated_by_it(library, sheet):
    lines = [f"card! {key}" for key in premades()]
    lines += ['forge Ebb invocation text="Draw 1 card."', "forge Rod item weak text=Odd powerful=2"]
    first = saved("perfect-draw", ";".join(lines), players="Ann")
    second = saved("perfect-draw", players="Bo", name="Saturday")
    export(library, first, sheet, "Ann")
    bring(second, sheet)
    assert second.table.players[0].cards == first.table.players[0].cards
    assert "has those cards already" in bring(first, sheet, update=True)
    bring(first, sheet, "Name,Text\nEbb,Draw 2 cards.\n", update=True)
    ebb = first.table.players[0].cards[-2]
    assert (ebb.text, ebb.powerful) == ("Draw 2 cards.", 2)  # 1 EP for each card drawn


def test_a_players_seat_brings_cards_only_to_itself(sheet):
    campaign = saved("perfect-draw")
    sheet.write_text("Name,Type\nEbb,invocation\n", "utf-8")
    with pytest.raises(Forbidden):
        CardImport(Workshop(campaign, Seat("p2")), sheet, "Ann").run()
    Session(campaign, Seat("p2")).bring_in(sheet)
    assert [len(each.cards) for each in campaign.table.players] == [0, 1]


def test_an_opponents_cards_stay_secret(sheet):
    campaign = saved("perfect-draw")
    campaign.do("opponent Morwen", seat=Seat("judge"))
    sheet.write_text("Name,Type,Twist\nUndertow,invocation,x\n", "utf-8")
    for_opponent = ("import", sheet, "--into", campaign.name, "--opponent")
    assert "no opponent called “Ann”" in run(*for_opponent, "Ann").output
    assert "Undertow" in run(*for_opponent, "Morwen").output
    campaign.refresh()
    assert [each.name for each in campaign.table.opponents[0].secret_cards] == ["Undertow"]
    seen = " ".join(run(what, campaign.name, "--as", "Ann").output for what in ("log", "show"))
    assert not re.search("Undertow|Morwen|Twist", seen)
    with pytest.raises(Refusal, match=r"no character called “Morwe”\.$"):
        CardImport(Workshop(campaign, Seat("p1")), sheet, "Morwe").run()


def test_an_update_to_a_card_that_an_opponent_has_played_is_secret_until_it_is_played_again(sheet):
    campaign = saved("perfect-draw")
    campaign.do("opponent Morwen", seat=Seat("judge"))
    played = Card(name="Undertow", type="invocation", text="Old.")
    campaign.alter(lambda table, play: table.opponents[0].cards.append(played))
    sheet.write_text("Name,Text\nUndertow,New.\n", "utf-8")
    CardImport(Workshop(campaign), sheet, "Morwen", update=True).run()
    (morwen,) = campaign.table.opponents
    assert [each.text for each in (*morwen.cards, *morwen.secret_cards)] == ["Old.", "New."]
