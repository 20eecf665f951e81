"""Ruling on a case. docs/assets/checker/ mirrors these modules, by name, for the browser."""
