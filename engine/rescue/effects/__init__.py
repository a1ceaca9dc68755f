"""Twists and powers, which are data made of a few kinds of effect."""
