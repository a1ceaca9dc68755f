"""Castle puzzles, as a player meets them."""
