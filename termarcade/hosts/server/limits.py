"""What a server allows. docs/hosting.md lists these."""

FPS = 30
SPARE_CONNECTIONS = 50  # beyond the players: logging in, sending a run, or being refused
CONNECTIONS_PER_ADDRESS = 5  # loopback aside
LOGIN_SECONDS = 20.0
IDLE_SECONDS = 900.0
KEEPALIVE_SECONDS = 20.0  # three unanswered, and the connection is dropped
GOODBYE_SECONDS = 1.5  # for a terminal's last answers

WINDOW = (240, 70)  # columns and rows; the picture stays within these
INPUT_BYTES_PER_SECOND = 4_000
INPUT_BURST_BYTES = 32_000
WIRE_BYTES_PER_SECOND = 16_000  # of everything that a connection sends
WIRE_BURST_BYTES = 3 << 20
VARIABLES_BYTES = 16_000  # of the environment that a player has sent
LEAST_PACKET_BYTES = 1024  # that a client must take at once; each packet costs the same work
CPU_SHARE = 0.3  # of a core, for one player; and as much again for their jobs at the store
CPU_BURST_SECONDS = 0.6
PENDING_JOBS = 20  # one player's, at the store
BACKLOG_BYTES = 64_000  # unsent, past which a player's frames are skipped

UPLOAD_BYTES = 1 << 20
UPLOAD_UNPACKED_BYTES = 4 << 20
UPLOAD_GAME_SECONDS = 2 * 3600
DAILY_GRACE_DAYS = 7  # for which a day's run may still be sent
REQUESTS_AT_ONCE = 8
REQUEST_SECONDS = 150.0  # to upload a run and have it checked

STORE_BYTES = 2 << 30
OWNED_NAMES = 100_000
NAMES_PER_KEY = 5
KEYS_PER_NAME = 10
LINK_CODE_SECONDS = 600.0
LINK_GUESSES = 5  # wrong ones, after which a code is void

LOCK_WAIT_SECONDS = 60.0  # for which a write waits, as for a backup
SILENT_WORKER_SECONDS = 30.0  # after which a worker, or a frame in one, is taken to have hung
