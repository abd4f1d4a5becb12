"use strict";

/** ERR-1. Thrown before any state changes. `fields` holds what the operation reports even so. */
class Refusal extends Error {
  constructor(kind, message, fields = {}) {
    super(message);
    this.kind = kind;
    this.fields = fields;
  }
}

function refuseUnless(condition, message, fields) {
  if (!condition) throw new Refusal("invalid", message, fields);
}

module.exports = { Refusal, refuseUnless };
