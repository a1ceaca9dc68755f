"""How Rescuing Robin Hood looks and reads."""
