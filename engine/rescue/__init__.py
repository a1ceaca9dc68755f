"""Rescuing Robin Hood. Rule numbers in this package are those of docs/rescue.md."""
