"""Persistent data: scores, saves, replays and settings."""
