"""Layer 5, the table: states, views, moves, events and refusals, as values."""
