"""Play in the terminal that started this process."""
