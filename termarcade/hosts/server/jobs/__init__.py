"""Work too heavy for a worker or the supervisor, done in a process of low priority."""
