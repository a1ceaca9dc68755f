"""Advice: trying moves on imagined deals, and comparing them."""
