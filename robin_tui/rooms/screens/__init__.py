"""What only a visitor sees: the lobby, the gathering, the chat and the shared game."""
