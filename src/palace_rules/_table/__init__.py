"""The table: states, views, moves, events and refusals, as values."""
