"""The errors."""

from total10._base.messages import Message, say


class Total10Error(ValueError):
    """The base of every error that total10 raises for a bad value."""

    @property
    def message(self) -> Message:
        """The text. Where a player can cause the error, it can be said in other languages too."""
        text = self.args[0] if len(self.args) == 1 else None
        return text if isinstance(text, Message) else say("form.text", text=str(self))


class CardError(Total10Error):
    """Text, a rank or a code that is no card."""


class HandError(Total10Error):
    """Cards that cannot be: the wrong number, too many copies, a 10 or a picture card."""


class RulesError(Total10Error):
    """An option that does not exist, is out of range or conflicts with another."""


class ExpressionError(Total10Error):
    """A sum that cannot be read or misses the target with its cards, or a puzzle out of range."""

    unreadable = False
    """Whether the text is no sum at all, and so neither right nor wrong."""


class IllegalMove(Total10Error):
    """A move that the rules do not allow now. The round is left as it was."""


class RecordError(Total10Error):
    """A game record that is damaged, illegal, too large or from a newer release."""
