// @ts-check
// The keyboard. The game takes keys from here, with their times, and not through the canvas.

import { isAsking } from "./ask.js";

/** The browser keeps its own keys for reloading, full screen and its tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

/**
 * @param {import("./fangkuai.js").Program} program
 * @param {() => void} onUse Called at each key that goes to the game.
 */
export function watchKeys(program, onUse) {
  /** @type {Set<string>} The codes of the keys that the game takes to be down. */
  const held = new Set();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const down = event.type === "keydown";
    event.stopPropagation();
    // The key that opened the page's text field is still let go in the game.
    if (down && isAsking()) return;
    // The Enter that closed it may be a phone's, and its release must not put the touch controls away.
    if (!down && !held.has(event.code)) return;
    // On macOS no release is reported while Command is down, so every key is let go as it goes down.
    if (down && event.key === "Meta") {
      for (const code of held) program.key(code, false, event.timeStamp);
      held.clear();
    }
    const isTheBrowsers = event.altKey || event.metaKey || BROWSER_KEYS.includes(event.code);
    if (down && isTheBrowsers && program.isBinding()) {
      event.preventDefault();
      program.unusableKey(event.timeStamp);
      return;
    }
    const hasCtrl = event.ctrlKey && !event.code.startsWith("Control") && !program.playsWithCtrl();
    const isShortcut = event.altKey || event.metaKey || hasCtrl;
    if (down && isShortcut) return onShortcut(event);
    if (BROWSER_KEYS.includes(event.code)) return;
    if (down) held.add(event.code);
    else held.delete(event.code);
    if (program.key(event.code, down, event.timeStamp)) event.preventDefault();
    else if (down) program.unusableKey(event.timeStamp);
    onUse();
  }

  /**
   * Undo and redo. The browser pastes by itself.
   * @param {KeyboardEvent} event
   */
  function onShortcut(event) {
    const code = event.code === "KeyZ" && event.shiftKey ? "KeyY" : event.code;
    if (["KeyZ", "KeyY"].includes(code) && program.shortcut(code, event.timeStamp)) event.preventDefault();
  }

  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", onKey, { capture: true });
}
