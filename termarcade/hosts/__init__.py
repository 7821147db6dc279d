"""The real world: terminals, signals, clocks and speakers. A host owns the loop."""
