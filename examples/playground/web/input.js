// Turns the browser's events and its gamepad into the game's. The numbers are those of ../platform/event.hpp.
const eventKinds = [
  "key_down", "key_up", "mouse_move", "mouse_leave", "left_down", "left_up", "right_down", "wheel", "touch_down",
  "touch_move", "touch_up", "focus_lost",
];
const namedKeys = new Map(Object.entries({
  Backspace: 8, Tab: 9, Enter: 13, Escape: 27, ArrowUp: 256, ArrowRight: 257, ArrowDown: 258, ArrowLeft: 259,
}));
/** From Key::pad_a on, each key's button on a standard gamepad. */
const padButtons = [0, 1, 2, 3, 8, 9, 4, 5, 12, 15, 13, 14];
const firstPadKey = 512;
/** How far a notch of the wheel scrolls: in pixels, in lines and in pages. */
const notchLengths = [100, 3, 1];

/** A letter key that types no ASCII, as on a Russian keyboard or with a Mac's Option, counts by its place. */
function keyOf({ key, code }) {
  if (namedKeys.has(key)) return namedKeys.get(key);
  if (/^[ -~]$/.test(key)) return key.toLowerCase().charCodeAt(0);
  return /^Key[A-Z]$/.test(code) ? code.toLowerCase().charCodeAt(3) : undefined;
}

export class Input {
  #canvas;
  #take;
  /** What each key that is down was when it went down. Shift may have changed since. */
  #keysDown = new Map();
  #padKeysDown = new Set();

  /** `take` is game_take(). */
  constructor(canvas, take) {
    this.#canvas = canvas;
    this.#take = take;
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToTouches();
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => this.#send("focus_lost"));
    document.addEventListener("visibilitychange", () => document.hidden && this.#send("focus_lost"));
  }

  #send(kind, { x = 0, y = 0, key = 0, notches = 0, finger = 0 } = {}, { shiftKey, altKey, repeat } = {}) {
    this.#take(eventKinds.indexOf(kind), x, y, key, notches, finger, !!shiftKey, !!altKey, !!repeat);
  }

  #pixelOf({ clientX, clientY }) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return { x: (clientX * this.#canvas.width) / width, y: (clientY * this.#canvas.height) / height };
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      const key = keyOf(event);
      // The browser keeps its own shortcuts, and Shift+Tab still leaves the page.
      if (key === undefined || event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Tab")) return;
      event.preventDefault();
      if (!event.repeat) this.#keysDown.set(event.code, key);
      this.#send("key_down", { key: this.#keysDown.get(event.code) ?? key }, event);
    });
    addEventListener("keyup", (event) => {
      if (this.#keysDown.has(event.code)) this.#send("key_up", { key: this.#keysDown.get(event.code) }, event);
      this.#keysDown.delete(event.code);
    });
  }

  /** These are not pointer events, since those do not tell of a second button. */
  #listenToMouse() {
    const send = (kind, event) => this.#send(kind, this.#pixelOf(event), event);
    this.#canvas.addEventListener("mousedown", (event) => {
      if (event.button === 0 || event.button === 2) send(event.button === 0 ? "left_down" : "right_down", event);
    });
    addEventListener("mousemove", (event) => send("mouse_move", event));
    addEventListener("mouseup", (event) => event.button === 0 && send("left_up", event));
    this.#canvas.addEventListener("mouseleave", (event) => event.buttons === 0 && this.#send("mouse_leave"));
    this.#canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    this.#canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small steps of the wheel, with Ctrl.
      const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50 && event.deltaMode === 0;
      send("mouse_move", event);
      this.#send("wheel", { notches: -event.deltaY / (isPinch ? 30 : notchLengths[event.deltaMode]) });
    }, { passive: false });
  }

  #listenToTouches() {
    const kinds = { start: "touch_down", move: "touch_move", end: "touch_up", cancel: "focus_lost" };
    for (const [phase, kind] of Object.entries(kinds)) {
      this.#canvas.addEventListener(`touch${phase}`, (event) => {
        if (event.cancelable) event.preventDefault(); // Otherwise it is also sent as a click.
        for (const touch of event.changedTouches) {
          this.#send(kind, { ...this.#pixelOf(touch), finger: touch.identifier });
        }
      }, { passive: false });
    }
  }

  #pads() {
    return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad?.mapping === "standard");
  }

  /** A browser sends no event for a gamepad's buttons, so call this once a frame. */
  pollButtons() {
    const pads = this.#pads();
    padButtons.forEach((button, i) => {
      const key = firstPadKey + i;
      const isDown = pads.some((pad) => pad.buttons[button].pressed);
      if (isDown === this.#padKeysDown.has(key)) return;
      this.#padKeysDown[isDown ? "add" : "delete"](key);
      this.#send(isDown ? "key_down" : "key_up", { key });
    });
  }

  /** The six numbers of Sticks, from the gamepad that was used last. */
  sticks() {
    const [pad] = this.#pads().sort((a, b) => b.timestamp - a.timestamp);
    return pad ? [...pad.axes.slice(0, 4), pad.buttons[6].value, pad.buttons[7].value] : [];
  }
}
