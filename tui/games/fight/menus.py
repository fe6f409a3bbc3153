"""What a click on each part of the table offers: labels, and the lines that they run."""

from rulesets.fight.state import SECTIONS, Fighter, Section, Slot, Table

Lines = list[tuple[str, str]]

_MOST_BLOCKS = 8

DISTANCE: Lines = [
    ("Step closer", "step closer"),
    ("Step away", "step away"),
    ("By a card's effect", "push "),
    ("Correct", "set distance "),
]


def for_hit(table: Table) -> Lines:
    blocks = range(min(_MOST_BLOCKS, table.defender.defense) + 1) if table.awaits_block else ()
    return [
        *((f"Block with {count}", f"block {count}") for count in reversed(blocks)),
        ("Interrupt from the hand", "interrupt "),
        ("Defense card", "parry "),
        ("Modifier", "modify "),
    ]


def for_pool(fighter: Fighter) -> Lines:
    return [
        ("Move Concentration by an effect", f"@{fighter.id} shift "),
        ("Correct the total", f"set {fighter.id}.concentration "),
    ]


def for_section(table: Table, fighter: Fighter, section: Section) -> Lines:
    who = f"@{fighter.id}"
    lines = [("Focus here", f"{who} focus {section}"), ("Place a card", f"{who} place {section}")]
    if fighter.counters_in(section):
        if section == "attack":
            lines.append(("Basic attack", f"{who} attack"))
        elif section == "movement":
            lines += [("Step closer", f"{who} step closer"), ("Step away", f"{who} step away")]
        elif section == "defense" and table.awaits_block and fighter is table.defender:
            lines.append(("Block", "block "))
        lines.append(("Give up its counters", f"{who} discard {section}"))
    return [*lines, ("Correct", f"set {fighter.id}.{section} ")]


def for_empty_place(fighter: Fighter) -> Lines:
    return [(f"Place {section}", f"@{fighter.id} place {section}") for section in SECTIONS]


def for_card(table: Table, fighter: Fighter, slot: Slot) -> Lines:
    seat, label, answers = fighter.id, slot.label, []
    if table.hit and fighter is table.defender:
        if table.can_distract and slot.time:
            answers.append(("Take all the Time you can", f"distract {label}"))
            answers.append(("Take some Time", f"distract {label} "))
        if slot.section == "defense":
            answers.append(("Parry", f"parry {label} "))
    return [
        *answers,
        ("Focus", f"@{seat} focus {label}"),
        ("Fire", f"@{seat} fire {label} "),
        ("Hold at this Time", f"@{seat} hold {label}"),
        ("Reset its Time", f"@{seat} reset {label}"),
        ("Give up", f"@{seat} discard {label}"),
        ("Correct its Concentration", f"set {seat}.{label}.concentration "),
        ("Correct its Time", f"set {seat}.{label}.time "),
    ]


def for_event(fighter: Fighter, number: int) -> Lines:
    which = f"{fighter.id}.{number}"
    return [
        ("Add a counter", f"tally {which}"),
        ("Take a counter", f"tally {which} -1"),
        ("Dismiss", f"dismiss {which}"),
    ]
