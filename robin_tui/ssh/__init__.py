"""Shared tables over SSH: one process, and an App for each visitor. See docs/hosting.md."""
