"use strict";
// The operations of conformance/PROTOCOL.md that this port has. Each lists its inputs' types and calls the port.
// No result here can be non-finite. One that can must write "nan", "inf" or "-inf", where JSON.stringify writes null.

const grid = require("../tacmap/grid");
const { PRECEDENCES } = require("../tacmap/history");
const { decode, encode, lifetimeMs } = require("../tacmap/ping");
const { boolean, bounds, byte, color, hex, oneOf, optional, point, real, text, whole } = require("./inputs");

const PING = {
  "ping.encode": {
    types: { position: point, seconds: real, color, flags: byte },
    run: (given) => ({ payload: Buffer.from(encode(given)).toString("hex") }),
  },
  "ping.decode": {
    types: { bytes: hex },
    run: (given) => {
      const { ping, consumed } = decode(given.bytes);
      return { ...ping, lifetime_ms: lifetimeMs(ping), consumed };
    },
  },
};

const CLIENT = {
  "client.setup": {
    types: { camera_bounds: optional(bounds), precedence: optional(oneOf(PRECEDENCES), "history") },
    run: (given, client) => {
      client.settings = { cameraBounds: given.camera_bounds, precedence: given.precedence };
    },
  },
  "client.receive": {
    types: { now: whole, bytes: hex },
    run: (given, client) => client.receive(given.now, given.bytes),
  },
  "client.pings": {
    types: { now: whole },
    run: (given, client) => ({ positions: client.pings.live(given.now).map((ping) => ping.position) }),
  },
  "client.history": {
    types: {},
    run: (given, client) => ({ positions: client.history.positions }),
  },
  "client.space": {
    types: { repeat: boolean, quick_position: optional(point) },
    run: (given, client) => client.pressRecallKey({ repeat: given.repeat, quickPosition: given.quick_position }),
  },
  "client.clear": {
    types: {},
    run: (given, client) => client.clear(),
  },
};

const lastColumn = optional(oneOf(grid.LAST_COLUMNS), "zero");

const GRID = {
  "grid.normalize": {
    types: { bounds, point },
    run: (given) => ({ normalized: grid.normalize(given.bounds, given.point) }),
  },
  "grid.cell": {
    types: { bounds, divisions: whole, point, last_column: lastColumn },
    run: (given) => {
      const cell = grid.cellAt(given.bounds, given.divisions, given.point);
      const label = grid.label(given.divisions, cell, given.last_column);
      return { cell, label, admitted: grid.admits(given.bounds, given.point) };
    },
  },
  "grid.position": {
    types: { bounds, divisions: whole, cell: whole },
    run: (given) => grid.cellPosition(given.bounds, given.divisions, given.cell),
  },
  "grid.label": {
    types: { divisions: whole, cell: whole, last_column: lastColumn },
    run: (given) => ({ label: grid.label(given.divisions, given.cell, given.last_column) }),
  },
  "grid.parse": {
    types: { divisions: whole, text },
    run: (given) => ({ cell: grid.parseLabel(given.divisions, given.text) }),
  },
  "grid.plane_to_world": {
    types: { bounds, local: point },
    run: (given) => grid.planeToWorld(given.bounds, given.local),
  },
  "grid.world_to_plane": {
    types: { bounds, point },
    run: (given) => ({ local: grid.worldToPlane(given.bounds, given.point) }),
  },
};

const OPERATIONS = new Map(Object.entries({ ...PING, ...CLIENT, ...GRID }));

module.exports = { OPERATIONS };
