"""`python -m total10`."""

import sys

from total10.cli import main

if __name__ == "__main__":
    sys.exit(main())
