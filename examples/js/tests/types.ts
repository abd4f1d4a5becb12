// tsc must accept this file, and so must refuse each line that is marked as an error.
import * as tacmap from "tacmap";

const view: tacmap.MapViewLike = { frame: [0, 0, 200, 200], bounds: { west: 0, south: 0, east: 1, north: 1 } };
const mesh = new tacmap.Mesh({ smooth: true, atlas: [{ image: 1, texture: 2 }] });
const position = new Float32Array(2);

// What comes out can go back in.
const zoomed: tacmap.MapView = tacmap.mapZoomAt(view, [1, 1], 2);
tacmap.drawContacts(zoomed, new tacmap.Ghosts(4).outOfSight(), mesh);
mesh.add(new tacmap.DrawList().commands());
const camera = tacmap.cameraFromMatrix([1, 2, 3], tacmap.axesOf("three_js"));
new tacmap.Minimap().draw(view, { camera, contacts: tacmap.columns(1, { position, inFog: "shown" }) }, 0, mesh);
tacmap.drawContacts(view, tacmap.columns(2, { position: { x: position, y: 0 }, color: [1, 2, 3] }), mesh);

tacmap.drawMarks(view, { marks: tacmap.frozen([{ id: 1, position: [0, 0], inFog: "shown" }]) }, mesh);

declare const gl: WebGL2RenderingContext;
gl.bufferData(gl.ARRAY_BUFFER, mesh.vertices, gl.STREAM_DRAW);
gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, mesh.indices, gl.STREAM_DRAW);

// @ts-expect-error: a pick may miss.
tacmap.mapPick(view, [1, 1]).x;
// @ts-expect-error: no such field.
tacmap.mapPick({ zom: 2 }, [1, 1]);
// @ts-expect-error: no such shape.
tacmap.mapPick({ shape: "round" }, [1, 1]);
// @ts-expect-error: a minimap is no fog.
new tacmap.Minimap().draw(view, { sight: new tacmap.Minimap() }, 0, mesh);
// @ts-expect-error: a size is no string.
tacmap.drawContacts(view, tacmap.columns(1, { position, size: "4" }), mesh);
// @ts-expect-error: an id is no BigInt.
tacmap.drawContacts(view, [{ id: 1n }], mesh);
