"""The pieces that screens are drawn with."""
