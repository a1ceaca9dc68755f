"""Short lessons on the real table, and the tips of a first campaign."""
