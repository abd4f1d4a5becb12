"""Whole numbers as callouts and saved fogs write them."""
from __future__ import annotations


def varint(number: int) -> bytes:
    """Seven bits to a byte, lowest first. The top bit is set in every byte but the last."""
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)
