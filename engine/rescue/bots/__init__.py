"""Bots for Rescuing Robin Hood. Each sees only a view."""
