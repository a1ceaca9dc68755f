"""How the treasure game looks and reads."""
