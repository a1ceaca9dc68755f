"""The gallery, where all the cards of both games, or of a pack, can be browsed."""
