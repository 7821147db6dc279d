"""Run as `python -m termarcade`."""

import sys

from termarcade.cli import main

sys.exit(main())
