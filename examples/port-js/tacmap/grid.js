"use strict";
// Cells, labels and the 210 plane: conformance/spec/grid.md.
// Inputs are float32 values. The arithmetic is in double, and a real result is rounded once, at the end.

const { refuseUnless } = require("./refusal");
const { plain } = require("./typed");

const ROW_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"; // GRID-4
const TYPED_LABEL = /^ *([A-Z]) *([0-9]{1,2}) *$/; // GRID-10
const LAST_COLUMNS = ["zero", "counted"]; // GRID-14
const PLANE_SIZE = 210; // GRID-11
const PLANE_MIDDLE = PLANE_SIZE / 2;

/** GRID-6. Checks the bounds and names their parts. */
function measure(bounds) {
  const [x0, y0, x1, y1] = bounds;
  refuseUnless(bounds.every(Number.isFinite) && x0 < x1 && y0 < y1, "the bounds must be finite and have an area");
  return { x0, y0, x1, y1, width: x1 - x0, height: y1 - y0, middleX: (x0 + x1) / 2, middleY: (y0 + y1) / 2 };
}

/** GRID-6. */
function finitePoint(point) {
  refuseUnless(point.every(Number.isFinite), "the point must be finite");
  return point;
}

/** GRID-6. */
function roundedPoint(x, y) {
  const point = [Math.fround(x), Math.fround(y)];
  refuseUnless(point.every(Number.isFinite), "the result is too large for float32");
  return point;
}

/** GRID-5. */
function checkDivisions(n) {
  refuseUnless(n >= 1 && n <= ROW_LETTERS.length, `divisions must be 1 to ${ROW_LETTERS.length}`);
}

/** GRID-2, GRID-5. Ids run down the columns. */
function splitCell(n, cell) {
  checkDivisions(n);
  refuseUnless(cell >= 0 && cell < n * n, "the cell is outside the grid");
  return { column: Math.floor(cell / n), row: cell % n };
}

/** GRID-1. */
function normalize(bounds, point) {
  const { x0, y0, width, height } = measure(bounds);
  const [x, y] = finitePoint(point);
  return roundedPoint((x - x0) / Math.max(width, 1), (y - y0) / Math.max(height, 1));
}

/** GRID-2, in the form that GRID-7 gives it: no inset, and clamped floors. */
function cellAt(bounds, n, point) {
  checkDivisions(n);
  const { x0, y0, width, height } = measure(bounds);
  const [x, y] = finitePoint(point);
  const band = (fraction) => Math.min(Math.max(Math.floor(fraction * n), 0), n - 1);
  const column = band((x - x0) / width);
  const row = n - 1 - band((y - y0) / height);
  return column * n + row;
}

/** GRID-3. */
function admits(bounds, point) {
  const { x0, y0, x1, y1 } = measure(bounds);
  const [x, y] = finitePoint(point);
  return x >= x0 && x <= x1 && y >= y0 && y <= y1;
}

/** GRID-4, GRID-14. */
function label(n, cell, lastColumn) {
  const { column, row } = splitCell(n, cell);
  return `${ROW_LETTERS[row]}${lastColumn === "counted" ? column + 1 : (column + 1) % n}`;
}

/** GRID-8, GRID-9. */
function cellPosition(bounds, n, cell) {
  const { x0, y1, width, height } = measure(bounds);
  const { column, row } = splitCell(n, cell);
  const at = (across, down) => roundedPoint(x0 + across * width / n, y1 - down * height / n);
  return { corner: at(column, row), center: at(column + 0.5, row + 0.5) };
}

/** GRID-10. Returns the cell of a typed label. */
function parseLabel(n, text) {
  checkDivisions(n);
  const match = TYPED_LABEL.exec(plain(text));
  refuseUnless(match !== null, "a label is a letter and a number");
  const row = ROW_LETTERS.indexOf(match[1]);
  const number = Number(match[2]);
  refuseUnless(row >= 0 && row < n && number <= n, "the label is outside the grid");
  const column = number === 0 ? n - 1 : number - 1;
  return column * n + row;
}

/** GRID-11. The world position comes from the offset before that is rounded. */
function planeToWorld(bounds, local) {
  const { width, height, middleX, middleY } = measure(bounds);
  const [u, v] = finitePoint(local);
  const dx = (u - PLANE_MIDDLE) / PLANE_SIZE * width;
  const dy = -(v - PLANE_MIDDLE) / PLANE_SIZE * height;
  return { offset: roundedPoint(dx, dy), world: roundedPoint(dx + middleX, dy + middleY) };
}

/** GRID-12. */
function worldToPlane(bounds, point) {
  const { width, height, middleX, middleY } = measure(bounds);
  const [x, y] = finitePoint(point);
  return roundedPoint(
    PLANE_MIDDLE + (x - middleX) / width * PLANE_SIZE,
    PLANE_MIDDLE - (y - middleY) / height * PLANE_SIZE
  );
}

module.exports = {
  LAST_COLUMNS, admits, cellAt, cellPosition, label, normalize, parseLabel, planeToWorld, worldToPlane,
};
