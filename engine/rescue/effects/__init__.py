"""Twists, powers, knacks, officers' rules and schemes: data made of a few kinds of effect."""
