#!/usr/bin/env python3
"""Prints the code of docs/guide/c.md or python.md as one program: guides.py c|python"""
import re
import sys
from pathlib import Path

language = sys.argv[1]
page = (Path(__file__).resolve().parents[3] / f"docs/guide/{language}.md").read_text(encoding="utf-8")
first, *rest = re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
# The later blocks of C go into the first one's main(), before it frees its state.
start, free, end = first.partition("    free(")
print(start, *rest, free + end, sep="\n")
