#!/usr/bin/env python3
"""Runs the tacmap conformance suite against a port. README.md is the guide; --help lists the options."""
import sys

from runner.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
