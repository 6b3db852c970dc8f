// @ts-check
// Gamepads. Browsers report only their coming and going, so their buttons are polled.

const POLL_MS = 5;
/** A stick is reported in steps of this, so that its jitter wakes nothing. */
const STICK_STEP = 1 / 32;

/** @param {import("./fangkuai.js").Program} program */
export function watchPads(program) {
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} What each pad last showed. */
  const known = new Map();
  let timer = 0;

  /** @param {Gamepad} pad */
  function compare(pad) {
    const before = known.get(pad.index);
    const buttons = pad.buttons.map((button) => button.pressed);
    const axes = pad.axes.slice(0, 2).map((travel) => Math.round(travel / STICK_STEP) * STICK_STEP);
    known.set(pad.index, { buttons, axes });
    const now = performance.now();
    // The press that makes a browser reveal a pad is not meant for the game.
    if (!before) return program.pad(pad.index, pad.id.replace(/ \(.*\)$/, ""), now);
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
