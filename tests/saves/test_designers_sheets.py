"""Eight spreadsheets, each laid out as a different tool or habit has it."""

import openpyxl

from tests.support.cards import RED, bring, cards_of, decks_of, picture_file, shows, workbook
from tests.support.games import saved
from tests.support.processes import run


def test_cardmaker_has_the_count_first_and_escapes_its_line_breaks(tmp_path):
    campaign = saved()
    said = bring(
        campaign,
        tmp_path / "marsh.csv",
        "Count,title,cardtype,power,rules,bgcolor\r\n"
        '2,Reed Dart,Strike,3,"When played, draw a card.\\n<b>Recycle.</b>",0xFF0000\r\n'
        ",Mud Wall,Shield,4,,0x00FF00\r\n"
        "0,Cut Idea,Ward,0,Too strong.,\r\n",
    )
    assert cards_of(campaign.table) == {
        "Reed Dart": {"kind": "strike", "value": 3, "text": "When played, draw a card.\nRecycle."},
        "Mud Wall": {"kind": "shield", "value": 4},
        "Cut Idea": {"kind": "ward", "text": "Too strong."},
    }
    assert decks_of(campaign) == {"marsh": {"Reed Dart": 2, "Mud Wall": 1}}
    assert "Columns not used: “bgcolor”." in said


def test_nandeck_repeats_its_rows_and_names_pictures_beside_it(tmp_path):
    campaign = saved("fight")
    (tmp_path / "img").mkdir()
    picture_file(tmp_path / "img", name="jab.png")
    jab = '"Jab","Attack (Instant)",1,2,"Quick.\\13\\Light.","img\\jab.png"\n'
    bring(
        campaign,
        tmp_path / "data.txt",
        f'NAME,TYPE,CONC,TIME,DESC,IMG\n{jab * 3}"Rain","Event",0,0,"Wet.",""\n',
    )
    assert shows(campaign, campaign.table.cards[0], RED)
    cards = cards_of(campaign.table)
    del cards["Jab"]["picture"]
    numbers = {"concentration": 1, "time": 2, "timing": "instant"}
    assert cards == {
        "Jab": {"kind": "attack", **numbers, "text": "Quick.\nLight."},
        "Rain": {"kind": "event", "text": "Wet."},
    }
    assert decks_of(campaign) == {"data": {"Jab": 3, "Rain": 1}}


def test_dextrous_has_zones_for_columns_and_its_art_on_the_web(tmp_path):
    campaign = saved("perfect-draw", players="Ann")
    said = bring(
        campaign,
        tmp_path / "Birds.csv",
        "Copies,Layout,card-title,type-line,ability-1,ability-2,flavour,image\n"
        "1,Unit,Tin Heron,Ace Weak Warrior,{Blocker},Draw 1 card.,It waits.,https://art.test/a.png\n"
        "1,Spell,Low Tide,Invocation,Draw 1 card.<br>Gain 1 life.,,,\n",
    )
    found = [(c.name, c.kind, c.ace, c.text) for c in campaign.table.players[0].cards]
    assert found == [
        ("Tin Heron", "Weak warrior", True, "{Blocker}\nDraw 1 card."),
        ("Low Tide", "Invocation", False, "Draw 1 card.\nGain 1 life."),
    ]
    assert "“Layout” and “flavour”" in said
    assert "not in the sheet's folder: “https://art.test/a.png”" in said


def test_google_sheets_keeps_its_title_margins_checkboxes_and_total(tmp_path):
    campaign = saved()
    said = bring(
        campaign,
        tmp_path / "Fen Witch - Sheet1 (2).csv",
        ",Fen Witch v3 (do not edit!),,,,,,,\n,,,,,,,,\n"
        ",Card Name,# of copies,Power,Resistance,Stitch icon,Unique?,Effect,When stitched\n"
        ",Bog Light,2,▲ 2,-,🔥,FALSE,,Gain 1 Passion\n,,,,,,,,\n"
        ',Peat Bank,1,0,5,💧,TRUE,"When played, draw a card.\nRecycle.",\n'
        ",TOTAL,3,,,,,,\n",
    )
    assert cards_of(campaign.table) == {
        "Bog Light": {
            "kind": "strike",
            "value": 2,
            "icon": "🔥",
            "text": "When stitched, gain 1 Passion.",
        },
        "Peat Bank": {
            "kind": "shield",
            "value": 5,
            "icon": "💧",
            "single": True,
            "text": "When played, draw a card.\nRecycle.",
        },
    }
    assert decks_of(campaign) == {"Fen Witch": {"Bog Light": 2, "Peat Bank": 1}}
    assert "Not read as cards: row 7 (“TOTAL”)." in said


