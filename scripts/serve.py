"""Sets everything up, builds the site and serves it. Takes the options of `floorcall serve`."""

import sys

from environment import run

sys.exit(run("floorcall", "serve", *sys.argv[1:]))
