"""Level files: what they describe, and how they are read."""
