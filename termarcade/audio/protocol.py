"""What the game and the audio child say to each other: lines of words.

The child answers `READY` once its device is open. The game then sends `play NAME TIME`,
`music [NAME]` and `volume PERCENT`. TIME is `time.monotonic()`, which processes share.
"""

READY = b"ready\n"
PLAY = "play"
MUSIC = "music"
VOLUME = "volume"

SIMPLEAUDIO = "simpleaudio"
MINIAUDIO = "miniaudio"
NO_BACKEND = "none"

FULL_VOLUME_PERCENT = 100
