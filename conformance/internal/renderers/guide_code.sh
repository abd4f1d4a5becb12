#!/usr/bin/env bash
# guide_code.sh HEADING: prints the first block of code under that heading of docs/guide/rendering.md.
awk -v heading="### $1" '$0 == heading { under = 1 } code && /^```/ { exit } code; under && /^```/ { code = 1 }' \
    "$(dirname "${BASH_SOURCE[0]}")/../../../docs/guide/rendering.md"
