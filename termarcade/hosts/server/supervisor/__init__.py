"""The first process: it owns the port, the names, the limits and the log, and plays nothing."""
