"use strict";
// Recent alerts and the recall key: conformance/spec/input.md.

const { refuseUnless } = require("./refusal");

const CAPACITY = 8; // HIST-1
const PRECEDENCES = ["history", "quick_position"]; // RECALL-3

class History {
  constructor() {
    this.clear();
  }

  /** HIST-1, HIST-4. */
  add(position) {
    this.positions = [position, ...this.positions].slice(0, CAPACITY);
    this.cursor = 0;
  }

  isEmpty() {
    return this.positions.length === 0;
  }

  /** HIST-3. Returns the entry under the cursor and moves on. The history must not be empty. */
  next() {
    const position = this.positions[this.cursor];
    this.cursor = (this.cursor + 1) % this.positions.length;
    return position;
  }

  clear() {
    this.positions = []; // newest first
    this.cursor = 0;
  }
}

/** RECALL-1. */
function clampCamera(position, bounds) {
  if (bounds === null) return position;
  const clamp = (value, lower, upper) => (upper > lower ? Math.min(Math.max(value, lower), upper) : value);
  const [x0, y0, x1, y1] = bounds;
  return [clamp(position[0], x0, x1), clamp(position[1], y0, y1)];
}

/**
 * HIST-5, RECALL-3 to RECALL-5. One press of the recall key; `quickPosition` and `cameraBounds` may be null.
 * Returns whether the key is consumed, where the camera should go, and which entry that is. Either may be null.
 */
function recall(history, { repeat, quickPosition }, { cameraBounds, precedence }) {
  const hasQuick = quickPosition !== null;
  refuseUnless(!hasQuick || quickPosition.every(Number.isFinite), "the quick position must be finite");

  const quickWins = hasQuick && (history.isEmpty() || precedence === "quick_position");
  const consumed = !quickWins && !history.isEmpty();
  if (repeat || !(quickWins || consumed)) return { consumed, camera: null, index: null };
  const index = quickWins ? null : history.cursor;
  return { consumed, camera: clampCamera(quickWins ? quickPosition : history.next(), cameraBounds), index };
}

module.exports = { History, PRECEDENCES, recall };
