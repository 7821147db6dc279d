"""A process that speaks SSH, with one clock and a cabinet for each of its players."""
