"""The SSH transport: who gets in, and bytes to and from their terminal."""
