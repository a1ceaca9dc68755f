"""A live game as a source of views for the screens, with its hints and reveals."""
