"""The game in words: plain functions of views, shared by the screens and the plain mode."""