def test_a_german_excel_has_semicolons_decimal_commas_and_its_own_words(tmp_path):
    campaign = saved()
    bring(
        campaign,
        tmp_path / "Hexenküche.CSV",
        "\ufeffsep=;\r\nNr.;Kartenname;Anzahl;Art;Stärke;Kartentext;\r\n"
        "1;Glühwürmchen;2,00;STRIKE;3,0;Eins, zwei, drei, vier, fünf, sechs, sieben;\r\n"
        '2;Moorwall;1;shield;4;"Erst „nass“; dann ""fest""";\r\n;;;;;;\r\n',
    )
    assert [tuple(card.values()) for card in cards_of(campaign.table).values()] == [
        ("strike", 3, "Eins, zwei, drei, vier, fünf, sechs, sieben"),
        ("shield", 4, 'Erst „nass“; dann "fest"'),
    ]
    assert decks_of(campaign) == {"Hexenküche": {"Glühwürmchen": 2, "Moorwall": 1}}


def test_a_workbook_has_a_tab_for_each_kind_beside_its_notes(tmp_path):
    campaign = saved("fight")
    path = workbook(
        tmp_path / "Crane.xlsx",
        Read_me=[["Ideas for Saturday"], ["More throws?"]],
        Attacks=[
            ["Crane style"],
            [],
            ["Name", "Qty", "C", "T", "Dmg", "Range", "Notes"],
            ["Peck", 3.0, 1, 2, 3, "1-2", "too good?"],
            [1000, "2x", 2, 2, None, "3+", None],
        ],
        Modifiers=[["Name", "Dmg", "Text"], ["Feint", -2, "Play as you are hit."]],
        Old=[["Name", "Type"], ["Scrapped", "event"]],
    )
    book = openpyxl.load_workbook(path)
    book["Old"].sheet_state = "hidden"
    book.save(path)
    said = bring(campaign, path)
    assert cards_of(campaign.table) == {
        "Peck": {"kind": "attack", "concentration": 1, "time": 2, "damage": 3}
        | {"text": "Range 1 to 2."},
        "1000": {"kind": "attack", "concentration": 2, "time": 2, "text": "Range 3 or more."},
        "Feint": {"kind": "modifier", "damage": -2, "text": "Play as you are hit."},
    }
    assert decks_of(campaign) == {"Crane": {"Peck": 3, "1000": 2, "Feint": 1}}
    assert "Tabs not used: “Read me” and “Old”." in said


def test_a_tsv_has_headings_among_its_rows_and_two_decks_that_share_a_card(tmp_path):
    campaign, header = saved(), "Deck\tSpell\tValue\tText\n"
    bring(
        campaign,
        tmp_path / "all.tsv",
        f"{header}STRIKES (3)\nRed\tEmber\t2\tHot, bright\nBlue\tEmber\t2\tHot, bright\n"
        f"red\tEmber\t2\tHot, bright\n\n{header}--- Wards ---\nBlue\tStill Air\t\tRecycle.\n",
    )
    assert cards_of(campaign.table) == {
        "Ember": {"kind": "strike", "value": 2, "text": "Hot, bright"},
        "Still Air": {"kind": "ward", "text": "Recycle."},
    }
    assert decks_of(campaign) == {"Red": {"Ember": 2}, "Blue": {"Ember": 1, "Still Air": 1}}


def test_headings_of_a_designers_own_are_asked_about_and_then_assigned(tmp_path):
    campaign, path = saved(), tmp_path / "own.csv"
    path.write_text("Hex|School|Oomph|What it does\nSting|Strike|1|Ouch.\nVeil|ward||\n", "utf-8")
    refused = run("import", path, "--into", campaign.name)
    assert refused.exit_code == 1
    assert "Which column has the cards' names? Its header reads “Hex”, “School”" in refused.output
    columns = ["--column=hex=name", "--column=Oomph=power", "--column=What it does=text"]
    assert run("import", path, "--into", campaign.name, *columns, "--deck", "Mine").exit_code == 0
    campaign.refresh()
    assert cards_of(campaign.table) == {
        "Sting": {"kind": "strike", "value": 1, "text": "Ouch."},
        "Veil": {"kind": "ward"},
    }
    assert decks_of(campaign) == {"Mine": {"Sting": 1, "Veil": 1}}
