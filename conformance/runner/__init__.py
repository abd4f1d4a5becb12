"""The conformance runner. cli.py is the way in."""
