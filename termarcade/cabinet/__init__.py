"""One player's arcade: its screens, and the cabinet that runs them."""
