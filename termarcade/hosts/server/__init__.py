"""The SSH arcade: a supervisor that decides and keeps count, and workers that run cabinets."""
