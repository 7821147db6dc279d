"""What every game is made of: time, input, state and drawing. It does no I/O but read assets."""
