// What ordinary JavaScript does to the binding, right and wrong. check.sh runs it with --expose-gc.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as tacmap from "tacmap";

const bounds = { west: -500, south: -500, east: 500, north: 500 };
const view = { frame: [0, 0, 200, 200], bounds };
const refuses = (work, message) => assert.throws(work, { name: "TypeError", message });

/** Each call needs twice the room of the last, so the memory has to grow. */
let ballast = 2 ** 23;
function growMemory() {
  tacmap.pingDecode(Object.assign(new Uint8Array(ballast), tacmap.pingEncode({ position: [0, 0], seconds: 1 })));
  ballast *= 2;
}

function drawn(contacts) {
  const list = new tacmap.DrawList();
  tacmap.drawContacts(view, contacts, list);
  return list.commands();
}

test("a wrong argument is named", () => {
  refuses(() => tacmap.mapPick({ ...view, zom: 2 }, [1, 1]), /mapPick: view has no field "zom"/);
  refuses(() => tacmap.mapPick({ ...view, zoom: "2" }, [1, 1]), /view\.zoom must be a number, not "2"/);
  refuses(() => tacmap.mapPick({ ...view, shape: "round" }, [1, 1]), /one of "rect", "circle", not "round"/);
  refuses(() => tacmap.mapPick({ ...view, shape: "constructor" }, [1, 1]), /one of/);
  refuses(() => tacmap.mapPick(view, { x: 1 }), /pixel\.y must be a number, not undefined/);
  refuses(() => tacmap.mapPick(view), /pixel must be given/);
  refuses(() => tacmap.mapPick(view, [1, 1], 2), /too many/);
  refuses(() => tacmap.mapPick(new Map(Object.entries(view)), [1, 1]), /not a Map/);
  refuses(() => tacmap.mapPick(Promise.resolve(view), [1, 1]), /not a Promise/);
  refuses(() => tacmap.mapProject(view, { x: 1, y: 2, z: 3 }), /has no field "z"/);
  refuses(() => tacmap.mapProject(view, [1, 2, 3]), /must be 2 numbers/);
  refuses(() => drawn([{}, { color: [0.5, 0, 0] }]), /contacts\[1\]\.color\.r must be a whole number from 0 to 255/);
  refuses(() => drawn(new Array(2)), /contacts\[0\] must be an object/);
  refuses(() => drawn([{ upright: 1 }]), /true or false/);
  refuses(() => new tacmap.Minimap().draw(view, { sight: new tacmap.Minimap() }, 0, new tacmap.Mesh()), /be a Fog/);
  refuses(() => new Proxy(new tacmap.Minimap(), {}).clear(), /is a Proxy or a clone, not the Minimap itself/);
  refuses(() => drawn([{ color: "#f00" }]), /color must be an object or an array of \{ r, g, b, a \}/);
  refuses(() => tacmap.drawContacts(view, [], {}), /a DrawList or a Mesh/);
  refuses(() => new tacmap.Mesh({ indexSize: 2 }), /cannot set "indexSize"/);
});

test("an id, a kind or a position that is undefined is a slip, and any other field has its default", () => {
  const unit = { x: 1, y: 2 };
  refuses(() => drawn([{ position: unit.pos }]), /contacts\[0\]\.position must be given, not undefined/);
  refuses(() => drawn([Object.assign(Object.create({}), { id: unit.id })]), /\.id must be given/);
  refuses(() => drawn(tacmap.columns(1, { position: unit.xy })), /position must be given/);
  refuses(() => new tacmap.CalloutClient().place({ kind: unit.kind, position: unit }), /kind must be given/);
  refuses(() => tacmap.mapToPixels(view, { x: new Float32Array(1), y: unit.ys }), /two or three of x, y and z/);
  assert.deepEqual(drawn([{ position: unit, size: undefined }]), drawn([{ position: unit }]));
});

test("a slip that would hide an ally or show an enemy is refused", () => {
  const game = {};
  refuses(() => new tacmap.Minimap().draw(view, { sight: game.fog }, 0, new tacmap.Mesh()), /sight must be given/);
  const roster = { players: [{ id: 1 }], alliances: [{ fromPlayer: game.me, toPlayer: 2 }] };
  refuses(() => new tacmap.CalloutServer().update(roster, 0, []), /fromPlayer must be given/);
  class Unit {
    id = 1;
    get x() {
      return 5;
    }
  }
  refuses(() => drawn([new Unit()]), /position must be given/);
});

