"""How much room text takes, known without a browser.

The widths hold for Arial, fonts with its metrics, and DejaVu Sans as page.css narrows it on a
system that has none of them. Other scripts' widths are overestimated.
"""

import unicodedata
from functools import lru_cache

_SIGNS = "@—…♠♥♦♣"
_REGULAR = {
    "ijl'": 0.24,
    " I,.‘’": 0.28,
    "ft()-/:;[\\]|": 0.34,
    'r!"*`“”': 0.45,
    "cksvxyzJ": 0.51,
    "abdeghnopquL0123456789$?_{}–¶": 0.56,
    "FTZABEKPSVXY&": 0.67,
    "wCDHNRU#+<=>^~×−": 0.73,
    "GOQmM": 0.84,
    f"W%{_SIGNS}": 1.02,
}
_BOLD = {
    " ijl'": 0.28,
    "I,-./:;\\|‘’": 0.34,
    "ft!()[]r*`": 0.45,
    'z"aceksvxyJ0123456789$_“”–¶': 0.56,
    "bdghnopquFLTZ?{}": 0.62,
    "EPSVXY": 0.67,
    "ABCDHKNRU#&+<=>^~×−": 0.73,
    "wGOQ": 0.78,
    "Mm%": 0.89,
    f"W{_SIGNS}": 1.02,
}
_EMS = [
    {character: ems for group, ems in weight.items() for character in group}
    for weight in (_REGULAR, _BOLD)
]
_EMS_OF_CATEGORY = {"Mn": 0.0, "Ll": 0.9, "Lu": 1.1, "So": 1.3}
_EMS_RIGHT_TO_LEFT = 0.85
_EMS_OF_ANY_OTHER = 1.4


def ems(text: str, is_bold: bool = False) -> float:
    """The width of one line, as a multiple of its type size."""
    return sum(_character_ems(each, is_bold) for each in text)


@lru_cache(maxsize=4096)
def _character_ems(character: str, is_bold: bool) -> float:
    known, unaccented = _EMS[is_bold], unicodedata.normalize("NFD", character)[0]
    if unaccented in known:
        return known[unaccented] + 0.05 * (unaccented != character)
    category = unicodedata.category(character)
    if unicodedata.east_asian_width(character) in "WF" and category not in ("So", "Sk", "Cn"):
        return 1.0
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return _EMS_RIGHT_TO_LEFT
    return _EMS_OF_CATEGORY.get(category, _EMS_OF_ANY_OTHER)
