"""Everything away from a table, as data that the screens and plain mode both render."""
