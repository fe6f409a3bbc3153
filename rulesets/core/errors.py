"""Refusals. Each message is a sentence that a player can act on."""


class Refusal(Exception):
    """Something was not done, and nothing has changed."""


class Illegal(Refusal):
    """A move that breaks a rule of the game. It may be forced."""


class Invalid(Refusal):
    """Bad input, which cannot be forced. `ask` names an argument whose absence was the fault."""

    def __init__(self, message: str, ask: str = "") -> None:
        super().__init__(message)
        self.ask = ask

    @property
    def without_usage(self) -> str:
        """The message without its advice on what to type, which does not apply in a form."""
        return str(self).partition(" Type: ")[0]


class Forbidden(Invalid):
    """Something that this seat may not do. Another could."""


class Mismatch(Invalid):
    """Words that are not this kind of argument at all, and so may be the next one."""
