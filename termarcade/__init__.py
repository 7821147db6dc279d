"""An arcade for any terminal."""

__version__ = "0.1.0"
