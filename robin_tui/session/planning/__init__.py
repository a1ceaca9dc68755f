"""Laying out the rest of a day for the whole team."""
