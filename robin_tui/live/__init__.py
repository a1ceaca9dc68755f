"""A game in progress, with no screen: its store, seats, bots and autosave."""
