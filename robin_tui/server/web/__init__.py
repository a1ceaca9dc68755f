"""The browser transport: who gets in, the page, and bytes to and from its terminal."""
