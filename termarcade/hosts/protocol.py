"""What a server and its clients agree on: the guest's user name, exit statuses, and some words."""

GUEST_NAME = "guest"  # the user name that a server lets in with no key

OK = 0
FAILED = 1  # the request was refused, or the player was disconnected
BAD_USAGE = 2  # no such command, or no terminal to play on
TRY_LATER = 75  # the request may succeed another time
NOT_ALLOWED = 77  # the request needs another name, the name's key, or the operator's leave
INTERRUPTED = 130  # the player pressed Ctrl-C

# Every release's server words its refusals so, and a client acts on that.
VERDICT = "This run cannot be ranked"  # begins the judgement of a bad run
TOO_LARGE = "A run may take"  # likewise
NAME_ADVICE = "choose another user name"  # is in the refusal of a name, in either case
UNLISTED = "This arcade is private: it needs a listed key."
