"""Rescuing Robin Hood in plain mode: its menus, typed moves and look-ups."""
