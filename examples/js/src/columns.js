// Crowds: an array of structs that is given as a typed array for each field.
import { explained, Misfit, mustBe, within } from "./misfit.js";
import { isTypedArray, scalars } from "./scalars.js";

/** It asks for no class, since a crowd may have come from a worker. */
export const isColumns = (value) => Number.isInteger(value?.length) && value.length >= 0 && value.fields !== undefined;

export function columns(length, fields) {
  try {
    return Object.freeze({ length: scalars.uint32_t.checked(length), fields });
  } catch (error) {
    throw explained("columns", within("length", error));
  }
}

/** Whether a kind of typed array holds whatever whole numbers a column may have. */
function holds(Typed, column) {
  const isNarrow = column instanceof Uint8Array || column instanceof Uint16Array;
  return column instanceof Typed || (isNarrow && column.BYTES_PER_ELEMENT < Typed.BYTES_PER_ELEMENT);
}

/** Copies a column into the heap in the field's own type, and checks each number. Returns its address. */
function borrowColumn(heap, scalar, column) {
  if (typeof column[0] === "bigint") mustBe("a typed array of numbers, such as a Float64Array", column);
  const at = heap.borrow(column.length * scalar.size);
  const copy = new scalar.Typed(heap.buffer, at, column.length);
  if (scalar === scalars.float || scalar === scalars.double || (scalar.isPlain && holds(scalar.Typed, column))) {
    copy.set(column);
    return at;
  }
  let i = 0;
  try {
    for (; i < column.length; i++) {
      const number = column[i];
      if (scalar === scalars.uint64_t) scalar.write(heap, at + i * scalar.size, number);
      else copy[i] = scalar.checked(scalar === scalars.flag ? number !== 0 : scalar.nameOf?.(number) ?? number);
    }
  } catch (error) {
    throw within(`[${i}]`, error);
  }
  return at;
}

/** The bytes that a column gives to each struct. */
function partOf(heap, type, at, column, count) {
  const numbers = type.isTuple ? type.fields.length : 1;
  const scalar = type.isTuple ? type.fields[0].type : type;
  if (scalar.fields) mustBe("an object with named fields", column);
  if (column.length !== count * numbers) mustBe(`${count * numbers} long, with ${numbers} for each item`, column);
  if (scalar === scalars.uint64_t && holds(Uint32Array, column)) {
    scalar.write(heap, at, 0); // Such ids fill only the lower half.
    return { at, width: 4, values: borrowColumn(heap, scalars.uint32_t, column) };
  }
  return { at, width: type.size, values: borrowColumn(heap, scalar, column) };
}

const hasColumns = (value) => typeof value === "object" && value !== null && Object.values(value).some(isTypedArray);

/** Writes what all the items share to the first of them, and adds each column to `parts`. */
function writeShared(heap, type, first, fields, count, parts) {
  type.checkNames(fields);
  for (const field of type.fields) {
    try {
      let value = fields[field.name];
      if (value === undefined) value = type.leftOut(field, fields);
      if (field.isInPlace && isTypedArray(value)) {
        field.turnOn?.(heap, first);
        parts.push(partOf(heap, field.type, first + field.at, value, count));
      } else if (field.isInPlace && field.type.fields && hasColumns(value)) {
        field.turnOn?.(heap, first);
        writeShared(heap, field.type, first + field.at, value, count, parts);
      } else if (isTypedArray(value)) {
        throw new Misfit("cannot be a column");
      } else if (Array.isArray(value) && field.isInPlace && value.length > (field.type.fields?.length ?? 0)) {
        mustBe("a typed array, or one value for all the items", value);
      } else if (value !== undefined) {
        field.write(heap, first, value);
      }
    } catch (error) {
      throw within(`.${field.name}`, error);
    }
  }
}

export function writeColumns(heap, type, at, { length, fields }) {
  const first = length > 0 ? at : heap.borrow(type.size);
  const parts = [];
  type.reset(heap, first);
  writeShared(heap, type, first, fields, length, parts);
  const table = heap.borrow(12 * parts.length);
  parts.forEach((part, i) => heap.words.set([part.values, part.width, part.at - first], table / 4 + 3 * i));
  heap.exports.fill_from_columns(at, type.size, length, table, parts.length);
}