test("positions need the columns that are east and north, and no height", () => {
  const [one, axes] = [Float32Array.of(100), tacmap.axesOf("three_js")];
  refuses(() => tacmap.mapToPixels(view, { x: one, z: one }), /has no y, which is north/);
  refuses(() => tacmap.mapToPixels(view, { xy: Float32Array.of(1, 2), axes }), /has no z, which is north/);
  assert.deepEqual(tacmap.mapToPixels(view, { x: one, z: one, axes }), [{ x: 120, y: 120 }]);
});

test("arrays of the wrong length are named", () => {
  const fog = new tacmap.Fog({ bounds, cell: 500 });
  const pool = new Float32Array(8);
  assert.throws(() => fog.update([[0, 0]], pool), { status: "wrong_count", message: /viewers 1, radii 8/ });
  assert.throws(() => fog.writeImage(new Uint8Array(4 * 4)), { status: "wrong_count", message: /image 16/ });
});

test("an output that is never cleared says so, and works again once it is", () => {
  const crowd = tacmap.columns(10000, { position: new Float32Array(20000) });
  for (const output of [new tacmap.Mesh(), new tacmap.DrawList()]) {
    const manyFrames = () => {
      for (let frame = 0; frame < 400; frame++) tacmap.drawContacts(view, crowd, output);
    };
    assert.throws(manyFrames, { name: "RangeError", message: /drawContacts: .* clear\(\)/ });
    output.clear();
    tacmap.drawContacts(view, [{ id: 1 }], output);
    assert.equal((output.batches?.() ?? output.commands()).length, 1);
  }
});

test("a state is never saved as an empty object", () => {
  const fog = new tacmap.Fog({ bounds, cell: 10 });
  for (const state of [fog, fog.copy(), new tacmap.Ghosts(1)]) {
    refuses(() => JSON.stringify({ state }), /Use fog\.save\(\)/);
    assert.throws(() => structuredClone({ state }), { name: "DataCloneError" });
  }
});

test("a frozen list draws as its source did, as any type and after the memory has grown", () => {
  const source = [{ id: 1, position: [10, 20] }, { id: 2 ** 40, position: { x: 30, y: 40 } }];
  const named = source.map((one, i) => ({ ...one, name: ["Ford", "Ærø 🏰"][i] }));
  const picture = (plain, marks) => {
    const list = new tacmap.DrawList();
    tacmap.drawMarks(view, { marks: plain }, list);
    tacmap.drawMarks(view, { marks }, list);
    return [list.commands(), drawn(plain)];
  };
  const wanted = picture(source, named);
  const lists = [tacmap.frozen(source), tacmap.frozen(named)];
  source[0].position[0] = 99;
  assert.deepEqual(picture(...lists), wanted);
  drawn([{ position: [1, 1] }, { position: [2, 2] }]);
  assert.deepEqual(picture(...lists), wanted);
  growMemory();
  assert.deepEqual(picture(...lists), wanted);
  refuses(() => { lists[0][0].position[0] = 99; }, /read only/);
  refuses(() => drawn(lists[1]), /contacts\[0\] has no field "name"/);
  refuses(() => tacmap.frozen([{ position: new Float32Array(2) }]), /items\[0\]\.position must be a plain object/);
});

test("a refusal says why, and how many bytes to skip", () => {
  assert.throws(() => tacmap.parseCell("I3", 10), (error) => error instanceof tacmap.Refusal
    && error.status === "label_row_is_i" && error.kind === "invalid" && /parseCell: .*no row I/.test(error.message));
  assert.throws(() => tacmap.pingDecode(new Uint8Array(20)), { status: "bad_lifetime", consumed: 17 });
  assert.throws(() => new tacmap.Fog({ bounds, cell: 0 }), { status: "bad_fog_cell" });
});

