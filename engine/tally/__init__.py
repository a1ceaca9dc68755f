"""The sums of a campaign that is played with real cards. docs/tally.md describes the board."""
