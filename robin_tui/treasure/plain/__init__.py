"""The treasure game in plain mode: its menus, typed moves and look-ups."""
