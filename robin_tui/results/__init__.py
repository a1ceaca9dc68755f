"""Scorecards, feats, the ladder and results, with no screen. docs/results.md describes them."""
