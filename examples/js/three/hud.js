// All that the sample asks of tacmap: the fog, the minimap, and markers over the scene.
import * as tacmap from "tacmap";
import * as THREE from "three";
import { MeshLayer, textureOf } from "./mesh_layer.js";
import { iconImages, paintSheet } from "./sheet.js";
import { halfSize } from "./world.js";

const axes = tacmap.axesOf("three_js");
const bounds = { west: -halfSize, south: -halfSize, east: halfSize, north: halfSize };
const images = { sheet: 1, ground: 2, fog: 3 };
const fogCells = 128;
const sightRadii = [90, 70, 70];

export class Hud {
  minimap = new tacmap.Minimap();
  fog = new tacmap.Fog({ bounds, cell: (2 * halfSize) / fogCells });
  #shades = new Uint8Array(fogCells * fogCells);
  #fogTexture = new THREE.DataTexture(new Uint8Array(4 * fogCells * fogCells), fogCells, fogCells);
  #north;

  constructor(renderer, world) {
    this.renderer = renderer;
    this.world = world;
    this.#north = new Float32Array(world.raiders.count);

    const sheet = paintSheet(images.sheet);
    const textures = new Map([[images.sheet, textureOf(sheet.canvas)], [images.fog, this.#fogTexture],
      [images.ground, textureOf(world.groundPicture)]]);
    this.mesh = new tacmap.Mesh(sheet.settings);
    this.markerLayer = new MeshLayer(textures);
    this.mapLayer = new MeshLayer(textures);

    // The same fog darkens the ground. Its first row is the north's, and a plane's is the south's.
    this.#fogTexture.magFilter = this.#fogTexture.minFilter = THREE.LinearFilter;
    this.#fogTexture.repeat.y = -1;
    this.#fogTexture.offset.y = 1;
    world.addSheet(new THREE.MeshBasicMaterial({ map: this.#fogTexture, transparent: true, opacity: 0.8 }))
      .position.y = 0.5;

    this.marks = world.places.map(({ name, icon, color, top }, id) => {
      const { x, y, z: height } = tacmap.axesToWorld(axes, top);
      return { id, name, color, position: { x, y }, height, image: iconImages[icon], upright: true, inFog: "shown" };
    });
  }

  /** The minimap is in the bottom right corner. */
  get view() {
    const { x: width, y: height } = this.renderer.getSize(new THREE.Vector2());
    const side = Math.min(260, 0.6 * width, 0.6 * height);
    const frame = { x: width - side - 12, y: height - side - 12, width: side, height: side };
    return { frame, bounds, uiScale: this.renderer.getPixelRatio() };
  }

  /** Where a pointer event on the minimap asks for the camera, in three.js's axes. Null if it does not. */
  cameraRequest({ type, offsetX, offsetY }) {
    const { view } = this;
    const pixel = [offsetX * view.uiScale, offsetY * view.uiScale];
    const { camera } = type === "pointerdown" ? this.minimap.press(view, pixel)
      : type === "pointermove" ? this.minimap.move(pixel) : this.minimap.release();
    return camera && tacmap.axesToHost(axes, [camera.x, camera.y, 0]);
  }

  /** Returns a function that says whether a raider is in sight. */
  updateFog() {
    const { scouts, raiders: { x, z } } = this.world;
    this.fog.update({ xyz: scouts, axes }, sightRadii);
    if (this.fog.writeImage(this.#shades, { unseen: 200, explored: 110, softEdges: true })) {
      this.#shades.forEach((shade, i) => (this.#fogTexture.image.data[4 * i + 3] = shade));
      this.#fogTexture.needsUpdate = true;
    }
    const states = this.fog.statesAt({ x, z, axes });
    return (i) => states[i] === tacmap.FogState.visible;
  }

  drawMarkers(camera, output) {
    const { x: width, y: height } = this.renderer.getSize(new THREE.Vector2());
    const view = { viewport: [0, 0, width, height], inset: 48, uiScale: this.renderer.getPixelRatio() };
    const marks = this.marks.map((mark) => ({ ...mark, size: 26, edgeMarker: true, edgeKeepsLook: true }));
    tacmap.drawMarksOnScreen(camera, view, { marks, style: { textSize: 17 } }, output);
  }

  drawMinimap(camera, now, output) {
    const { scouts, raiders } = this.world;
    raiders.z.forEach((z, i) => (this.#north[i] = -z));
    const scoutMarks = sightRadii.map((_, i) => {
      const { x, y } = tacmap.axesToWorld(axes, scouts.subarray(3 * i, 3 * i + 3));
      return { id: 100 + i, position: { x, y }, color: [90, 200, 255], size: 9, glyph: "dot" };
    });
    const position = { x: raiders.x, y: this.#north };
    this.minimap.draw(this.view, {
      terrain: { image: images.ground },
      fog: { image: images.fog },
      sight: this.fog,
      contacts: tacmap.columns(raiders.count, { position, color: [255, 70, 50], size: 3 }),
      marks: { marks: [...scoutMarks, ...this.marks.map((mark) => ({ ...mark, height: null, size: 16 }))] },
      camera,
    }, now, output);
  }

  draw(threeCamera, now) {
    const { mesh, renderer } = this;
    const camera = cameraOf(threeCamera);
    mesh.clear();
    this.drawMarkers(camera, mesh);
    this.markerLayer.draw(renderer, mesh);
    mesh.clear();
    this.drawMinimap(camera, now, mesh);
    this.mapLayer.draw(renderer, mesh, tacmap.mapFrameRect(this.view));
  }
}

export function cameraOf(threeCamera) {
  threeCamera.updateMatrixWorld();
  const matrix = new THREE.Matrix4().multiplyMatrices(threeCamera.projectionMatrix, threeCamera.matrixWorldInverse);
  return tacmap.cameraFromMatrix(matrix.elements, axes);
}
