"""All of Robin as lines of text, for screen readers and pipes. Nothing here imports Textual."""
