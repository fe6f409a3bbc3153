"""The prompt, where a card is named and never guessed."""

from tui.board.prompt import Prompt

_CARD_VERBS = ("flip", "play", "hold", "forget")


class CardPrompt(Prompt):
    @property
    def takes_cards(self) -> bool:
        action = self.completion.action
        return action is not None and action.verb in _CARD_VERBS

    def line_changed(self) -> None:
        if self.takes_cards:
            self.highlighted = None  # or a stray Enter would record the first on offer
