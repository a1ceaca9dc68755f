"""A visit in plain mode, for a terminal that shows only lines of text."""
