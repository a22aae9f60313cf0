"""What is made of many games: summaries, statistics, the league and backups."""
