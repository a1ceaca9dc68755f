"""Bots for the treasure game. Each sees only a view."""
