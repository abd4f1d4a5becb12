// Paints the terrain's texture around the script's river, roads and towns. A game would load a picture.

function createCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function paintTerrain(land) {
  const [[west, north], [east, south]] = land.corners;
  const unit = 10; // World units in a texel.
  const width = Math.round((east - west) / unit), height = Math.round((north - south) / unit);
  const stride = width + 8, at = (x, y) => Math.min(y | 0, height + 7) * stride + Math.min(x | 0, width + 7);
  const toTexels = (path) => path.map(([x, y]) => [(x - west) / unit, (north - y) / unit]);

  const seed = Float64Array.of(20);
  const random = () => (seed[0] = (seed[0] * 48271) % 2147483647) / 2147483647;
  const lerp = (a, b, t) => a + (b - a) * t;
  const ramp = (from, to, value) => Math.min(Math.max((value - from) / (to - from), 0), 1);
  const ease = (t) => t * t * (3 - 2 * t);
  const blend = (values, i, row, x, y) =>
    lerp(lerp(values[i], values[i + 1], x), lerp(values[i + row], values[i + row + 1], x), y);
  const lattice = new Float32Array(256 * 256).map(() => random() - 0.5);
  const tiled = new Float32Array(257 * 257).map((_, i) => lattice[((i / 257) & 255) * 256 + ((i % 257) & 255)]);

  /** Smooth noise of about -0.5 to 0.5, with features of `size` texels and finer. */
  function noise(x, y, size, octaves) {
    let sum = 0;
    for (let octave = 0, weight = 0.8; octave < octaves; ++octave, weight /= 2, size /= 2) {
      const turned = 0.8 * x - 0.6 * y;
      y = 0.6 * x + 0.8 * y;
      x = turned;
      const u = x / size + 4224, v = y / size + 4224;
      sum += weight * blend(tiled, (v & 255) * 257 + (u & 255), 257, ease(u - (u | 0)), ease(v - (v | 0)));
    }
    return sum;
  }

  /** A slow function of (x, y) at every texel, worked out at every `step` of them and blended between. */
  function field(step, valueAt) {
    const row = Math.ceil(stride / step) + 1, length = row * (Math.ceil((height + 8) / step) + 1);
    const coarse = new Float32Array(length), fine = new Float32Array(stride * (height + 8));
    for (let i = 0; i < length; ++i) coarse[i] = valueAt((i % row) * step, ((i / row) | 0) * step);
    for (let y = 0; y < height + 8; ++y) {
      for (let x = 0; x < stride; ++x) {
        const u = x / step, v = y / step;
        fine[y * stride + x] = blend(coarse, (v | 0) * row + (u | 0), row, u - (u | 0), v - (v | 0));
      }
    }
    return fine;
  }

  /** The distance to the nearest of some paths, which it makes wander a little. */
  function distanceTo(paths, wander) {
    const segments = paths.map(toTexels).flatMap((path) => path.map((to, i) => [...path[Math.max(i - 1, 0)], ...to]));
    return field(6, (x, y) => {
      const u = x + wander * noise(x, y, 90, 4), v = y + wander * noise(y + 900, x, 90, 4);
      let least = Infinity;
      for (const segment of segments) {
        const px = u - segment[0], py = v - segment[1], dx = segment[2] - segment[0], dy = segment[3] - segment[1];
        const t = ramp(0, dx * dx + dy * dy || 1, px * dx + py * dy);
        least = Math.min(least, (px - dx * t) ** 2 + (py - dy * t) ** 2);
      }
      return Math.sqrt(least);
    });
  }

  const road = distanceTo(land.roads, 34), river = distanceTo([land.river], 70);
  const town = distanceTo(land.towns.map((place) => [place]), 50);
  const wild = (x, y) => ease(ramp(35, 150, Math.min(road[at(x, y)], town[at(x, y)] - 50)));
  // The height above the water: hills away from the roads, and a river that is shallow where a road fords it.
  const level = field(2, (x, y) => {
    const broad = noise(x + 300, y, 260, 3), ridge = 0.5 - 2 * Math.abs(noise(x, y + 500, 120, 6));
    const hills = wild(x, y) * (broad * 120 + 10 + ridge * 60 * ramp(-0.08, 0.2, broad));
    const ground = 9 + 7 * noise(x, y, 60, 4) + hills * ramp(30, 130, river[at(x, y)]);
    const bed = lerp(-0.8, -13, ease(ramp(8, 50, road[at(x, y)])));
    return lerp(bed, ground, ease(ramp(0, 62, river[at(x, y)])));
  });
  const lushness = field(5, (x, y) => noise(y + 77, x, 130, 5));

  const canvas = createCanvas(width, height), context = canvas.getContext("2d");
  const picture = context.createImageData(width, height);
  const paint = new Float64Array(3), texels = picture.data;
  const coat = (cover, r, g, b) => {
    paint[0] += (r - paint[0]) * cover;
    paint[1] += (g - paint[1]) * cover;
    paint[2] += (b - paint[2]) * cover;
  };
  for (let y = 0, i = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x, i += 4) {
      const here = level[at(x, y)], grain = lattice[(y & 255) * 256 + (x & 255)], lush = lushness[at(x, y)];
      const slope = level[at(x + 2, y + 2)] - here;
      coat(1, 112, 130, 68);
      coat(ramp(-0.25, 0.25, lush), 62, 104, 56);
      coat(ramp(22, 38, here + 20 * lush), 122, 116, 98);
      coat(ramp(52, 66, here + 20 * lush), 214, 216, 214);
      coat(ramp(82, 40, town[at(x, y)] + 14 * grain) * 0.8, 140, 122, 88);
      coat(ramp(17, 4, road[at(x, y)] + 8 * grain) * 0.35, 140, 128, 84);
      coat(ramp(8, 4, road[at(x, y)] + 4 * grain) * 0.85, 176, 152, 108);
      coat(ramp(2.6, 1, here + grain), 186, 172, 128);
      coat(ramp(0.2, -0.5, here) * 0.85, 84, 150, 152);
      coat(ramp(-0.5, -11, here), 26, 76, 112);
      const light = 1 + grain * 0.05 + (here > 0 ? (0.33 * slope) / (1 + 0.5 * Math.abs(slope)) : 0);
      texels[i] = paint[0] * light;
      texels[i + 1] = paint[1] * light;
      texels[i + 2] = paint[2] * (0.15 + 0.85 * light);
      texels[i + 3] = 255;
    }
  }
  context.putImageData(picture, 0, 0);

  const disc = (x, y, radius, color) => {
    context.fillStyle = color;
    context.beginPath();
    context.arc(x, y, radius, 0, 7);
    context.fill();
  };
  for (let row = 0; row < height - 8; row += 7) {
    for (let column = 0; column < width - 8; column += 8) {
      const x = column + 8 * random(), y = row + 7 * random(), here = level[at(x, y)];
      const room = Math.min(road[at(x, y)] - 30, town[at(x, y)] - 95, (here - 4) * 9, (32 - here) * 5);
      if (random() > ramp(0, 24, room) * (0.012 + ramp(-0.03, 0.08, lushness[at(x, y)]))) continue;
      const size = 3.6 + 2.2 * random(), hue = 100 + 45 * random(), bright = 17 + 7 * random();
      disc(x + 2, y + 2.5, size, "#06140c70");
      disc(x, y, size, `hsl(${hue} 38% ${bright}%)`);
      disc(x - size * 0.25, y - size * 0.3, size * 0.55, `hsl(${hue - 14} 38% ${bright + 9}%)`);
    }
  }
  return canvas;
}
