"""What a server and its clients agree on: the guest's user name, and exit statuses."""

GUEST_NAME = "guest"  # the user name that a server lets in with no key

OK = 0
FAILED = 1  # the request was refused, or the player was disconnected
BAD_USAGE = 2  # no such command, or no terminal to play on
TRY_LATER = 75  # the request may succeed another time
NOT_YOUR_NAME = 77  # the request needs another name, or the name's key
INTERRUPTED = 130  # the player pressed Ctrl-C
