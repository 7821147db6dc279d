"""Recordings. One format serves as a save, an interrupted run and a replay."""
