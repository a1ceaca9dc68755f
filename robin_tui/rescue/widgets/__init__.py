"""The widgets of a campaign. Each paints what the screen binds it to."""
