"""Solves both games with NumPy and writes the tables that the wheel ships."""
