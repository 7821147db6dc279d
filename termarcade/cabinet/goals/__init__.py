"""What a player has achieved, in one run and in all, and what to try next."""
