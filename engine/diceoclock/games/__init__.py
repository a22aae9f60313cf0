"""One folder for each game. No game imports another."""

# Each names a folder here whose `VARIANTS` can be played. The page lists games in this order.
GAMES = [
    "clock",
    "top3",
]
