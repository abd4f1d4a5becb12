// Draws a tacmap mesh over a three.js scene. It works in any game whose mesh has a `white` texel.
import * as THREE from "three";

const vertexShader = `
  attribute vec2 pixel;
  attribute vec4 tint;
  uniform vec2 size;
  varying vec2 place;
  varying vec4 shade;
  void main() {
    place = uv;
    shade = vec4(tint.rgb * tint.a, tint.a);
    gl_Position = vec4(2.0 * pixel.x / size.x - 1.0, 1.0 - 2.0 * pixel.y / size.y, 0.0, 1.0);
  }`;
const fragmentShader = `
  uniform sampler2D image;
  varying vec2 place;
  varying vec4 shade;
  void main() { gl_FragColor = shade * texture2D(image, place); }`;

/** tacmap's v runs down. With its alpha multiplied in, a texture has no dark fringes. */
export function textureOf(canvas) {
  return Object.assign(new THREE.CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true });
}

export class MeshLayer {
  #size = new THREE.Vector2();
  #camera = new THREE.OrthographicCamera();
  #images;
  #object;

  /** `textures` is a Map from each image id that a batch may name. */
  constructor(textures) {
    this.#images = [...textures.keys()];
    const materials = [...textures.values()].map((texture) => new THREE.ShaderMaterial({
      vertexShader, fragmentShader, uniforms: { image: { value: texture }, size: { value: this.#size } },
      transparent: true, premultipliedAlpha: true, depthTest: false, side: THREE.DoubleSide,
    }));
    this.#object = new THREE.Mesh(new THREE.BufferGeometry(), materials);
    this.#object.frustumCulled = false;
  }

  /** three.js cannot resize a buffer, so these have room to spare. */
  #geometryFor({ vertices, indices }) {
    const old = this.#object.geometry;
    if (old.index?.count >= indices.length && old.attributes.pixel.array.length >= vertices.length) return old;
    old.dispose();
    const floats = new THREE.InterleavedBuffer(new Float32Array(2 * vertices.length), 5);
    const bytes = new THREE.InterleavedBuffer(new Uint8Array(floats.array.buffer), 20);
    this.#object.geometry = new THREE.BufferGeometry()
      .setAttribute("pixel", new THREE.InterleavedBufferAttribute(floats, 2, 0))
      .setAttribute("uv", new THREE.InterleavedBufferAttribute(floats, 2, 2))
      .setAttribute("tint", new THREE.InterleavedBufferAttribute(bytes, 4, 16, true))
      .setIndex(new THREE.BufferAttribute(new Uint32Array(2 * indices.length), 1));
    return this.#object.geometry;
  }

  /** The renderer's `autoClear` must be off. `clip` is a rectangle in physical pixels. */
  draw(renderer, mesh, clip) {
    if (mesh.indices.length === 0) return;
    const geometry = this.#geometryFor(mesh);
    const { pixel, tint } = geometry.attributes;
    tint.array.set(mesh.vertexBytes);
    geometry.index.array.set(mesh.indices);
    for (const buffer of [pixel, tint, geometry.index]) buffer.needsUpdate = true;
    geometry.clearGroups();
    for (const { firstIndex, indexCount, image } of mesh.batches()) {
      geometry.addGroup(firstIndex, indexCount, this.#images.indexOf(image));
    }

    renderer.getDrawingBufferSize(this.#size);
    const { x, y, width, height } = clip ?? { x: 0, y: 0, width: this.#size.x, height: this.#size.y };
    const fromBottom = new THREE.Vector4(x, this.#size.y - y - height, width, height);
    renderer.setScissor(fromBottom.divideScalar(renderer.getPixelRatio()));
    renderer.setScissorTest(true);
    renderer.render(this.#object, this.#camera);
    renderer.setScissorTest(false);
  }
}
