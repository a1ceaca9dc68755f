"""One person's side of a game: a view, and a question with options. It has no Textual in it."""
