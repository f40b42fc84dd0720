"""Layer 5, the values: cards, moves, rules, states and errors."""
