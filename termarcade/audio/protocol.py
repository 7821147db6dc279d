"""What the game and the audio child say to each other: lines of words.

The child answers `READY` once its device is open. The game then sends `play NAME TIME`,
`music [NAME [TIME]]` and `volume PERCENT`. TIME is `time.monotonic()`, which processes share. For
music it is the *origin*: when its beginning was heard, or would have been. So a command means the
same however long it takes to arrive, and to whichever child.
"""

READY = b"ready\n"
PLAY = "play"
MUSIC = "music"
VOLUME = "volume"

SIMPLEAUDIO = "simpleaudio"
MINIAUDIO = "miniaudio"
NO_BACKEND = "none"

FULL_VOLUME_PERCENT = 100
