"""Run a worker. The arguments are the descriptors of its two sockets to the supervisor."""

import asyncio
import os
import socket
import sys
import warnings

if __name__ == "__main__":
    warnings.filterwarnings("ignore", module="asyncssh")  # about its own use of old algorithms
    from termarcade.hosts.server.worker.main import work

    asyncio.run(work(*(socket.socket(fileno=int(number)) for number in sys.argv[1:])))
    os._exit(0)  # without waiting for a thread that has hung
