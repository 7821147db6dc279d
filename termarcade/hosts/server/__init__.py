"""The SSH arcade: one process and one clock, with a cabinet for each player."""
