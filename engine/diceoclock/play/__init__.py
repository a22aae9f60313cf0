"""The middle that all games share: a game as its setup plus its moves, and its record."""
