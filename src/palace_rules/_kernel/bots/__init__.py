"""The bots' choices, play-outs and the solver."""
