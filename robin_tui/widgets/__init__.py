"""The widget that draws, and the parts that both games draw with it."""
