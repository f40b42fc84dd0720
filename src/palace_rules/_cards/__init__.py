"""Layer 7, the cards."""
