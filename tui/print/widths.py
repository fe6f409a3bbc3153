"""How much room text takes, known without a browser.

The reader's fonts are unknown, so every width errs on the wide side: they hold for Arial and for
DejaVu Sans, the broadest face that a system commonly falls back on.
"""

import unicodedata
from functools import lru_cache

BOLD = 1.2
"""How much wider bold type is."""

_EMS_OF_GROUP = {
    "ijl'": 0.28,
    " I.,:;/\\|‘’": 0.34,
    "frt!()[]-": 0.42,
    'cszJL"?*_`“”–': 0.56,
    "aekovxyF": 0.62,
    "bdghnpqu0123456789${}": 0.64,
    "ABEKPSTVXYZ": 0.69,
    "CDGHNOQRU&": 0.79,
    "wM#+<=>^~×−": 0.87,
    "mW%@—…¶♠♥♦♣": 1.02,
}
_EMS = {character: ems for group, ems in _EMS_OF_GROUP.items() for character in group}
_EMS_OF_CATEGORY = {"Mn": 0.0, "Ll": 0.95, "Lu": 1.15, "So": 1.3}
_EMS_OF_ANY_OTHER = 1.4


def ems(text: str) -> float:
    """The width of one line, as a multiple of its type size."""
    return sum(map(_character_ems, text))


@lru_cache(maxsize=4096)
def _character_ems(character: str) -> float:
    unaccented = unicodedata.normalize("NFD", character)[0]
    if unaccented in _EMS:
        return _EMS[unaccented]
    category = unicodedata.category(character)
    if unicodedata.east_asian_width(character) in "WF" and category not in ("So", "Sk", "Cn"):
        return 1.0
    return _EMS_OF_CATEGORY.get(category, _EMS_OF_ANY_OTHER)
