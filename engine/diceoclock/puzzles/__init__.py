"""Positions to answer: the day's five, and endless ones for practice."""
