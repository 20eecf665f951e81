"""Cards, scales and the choice of a best hand. Nothing here knows of a game or a house."""
