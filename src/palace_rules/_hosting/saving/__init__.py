"""Saved games: JSON, format version 1. `schema.json` in the package describes it."""
