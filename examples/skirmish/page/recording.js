// Reads back what recorder.hpp wrote.
"use strict";

/** A Track's text as one array of whole numbers for each frame. */
function readTrack(text) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  let at = 0;
  const read = () => {
    let value = 0;
    for (let shift = 0, digit = 32; digit >= 32; shift += 5) {
      digit = letters.indexOf(text[at++]);
      value |= (digit & 31) << shift;
    }
    return value & 1 ? -(value >> 1) : value >> 1;
  };
  const frames = [];
  while (at < text.length) {
    const frame = new Int32Array(read());
    frame.set(frames.at(-1)?.subarray(0, frame.length) ?? []);
    for (let i = 0; i < frame.length; ) {
      const difference = read();
      frame[i] += difference;
      i += difference === 0 ? read() : 1;
    }
    frames.push(frame);
  }
  return frames;
}

/** One frame of a Recorder as draw commands. */
function readCommands({ looks, pixelSteps, uvSteps }, frame) {
  let at = 0;
  const pair = (steps) => [frame[at++] / steps, frame[at++] / steps];
  const pairs = (count, steps) => Array.from({ length: count }, () => pair(steps));
  const commands = [];
  while (at < frame.length) {
    const command = { ...looks[frame[at++]] };
    if (command.kind === "polyline" || command.kind === "polygon") command.points = pairs(frame[at++], pixelSteps);
    else command.pixel = pair(pixelSteps);
    if (command.kind === "polygon" && command.image !== null) command.uvs = pairs(3, uvSteps);
    if (command.kind === "sprite") [command.turn, command.elapsed] = pair(1);
    commands.push(command);
  }
  return commands;
}
