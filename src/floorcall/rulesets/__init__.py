"""Loading the YAML rule sets, and resolving a game under a house and a book."""
