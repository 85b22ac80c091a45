"""The `fogbow` command."""

import sys

from . import _native


def main() -> int:
    return _native.command(sys.argv)
