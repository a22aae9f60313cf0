"""What the solved games can tell a player: advice, reviews and simulations."""
