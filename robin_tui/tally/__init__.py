"""The tally board, for people who play with the real box."""
