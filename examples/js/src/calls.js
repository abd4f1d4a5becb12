// Makes a call that generated/tables.js describes: checks and copies its arguments, and copies its results out.
import { calls, enumerations } from "./generated/tables.js";
import { withHeap } from "./heap.js";
import { explained, mustBe, within } from "./misfit.js";
import { borrowPoints } from "./points.js";
import { scalars } from "./scalars.js";
import { borrowMany, borrowOne, readMany, residentOf, typeOf, wordAt } from "./values.js";

const { ok, buffer_too_small: bufferTooSmall, output_full: outputFull } = enumerations.status;

// The room that a result has at first. For bytes it is also the size of a server's packet, which fits one datagram.
const firstBytes = 1200;
const firstItems = 16;

/** tacmap has refused a call, which has changed nothing. */
export class Refusal extends Error {
  name = "Refusal";

  constructor(caller, status, consumed, lengths) {
    const detail = status === "wrong_count" && lengths.length > 0 ? ` The lengths were: ${lengths.join(", ")}.` : "";
    super(`tacmap: ${caller}: ${call("statusText", "status_text", [status])}${detail}`);
    this.status = status;
    this.kind = call("statusKind", "status_kind", [status]);
    this.consumed = consumed;
  }
}

export const isResult = ({ role }) => role === "result" || role === "buffer";

/** One attempt at a call. `passed` is what C gets. */
class Frame {
  passed = [];
  results = [];
  changed = [];
  /** Of the arrays that were passed, for a refusal's message. */
  lengths = [];
  output = null;
  longestInput = 0;

  constructor(heap) {
    this.heap = heap;
  }

  addArgument({ name: parameter, role, type: name, maybe, hasStride, isChanged }, value) {
    const { heap, passed } = this;
    const type = typeOf(name);
    if (maybe && (value === undefined || value === null)) {
      passed.push(...(role === "array" ? [0, 0, ...(hasStride ? [type.size] : [])] : [0]));
    } else if (role === "value") {
      passed.push(type.checked(value));
    } else if (role === "state") {
      const resident = residentOf(name, value);
      if (name === "output") this.output = resident;
      passed.push(resident.addressIn(heap));
    } else if (name === "points") {
      const { at, count } = borrowPoints(heap, value);
      passed.push(at);
      this.longestInput = Math.max(this.longestInput, count);
      this.lengths.push(`${parameter} ${count}`);
    } else if (role === "pointer") {
      passed.push(borrowOne(heap, type, value ?? mustBe("given", value)));
    } else {
      if (isChanged && !(value instanceof type.Typed)) mustBe(`a ${type.Typed.name}, which tacmap writes to`, value);
      const { at, count } = borrowMany(heap, type, value);
      passed.push(at, count, ...(hasStride ? [type.size] : []));
      this.lengths.push(`${parameter} ${count}`);
      if (isChanged) this.changed.push(() => value.set(new type.Typed(heap.buffer, at, count)));
    }
  }

  addResult({ name, role, type: typeName, maybe, hasStride }) {
    const { heap, passed } = this;
    const result = { name, type: typeOf(typeName), slot: passed.length };
    if (role === "buffer") {
      result.countAt = borrowOne(heap, scalars.uint32_t, 0);
      passed.push(0, 0, ...(hasStride ? [result.type.size] : []), result.countAt);
      this.giveRoom(result, Math.max(this.longestInput, result.type.size === 1 ? firstBytes : firstItems));
    } else {
      if (maybe) passed.push(result.flagAt = borrowOne(heap, scalars.flag, false));
      passed.push(result.at = borrowOne(heap, result.type, name === "consumed" && result.type.isPlain ? 0 : undefined));
    }
    this.results.push(result);
  }

  giveRoom(result, capacity) {
    const { type, slot } = result;
    result.at = this.heap.borrow(capacity * type.size);
    this.passed[slot] = result.at;
    this.passed[slot + 1] = capacity;
  }

  run(name) {
    const { heap, passed } = this;
    heap.mustBeCurrent();
    const status = heap.exports[`tacmap_${name}`](...passed);
    if (status !== bufferTooSmall) return status;
    for (const result of this.results.filter(({ countAt }) => countAt)) {
      // Text needs room for a zero byte too.
      this.giveRoom(result, Math.max(wordAt(heap, result.countAt) + 1, passed[result.slot + 1]));
    }
    return heap.exports[`tacmap_${name}`](...passed);
  }

  read({ type, at, countAt, flagAt }) {
    if (countAt) return readMany(this.heap, type, at, wordAt(this.heap, countAt));
    return flagAt && !this.heap.bytes[flagAt] ? null : type.read(this.heap, at);
  }

  finish(caller, status) {
    const { results } = this;
    if (status !== ok) {
      const consumed = results.find(({ name, type }) => name === "consumed" && type.isPlain);
      throw new Refusal(caller, scalars.status.nameOf(status), consumed && this.read(consumed), this.lengths);
    }
    this.output?.keepDrawing();
    for (const copyBack of this.changed) copyBack();
    if (results.length <= 1) return results[0] && this.read(results[0]);
    return Object.fromEntries(results.map((result) => [result.name, this.read(result)]));
  }
}

function frameFor(heap, caller, name, values) {
  const frame = new Frame(heap);
  let taken = 0;
  for (const parameter of calls[name]) {
    try {
      if (isResult(parameter)) frame.addResult(parameter);
      else frame.addArgument(parameter, values[taken++]);
    } catch (error) {
      throw explained(caller, within(parameter.name, error));
    }
  }
  if (values.length > taken) throw new TypeError(`tacmap: ${caller} has ${values.length - taken} arguments too many`);
  return frame;
}

/** `caller` is the name that errors give. */
export function call(caller, name, values) {
  return withHeap((heap) => {
    for (;;) {
      const frame = frameFor(heap, caller, name, values);
      const status = frame.run(name);
      if (status !== outputFull || !frame.output.enlarge(caller)) return frame.finish(caller, status);
    }
  });
}

/** For a function that returns a number in place of a status. */
export function ask(caller, name, values) {
  return withHeap((heap) => heap.exports[`tacmap_${name}`](...frameFor(heap, caller, name, values).passed));
}

export function functionOf(name) {
  const caller = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return (...values) => call(caller, name, values);
}
