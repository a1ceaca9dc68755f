"""A live game, as one terminal plays it: alone, with bots, or at a shared table."""
