"""The search for positions worth answering, for the day's puzzles and for practice."""
