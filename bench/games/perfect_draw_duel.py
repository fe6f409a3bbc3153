from bench.measure import Case

_SHEET = [
    "playbook resolved skill",
    "staple Summon Army",
    "staple Fireball",
    "card Leviathan ace",
    "card Prince",
    "card Standard Bearer",
    "card Legendary Sword",
    "card Tactician",
    "card Zombie",
]
_DUEL = [
    "duel finale Rival",
    "play Standard Bearer",
    "play Prince",
    "play Summon Army",
    "end",
    "summon Ogre normal",
    "summon Lancer strong piercer=1",
    "summon Gatekeeper weak blocker",
    "summon Barracks",
    "summon Imp weak",
    "end",
    "draw",
]

_INVENTED = [
    'homebrew keyword Flow text="When this attacks, gain X life."',
    'forge! Card0 warrior weak text="Flow 2. When this is destroyed, return it to your hand."',
    'forge! Card1 item weak text="As your turn starts, put a counter on this."',
    'forge! Card2 item weak text="Your warriors have Flow."',
    'forge! Card3 warrior weak text="When this attacks, an opponent mills 2 cards."',
]

_PARTY = ["Mara", "Teo", "Juniper"]
_JUDGES_TURN = [
    *(f"summon Guard {n} normal blocker" for n in "ABCDEF"),
    "summon Tactician",
    "summon Explosive Trap",
    "end",
]
_PLAYERS_TURN = ["play Standard Bearer", "play Tactician", "effect create 8 weak teamwork", "end"]
_TEAM_DUEL = [
    *(f"@{who} {line}" for who in _PARTY for line in _SHEET),
    "@Mara duel finale Rival, Goon, Boss allies=Teo,Juniper",
    *(_PLAYERS_TURN + _JUDGES_TURN) * 3,
]

CASES = [
    Case(
        "Perfect Draw! duel",
        "perfect-draw",
        ["Mara"],
        _SHEET + _DUEL,
        keys="p 1 enter a b i enter space u u u",
        typed="attack b Imp",
    ),
    Case(
        "Perfect Draw! duel of invented cards",
        "perfect-draw",
        ["Mara"],
        _SHEET + _INVENTED + _DUEL + [f"move Card{n} field deck" for n in range(4)],
        keys="space u a b i enter u",
        typed="attack b Imp",
    ),
    Case(
        "Perfect Draw! team duel, 54 cards in play",
        "perfect-draw",
        _PARTY,
        _TEAM_DUEL,
        keys="a c m enter p 1 enter u u",
        screens="W escape w escape",
        typed="attack c m",
        key_target=6,
    ),
]
