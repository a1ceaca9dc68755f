"""What makes one game: its kind, its seats, its deal and that deal's code."""
