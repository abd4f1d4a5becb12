#!/usr/bin/env python3
"""Runs the tacmap conformance suite against a port. README.md is the guide; --help lists the options."""
import sys

if __name__ == "__main__":
    if sys.hexversion < 0x03090000:
        sys.stderr.write("error: the runner needs Python 3.9 or later\n")
        sys.exit(2)
    from runner.cli import main

    sys.exit(main(sys.argv[1:]))
