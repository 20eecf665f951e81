"""The commands that make the site and the sheets."""
