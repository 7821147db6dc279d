"""The player's end of a server: uploads, shared scores, and the `ssh` wrapper."""
