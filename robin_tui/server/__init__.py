"""Serving Robin to many people: shared tables, the two transports, and the process."""
