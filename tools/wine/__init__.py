"""Checks that run on Windows' Python. `.ci/wine` starts them, under wine."""
