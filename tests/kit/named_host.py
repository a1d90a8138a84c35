"""Runs whodunit with `table.test` as a name for loopback.

A browser counts 127.0.0.1 as a secure context, which a real table's address never is.
"""

import socket
import sys

from gm.cli import main

NAME = "table.test"

if __name__ == "__main__":
    create = socket.create_server
    socket.create_server = lambda address, **how: create(("127.0.0.1", address[1]), **how)
    sys.exit(main())
