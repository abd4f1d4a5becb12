"""The tables of docs/performance.md."""
