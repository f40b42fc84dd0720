"""Values as JSON. `schema.json` in the package describes the format."""
