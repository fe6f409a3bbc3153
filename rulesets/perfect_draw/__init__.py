"""Role-playing the heroes of a card-game anime."""

TITLE = "Perfect Draw!"
HAS_REFEREES_PAGE = True
