"""The error that the program expects."""


class RobinError(Exception):
    """Something that a player can understand or put right. The message is fit to show."""
