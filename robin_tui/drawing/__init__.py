"""Ink, colours and pictures: drawing as plain data, with no Textual."""
