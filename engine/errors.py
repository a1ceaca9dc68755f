"""Everything that the engine refuses. Each message is a sentence fit to show a player."""


class EngineError(ValueError):
    """The base of every error that the engine raises on purpose."""


class OptionsError(EngineError):
    """No game can be set up with these options."""


class PackError(OptionsError):
    """A card pack cannot be used. `problems` lists every fault that was found."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        first, *others = self.problems
        if others:
            return f"{first} (and {len(others)} more)"
        return first


class MalformedActionError(EngineError):
    """The text is no action of this game."""


class IllegalActionError(EngineError):
    """The action is well formed, but the rules do not allow it now."""


class WrongSeatError(IllegalActionError):
    """Another seat has to decide."""


class StaleMoveError(IllegalActionError):
    """The move was chosen for a position that has since changed."""


class SaveError(EngineError):
    """The text is not a save that can be opened."""


class NewerSaveError(SaveError):
    """The save comes from a later release."""
