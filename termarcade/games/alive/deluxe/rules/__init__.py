"""The rules of deluxe Stayin' Alive. They change the state, and draw nothing."""
