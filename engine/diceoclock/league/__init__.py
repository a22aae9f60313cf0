"""Friends: who is who, their shared results, and the standings."""
