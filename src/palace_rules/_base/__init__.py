"""What every layer uses: errors, checks on arguments, text, and help for attrs classes."""
