"""Layer 4, the engine: dealing, legality, transitions and endings."""
