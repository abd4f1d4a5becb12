// The host's other pictures: fog and sprites. tacmap knows them only by number.

/** Darkness, with a soft hole around each eye. `eyes` is x, y, x, y and so on. */
function paintFog(canvas, land, eyes) {
  const [[west, north], [east, south]] = land.corners;
  const context = canvas.getContext("2d");
  const fog = context.createImageData(canvas.width, canvas.height);
  for (let i = 0; i < canvas.width * canvas.height; ++i) {
    const x = west + (((i % canvas.width) + 0.5) / canvas.width) * (east - west);
    const y = north - ((Math.floor(i / canvas.width) + 0.5) / canvas.height) * (north - south);
    let least = Infinity;
    for (let eye = 0; eye < eyes.length; eye += 2) {
      least = Math.min(least, (x - eyes[eye]) ** 2 + (y - eyes[eye + 1]) ** 2);
    }
    fog.data.set([7, 13, 28, 76 + 76 * Math.tanh((Math.sqrt(least) - land.sight) / 230)], 4 * i);
  }
  context.putImageData(fog, 0, 0);
}

/** A sprite from an outline in a square from -10 to 10. */
function emblem(outline, edge) {
  const path = new Path2D(outline);
  return (context, { color }) => {
    Object.assign(context, { lineJoin: "round", lineWidth: 5, strokeStyle: "#060b12e6", fillStyle: color });
    context.stroke(path);
    context.fill(path);
    Object.assign(context, { lineWidth: 1.1, strokeStyle: edge });
    context.stroke(path);
  };
}

/** The ping's model: rings that spread for as long as it lives. */
function halo(context, { color, elapsed }) {
  context.strokeStyle = color;
  for (let age = elapsed % 450; age <= Math.min(elapsed, 1350); age += 450) {
    const spread = age / 1350;
    Object.assign(context, { globalAlpha: 1 - spread, lineWidth: 0.55 - 0.35 * spread });
    context.beginPath();
    context.arc(0, 0, 2.2 + 7.6 * spread, 0, 7);
    context.stroke();
  }
}

/** Everything by its number in client.hpp. */
function createImages(land) {
  return [
    emblem("M7 0A7 7 0 1 1-7 0A7 7 0 1 1 7 0Z", "#fff5"),
    emblem("M0-8 7 7 0 3.5-7 7Z", "#fff"),
    emblem("M-5-7H-2V-5H2V-7H5V-2L3.5-1V4L5.5 7H-5.5L-3.5 4V-1L-5-2Z", "#fffb"),
    emblem("M-8-4H-4.5V-1H-3V-4L0-8 3-4V-1H4.5V-4H8V7H2V3.5L0 1.5-2 3.5V7H-8Z", "#fffb"),
    halo,
    paintTerrain(land),
    createCanvas(128, 96),
  ];
}