test("getters and inherited fields count, and a getter may call tacmap", () => {
  let mustGrow = true;
  const fog = new tacmap.Fog({ bounds, cell: 10 });
  fog.revealAll("visible");
  class Unit {
    get position() {
      if (mustGrow) growMemory();
      mustGrow = false;
      return tacmap.mapPick(view, [150, 100]);
    }
  }
  const list = new tacmap.DrawList();
  new tacmap.Minimap().draw(Object.create(view), { contacts: [{ position: [0, 0] }, new Unit()], sight: fog }, 0, list);
  assert.deepEqual(list.commands().map(({ pixel, width }) => pixel.x + width / 2), [100, 150]);
  const unlisted = [Object.defineProperty({}, "id", { get: () => 4 })];
  assert.deepEqual([drawn(unlisted)[0].id, drawn(tacmap.frozen(unlisted))[0].id], [4, 4]);
});

test("every id comes back as it went in, and none is rounded", () => {
  const ids = [0, 2 ** 32 + 1, 2 ** 53 - 1, "9007199254740992", "76561197960287930", "18446744073709551615"];
  assert.deepEqual(drawn(ids.map((id) => ({ id }))).map(({ id }) => id), ids);
  for (const id of [-1, 0.5, 2 ** 53, "7", "18446744073709551616", 7n]) refuses(() => drawn([{ id }]), /\.id must be/);
});

test("a time may have a fraction, and a ping with no colour shows", () => {
  const minimap = new tacmap.Minimap();
  minimap.add({ position: [0, 0], seconds: 1 }, 1000.9);
  const [{ arrived, ping }] = minimap.pings(1999.9);
  assert.deepEqual([arrived, ping.color.a, minimap.pings(2000.1).length], [1000, 255, 0]);
  refuses(() => minimap.pings(NaN), /finite number of milliseconds/);
});

test("text keeps its characters", () => {
  const list = new tacmap.DrawList();
  tacmap.drawMarks(view, { marks: [{ name: "\ufeffÆrø 城 🏰" }] }, list);
  assert.equal(list.commands().at(-1).text, "\ufeffÆrø 城 🏰");
  const copy = new tacmap.DrawList();
  copy.add([...list.commands(), { kind: "polyline", width: 1, points: [[1, 2], [3, 4]] }, ...list.commands()]);
  assert.deepEqual(copy.commands().slice(-list.commands().length), list.commands());
  assert.deepEqual(copy.commands()[list.commands().length].points, [{ x: 1, y: 2 }, { x: 3, y: 4 }]);
});

test("columns draw what objects do", () => {
  const wanted = drawn([
    { id: 1, position: [10, 20], color: [1, 2, 3, 4], size: 7, image: 5, upright: true, inFog: "shown" },
    { id: 2, position: [30, 40], color: [5, 6, 7, 8], size: 7, image: 6, upright: false, inFog: "hidden" },
  ]);
  const fields = {
    id: Uint32Array.of(1, 2), position: Float32Array.of(10, 20, 30, 40), color: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8),
    size: 7, image: Uint16Array.of(5, 6), upright: Uint8Array.of(9, 0), inFog: Uint8Array.of(tacmap.InFog.shown, 0),
  };
  const withFields = (others) => drawn(tacmap.columns(2, { ...fields, ...others }));
  assert.deepEqual(withFields({}), wanted);
  assert.deepEqual(withFields({ position: { x: Float64Array.of(10, 30), y: Int16Array.of(20, 40) } }), wanted);
  assert.deepEqual(withFields({ id: Float64Array.of(1, 2) }), wanted);
  assert.deepEqual(withFields({ color: Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8).subarray(1) }), wanted);
  assert.deepEqual(drawn(tacmap.columns(0, { position: new Float32Array(0), size: 3 })), []);
  refuses(() => withFields({ position: new Float32Array(6) }), /position must be 4 long/);
  refuses(() => withFields({ position: { x: new Float32Array(2) } }), /position\.y must be a number/);
  refuses(() => withFields({ id: Int32Array.of(1, -1) }), /id\[1\] must be/);
  refuses(() => withFields({ inFog: Int32Array.of(0, 99) }), /inFog\[1\] must be one of/);
  refuses(() => withFields({ color: new Float32Array(8).fill(0.5) }), /color\[0\] must be a whole number/);
  refuses(() => withFields({ size: [1, 2] }), /size must be a typed array, or one value/);
  assert.deepEqual(drawn(structuredClone(tacmap.columns(2, fields))), wanted);
});

