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

CASES = [
    Case(
        "Perfect Draw! duel",
        "perfect-draw",
        ["Mara"],
        _SHEET + _DUEL,
        keys="p 1 enter a b i enter space u u u",
        typed="attack b Imp",
    )
]
