"""The terminal's language, both ways: bytes to keys and pads, and frames to bytes. No I/O."""
