"""What bots and blind strategies make of the games: `python -m tools.balance`."""
