"""Drawing: games paint a `Canvas` in field pixels, which fills a `Frame` of character cells."""
