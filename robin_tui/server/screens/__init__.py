"""The screens that only a server's visitor has."""
