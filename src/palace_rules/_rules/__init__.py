"""The rules: settings, powers, plugins, presets and decks."""
