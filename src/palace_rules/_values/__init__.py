"""The public values of a game: states, views, moves, events and refused moves."""
