"""The most that a pack may hold. docs/packs.md states the same figures."""

FILE_BYTES = 1_000_000
CARDS = 1_000
NAME_LENGTH = 32
ATTRIBUTE = 30
TOKENS = 3
"""Of one skill on one card."""
LAYOUTS = 50
"""For one number of players and one period."""
GUARDS_IN_ROW = 40
ADJUSTMENT = 20
"""Up or down."""
