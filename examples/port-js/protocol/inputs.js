"use strict";
// Turns a step's `in` into the values that the port takes: conformance/PROTOCOL.md.

const { refuseUnless } = require("../tacmap/refusal");

const NON_FINITE = new Map([["nan", NaN], ["inf", Infinity], ["-inf", -Infinity]]);

// A type takes a JSON value and its field's name, and returns the port's value or refuses.

function checked(description, accepts, convert = (value) => value) {
  return (value, name) => {
    refuseUnless(accepts(value), `${name}: expected ${description}`);
    return convert(value, name);
  };
}

function arrayOf(length, type) {
  return checked(
    `an array of ${length}`,
    (value) => Array.isArray(value) && value.length === length,
    (items, name) => items.map((item) => type(item, name))
  );
}

function oneOf(names) {
  return checked(names.join(" or "), (value) => names.includes(value));
}

function optional(type, fallback = null) {
  return (value, name) => (value === undefined || value === null ? fallback : type(value, name));
}

const boolean = checked("true or false", (value) => typeof value === "boolean");
const text = checked("text", (value) => typeof value === "string");
const whole = checked("a whole number", Number.isSafeInteger);
const byte = checked("a whole number from 0 to 255", (value) => Number.isInteger(value) && value >= 0 && value <= 255);
const real = checked(
  "a real",
  (value) => typeof value === "number" || NON_FINITE.has(value),
  (value) => (typeof value === "number" ? Math.fround(value) : NON_FINITE.get(value))
);
const hex = checked(
  "pairs of hex digits",
  (value) => typeof value === "string" && value.length % 2 === 0 && !/[^0-9a-f]/i.test(value),
  (value) => Buffer.from(value, "hex")
);
const point = arrayOf(2, real);
const bounds = arrayOf(4, real);
const color = arrayOf(4, byte);

/** Reads each field that `types` names. All are read before the operation runs, so a refusal changes nothing. */
function readInputs(types, given) {
  return Object.fromEntries(Object.entries(types).map(([name, type]) => [name, type(given[name], name)]));
}

module.exports = { boolean, bounds, byte, color, hex, oneOf, optional, point, readInputs, real, text, whole };
