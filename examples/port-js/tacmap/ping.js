"use strict";
// The payload and the active pings: conformance/spec/pings.md.
// A ping is {position: [x, y], seconds, color: [r, g, b, a], flags}, and its reals are float32 values.

const { Refusal, refuseUnless } = require("./refusal");

const PAYLOAD_SIZE = 17; // PING-1
const OFFSET = { x: 0, y: 4, seconds: 8, color: 12, flags: 16 };
const LITTLE_ENDIAN = true;
const REMEMBER = 0x01; // PING-2
const MAX_SECONDS = 4294967; // PING-3
const SLOTS = 16; // RING-2
const RESET_MS = 10000; // TIME-1

/** PING-3. A NaN fails each comparison. */
function checkPing({ position, seconds }, fields) {
  refuseUnless(position.every(Number.isFinite), "the position must be finite", fields);
  refuseUnless(seconds > 0 && seconds <= MAX_SECONDS, `seconds must be above 0 and at most ${MAX_SECONDS}`, fields);
}

/** PING-1. Returns a Uint8Array. */
function encode(ping) {
  checkPing(ping);
  const bytes = new Uint8Array(PAYLOAD_SIZE);
  const view = new DataView(bytes.buffer);
  view.setFloat32(OFFSET.x, ping.position[0], LITTLE_ENDIAN);
  view.setFloat32(OFFSET.y, ping.position[1], LITTLE_ENDIAN);
  view.setFloat32(OFFSET.seconds, ping.seconds, LITTLE_ENDIAN);
  bytes.set(ping.color, OFFSET.color);
  bytes[OFFSET.flags] = ping.flags;
  return bytes;
}

/** PING-4, PING-5. Reads the ping at the front of a Uint8Array. A refusal reports `consumed` too. */
function decode(bytes) {
  if (bytes.length < PAYLOAD_SIZE) {
    throw new Refusal("truncated", `a ping has ${PAYLOAD_SIZE} bytes`, { consumed: bytes.length });
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, PAYLOAD_SIZE);
  const ping = {
    position: [view.getFloat32(OFFSET.x, LITTLE_ENDIAN), view.getFloat32(OFFSET.y, LITTLE_ENDIAN)],
    seconds: view.getFloat32(OFFSET.seconds, LITTLE_ENDIAN),
    color: Array.from(bytes.subarray(OFFSET.color, OFFSET.flags)),
    flags: bytes[OFFSET.flags],
  };
  checkPing(ping, { consumed: PAYLOAD_SIZE });
  return { ping, consumed: PAYLOAD_SIZE };
}

/** PING-6, TIME-2, for a valid ping. The product is rounded to float32 before it is truncated. */
function lifetimeMs(ping) {
  return Math.max(1, Math.trunc(Math.fround(ping.seconds * 1000)));
}

function isRemembered(ping) {
  return (ping.flags & REMEMBER) !== 0;
}

/** TIME-1. */
function isFromBeforeReset({ arrival }, now) {
  return arrival - now > RESET_MS;
}

/** RING-1, RING-7. */
function isLive(slot, now) {
  return !isFromBeforeReset(slot, now) && Math.max(0, now - slot.arrival) < lifetimeMs(slot.ping);
}

class ActivePings {
  constructor() {
    this.slots = []; // RING-3: in the order of the calls, whatever their times
  }

  /** RING-2, RING-4, RING-7. */
  add(now, ping) {
    this.slots = this.slots.filter((slot) => !isFromBeforeReset(slot, now));
    if (this.slots.length === SLOTS) {
      const firstExpired = this.slots.findIndex((slot) => !isLive(slot, now));
      this.slots.splice(firstExpired === -1 ? 0 : firstExpired, 1);
    }
    this.slots.push({ ping, arrival: now });
  }

  /** Oldest first. Drops nothing, because a later call may give an earlier time. */
  live(now) {
    return this.slots.filter((slot) => isLive(slot, now)).map((slot) => slot.ping);
  }

  clear() {
    this.slots = [];
  }
}

module.exports = { ActivePings, decode, encode, isRemembered, lifetimeMs };
