"""Lets `python -m gm` stand in for `whodunit`."""

import sys

from gm.cli import main

sys.exit(main())
