"""Sound: the game talks to `speaker.Speaker`, and a child process talks to the device."""
