"""Layer 6, the rules: settings, powers, plugins, presets and decks."""
