// Draws tacmap's five kinds of command on a canvas.

const pingLayer = 6;

function trace(context, points, closed) {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  if (closed) context.closePath();
}

/** The transform that takes the unit triangle to this one. */
function spanning([[x0, y0], [x1, y1], [x2, y2]]) {
  return new DOMMatrix([x1 - x0, y1 - y0, x2 - x0, y2 - y0, x0, y0]);
}

const painters = {
  rect(context, { pixel: [x, y], sizes: [width, height] }) {
    // On whole device pixels, so that a blip's squares meet without seams.
    const scale = context.getTransform().a, snap = (value) => Math.round(value * scale) / scale;
    context.fillRect(snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y));
  },
  polyline(context, { points, sizes: [width, closed] }) {
    trace(context, points, closed);
    context.lineWidth = width;
    context.stroke();
  },
  polygon(context, { points, image, uvs }, images) {
    trace(context, points, true);
    if (!uvs) return context.fill();
    const corners = uvs.map((_, third) => points[Math.floor((third * points.length) / 3)]);
    context.clip();
    context.setTransform(context.getTransform().multiply(spanning(corners)).multiply(spanning(uvs).inverse()));
    context.drawImage(images[image], 0, 0, 1, 1);
  },
  text(context, { text, pixel: [x, y], sizes: [size, anchorX, anchorY] }) {
    Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, shadowColor: "#000", shadowBlur: 4 });
    context.textBaseline = "middle";
    context.fillText(text, x - context.measureText(text).width * anchorX, y + size * (0.55 - anchorY));
  },
  sprite(context, command, images) {
    context.translate(...command.pixel);
    context.rotate((command.turn * Math.PI) / 180);
    context.scale(command.sizes[0] / 20, command.sizes[1] / 20);
    images[command.image](context, command);
  },
};

/** Draws commands that were made for a frame `frameWidth` pixels wide, at the size that the canvas now has. */
function render(canvas, frameWidth, commands, images) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(canvas.width / frameWidth, canvas.width / frameWidth);
  for (const command of commands) {
    context.save();
    context.fillStyle = context.strokeStyle = command.color;
    if (command.layer === pingLayer) Object.assign(context, { shadowColor: command.color, shadowBlur: 10 });
    painters[command.kind]?.(context, command, images);
    context.restore();
  }
}
