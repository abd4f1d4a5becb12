"use strict";
// One request in, one reply out: conformance/PROTOCOL.md.

const { Client } = require("../tacmap/client");
const { Refusal } = require("../tacmap/refusal");
const { readInputs } = require("./inputs");
const { OPERATIONS } = require("./operations");

const PROTOCOL = 1;

function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isStep(step) {
  return isObject(step) && typeof step.op === "string" && isObject(step.in);
}

function rejection(id, message) {
  return { id, error: "invalid", message };
}

function runStep(step, client) {
  const { types, run } = OPERATIONS.get(step.op);
  try {
    return run(readInputs(types, step.in), client) || {};
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // a bug: crash, and the runner shows the stack
    return { error: error.kind, message: error.message, ...error.fields };
  }
}

/** Returns the reply to a line of JSON. A line that is no request gets an error reply. */
function answer(line) {
  let request;
  try {
    request = JSON.parse(line);
  } catch (error) {
    return rejection(null, error.message);
  }
  if (!isObject(request) || typeof request.id !== "string") return rejection(null, "expected an object with an id");

  const { protocol, id, steps } = request;
  if (protocol !== PROTOCOL) return rejection(id, `expected protocol ${PROTOCOL}`);
  if (!Array.isArray(steps) || !steps.every(isStep)) return rejection(id, "expected steps, each with op and in");

  const lacking = steps.find((step) => !OPERATIONS.has(step.op));
  if (lacking) return { id, unsupported: lacking.op };

  const client = new Client(); // each request starts from fresh state
  return { id, results: steps.map((step) => runStep(step, client)) };
}

module.exports = { answer };
