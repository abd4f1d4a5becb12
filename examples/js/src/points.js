// The positions of the calls that take many, as a tacmap_points.
import { structs } from "./generated/tables.js";
import { Misfit, mustBe, within } from "./misfit.js";
import { isTypedArray, scalars } from "./scalars.js";
import { borrowMany, borrowOne, typeOf } from "./values.js";

const offsets = Object.fromEntries(structs.points.fields.map(({ name, at }) => [name, at]));
const axisNames = ["x", "y", "z"];

function fromList(heap, list) {
  if (!Array.isArray(list)) mustBe("an array", list);
  const { at, count } = borrowMany(heap, typeOf("vector"), list);
  return { starts: [at, at + 8, at + 16], count, stride: 24, doubles: true };
}

/** `arrays` is one for each axis, or a single one with `numbers` for each position. */
function fromTypedArrays(heap, arrays, numbers) {
  const given = arrays.filter((array) => array !== undefined);
  for (const array of given) {
    if (!isTypedArray(array) || typeof array[0] === "bigint") mustBe("typed arrays of numbers", array);
    if (array.length !== given[0].length) throw new Misfit("has columns of different lengths");
    if (array.length % numbers !== 0) mustBe(`${numbers} numbers for each position`, array);
  }
  const scalar = given.every((array) => array instanceof Float32Array) ? scalars.float : scalars.double;
  const starts = arrays.map((array = new scalar.Typed(given[0].length)) => {
    const at = heap.borrow(array.length * scalar.size);
    new scalar.Typed(heap.buffer, at, array.length).set(array);
    return at;
  });
  for (let axis = 1; axis < numbers; axis++) starts.push(starts[0] + axis * scalar.size);
  return { starts, count: given[0].length / numbers, stride: numbers * scalar.size, doubles: scalar.size === 8 };
}

function positionsOf(heap, source) {
  const names = Object.keys(source).filter((name) => source[name] !== undefined);
  if (names.length > 1 && names.every((name) => axisNames.includes(name))) {
    return fromTypedArrays(heap, axisNames.map((name) => source[name]), 1);
  }
  const [name] = names;
  if (names.length !== 1 || !["list", "xy", "xyz"].includes(name)) {
    throw new Misfit(`must have xy, xyz, list, or two or three of x, y and z. It has ${names.join(", ") || "none"}`);
  }
  try {
    return name === "list" ? fromList(heap, source.list) : fromTypedArrays(heap, [source[name]], name.length);
  } catch (error) {
    throw within(`.${name}`, error);
  }
}

/** A height may be missing. A missing east or north would put every position on one line. */
function mustHaveGround(heap, at, source) {
  const given = source.xy ? ["x", "y"] : axisNames.filter((name) => source[name] ?? source.xyz ?? source.list);
  const axes = typeOf("axes").read(heap, at + offsets.axes);
  for (const way of ["east", "north"]) {
    const name = axes[way].at(-1);
    if (!given.includes(name)) throw new Misfit(`has no ${name}, which is ${way}. Give it, or other axes`);
  }
}

export function borrowPoints(heap, value) {
  if (typeof value !== "object" || value === null || isTypedArray(value)) {
    mustBe("an array of positions, or an object such as { xy } or { x, y }", value);
  }
  const { axes, origin, ...source } = Array.isArray(value) ? { list: value } : value;
  const { starts, count, stride, doubles } = positionsOf(heap, source);
  const at = borrowOne(heap, typeOf("points"), { count, stride, doubles, axes, origin });
  mustHaveGround(heap, at, source);
  starts.forEach((start, axis) => heap.view.setUint32(at + offsets[axisNames[axis]], start, true));
  return { at, count };
}
