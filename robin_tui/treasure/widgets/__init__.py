"""The parts of the treasure game's table."""
