"""Differential mode: random cases, the port against the reference, each disagreement shrunk to a small vector."""
