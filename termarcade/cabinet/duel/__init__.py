"""Duels. A referee keeps the standings, and each cabinet plays its own field and reports it."""
