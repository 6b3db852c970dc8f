// @ts-check
// The on-screen controls. Each is a button of its own, so several can be held at once.

/** @type {Record<string, string>} The path of each button's sign, in a 24 x 24 box. */
const SIGNS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  hard_drop: "M12 3v12M6 10l6 6 6-6M5 21h14",
  rotate: "M19 9a7.5 7.5 0 1 0 .3 5M20 3v6h-6",
  rotate_back: "M5 9a7.5 7.5 0 1 1-.3 5M4 3v6h6",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  hold: "M4 12v8h16v-8M9 4h6v11H9z",
  pause: "M9 5v14M15 5v14",
};
const TURNS = ["rotate", "rotate_back", "flip", "hold"];

/** Thumbs go on tapping for a moment after a game has ended. These are in milliseconds. */
const SHIELD = { stays: 600, atMost: 2000 };

/** @typedef {{ hand: number, button: string, label: string }} Control */
/** @typedef {(hand: number, button: string, down: boolean, stamp: number) => void} Press */

/** When a pad was last touched. */
let lastTap = -Infinity;

/**
 * @param {Element} holder
 * @param {Control[]} controls
 * @param {Press} press
 */
export function showControls(holder, controls, press) {
  const hasTwoHands = controls.some(({ hand }) => hand === 1);
  /** @param {Control} control */
  const groupOf = ({ hand, button }) => {
    if (button === "pause") return "pause";
    if (hasTwoHands) return `pad whole hand${hand}`;
    return TURNS.includes(button) ? "pad turns" : "pad moves";
  };
  const groups = [...new Set(controls.map(groupOf))].map((name) => {
    const group = document.createElement("div");
    group.className = name;
    const members = controls.filter((control) => groupOf(control) === name);
    group.append(...members.map((control) => element(control, press)));
    return group;
  });
  if (controls.length === 0 && performance.now() - lastTap < SHIELD.atMost) {
    holder.querySelectorAll(".pad").forEach(shield);
  }
  // A button that is taken away while it is held would never report its release.
  holder.querySelectorAll(".down").forEach((held) => held.dispatchEvent(new Event("lostpointercapture")));
  holder.replaceChildren(...groups);
}

/**
 * Covers the place of a pad that is going, until the taps on it stop. They would otherwise land on
 * whatever the next screen has there.
 * @param {Element} pad
 */
function shield(pad) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  document.body.append(cover);
  let timer = setTimeout(() => cover.remove(), SHIELD.stays);
  cover.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), SHIELD.stays);
  });
  setTimeout(() => cover.remove(), SHIELD.atMost);
}

/**
 * @param {Control} control
 * @param {Press} press
 */
function element({ hand, button, label }, press) {
  const made = Object.assign(document.createElement("button"), { name: button, ariaLabel: label, tabIndex: -1 });
  made.innerHTML = `<svg viewBox="0 0 24 24"><path d="${SIGNS[button]}"/></svg>`;
  if (button !== "pause") made.append(Object.assign(document.createElement("small"), { textContent: label }));
  /** @param {boolean} down */
  const listener = (down) => (/** @type {Event} */ event) => {
    event.preventDefault();
    made.classList.toggle("down", down);
    // Whoever pauses is looking at the menu, and wants it at once.
    if (down) lastTap = button === "pause" ? -Infinity : performance.now();
    press(hand, button, down, event.timeStamp);
  };
  // The capture brings the release here, wherever the finger has slid to.
  made.addEventListener("pointerdown", (event) => made.setPointerCapture(event.pointerId));
  made.addEventListener("pointerdown", listener(true));
  made.addEventListener("lostpointercapture", listener(false));
  made.addEventListener("contextmenu", (event) => event.preventDefault());
  // Without this the browser follows a touch with a click, on whatever is there by then.
  made.addEventListener("touchend", (event) => event.preventDefault());
  return made;
}
