"""For those who write games: a package to start from, and the checker."""
