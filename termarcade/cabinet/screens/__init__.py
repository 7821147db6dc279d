"""The screens that a player moves between."""