test("columns of any length fill every item", () => {
  for (const count of [1, 2, 3, 127, 128, 129, 300]) {
    const id = Uint16Array.from({ length: count }, (_, i) => i);
    const commands = drawn(tacmap.columns(count, { id, color: { r: Uint8Array.from(id), g: 1, b: 2 }, size: 6 }));
    assert.deepEqual(commands.map((one) => [one.id, one.color.r, one.color.b, one.width]),
      Array.from(id, (i) => [i, i % 256, 2, 6]));
  }
});

test("positions come in any of their forms", () => {
  const wanted = [{ x: 150, y: 80 }, { x: 50, y: 140 }];
  const axes = tacmap.axesOf("three_js");
  for (const points of [
    [[250, 100], { x: -250, y: -200 }],
    { xy: Float32Array.of(250, 100, -250, -200) },
    { x: Float32Array.of(250, -250), y: Int32Array.of(100, -200) },
    { xyz: Float32Array.of(250, 9, -100, -250, 9, 200), axes },
    { x: Float64Array.of(1e12 + 250, 1e12 - 250), z: Float64Array.of(-100, 200), axes, origin: [1e12, 0, 0] },
    { list: [{ x: 250, y: 9, z: -100 }, [-250, 9, 200]], axes },
  ]) assert.deepEqual(tacmap.mapToPixels(view, points), wanted);
  refuses(() => tacmap.mapToPixels(view, new Float32Array(4)), /such as \{ xy \}/);
  refuses(() => tacmap.mapToPixels(view, { xyz: new Float32Array(4) }), /3 numbers for each/);
  refuses(() => tacmap.mapToPixels(view, { x: new Float32Array(4), y: new Float32Array(3) }), /different lengths/);
});

test("a result may be longer than its first room", () => {
  const crowd = tacmap.columns(5000, { id: Uint32Array.from({ length: 5000 }, (_, i) => i) });
  assert.deepEqual(tacmap.mapContactsInBox(view, crowd, [0, 0], [200, 200]), [...crowd.fields.id]);
});

test("the fog writes to the caller's image, and its saved bytes load", () => {
  const fog = new tacmap.Fog({ bounds, cell: 500 });
  fog.update([[250, 250]], [10]);
  const image = new Uint8Array(5).subarray(1);
  fog.writeImage(image, { unseen: 9, visible: 1, softEdges: false });
  assert.deepEqual([...image], [9, 1, 9, 9]);
  refuses(() => fog.writeImage([0, 0, 0, 0]), /must be a Uint8Array/);
  const loaded = new tacmap.Fog({ bounds, cell: 500 });
  loaded.load(fog.save().buffer);
  assert.equal(loaded.stateAt([250, 250]), "explored");
});

test("a mesh's typed arrays outlast the mesh, and the memory's growth", async () => {
  function triangles(x) {
    const mesh = new tacmap.Mesh();
    tacmap.drawContacts(view, [{ position: [x, 0], size: 4 }], mesh);
    return mesh.vertices;
  }
  const vertices = triangles(0);
  const wanted = vertices.slice();
  assert.deepEqual([vertices.length, vertices[0], vertices[1]], [20, 98, 98]);
  for (let round = 0; round < 2; round++) {
    globalThis.gc();
    await setTimeout();
    for (let x = 1; x < 50; x++) triangles(x);
    assert.deepEqual(vertices, wanted);
    growMemory();
  }
});

test("a mesh keeps its own copy of its settings", () => {
  const atlas = [{ image: 5, texture: 77 }];
  const mesh = new tacmap.Mesh({ atlas });
  atlas[0].texture = 78;
  tacmap.drawContacts(view, tacmap.columns(1000, { image: 5 }), mesh);
  assert.deepEqual(mesh.batches().map(({ image, indexCount }) => [image, indexCount]), [[77, 6000]]);
});

test("states that are dropped need no freeing, even with no pause for the collector", () => {
  const fog = new tacmap.Fog({ bounds, cell: 0.25 }); // 4 MB, so the copies are more than a WebAssembly can hold.
  fog.revealCircle([0, 0], 1, "explored");
  for (let i = 0; i < 600; i++) assert.equal(fog.copy().stateAt([0, 0]), "explored");
});
