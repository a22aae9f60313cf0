"""What every game is built from: dice, errors, the setup and the game protocol."""
