// Random draws, copies, changes, collections and growth of the memory, done alike to the binding and to a plain model.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as tacmap from "tacmap";

const bounds = [0, 0, 1000, 1000];
const view = { frame: [0, 0, 1000, 1000], bounds };

function diceOf(seed) {
  let state = seed;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}

/** The unit of each square or sprite in a mesh, from its triangles alone. */
function unitsIn({ vertices, vertexBytes, indices }, batches) {
  const units = [];
  let nextIndex = 0;
  for (const { image, firstIndex, indexCount } of batches) {
    assert.equal(firstIndex, nextIndex);
    nextIndex += indexCount;
    for (let i = firstIndex; i < nextIndex; i += 6) {
      const corners = [...new Set(indices.subarray(i, i + 6))];
      const mean = (part) => corners.reduce((sum, corner) => sum + vertices[5 * corner + part], 0) / 4;
      units.push([mean(0), 1000 - mean(1), vertexBytes[20 * corners[0] + 16], image]);
    }
  }
  assert.equal(nextIndex, indices.length);
  return units;
}

function agreeOnMesh(arrays, batches, units) {
  assert.equal(JSON.stringify(unitsIn(arrays, batches)), JSON.stringify(units));
  assert.equal(batches.length, units.filter((unit, i) => i === 0 || unit[3] !== units[i - 1][3]).length);
}

function play(seed) {
  const roll = diceOf(seed);
  const pools = { minimaps: [], fogs: [], outputs: [], held: [] };
  const any = (pool) => pool[roll(pool.length)];
  function keep(pool, item) {
    pool.push(item);
    if (pool.length > 3) pool.splice(roll(4), 1);
  }

  const newMinimap = () => keep(pools.minimaps, { real: new tacmap.Minimap(), history: [] });
  const newFog = () => keep(pools.fogs, { real: new tacmap.Fog({ bounds, cell: 1 / (1 + roll(3)) }), seen: new Set() });
  let outputCount = 0;
  const newOutput = () => keep(pools.outputs,
    { number: outputCount++, mesh: new tacmap.Mesh(), list: new tacmap.DrawList(), units: [] });
  const memories = new WeakSet();
  let memoryCount = 0;

  function contactsOf(units, image) {
    if (roll(2)) return units.map(([x, y, red]) => ({ position: [x, y], color: [red, 0, 0], size: 4, image }));
    const column = (Typed, part) => Typed.from(units, (unit) => unit[part]);
    return tacmap.columns(units.length, {
      position: { x: column(Float32Array, 0), y: column(Uint16Array, 1) },
      color: { r: column(Uint8Array, 2), g: 0, b: 0 }, size: 4, image,
    });
  }

  const steps = [
    newMinimap, newFog, newOutput,
    function ping() {
      const { real, history } = any(pools.minimaps);
      const position = { x: roll(1000), y: roll(1000) };
      real.add({ position, seconds: 1, flags: tacmap.PING_REMEMBER }, 0);
      history.unshift({ ...position });
      history.length = Math.min(history.length, 8);
      position.x = -1;
    },
    function reveal() {
      const { real, seen } = any(pools.fogs);
      const column = roll(10);
      real.reveal([100 * column + 40, 40, 100 * column + 60, 60], "explored");
      seen.add(column);
    },
    function copy() {
      const [minimap, fog] = [any(pools.minimaps), any(pools.fogs)];
      keep(pools.minimaps, { real: minimap.real.copy(), history: structuredClone(minimap.history) });
      keep(pools.fogs, { real: fog.real.copy(), seen: new Set(fog.seen) });
    },
    ...Array(4).fill(function draw() {
      const output = any(pools.outputs);
      const image = roll(3) ? null : 1 + roll(2);
      const units = Array.from({ length: roll(3) ? roll(5) : roll(150) },
        () => [10 + roll(980), 10 + roll(980), roll(256), image]);
      for (const real of [output.mesh, output.list]) tacmap.drawContacts(view, contactsOf(units, image), real);
      output.units = output.units.concat(units);
    }),
    function drawWrongly() {
      const { mesh } = any(pools.outputs);
      assert.throws(() => tacmap.drawContacts(view, [{}, { size: "4" }], mesh), TypeError);
      assert.throws(() => tacmap.drawContacts({ ...view, zoom: 0 }, [{}], mesh), tacmap.Refusal);
    },
    function clear() {
      const output = any(pools.outputs);
      output.mesh.clear();
      output.list.clear();
      output.units = [];
      pools.held = pools.held.filter(({ owner }) => owner !== output.number);
    },
    function holdArrays() {
      const output = any(pools.outputs);
      const { vertices, vertexBytes, indices } = output.mesh;
      const arrays = { vertices, vertexBytes, indices };
      keep(pools.held, { owner: output.number, arrays, batches: output.mesh.batches(), units: output.units });
    },
    function changeResults() {
      for (const place of any(pools.minimaps).real.history()) place.x = -1;
      for (const batch of any(pools.outputs).mesh.batches()) batch.indexCount = 0;
      for (const command of any(pools.outputs).list.commands()) command.color.r = -1;
    },
    function growOrCollect() {
      if (roll(8) === 0) globalThis.gc();
      assert.throws(() => tacmap.pingDecode(new Uint8Array(roll(4) << 22)), tacmap.Refusal);
    },
  ];

  function compare() {
    const minimap = any(pools.minimaps);
    assert.deepEqual(minimap.real.history(), minimap.history);
    const { real, seen } = any(pools.fogs);
    const column = roll(10);
    assert.equal(real.stateAt([100 * column + 50, 50]), seen.has(column) ? "explored" : "unseen");
    const { mesh, list, units } = any(pools.outputs);
    agreeOnMesh(mesh, mesh.batches(), units);
    assert.equal(list.commands().map(({ color }) => color.r).join(), units.map((unit) => unit[2]).join());
    const held = any(pools.held);
    if (held) agreeOnMesh(held.arrays, held.batches, held.units);

    const { buffer } = mesh.indices;
    if (buffer.byteLength > 2 ** 23 && !memories.has(buffer)) memoryCount++;
    memories.add(buffer);
  }

  for (const make of [newMinimap, newFog, newOutput]) make();
  for (let step = 0; step < 400; step++) {
    any(steps)();
    compare();
  }
  return memoryCount;
}

test("the binding agrees with a plain model", () => {
  const memories = [1, 2, 3, 4].reduce((sum, seed) => sum + play(seed), 0);
  assert.ok(memories > 5, `The meshes were in only ${memories} memories.`);
});
