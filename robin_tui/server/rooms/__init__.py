"""Shared tables and the people at them. Nothing here knows how a visitor is connected."""
