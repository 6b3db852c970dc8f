// @ts-check
// Gamepads. Browsers report only their coming and going, so their buttons are polled.

const POLL_MS = 5;
/** A stick is reported in steps of this, so that its jitter wakes nothing. */
const STICK_STEP = 1 / 32;

/** The standard layout's first buttons are the face buttons, shoulders and triggers. */
const PLAYING_BUTTONS = 8;
/** The directions of a hat that is one axis, from -1 to 1. At rest it is beyond that range. */
const HAT_DIRECTIONS = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

/**
 * Which buttons of the standard layout are down.
 *
 * Where the browser does not know a pad, its buttons come in the maker's own order. The first eight
 * can then be bound to anything, and each of the others is Start. So none is taken by chance for
 * Select, which throws a game away, or for the D-pad, which such pads report as axes.
 * @param {Gamepad} pad
 * @returns {boolean[]}
 */
function standardButtons(pad) {
  const pressed = pad.buttons.map((button) => button.pressed);
  if (pad.mapping === "standard") return pressed;
  const playing = Array.from({ length: PLAYING_BUTTONS }, (_, index) => pressed[index] ?? false);
  const start = pressed.slice(PLAYING_BUTTONS).includes(true);
  const hat = hatDirection(pad.axes);
  const directions = ["up", "down", "left", "right"].map((direction) => hat.includes(direction));
  return [...playing, false, start, false, false, ...directions];
}

/**
 * On Windows and macOS a hat is the tenth axis. On Linux it is the last two, after the sticks.
 * @param {readonly number[]} axes
 * @returns {string}
 */
function hatDirection(axes) {
  // No direction is at 0, which is what an axis reads until it has first moved.
  if (axes.length === 10) return (axes[9] !== 0 && HAT_DIRECTIONS[Math.round((axes[9] + 1) * 3.5)]) || "";
  if (axes.length < 6) return "";
  const [x, y] = axes.slice(-2);
  return [y === -1 && "up", y === 1 && "down", x === -1 && "left", x === 1 && "right"].filter(Boolean).join(" ");
}

/** @param {import("./fangkuai.js").Program} program */
export function watchPads(program) {
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} What each pad last showed. */
  const known = new Map();
  let timer = 0;

  /** @param {Gamepad} pad */
  function compare(pad) {
    const before = known.get(pad.index);
    const buttons = standardButtons(pad);
    const axes = pad.axes.slice(0, 2).map((travel) => Math.round(travel / STICK_STEP) * STICK_STEP);
    known.set(pad.index, { buttons, axes });
    const now = performance.now();
    // The press that makes a browser reveal a pad is not meant for the game.
    if (!before) {
      program.pad(pad.index, pad.id.replace(/ \(.*\)$/, ""), now);
      if (pad.mapping !== "standard") program.padHasUnknownLayout(pad.index, now);
      return;
    }
    buttons.forEach((down, index) => down !== before.buttons[index] && program.padButton(pad.index, index, down, now));
    axes.forEach((travel, index) => travel !== before.axes[index] && program.padAxis(pad.index, index, travel, now));
  }

  function poll() {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      program.pad(index, null, performance.now());
    }
    pads.forEach(compare);
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  // A page that is not served securely has no gamepads.
  if ("getGamepads" in navigator) poll();
}
