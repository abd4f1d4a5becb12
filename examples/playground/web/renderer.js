// Puts a tacmap::Mesh on a WebGL canvas. Its colours and textures have straight alpha.
const vertexShader = `
  attribute vec2 pixel, uv;
  attribute vec4 color;
  uniform vec2 size;
  varying vec2 place;
  varying vec4 shade;
  void main() {
    place = uv;
    shade = color;
    gl_Position = vec4(2.0 * pixel.x / size.x - 1.0, 1.0 - 2.0 * pixel.y / size.y, 0.0, 1.0);
  }`;
const fragmentShader = `
  precision highp float;
  uniform sampler2D image;
  varying vec2 place;
  varying vec4 shade;
  void main() { gl_FragColor = shade * texture2D(image, place); }`;

const vertexSize = 20;
const flatColor = "flat";

export class Renderer {
  /** Each keeps its texels, since a browser may take the context away, as a phone's does in the background. */
  #pictures = new Map();
  #sizeUniform;

  constructor(canvas) {
    this.gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!this.gl) throw new Error("This browser has no WebGL, or has it turned off.");
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.#setUp());
    this.#setUp();
    this.setTexture(flatColor, 1, 1, Uint8Array.of(255, 255, 255, 255));
  }

  #setUp() {
    const { gl } = this;
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    ["pixel", "uv", "color"].forEach((name, place) => {
      gl.bindAttribLocation(program, place, name);
      gl.enableVertexAttribArray(place);
    });
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#sizeUniform = gl.getUniformLocation(program, "size");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    for (const picture of this.#pictures.values()) this.#upload(picture);
  }

  #upload(picture) {
    const { gl } = this;
    picture.texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, picture.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, picture.width, picture.height, 0, gl.RGBA, gl.UNSIGNED_BYTE,
      picture.texels);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  setTexture(id, width, height, texels) {
    this.gl.deleteTexture(this.#pictures.get(id)?.texture ?? null);
    this.#pictures.set(id, { width, height, texels: texels.slice() });
    this.#upload(this.#pictures.get(id));
  }

  updateTexture(id, x, y, width, height, texels) {
    const { gl } = this;
    const picture = this.#pictures.get(id);
    for (let row = 0; row < height; row++) {
      picture.texels.set(texels.subarray(4 * width * row, 4 * width * (row + 1)), 4 * ((y + row) * picture.width + x));
    }
    gl.bindTexture(gl.TEXTURE_2D, picture.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  /** Begins a frame. The drawing buffer may be smaller than a very large canvas. */
  setMesh(vertexBytes, indexBytes) {
    const { gl } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#sizeUniform, gl.canvas.width, gl.canvas.height);
    gl.bufferData(gl.ARRAY_BUFFER, vertexBytes, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexBytes, gl.STREAM_DRAW);
  }

  /** `id` is null for flat colour. WebGL has no base vertex, so the attributes start at the batch's first. */
  drawBatch(id, firstVertex, firstIndex, indexCount) {
    const { gl } = this;
    const start = firstVertex * vertexSize;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexSize, start);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, vertexSize, start + 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, vertexSize, start + 16);
    gl.bindTexture(gl.TEXTURE_2D, this.#pictures.get(id ?? flatColor).texture);
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_SHORT, 2 * firstIndex);
  }
}
