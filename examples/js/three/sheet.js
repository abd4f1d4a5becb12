// Paints the icons and a font on one canvas, and lists where each is.
const side = 512;
const lineHeight = 32;
const icons = {
  tent: "M32 6L62 58H40L32 40L24 58H2Z",
  house: "M32 4L62 32H54V60H10V32H2Z",
  tower: "M12 4H21V13H28V4H36V13H43V4H52V26L46 30L50 60H14L18 30L12 26Z",
};

const uv = (x, y) => [x / side, y / side];

/** The image id of each icon. */
export const iconImages = { tent: 101, house: 102, tower: 103 };

/** Returns the canvas, and the settings of a mesh that finds it under the id `texture`. */
export function paintSheet(texture) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d");
  Object.assign(pen, { fillStyle: "white", lineWidth: 6, lineJoin: "round", font: "bold 26px sans-serif" });

  const atlas = Object.entries(icons).map(([name, outline], i) => {
    pen.setTransform(1, 0, 0, 1, 80 * i + 8, 8);
    pen.stroke(new Path2D(outline));
    pen.fill(new Path2D(outline));
    return { image: iconImages[name], texture, topLeft: uv(80 * i + 4, 4), bottomRight: uv(80 * i + 76, 76) };
  });
  pen.resetTransform();
  pen.fillRect(side - 32, 0, 32, 32);

  const glyphs = Array.from({ length: 95 }, (_, i) => {
    const character = String.fromCodePoint(32 + i);
    const [x, y] = [40 * (i % 12), 96 + 40 * Math.floor(i / 12)];
    const advance = pen.measureText(character).width;
    pen.fillText(character, x + 2, y + 25);
    return {
      codePoint: 32 + i, advance, box: [-2, 0, advance + 4, lineHeight],
      topLeft: uv(x, y), bottomRight: uv(x + advance + 4, y + lineHeight),
    };
  });
  const white = { texture, uv: uv(side - 16, 16) };
  return { canvas, settings: { atlas, white, font: { glyphs, texture, size: lineHeight }, smooth: true } };
}
