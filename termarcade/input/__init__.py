"""From key presses to a `Pad`, on keyboards that report releases and on those that do not."""
