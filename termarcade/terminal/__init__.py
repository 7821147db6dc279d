"""The terminal's language, both ways: bytes to keys, and changed cells to bytes. No I/O."""
