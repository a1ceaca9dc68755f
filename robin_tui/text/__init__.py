"""Words, names, dates and the error that a player is shown."""
