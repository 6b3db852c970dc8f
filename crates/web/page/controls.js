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
  quit: "M6 6l12 12M18 6L6 18",
};
const EXITS = ["pause", "quit"];
const TURNS = ["rotate", "rotate_back", "flip", "hold"];

/** @typedef {{ player: number, button: string, key: string, label: string }} Control */
/** @typedef {(key: string, down: boolean, stamp: number) => void} Press */

/**
 * @param {Element} holder
 * @param {Control[]} controls
 * @param {Press} press
 */
export function showControls(holder, controls, press) {
  const twoPlayers = controls.some(({ player }) => player === 1);
  /** @param {Control} control */
  const groupOf = ({ player, button }) => {
    if (EXITS.includes(button)) return "exits";
    if (twoPlayers) return `pad whole player${player}`;
    return TURNS.includes(button) ? "pad turns" : "pad";
  };
  const groups = [...new Set(controls.map(groupOf))].map((name) => {
    const group = document.createElement("div");
    group.className = name;
    group.append(...controls.filter((control) => groupOf(control) === name).map((own) => element(own, press)));
    return group;
  });
  // A button that is taken away while it is held would never report its release.
  holder.querySelectorAll(".down").forEach((held) => held.dispatchEvent(new Event("lostpointercapture")));
  holder.replaceChildren(...groups);
}

/**
 * @param {Control} control
 * @param {Press} press
 */
function element({ button, key, label }, press) {
  const made = Object.assign(document.createElement("button"), { name: button, ariaLabel: label, tabIndex: -1 });
  made.innerHTML = `<svg viewBox="0 0 24 24"><path d="${SIGNS[button]}"/></svg>`;
  if (!EXITS.includes(button)) made.append(Object.assign(document.createElement("small"), { textContent: label }));
  /** @param {boolean} down */
  const listener = (down) => (/** @type {Event} */ event) => {
    event.preventDefault();
    made.classList.toggle("down", down);
    press(key, down, event.timeStamp);
  };
  // The capture brings the release here, wherever the finger has slid to.
  made.addEventListener("pointerdown", (event) => made.setPointerCapture(event.pointerId));
  made.addEventListener("pointerdown", listener(true));
  made.addEventListener("lostpointercapture", listener(false));
  made.addEventListener("contextmenu", (event) => event.preventDefault());
  return made;
}
