// Says which part of an argument was wrong, and why.

/** On its way up to the call, it collects the path to the value. */
export class Misfit {
  path = "";

  constructor(complaint) {
    this.complaint = complaint;
  }
}

function shown(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return "a BigInt";
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const kind = value.constructor?.name || "Object";
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}${typeof value.length === "number" ? ` of ${value.length}` : ""}`;
}

export function mustBe(wanted, value) {
  throw new Misfit(`must be ${wanted}, not ${shown(value)}`);
}

/** Returns the error to throw on, with `step` at the front of a misfit's path. */
export function within(step, error) {
  if (error instanceof Misfit) error.path = step + error.path;
  return error;
}

/** Returns the error that the user sees. */
export function explained(caller, error) {
  return error instanceof Misfit ? new TypeError(`tacmap: ${caller}: ${error.path} ${error.complaint}`) : error;
}
