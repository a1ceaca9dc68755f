"""Bots play many games, for `robin simulate`. Each game's own figures are in its module here."""
