#!/usr/bin/env python3
"""Compares the C API's binary interface with abi.txt: every constant, struct layout, signature and exported name.

A line that changes or goes breaks programs that were compiled against an earlier release. The layouts are those of
64-bit platforms, as the C compiler (CC, or gcc) reports them.
"""
from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from model import Api, read_api

HERE = Path(__file__).resolve().parent
HEADER = HERE.parents[2] / "include/tacmap/c/tacmap.h"
PINNED = HERE / "abi.txt"


def layouts(api: Api) -> list[str]:
    prints = []
    for name, struct in api.structs.items():
        prints.append(f'printf("{name} takes %zu\\n", sizeof({name}));')
        prints += [f'printf("{name} at %zu: {field.declaration()}\\n", offsetof({name}, {field.name}));'
                   for field in struct.fields]
    source = "\n".join(["#include <stddef.h>", "#include <stdio.h>", "int main(void) {", *prints, "}"])
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder, "layouts"))
        subprocess.run([os.environ.get("CC", "gcc"), "-include", str(HEADER), "-xc", "-", "-o", program],
                       input=source, text=True, check=True)
        return subprocess.check_output([program], text=True).splitlines()


def interface(api: Api) -> list[str]:
    values = [f"{name} = {value}" for enumeration in (*api.constants, *api.enumerations.values())
              for name, value in enumeration.values.items()]
    functions = [f"{function.returns.name} {name}({', '.join(one.declaration() for one in function.parameters)})"
                 for name, function in api.functions.items()]
    return values + layouts(api) + functions


def export_faults(api: Api, library: str) -> list[str]:
    listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    exported = {line.split()[-1] for line in listing.splitlines()}
    return ([f"The library exports {name}, which the header lacks." for name in sorted(exported - set(api.functions))]
            + [f"The library lacks {name}." for name in sorted(set(api.functions) - exported)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library", help="a libtacmap_c.so, which must export just the header's functions")
    parser.add_argument("--write", action="store_true", help="add new lines to abi.txt, unless old ones would go")
    options = parser.parse_args()

    api = read_api(HEADER)
    found, pinned = interface(api), PINNED.read_text(encoding="utf-8").splitlines()
    faults = [f"This no longer holds: {line}" for line in pinned if line not in found]
    if options.write and not faults:
        PINNED.write_text("\n".join(found) + "\n", encoding="utf-8")
    elif not options.write:
        faults += [f"This is new, so run pins.py --write: {line}" for line in found if line not in pinned]
    faults += export_faults(api, options.library) if options.library else []
    print("\n".join(faults) or f"All {len(found)} lines of abi.txt hold.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
