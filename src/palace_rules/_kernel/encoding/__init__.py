"""Moves and views as numbers."""
