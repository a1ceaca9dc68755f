"""The former name of `listing`."""

from robin_tui.puzzles.listing import entries, key_for, numbers, tally, title_of, today

__all__ = ["entries", "key_for", "numbers", "tally", "title_of", "today"]
