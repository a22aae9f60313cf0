"""The player's own games: summaries, statistics and backups."""
